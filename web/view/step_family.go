package view

import (
	"slices"

	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/num"
)

// pointList names some points, and counts the rest.
func (w *working) pointList(points []int) *m.Node {
	const most = 12
	list := m.El("p", m.Class("point-list"))
	for _, i := range points[:min(len(points), most)] {
		list.Add(w.pointTag(w.points, i), " ")
	}
	return list.Add(m.If(len(points) > most, w.t("list.more", len(points)-most)))
}

// batch shows the set of mistakes and their sum.
func (w *working) batch() []any {
	u, before := w.update, w.before
	parts := []any{heading(w.t("step.batch.check", len(u.Points))), w.pointList(u.Points)}
	if w.settings.Multiclass != "" {
		return append(parts, heading(w.t("step.batch.update")), m.El("p", w.t("step.machine."+string(w.settings.Multiclass))))
	}
	// With one step size for all, it stands outside the sum.
	outside, inside := w.stepSymbol()+" Σ", ""
	step, relaxed := u.Steps[0], w.settings.Rule == sim.Relaxation
	if relaxed {
		outside, inside, step = "Σ s", " s", 1
	}
	// The sums are read off the update itself, which keeps their decimals exact.
	change := func(after, before float64) float64 {
		return num.Round(num.Affine([]float64{after, before}, []float64{1, -1}, 0)/step, 14)
	}
	box, labelSum := formula(w.explained("eta", "jp"), m.If(!relaxed, w.stepSize())), 0.0
	for at, i := range u.Points {
		labelSum += float64(w.points.Labels[i]) * u.Steps[at] / step
	}
	if w.dual() {
		box.Add(m.El("p", "αᵢ ← αᵢ + "+w.stepSymbol()))
	} else {
		from, to, name, term := before.W[0], u.After.W[0], "w", " y x"
		if w.augmented() {
			from, to, name, term = w.augment(before.B[0], from), w.augment(u.After.B[0], to), "a", " "+w.augmentedSymbol()
		}
		total := make([]float64, min(len(to), mostTerms+1))
		for k := range total {
			total[k] = change(to[k], from[k])
		}
		parts = append(parts, formula(equation(slices.Concat([]string{"Σ" + inside + term}, w.summands(), []string{w.vector(total)})...)))
		box.Add(equation(name+" ← "+name+" + "+outside+term, w.plus(from, step, total), w.vector(to)))
	}
	return append(parts, heading(w.t("step.batch.update")), box.Add(w.biasUpdate(outside+" y", num.Round(step*labelSum, 14))))
}

// summands writes the first terms of a batch's sum, if they are plain to see.
func (w *working) summands() []string {
	if w.settings.Rule == sim.Relaxation || len(w.x) > 3 || len(w.update.Points) == 1 {
		return nil
	}
	terms, shown := w.sum(), shownOf(len(w.update.Points))
	for _, i := range w.update.Points[:shown] {
		if y := float64(w.points.Labels[i]); w.augmented() {
			terms.signed(1, w.vectorFactor(scaled(y, w.augment(w.frame.C, w.features(i)))))
		} else {
			terms.signed(y, w.vectorFactor(w.features(i)))
		}
	}
	if shown < len(w.update.Points) {
		terms.signed(1, "…")
	}
	return []string{terms.String()}
}

// row returns a class's weights and bias as one vector, and its name, in the notation in use.
func (w *working) row(model *sim.Model, class int) (name string, values []float64) {
	sub := num.Subscript(class + 1)
	if w.Lab.Augmented {
		return "a" + sub, w.withBias(model.W[class], model.B[class])
	}
	return "(w" + sub + ", b" + sub + ")", w.withBias(model.W[class], model.B[class])
}

func (w *working) withBias(values []float64, bias float64) []float64 {
	if w.Lab.Augmented {
		return slices.Concat([]float64{bias}, values)
	}
	return slices.Concat(values, []float64{bias})
}

// machine shows the check and the update of a linear machine.
func (w *working) machine() []any {
	own, scores := sim.ClassOf(w.points.Labels[w.point]), formula(w.explained("machine"))
	for class, f := range w.scores {
		plugged := w.sum().products(w.before.W[class], w.x).add(w.before.B[class], "").String()
		line := equation("f"+num.Subscript(class+1), plugged, w.number(f))
		line.Children = slices.Insert(line.Children, 0, w.Plot.Theme.Swatch(class))
		scores.Add(line)
	}
	parts := []any{w.checkHeading(), scores, m.El("p", m.Class("help"), w.t("step.machine.own", w.className(own), "f"+num.Subscript(own+1)))}
	u := w.update
	if u == nil {
		return append(parts, heading(w.t("step.right")))
	}
	box := formula(w.explained("eta"), w.stepSize())
	for at, class := range slices.Concat([]int{own}, u.Rivals) {
		s := u.Steps[0]
		if at > 0 {
			s = -s
		}
		name, from := w.row(w.before, class)
		_, to := w.row(u.After, class)
		box.Add(equation(name+" ← "+w.plus(from, s, w.withBias(w.x, w.frame.C)), w.vector(to)))
	}
	return append(parts, heading(w.t("step.update")), box, m.El("p", m.Class("help"), w.t("step.machine."+string(w.settings.Multiclass))))
}
