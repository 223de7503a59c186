package view

import (
	"math"
	"slices"
	"sort"

	m "perceptronlab/markup"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/num"
)

// synapse is one input of the neuron, with its weight.
type synapse struct {
	name          string
	input, weight float64
}

// synapses lists the first few inputs of one row of a model, and counts the
// rest. With a kernel the inputs are the likenesses to the points whose α is not 0,
// and those that count most for x come first.
func synapses(model *sim.Model, row int, x []float64) (shown []synapse, more int) {
	if model.W != nil {
		features := model.Features.Decimals(x)
		for k, v := range features[:shownOf(len(features))] {
			shown = append(shown, synapse{featureName(model.Features, k), v, model.W[row][k]})
		}
		return shown, len(features) - len(shown)
	}
	pull := func(s synapse) float64 { return math.Abs(s.input * s.weight) }
	for j, alpha := range model.Alpha {
		if alpha == 0 {
			continue
		}
		s := synapse{"", model.Settings.Kernel.Eval(model.Data.Point(j), x), alpha * float64(model.Data.Labels[j])}
		at := sort.Search(len(shown), func(at int) bool { return pull(shown[at]) < pull(s) })
		if more++; at < mostTerms {
			s.name = "K" + num.Subscript(j+1)
			shown = slices.Insert(shown, at, s)[:min(more, mostTerms)]
		}
	}
	return shown[:shownOf(more)], more - shownOf(more)
}

// neuronView feeds the probed place, or the point in question, to the present weights.
func (p *Page) neuronView() []any {
	l, model := p.Lab, p.Lab.Frame.Model
	data, point := model.Data, max(p.working().point, 0)
	if l.Hovered >= 0 && l.Hovered < data.Len() {
		point = l.Hovered
	}
	var x []float64
	title, probed := m.El("h2", m.ID("neuron-title"), m.Class("spacer")), len(l.Probed) == data.Dim
	switch {
	case probed:
		model, x = p.probedModel(), l.Probed
		title.Add(p.t("neuron.probed"))
	case data.Len() == 0:
		return []any{p.prose("neuron.empty"), p.glossary("neuron")}
	default:
		x = data.Point(point)
		title.Add(p.t("neuron.point", point+1))
	}
	choose := func(id, key, arrow string, by int) *m.Node {
		return button(id, func() { l.Probed, l.Hovered = nil, min((point+by+data.Len())%data.Len(), l.Data.Len()-1) }, m.Class("quiet square"), named(p.t(key)), arrow)
	}
	scores, label := model.Probe(x)
	row := 0
	for class, score := range scores {
		if score > scores[row] {
			row = class
		}
	}
	inputs, more := synapses(model, row, x)
	w := writer{model.Exact && model.W != nil && more == 0}
	if w.exact {
		for class := range scores {
			scores[class] = num.Affine(model.W[class], model.Features.Decimals(x), model.B[class])
		}
	}
	sum, name := w.sum(), "f"
	for _, s := range inputs {
		sum.add(s.weight, "·"+w.factor(s.input))
	}
	if more > 0 {
		sum.signed(1, "…")
	}
	rule, output, all := "sign", "0", (*m.Node)(nil)
	if label != 0 {
		output = map[int]string{sim.Green: "+1", sim.Yellow: "−1"}[label]
	}
	if len(scores) > 1 {
		name, rule, output, all = "f"+num.Subscript(row+1), "max", num.Count(label), m.El("p")
		for class, score := range scores {
			all.Add(m.El("span", m.Class("score"), p.Plot.Theme.Swatch(class), "f"+num.Subscript(class+1)+" = "+w.number(score)), " ")
		}
	}
	outcome := p.prose("neuron.silent")
	if label != 0 {
		outcome = p.prose("neuron.predicts", p.className(sim.ClassOf(label)), output)
	}
	if !probed {
		key := map[bool]string{true: "neuron.right", false: "neuron.wrong"}[label == data.Labels[point]]
		outcome.Add(p.t("sentence.space"), p.t(key, p.className(sim.ClassOf(data.Labels[point]))))
	}
	parts := m.El("dl", m.ID("neuron-parts"))
	for _, part := range []string{"inputs", "weights", "sum", rule} {
		parts.Add(m.El("div", m.El("dt", p.t("neuron."+part)), m.El("dd", p.t("neuron."+part+".cell"))))
	}
	return []any{
		m.El("div", m.ID("neuron-head"), m.Class("row"), title,
			m.If(probed || l.Hovered >= 0, button("neuron-follow", func() {
				l.Probed, l.Hovered = nil, -1
				p.Host.Focus("view-neuron")
			}, m.Class("link"), p.t("neuron.follow"))),
			m.If(data.Len() > 0, choose("neuron-earlier", "neuron.earlier", "‹", -1), choose("neuron-later", "neuron.later", "›", 1))),
		m.El("div", m.ID("neuron"), p.neuronPicture(append(inputs, synapse{"", 1, model.B[row]}), more, scores[row], rule, output, label), parts),
		formula(m.ID("neuron-sum"), equation(name, sum.add(model.B[row], "").String(), w.number(scores[row])), all),
		outcome.Add(m.ID("neuron-outcome")),
		m.If(model.W == nil, p.aside("neuron.kernel")), m.If(len(scores) > 1, p.aside("neuron.machine")), p.aside("neuron.help"),
		p.glossary("neuron", "dendrites", "synapses", "cellBody", "axon", "x", "w", "b", "f"),
	}
}

// neuronPicture draws the inputs, the last of which is the bias's, flowing through to the output.
func (p *Page) neuronPicture(inputs []synapse, more int, score float64, rule, output string, label int) *m.Node {
	const pitch, fed, bend, bodyRadius = 34.0, 92.0, 172.0, 27.0
	rows := len(inputs) + min(more, 1)
	height := max(pitch*float64(rows), 110)
	body, largest := scene.Point{X: 236, Y: height / 2}, 1e-300
	for _, s := range inputs[:len(inputs)-1] {
		largest = max(largest, math.Abs(s.weight))
	}
	short := func(v float64) string { return compact(v, 4) }
	svg := chartFrame(height, m.A("aria-hidden", "true"))
	rowAt := func(row int) float64 { return height * (float64(row) + 0.6) / float64(rows) }
	for row, s := range inputs {
		y, input, weight := rowAt(row), s.name+" = "+short(s.input), "× "+short(s.weight)
		if s.name == "" {
			y, input, weight = rowAt(rows-1), "1", "b = "+short(s.weight)
		}
		svg.Add(m.El("path", m.Class("wire"), m.If(s.weight < 0, m.Class("negative")), m.Num("stroke-width", 1+3*min(math.Abs(s.weight)/largest, 1)),
			m.A("d", "M"+m.Length(fed)+" "+m.Length(y)+"H"+m.Length(bend)+"C200 "+m.Length(y)+" 195 "+m.Length(body.Y)+" 220 "+m.Length(body.Y))),
			m.El("circle", m.Class("part"), m.Num("cx", fed), m.Num("cy", y), m.Num("r", 4)),
			chartText(fed-8, y+4, "end", input), chartText(fed+48, y-6, "middle", weight))
	}
	if more > 0 {
		svg.Add(chartText(fed-8, rowAt(rows-2)+4, "end", "⋮"), chartText(fed+48, rowAt(rows-2)+2, "middle", p.t("list.more", more)))
	}
	end := scene.Point{X: 360, Y: body.Y}
	svg.Add(segmentLine("wire axon", body, end),
		m.El("circle", m.Class("part"), m.Num("cx", body.X), m.Num("cy", body.Y), m.Num("r", bodyRadius)),
		chartText(body.X, body.Y+8, "middle", "Σ").Add(m.Class("large")), chartText(body.X, body.Y+bodyRadius+15, "middle", "f = "+short(score)),
		m.El("rect", m.Class("part"), m.Num("x", 286), m.Num("y", body.Y-15), m.Num("width", 44), m.Num("height", 30), m.Num("rx", 6)),
		chartText(308, body.Y+4, "middle", rule), chartText(end.X, end.Y-17, "middle", output))
	if label != 0 {
		svg.Add(p.Plot.Theme.Swatch(sim.ClassOf(label)).Add(m.Num("x", end.X-14), m.Num("y", end.Y-15), m.Num("width", 28), m.Num("height", 28)))
	}
	return svg
}
