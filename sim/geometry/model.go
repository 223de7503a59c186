package geometry

import (
	"math"
	"slices"

	"perceptronlab/sim"
)

// model returns the boundary scaled so that its nearest points score lead. It
// returns nil if, in float64, they are nowhere near that.
func (a *analysis) model(best *widest, lead float64) *sim.Model {
	m := &sim.Model{Data: a.data, Settings: a.settings, Features: a.features}
	for _, w := range best.w {
		m.W = append(m.W, scaled(w, lead))
	}
	m.B = scaled(best.b, lead)
	if a.settings.Multiclass != "" {
		a.spreadRows(m)
	} else if a.settings.Form == sim.Dual || a.hasKernel() {
		m.Alpha = make([]float64, a.data.Len())
		for j, c := range best.support.active {
			if !a.isOrigin(c.point) {
				m.Alpha[c.point] = best.support.weights[j] * lead
			}
		}
	}
	if slices.ContainsFunc(m.Alpha, func(v float64) bool { return !finite(v) }) {
		return nil
	}
	for _, c := range best.support.active {
		if !a.isOrigin(c.point) && !(math.Abs(a.lead(m, best, c)/lead-1) < 0.5) {
			return nil
		}
	}
	return m
}

// lead returns a constraint's score as the model's user would compute it.
func (a *analysis) lead(m *sim.Model, best *widest, c constraint) float64 {
	x := a.data.Point(c.point)
	if a.hasKernel() {
		// Model.Scores would pass over all the points, and in one go.
		score := m.B[0]
		for _, other := range best.support.active {
			if !a.isOrigin(other.point) {
				score += float64(m.Alpha[other.point] * float64(other.side(0)) * a.kernel.Eval(a.data.Point(other.point), x))
				a.work.spend(a.width + callCost)
			}
		}
		return score * float64(c.side(0))
	}
	a.work.spend(4 * a.width * a.classes)
	scores := m.Scores(x)
	if len(scores) == 1 {
		return scores[0] * float64(c.side(0))
	}
	return scores[a.names[c.own]] - scores[a.names[c.rival]]
}

// spreadRows turns rows that are relative to the last class into one for every
// class, summing to 0. The best score is then never negative, so a class with
// no points loses everywhere with a constant −1.
func (a *analysis) spreadRows(m *sim.Model) {
	meanW, meanB := make([]float64, a.width), 0.0
	for r, w := range m.W {
		sim.AddScaled(meanW, 1/float64(a.classes), w)
		meanB += m.B[r] / float64(a.classes)
	}
	w, b := append(m.W, make([]float64, a.width)), append(m.B, 0)
	m.W, m.B = nil, nil
	for class := range a.data.Classes() {
		row, bias := make([]float64, a.width), -1.0
		if r := slices.Index(a.names, class); r >= 0 {
			row, bias = w[r], b[r]-meanB
			sim.AddScaled(row, -1, meanW)
		}
		m.W, m.B = append(m.W, row), append(m.B, bias)
	}
}

func scaled(values []float64, factor float64) []float64 {
	out := make([]float64, len(values))
	sim.AddScaled(out, factor, values)
	return out
}
