package view

import (
	"strconv"

	m "perceptronlab/markup"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/lab"
)

func (p *Page) useTool(tool lab.Tool) {
	l := p.Lab
	if l.Tool = tool; tool != lab.Probe {
		l.Probed = nil
	}
	switch tool {
	case lab.Choose:
		l.Seek(lab.ByCheck, len(l.Settings.Picks))
	case lab.StartLine:
		l.Seek(lab.ByCheck, 0)
	}
}

// useClass keeps a tool that paints in a colour, and otherwise goes back to placing points.
func (p *Page) useClass(class int) {
	if p.Lab.Class = class; p.tool() != lab.Spray {
		p.useTool(lab.Place)
	}
}

// offers reports whether a tool can be used on the experiment as it is shown.
func (p *Page) offers(tool lab.Tool) bool {
	l := p.Lab
	onAxes := l.Axes[0] != lab.ScoreAxis
	switch tool {
	case lab.Probe:
		return onAxes && !p.hidden("probe")
	case lab.Choose:
		return !p.hidden("settings")
	case lab.StartLine:
		s := &l.Settings
		return !p.hidden("settings") && l.Data.Dim == 2 && onAxes && s.Degree == 1 && s.Form == sim.Primal && s.Multiclass == ""
	case lab.Place, lab.Spray:
		return onAxes && !p.locked()
	}
	return !p.locked()
}

// tool returns the tool in force, or "" if the plot can only be panned.
func (p *Page) tool() lab.Tool {
	for _, tool := range []lab.Tool{p.Lab.Tool, lab.Place, lab.Probe} {
		if p.offers(tool) && (tool != lab.Probe || p.Lab.Tool == lab.Probe || p.locked()) {
			return tool
		}
	}
	return ""
}

func (p *Page) toolSegment(tool lab.Tool) *m.Node {
	if !p.offers(tool) {
		return nil
	}
	name := string(tool)
	return segment("tool", "tool-"+name, p.tool() == tool, func() { p.useTool(tool) }, m.A("title", p.t("hint."+name)), p.t("tool."+name))
}

func (p *Page) classSegments() (segments []*m.Node) {
	l := p.Lab
	for class := range l.ClassCount() {
		name := m.El("span", m.If(l.ClassCount() > 3, m.Class("unseen")), p.colourName(class))
		segments = append(segments, segment("tool", "class-"+strconv.Itoa(class+1), p.tool() == lab.Place && l.Class == class, func() {
			l.Class = class
			p.useTool(lab.Place)
		}, m.A("title", p.className(class)), p.Plot.Theme.Swatch(class), name))
	}
	return segments
}

func (p *Page) toolbar() *m.Node {
	if p.hidden("tools") {
		return nil
	}
	l, editable := p.Lab, !p.locked()
	undo := button("undo", l.Undo, m.Class("quiet wide-or-open"), m.If(!l.CanUndo(), m.Class("spent")), p.t("tool.undo"))
	tools := m.El("div", m.Class("segments"), m.A("role", "radiogroup"), m.A("aria-label", p.t("tools.label")),
		m.If(p.offers(lab.Place), p.classSegments()), p.toolSegment(lab.Erase))
	if probe := p.toolSegment(lab.Probe); probe != nil {
		tools.Add(probe.Add(m.If(editable, m.Class("wide-or-open"))))
	}
	// A tool in use is never out of sight.
	open := p.toolsOpen || p.tool() != lab.Place && p.tool() != lab.Erase && p.tool() != lab.Probe && p.tool() != ""
	return m.El("div", m.ID("tools"), m.If(open, m.Class("open")),
		m.El("div", m.ID("main-tools"), m.Class("row"),
			m.If(len(tools.Children) > 0, tools),
			m.El("p", m.ID("hint"), p.hint()),
			m.If(editable, undo, button("clear", func() { p.Report(l.Clear()) }, m.Class("quiet"), p.t("tool.clear"))),
			button("tools-toggle", func() {
				if p.toolsOpen = !open; open && p.tool() != lab.Erase && p.tool() != lab.Probe {
					l.Tool = lab.Place
				}
			}, m.Class("quiet square"), named(p.t("tools.other")), m.Bool("aria-expanded", open), icon(dotsIcon))),
		m.If(open, p.otherTools()))
}

func (p *Page) otherTools() *m.Node {
	l := p.Lab
	tools := m.El("div", m.Class("segments"), m.A("role", "radiogroup"), m.A("aria-label", p.t("tools.other")),
		p.toolSegment(lab.Spray), p.toolSegment(lab.Recolour), p.toolSegment(lab.Choose), p.toolSegment(lab.StartLine))
	return m.El("div", m.ID("other-tools"), m.Class("row"),
		m.If(len(tools.Children) > 0, tools),
		m.If(p.offers(lab.Place) && l.ClassCount() < sim.MaxClasses && !p.hidden("settings"),
			button("add-class", func() { p.reportEdit(l.AddClass()) }, m.Class("quiet"), p.t("tool.addClass"))),
		m.If(!p.Touch, button("projector", func() { p.Options.Projector = !p.Options.Projector },
			m.Class("quiet"), m.Bool("aria-pressed", p.Options.Projector), m.A("title", p.t("tool.projector.help")), p.t("tool.projector"))),
		m.El("div", m.ID("view-tools"), m.Class("row"),
			m.If(!p.locked(), button("redo", l.Redo, m.Class("quiet"), m.If(!l.CanRedo(), m.Class("spent")), p.t("tool.redo"))),
			button("zoom-out", func() { p.zoom(p.middle(), 1/zoomStep) }, m.Class("quiet square"), named(p.t("tool.zoomOut")), icon(minusIcon)),
			button("zoom-in", func() { p.zoom(p.middle(), zoomStep) }, m.Class("quiet square"), named(p.t("tool.zoomIn")), icon(plusIcon)),
			button("fit", l.Fit, m.Class("quiet"), p.t("tool.fit"))))
}

func (p *Page) middle() scene.Point { return scene.Point{X: p.Plot.Width / 2, Y: p.Plot.Height / 2} }

func (p *Page) hint() string {
	switch tool := p.tool(); {
	case tool == "":
		return p.t("hint.pan")
	case tool == lab.Place && p.Touch:
		return p.t("hint.place.touch")
	default:
		return p.t("hint." + string(tool))
	}
}
