package view

import (
	"slices"

	m "perceptronlab/markup"
)

// tab is a view of the panel. Its name is also what hide= calls it, and its
// words are the message "tab.<name>". It is drawn only when the lab has a Frame.
type tab struct {
	name string
	draw func(*Page) []any
}

var tabs []tab

// The views refer back to the list, so it cannot be a plain initialiser.
func init() {
	tabs = []tab{
		{"step", (*Page).stepView}, {"table", (*Page).tableView}, {"progress", (*Page).progressView},
		{"weights", (*Page).weightsView}, {"neuron", (*Page).neuronView},
	}
}

// showTab brings a view to the front of the panel.
func (p *Page) showTab(name string) {
	p.tab, p.moreOpen, p.table.followed = name, false, -1
}

// side is the card beside the plot, or nil if all of it is hidden.
func (p *Page) side() *m.Node {
	lesson, settings, panel := p.lessonCard(), p.settingsHead(), p.panel()
	if p.moreOpen && settings != nil {
		panel = []any{p.moreSettings()}
	}
	if lesson == nil && settings == nil && panel == nil {
		return nil
	}
	return m.El("section", m.ID("side"), m.Class("card"), m.A("aria-label", p.t("side.label")), lesson, settings, panel)
}

func (p *Page) panel() []any {
	shown := slices.DeleteFunc(slices.Clone(tabs), func(t tab) bool { return p.hidden(t.name) })
	if p.hidden("panel") || len(shown) == 0 {
		return nil
	}
	current := max(slices.IndexFunc(shown, func(t tab) bool { return t.name == p.tab }), 0)
	list := m.El("div", m.ID("tabs"), m.A("role", "tablist"), m.A("aria-label", p.t("tabs.label")), m.On("keydown", func(e *m.Event) {
		if next, ok := map[string]int{"ArrowLeft": current - 1, "ArrowRight": current + 1, "Home": 0, "End": -1}[e.Key]; ok {
			p.showTab(shown[(next+len(shown))%len(shown)].name)
			p.Host.Focus("tab-" + p.tab)
			e.Consume = true
		}
	}))
	for at, t := range shown {
		list.Add(button("tab-"+t.name, func() { p.showTab(t.name) }, m.A("role", "tab"), m.Bool("aria-selected", at == current),
			m.If(at != current, m.A("tabindex", "-1")), p.t("tab."+t.name)))
	}
	t := shown[current]
	content := m.El("div", m.ID("view-"+t.name), m.Class("view"), m.A("role", "tabpanel"), m.A("aria-labelledby", "tab-"+t.name), m.A("tabindex", "0"))
	if p.Lab.Frame != nil {
		content.Add(t.draw(p))
	}
	return []any{p.verdictBanner(), list, content}
}
