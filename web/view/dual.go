package view

import (
	"math"
	"slices"
	"strconv"

	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
)

// weighted lists the first few points whose α is not 0, and says whether there are more.
func weighted(model *sim.Model) (points []int, more bool) {
	for j, alpha := range model.Alpha {
		if alpha != 0 {
			if points = append(points, j); len(points) > mostTerms {
				return points[:shownOf(len(points))], true
			}
		}
	}
	return points, false
}

// overAlpha writes Σ αⱼ yⱼ·term(j).
func (w *working) overAlpha(model *sim.Model, term func(j int) string) *sum {
	total := w.sum()
	points, more := weighted(model)
	for _, j := range points {
		total.add(model.Alpha[j]*float64(w.points.Labels[j]), term(j))
	}
	if more {
		total.signed(1, "…")
	}
	return total
}

func (w *working) dualScore() *sum {
	return w.overAlpha(w.before, func(j int) string { return "·" + w.factor(w.before.Gram(j, w.point)) })
}

func (w *working) primalWeights() []any {
	model := w.frame.Model
	if model.W == nil {
		return nil
	}
	terms := w.overAlpha(model, func(j int) string { return "·" + w.vectorFactor(w.features(j)) })
	return []any{heading(w.t("dual.primal")), formula(w.explained("alpha"), equation("w = Σ αᵢ yᵢ xᵢ", terms.String(), w.vector(model.W[0])))}
}

// mostGramNumbers is the most points whose Gram matrix is written out.
const mostGramNumbers = 8

func (w *working) gramMatrix() *m.Node {
	n, model := w.points.Len(), w.frame.Model
	if n > mostGramNumbers {
		return w.gramMap()
	}
	head, body := m.El("tr", m.El("th", w.t("column.point"))), m.El("tbody")
	for i := range n {
		head.Add(m.El("th", "G·"+num.Subscript(i+1)))
		active := i == w.point || w.update != nil && slices.Contains(w.update.Points, i)
		row := m.El("tr", m.If(active, m.Class("active"), m.A("aria-current", "true")), m.El("th", m.A("scope", "row"), w.pointTag(w.points, i)))
		for j := range n {
			row.Add(m.El("td", w.number(model.Gram(i, j))))
		}
		body.Add(row.Add(m.El("td", m.Class("alpha"), w.number(model.Alpha[i]))))
	}
	return scroller("gram", w.t("dual.gram"), m.El("table", w.explained("gram", "alpha"), m.El("thead", head.Add(m.El("th", "α"))), body))
}

// gramSide is the most rows and columns of the heat map. Beyond it, they are evenly spaced samples.
const gramSide = 48

// gramRow returns the sampled columns of a row, quickly.
func gramRow(model *sim.Model, i int) []float64 {
	n := model.Data.Len()
	row, u := make([]float64, min(n, gramSide)), model.Features.Append(nil, model.Data.Point(i))
	for at := range row {
		row[at] = model.Settings.Kernel.Eval(u, model.Features.Append(nil, model.Data.Point(at*n/len(row))))
	}
	return row
}

// heatMap is a sampled Gram matrix, drawn one unit to a cell.
type heatMap struct {
	cells     *m.Node
	low, high float64
}

// paint draws rows as one path for each shade.
func (h *heatMap) paint(rows ...[]float64) *m.Node {
	const shades = 12
	paths, group := make([]string, shades), m.El("g")
	for y, row := range rows {
		for x, v := range row {
			shade := 0
			if h.high > h.low {
				shade = min(max(int(shades*(v-h.low)/(h.high-h.low)), 0), shades-1)
			}
			paths[shade] += "M" + strconv.Itoa(x) + " " + strconv.Itoa(y) + "h1v1h-1z"
		}
	}
	for shade, path := range paths {
		group.Add(m.El("path", m.A("d", path), m.Num("fill-opacity", (float64(shade)+0.5)/shades)))
	}
	return group
}

func newHeatMap(model *sim.Model, pace job.Pace) *heatMap {
	n, h := model.Data.Len(), &heatMap{low: math.Inf(1), high: math.Inf(-1)}
	rows := make([][]float64, min(n, gramSide))
	for at := range rows {
		rows[at] = gramRow(model, at*n/len(rows))
		h.low, h.high = min(h.low, slices.Min(rows[at])), max(h.high, slices.Max(rows[at]))
		if !pace() {
			return nil
		}
	}
	h.cells = h.paint(rows...)
	return h
}

func (w *working) gramMap() *m.Node {
	model, n := w.frame.Model, w.points.Len()
	h, _ := w.gram.Get(w.Lab, model.Settings, func(pace job.Pace) *heatMap { return newHeatMap(model, pace) })
	if h == nil {
		return nil
	}
	side := float64(min(n, gramSide))
	picture := m.El("svg", m.A("viewBox", "0 0 "+m.Length(side)+" "+m.Length(side)), m.A("role", "img"), m.A("aria-label", w.t("dual.gram")),
		m.A("shape-rendering", "crispEdges"), h.cells)
	caption := m.El("figcaption", m.El("p", m.El("strong", w.t("dual.gram"))), m.El("p", w.t("dual.shades", num.Brief(h.low, 3), num.Brief(h.high, 3))),
		m.If(n > gramSide, m.El("p", w.t("dual.sampled", gramSide, n))))
	if w.point >= 0 {
		// The lit row is the real one, in the place of the nearest sample.
		picture.Add(m.El("g", m.Class("lit"), m.A("transform", "translate(0 "+strconv.Itoa(w.point*int(side)/n)+")"),
			m.El("rect", m.Num("width", side), m.A("height", "1")), h.paint(gramRow(model, w.point))))
		caption.Add(m.El("p", w.t("dual.lit", w.point+1)))
	}
	return m.El("figure", m.ID("gram"), m.Class("heat-map"), picture, caption)
}
