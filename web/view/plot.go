package view

import (
	"math"
	"strconv"

	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

// plotFrame is the plot with what is written over it in the browser's own
// fonts. The host puts the canvas into #canvas.
func (p *Page) plotFrame() *m.Node {
	l := p.Lab
	picture := m.El("div", m.ID("canvas"))
	if p.NoCanvas && p.scene != nil {
		picture = m.El("div", m.ID("picture"), p.scene.SVG().Add(m.A("aria-hidden", "true"), m.A("preserveAspectRatio", "xMidYMid slice")))
	}
	return m.El("div", m.ID("plot-frame"),
		m.El("div", m.ID("plot"), m.A("role", "application"), m.A("tabindex", "0"), m.A("data-cursor", p.pointerLook()),
			m.A("aria-label", p.t("plot.label", l.Data.Len())), m.A("aria-describedby", "keys"),
			p.pointerHandlers(), p.keyHandlers(), picture),
		m.El("div", m.ID("plot-notes"), p.legend(), p.toolNote(), m.If(!p.hidden("notes"), p.plotNote(), p.probeNote(), p.evidenceNote())),
		p.axisTitles(),
		m.El("p", m.ID("keys"), m.Class("chip"), m.If(!p.keys.showsHelp(), m.Class("unseen")), p.rich(p.keyHelp())),
		m.If(l.Data.Len() == 0 && p.offers(lab.Place) && !p.keys.active, m.El("p", m.ID("invitation"), p.t("plot.invitation"))),
		m.If(p.Plot.PointsShown < l.Data.Len() && p.scene != nil && !p.toolsOpen && l.Frame != nil && p.gesture.kind == idle,
			button("fit-all", l.Fit, m.Class("chip"), p.t("plot.showAll"))))
}

func chip(id string, parts ...any) *m.Node { return m.El("p", m.ID(id), m.Class("chip"), parts) }

// legend names the classes, where the data has names, and the second line, where there is one.
func (p *Page) legend() *m.Node {
	l, entries := p.Lab, []any{}
	for class := range min(len(l.Names.Classes), l.ClassCount()) {
		entries = append(entries, m.El("span", p.Plot.Theme.Swatch(class), p.className(class)), " ")
	}
	if keep := l.Settings.Keep; keep != sim.KeepLast && l.Axes[0] != lab.ScoreAxis {
		entries = append(entries, m.El("span", m.El("i", m.Class("key current")), p.t("legend.current")), " ",
			m.El("span", m.El("i", m.Class("key kept")), p.t("legend."+string(keep))))
	}
	if len(entries) == 0 {
		return nil
	}
	return chip("legend", m.Class("legend"), entries)
}

// toolNote stands in for the toolbar's hint where that has no room.
func (p *Page) toolNote() *m.Node {
	if tool := p.tool(); tool == lab.Place || tool == "" || p.Lab.Probed != nil || p.hidden("tools") {
		return nil
	}
	return chip("tool-note", p.hint())
}

// plotNote says what an unusual picture is.
func (p *Page) plotNote() *m.Node {
	l, f := p.Lab, p.Lab.Frame
	if f == nil || l.Data.Len() == 0 {
		return nil
	}
	note := ""
	switch model := l.ShownModel(); {
	case flat(model) && len(model.B) == 1 && model.B[0] != 0:
		_, label := model.Probe(make([]float64, model.Data.Dim))
		note = p.t("note.flat", writer{model.Exact}.number(model.B[0]), p.className(sim.ClassOf(label)))
	case flat(model):
		note = p.t("note.zero")
	case l.Sliced():
		note = p.t("note.slice", l.Data.Dim)
	case l.Axes[0] == lab.ScoreAxis && l.Settings.Multiclass != "":
		note = p.t("note.lead", l.Data.Dim)
	case l.Axes[0] == lab.ScoreAxis:
		note = p.t("note.score", l.Data.Dim)
	case !p.Plot.BoundaryShown && p.scene != nil:
		note = p.t("note.outOfSight")
	case len(model.W) == 1 && len(model.W[0]) == 2 && model.Data.Dim == 2 && model.W[0][1] == 0:
		note = p.t("note.vertical", solved(model))
	default:
		return nil
	}
	return chip("plot-note", note)
}

// probeNote reads the model out at the probe.
func (p *Page) probeNote() *m.Node {
	if text := p.probeText(); text != "" {
		return chip("probe", text)
	}
	return nil
}

func (p *Page) probeText() string {
	l := p.Lab
	if l.Probed == nil || l.Frame == nil || len(l.Probed) != l.Frame.Model.Data.Dim {
		return ""
	}
	model := p.probedModel()
	scores, label := model.Probe(l.Probed)
	w, place := writer{model.Exact && model.W != nil}, writer{true}.vector(l.Probed)
	verdict := p.t("probe.onLine")
	switch {
	case label != 0 && len(scores) > 1:
		verdict = p.t("probe.class", p.className(sim.ClassOf(label)), num.Count(label))
	case label != 0:
		verdict = p.t("probe.class", p.className(sim.ClassOf(label)), map[int]string{sim.Green: "+1", sim.Yellow: "−1"}[label])
	}
	text := p.t("probe.score", place, w.vector(scores), verdict)
	if len(model.W) == 1 && model.Settings.Linear() && !flat(model) {
		text += p.t("probe.distance", num.Brief(math.Abs(scores[0])/math.Sqrt(sim.Dot(model.W[0], model.W[0])), 4))
	}
	return text
}

// axisTitles names the axes if the data has names, and lets them be chosen if there are more than two.
func (p *Page) axisTitles() (titles []*m.Node) {
	l := p.Lab
	for k, id := range []string{"axis-across", "axis-up"} {
		axis := l.Axes[k]
		if l.Data.Dim <= 2 {
			if axis >= 0 && l.Names.Column(axis) != "" {
				titles = append(titles, chip(id, p.axisName(axis)))
			}
			continue
		}
		titles = append(titles, p.axisMenu(id, k))
	}
	return titles
}

func (p *Page) axisMenu(id string, k int) *m.Node {
	l := p.Lab
	var choices []choice
	for option := lab.ScoreAxis + k; option < l.Data.Dim; option++ {
		// Of very many coordinates it lists those nearby and every fiftieth, so any is two choices away.
		if gap := option - l.Axes[k]; l.Data.Dim <= 120 || option < 0 || option%50 == 0 || max(gap, -gap) < 50 {
			choices = append(choices, choice{strconv.Itoa(option), p.axisName(option)})
		}
	}
	return menu(id, strconv.Itoa(l.Axes[k]), choices, func(value string) {
		axes := l.Axes
		axes[k], _ = strconv.Atoi(value)
		if axes[0] == axes[1] {
			axes[1-k] = (axes[k] + 1) % l.Data.Dim
		}
		l.SetAxes(axes)
	}, m.Class("chip"), named(p.t("plot."+id)))
}
