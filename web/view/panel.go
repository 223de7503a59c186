package view

import (
	"slices"

	m "perceptronlab/markup"
	"perceptronlab/sim/lab"
)

// tab is a view of the panel. Its name is also what hide= calls it, and its
// words are the message "tab.<name>". It is drawn only when the lab has a Frame.
type tab struct {
	name string
	draw func(*Page) []any
	// overlay is what the plot shows while the view is open.
	overlay lab.Overlay
}

var (
	tabs []tab
	// progressTabs share the Progress tab, and whyTab is opened from the verdict.
	progressTabs []tab
	whyTab       tab
)

// The views refer back to the lists, so these cannot be plain initialisers.
func init() {
	progressTabs = []tab{
		{"progress", (*Page).progressView, lab.DistancesOverlay}, {name: "compare", draw: (*Page).compareView},
		{name: "test", draw: (*Page).testView}, {name: "repeat", draw: (*Page).repeatView},
	}
	tabs = []tab{
		{name: "step", draw: (*Page).stepView}, {name: "table", draw: (*Page).tableView}, progressTabs[0],
		{"weights", (*Page).weightsView, lab.TrialOverlay}, {name: "neuron", draw: (*Page).neuronView},
	}
	whyTab = tab{"why", (*Page).whyView, lab.VerdictOverlay}
}

// showTab brings a view to the front of the panel.
func (p *Page) showTab(name string) {
	p.tab, p.moreOpen, p.table.followed, p.Lab.Hovered = name, false, -1, -1
	p.theory.awaited = ""
	p.Lab.EndTrial()
}

// side is the card beside the plot, or nil if all of it is hidden.
func (p *Page) side() *m.Node {
	lesson, settings := p.lessonCard(), p.settingsHead()
	var panel []any
	if p.settingsInFront() {
		panel = []any{p.verdictBanner(), p.moreSettings()}
	} else {
		panel = p.panel()
	}
	settings, panel = p.withData(settings, panel)
	if lesson == nil && settings == nil && panel == nil {
		return nil
	}
	return m.El("section", m.ID("side"), m.Class("card"), m.A("aria-label", p.t("side.label")), lesson, settings, panel)
}

func (p *Page) settingsInFront() bool { return p.moreOpen && !p.hidden("settings") }

func (p *Page) unhidden(list []tab) []tab {
	return slices.DeleteFunc(slices.Clone(list), func(t tab) bool { return p.hidden("panel") || p.hidden(t.name) })
}

// front returns the view that the panel shows, and the name of the tab that it
// is under. Both are empty if every view is hidden, and "Why?" is under no tab.
func (p *Page) front() (view tab, under string) {
	shown := p.unhidden(tabs)
	if p.tab == whyTab.name && !p.hidden("panel") {
		return whyTab, ""
	}
	for _, t := range p.unhidden(progressTabs) {
		if t.name == p.tab && !p.hidden("progress") {
			return t, "progress"
		}
	}
	if len(shown) == 0 {
		return tab{}, ""
	}
	view = shown[max(slices.IndexFunc(shown, func(t tab) bool { return t.name == p.tab }), 0)]
	return view, view.name
}

func (p *Page) overlay() lab.Overlay {
	if p.settingsInFront() {
		return lab.NoOverlay
	}
	view, _ := p.front()
	return view.overlay
}

func (p *Page) panel() []any {
	view, under := p.front()
	if view.draw == nil {
		if banner := p.verdictBanner(); banner != nil {
			return []any{banner}
		}
		return nil
	}
	content := m.El("div", m.ID("view-"+view.name), m.Class("view"), m.A("role", "tabpanel"), m.A("aria-labelledby", "tab-"+under), m.A("tabindex", "0"))
	switch under {
	case "":
		content = m.El("div", m.ID("view-why"), m.Class("view"), m.A("role", "group"), m.A("aria-label", p.t("why.label")), m.A("tabindex", "0"))
	case "progress":
		// One id for the four views keeps the focus on their menu.
		content.Add(m.ID("view-progress"), p.progressMenu(view.name))
	}
	if p.Lab.Frame != nil {
		content.Add(view.draw(p))
	}
	return []any{p.verdictBanner(), p.tabList(under), content}
}

func (p *Page) tabList(selected string) *m.Node {
	shown := p.unhidden(tabs)
	if len(shown) == 0 {
		return nil
	}
	current := max(slices.IndexFunc(shown, func(t tab) bool { return t.name == selected }), 0)
	list := m.El("div", m.ID("tabs"), m.A("role", "tablist"), m.A("aria-label", p.t("tabs.label")), m.On("keydown", func(e *m.Event) {
		if next, ok := map[string]int{"ArrowLeft": current - 1, "ArrowRight": current + 1, "Home": 0, "End": -1}[e.Key]; ok {
			p.showTab(shown[(next+len(shown))%len(shown)].name)
			p.Host.Focus("tab-" + p.tab)
			e.Consume = true
		}
	}))
	for at, t := range shown {
		list.Add(button("tab-"+t.name, func() { p.showTab(t.name) }, m.A("role", "tab"), m.Bool("aria-selected", t.name == selected),
			m.If(at != current, m.A("tabindex", "-1")), p.t("tab."+t.name)))
	}
	return list
}

func (p *Page) progressMenu(current string) *m.Node {
	shown := p.unhidden(progressTabs)
	if len(shown) < 2 {
		return nil
	}
	group := m.El("div", m.ID("sections"), m.Class("segments wide"), m.A("role", "radiogroup"), m.A("aria-label", p.t("section.label")))
	for _, t := range shown {
		group.Add(segment("section", "section-"+t.name, t.name == current, func() { p.showTab(t.name) }, p.t("section."+t.name)))
	}
	return group
}
