package view

import (
	m "perceptronlab/markup"
)

// t returns a message as plain text.
func (p *Page) t(key string, args ...any) string { return p.Text.Text(key, args...) }

// rich returns a message with its bold parts in bold.
func (p *Page) rich(key string, args ...any) (parts []any) {
	for at, span := range p.Text.Spans(key, args...) {
		if at%2 == 1 {
			parts = append(parts, m.El("strong", span))
		} else if span != "" {
			parts = append(parts, span)
		}
	}
	return parts
}

// button is a bordered button. The classes primary, quiet and link restyle it.
func button(id string, do func(), parts ...any) *m.Node {
	return m.El("button", m.If(id != "", m.ID(id)), m.A("type", "button"), m.Click(do), parts)
}

// named gives a control that shows only a picture its name, for every kind of reader.
func named(name string) []any { return []any{m.A("aria-label", name), m.A("title", name)} }

// disclosure is a button that opens and closes a part of the page.
func disclosure(id, name string, open *bool, parts ...any) *m.Node {
	return button(id, func() { *open = !*open }, m.Class("quiet square"), named(name), m.Bool("aria-expanded", *open), parts)
}

// segment is one choice of a segmented control: a radio button in a label.
func segment(group, id string, checked bool, choose func(), parts ...any) *m.Node {
	return m.El("label", m.ID(id+"-label"), m.Class("segment"),
		m.El("input", m.ID(id), m.A("type", "radio"), m.A("name", group), m.Flag("checked", checked), m.On("change", func(*m.Event) { choose() })),
		m.El("span", parts))
}

// choice is an option of a menu.
type choice struct{ value, text string }

// menu is a select element.
func menu(id, value string, choices []choice, choose func(string), parts ...any) *m.Node {
	n := m.El("select", m.ID(id), m.A("value", value), m.On("change", func(e *m.Event) { choose(e.Value) }), parts)
	for _, c := range choices {
		n.Add(m.El("option", m.A("value", c.value), m.Flag("selected", c.value == value), c.text))
	}
	return n
}

// textBox is a one-line input that reports when its text is committed.
func textBox(id, value string, commit func(string), parts ...any) *m.Node {
	return m.El("input", m.ID(id), m.A("type", "text"), m.A("value", value), m.A("autocomplete", "off"), m.A("spellcheck", "false"),
		m.On("change", func(e *m.Event) { commit(e.Value) }), parts)
}

// checkBox is a box with its label.
func checkBox(id, label string, checked bool, set func(bool)) *m.Node {
	return m.El("label", m.Class("check"),
		m.El("input", m.ID(id), m.A("type", "checkbox"), m.Flag("checked", checked), m.On("change", func(e *m.Event) { set(e.Checked) })), label)
}

// labelled is a row of a form: a control with its label, and a line of help if there is one.
func labelled(label string, control *m.Node, help string) *m.Node {
	id, _ := control.Attr("id")
	return m.El("div", m.ID(id+"-row"), m.Class("field"),
		m.El("label", m.A("for", id), label),
		control.Add(m.If(help != "", m.A("aria-describedby", id+"-help"))),
		m.If(help != "", m.El("p", m.ID(id+"-help"), m.Class("help"), help)))
}

func heading(parts ...any) *m.Node { return m.El("h2", parts) }

// scroller lets something wide scroll sideways, by keyboard too.
func scroller(id, name string, parts ...any) *m.Node {
	return m.El("div", m.ID(id), m.Class("scroller"), m.A("role", "group"), m.A("aria-label", name), m.A("tabindex", "0"), parts)
}

// glossary explains the symbols and terms of a view: the messages "term.<name>".
func (p *Page) glossary(terms ...string) *m.Node {
	list := m.El("ul")
	for _, term := range terms {
		list.Add(m.El("li", p.rich("term."+term)))
	}
	return m.El("details", m.ID("glossary"), m.El("summary", p.t("glossary.title")), list)
}

// explained gives an element its terms' explanations, for a pointer that rests on it.
func (p *Page) explained(terms ...string) m.Attr {
	text := ""
	for at, term := range terms {
		if at > 0 {
			text += "\n"
		}
		text += p.t("term." + term)
	}
	return m.A("title", text)
}

// The icons, as paths on a 16 × 16 grid.
const (
	playIcon  = "M4 2.5v11l9.5-5.5z"
	pauseIcon = "M3.5 3h3.2v10H3.5zM9.3 3h3.2v10H9.3z"
	dotsIcon  = "M1.5 8a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0M6.5 8a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0M11.5 8a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0"
	menuIcon  = "M2 3h12v1.6H2zM2 7.2h12v1.6H2zM2 11.4h12V13H2z"
	plusIcon  = "M7.2 2.5h1.6v4.7h4.7v1.6H8.8v4.7H7.2V8.8H2.5V7.2h4.7z"
	minusIcon = "M2.5 7.2h11v1.6h-11z"
	closeIcon = "M4 2.9l4 4 4-4L13.1 4l-4 4 4 4-1.1 1.1-4-4-4 4L2.9 12l4-4-4-4z"
)

func icon(path string) *m.Node {
	return m.El("svg", m.Class("icon"), m.A("viewBox", "0 0 16 16"), m.A("aria-hidden", "true"), m.El("path", m.A("d", path)))
}
