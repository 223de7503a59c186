package view

import (
	"math"

	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/num"
)

// polynomial writes one row's f(x).
func (w writer) polynomial(model *sim.Model, row int) string {
	f, weights := w.sum(), model.W[row]
	const most = 9
	for k, weight := range weights[:min(len(weights), most)] {
		f.variable(weight, featureName(model.Features, k))
	}
	if len(weights) > most {
		f.signed(1, "…")
	}
	if b := model.B[row]; b != 0 {
		f.add(b, "")
	}
	return f.String()
}

// solved writes a line in one or two dimensions solved for its last coordinate
// that matters, or returns "" if there is none.
func solved(model *sim.Model) string {
	weights := model.W[0]
	last := len(weights) - 1
	if weights[last] == 0 {
		last--
	}
	if len(weights) > 2 || !model.Settings.Linear() || last < 0 || weights[last] == 0 {
		return ""
	}
	right, relation := writer{true}.sum(), " = "
	quotient := func(v float64) float64 {
		v = -v / weights[last]
		short := num.Round(v, 5)
		if math.Abs(short-v) > 1e-13*math.Abs(v) {
			relation = " ≈ "
		}
		return short
	}
	if last == 1 {
		right.variable(quotient(weights[0]), "x₁")
	}
	if b := model.B[0]; b != 0 {
		right.add(quotient(b), "")
	}
	return "x" + num.Subscript(last+1) + relation + right.String()
}

// flat reports whether f is the same everywhere, so that there is no boundary.
func flat(model *sim.Model) bool {
	rows := model.W
	if rows == nil {
		rows = [][]float64{model.Alpha}
	}
	return num.AllZero(rows...)
}

// equations writes a model's boundary, or each class's score.
func (w writer) equations(model *sim.Model) *m.Node {
	box := formula()
	switch {
	case model.W == nil:
		kernel := "exp(−" + num.Text(model.Settings.Kernel.Gamma) + "‖u − v‖²)"
		if k := model.Settings.Kernel; k.Type == sim.Polynomial {
			kernel = "(u·v + " + num.Text(k.C) + ")" + num.Superscript(k.Degree)
		}
		box.Add(m.El("p", w.sum().signed(1, "Σ αⱼ yⱼ K(xⱼ, x)").add(model.B[0], "").String()+" = 0"), m.El("p", "K(u, v) = "+kernel))
	case len(model.W) > 1:
		for row := range model.W {
			box.Add(m.El("p", "f"+num.Subscript(row+1)+" = "+w.polynomial(model, row)))
		}
	case flat(model):
		box.Add(m.El("p", "w = 0, f(x) = "+w.number(model.B[0])))
	default:
		box.Add(m.El("p", w.polynomial(model, 0)+" ="+noBreak+"0"))
		if line := solved(model); line != "" {
			box.Add(m.El("p", line))
		}
	}
	return box
}

func (w *working) boundary() []any {
	key := "step.boundary"
	if w.settings.Multiclass != "" {
		key = "step.scores"
	} else if w.settings.Linear() && w.points.Dim == 2 {
		key = "step.line"
	}
	return []any{heading(w.t(key)), w.equations(w.frame.Model).Add(m.ID("equation"))}
}

// keptWeights shows the answer when it is not the last weights.
func (w *working) keptWeights() []any {
	f := w.frame
	if w.settings.Keep == sim.KeepLast {
		return nil
	}
	title := w.t("step.average", f.Errors)
	if w.settings.Keep == sim.KeepPocket {
		title = w.t("step.pocket", f.Errors, f.Pocketed)
	}
	return []any{heading(title), writer{f.Answer.Exact}.equations(f.Answer).Add(m.Class("kept"))}
}
