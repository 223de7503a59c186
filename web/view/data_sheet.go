package view

import (
	"cmp"
	"strconv"

	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/num"
)

// This file draws the table of points. data_typing.go has what its keys do.

// No more of the points than this ever exists as controls.
const sheetRows, sheetColumns = 25, 10

// Arrows on the icons' grid.
const (
	upIcon   = "M8 2.5l5 5-1.1 1.1-3.1-3.1v8H7.2v-8L4.1 8.6 3 7.5z"
	downIcon = "M8 13.5l5-5-1.1-1.1-3.1 3.1v-8H7.2v8L4.1 7.4 3 8.5z"
)

func (p *Page) openSheet() {
	p.closeDialog()
	s := &p.data.sheet
	s.open, s.followed, s.at, s.err, p.data.opened = true, -1, cell{newPoint, s.firstColumn}, nil, nil
	if p.Lab.Data.Len() == 0 {
		p.goToCell(s.at)
	} else {
		p.Host.Focus("sheet-table")
	}
}

// closeSheet keeps a new point that lacks only its Enter.
func (p *Page) closeSheet() {
	if p.commitCell(); p.draftBegun() && p.firstGap() < 0 && !p.addDraft() {
		return
	}
	p.data.sheet.open = false
	p.Host.Focus("plot")
}

// withData returns what the side card holds, given its settings and its panel:
// the table of points in their place, or the remarks on an import above them.
func (p *Page) withData(settings *m.Node, panel []any) (*m.Node, []any) {
	if p.data.sheet.open && p.TakesData() {
		return nil, []any{p.sheetView()}
	}
	if note := p.importNote(); note != nil {
		return note, []any{settings, panel}
	}
	return settings, panel
}

func (p *Page) sheetView() *m.Node {
	l, s := p.Lab, &p.data.sheet
	if l.Selected != s.followed && l.Selected >= 0 {
		s.firstRow = l.Selected
		p.Host.Reveal(rowID(l.Selected))
	}
	s.followed = l.Selected
	rows := p.pageTurner("sheet-rows", "sheet.rows", &s.firstRow, sheetRows, l.Data.Len(), func(i int) { l.Selected, l.Hovered = i, i })
	columns := p.pageTurner("sheet-columns", "data.columns", &s.firstColumn, sheetColumns, l.Data.Dim, nil)

	head, body := m.El("tr", m.El("th", p.explained("order"), p.t("sheet.number"))), m.El("tbody", m.Class("scroller"))
	for _, k := range p.shownColumns() {
		head.Add(m.El("th", p.nameBox("column-name-"+strconv.Itoa(k), l.Names.Column(k), p.t("sheet.columnName", k+1), "x"+num.Subscript(k+1),
			func(name string) error { return l.NameColumn(k, name) })))
	}
	head.Add(m.El("th", p.explained("y"), p.t("sheet.class")), m.El("td"))
	for i := s.firstRow; i < min(s.firstRow+sheetRows, l.Data.Len()); i++ {
		body.Add(p.pointRow(i))
	}
	add := button("sheet-add", func() { p.enterDraft() }, keepsFocus(), m.Class("primary square"), named(p.t("sheet.add")), icon(plusIcon))
	draft := m.El("tr", m.El("th", m.A("scope", "row"), num.Count(l.Data.Len()+1)), p.pointCells(newPoint), m.El("td", add))
	help := "sheet.help"
	if p.Touch {
		help = "sheet.help.touch"
	}
	return m.El("div", m.ID("sheet"), m.Class("view"), m.A("role", "group"), m.A("aria-label", p.t("sheet.title")),
		p.sheetTools(), columns,
		scroller("sheet-table", p.t("sheet.table"), m.El("table", m.El("thead", head), body, m.El("tfoot", draft)),
			m.If(l.Data.Len() >= 99, m.Class("many")), m.If(len(l.Names.Classes) > 0 || l.Settings.Multiclass != "", m.Class("worded"))),
		p.refusal("sheet-error", s.err), rows,
		m.El("p", m.Class("help"), p.rich(help)),
		p.sheetShape(), p.glossary("x", "y", "order"))
}

// keepsFocus leaves the caret, and a phone's keyboard, where they are when a button is pressed.
func keepsFocus() m.Handler { return m.On("mousedown", func(e *m.Event) { e.Consume = true }) }

func (p *Page) sheetTools() *m.Node {
	l := p.Lab
	move := func(id, name, path string, by int) *m.Node {
		return button(id, func() { p.shiftPoint(l.Selected, by) }, m.Class("quiet square"), named(name),
			m.If(!p.canShift(l.Selected, by), m.Class("spent"), m.Bool("aria-disabled", true)), icon(path))
	}
	return m.El("div", m.ID("sheet-tools"), m.Class("row"),
		heading(m.Class("spacer"), p.t("sheet.count", l.Data.Len())),
		// A phone's number pad may have no minus.
		m.If(p.Touch, button("sheet-sign", p.flipSign, keepsFocus(), named(p.t("sheet.sign")), "+/−")),
		move("sheet-up", p.t("sheet.up"), upIcon, -1), move("sheet-down", p.t("sheet.down"), downIcon, 1),
		button("sheet-done", p.closeSheet, p.t("sheet.done")))
}

// sheetShape holds the number of coordinates and the names of the classes.
func (p *Page) sheetShape() *m.Node {
	l := p.Lab
	dim := textBox("sheet-dim", strconv.Itoa(l.Data.Dim), func(text string) {
		if dim, ok := wholeNumber(text); ok {
			p.reportEdit(l.SetDim(dim))
		} else {
			p.Report(fault.New("sheet.badDim", fault.Excerpt(text)))
		}
	}, m.A("inputmode", "numeric"))
	classes := m.El("details", m.ID("sheet-classes"), m.El("summary", p.t("sheet.classes")))
	for class := range l.ClassCount() {
		label := p.t("sheet.className", p.colourName(class))
		classes.Add(labelled(label, p.nameBox("class-name-"+strconv.Itoa(class), l.Names.Class(class), label, p.colourName(class),
			func(name string) error { return l.NameClass(class, name) }), ""))
	}
	classes.Add(m.If(l.ClassCount() < sim.MaxClasses && !p.hidden("settings"),
		button("sheet-add-class", func() { p.reportEdit(l.AddClass()) }, p.t("tool.addClass"))))
	return m.El("div", m.ID("sheet-shape"), labelled(p.t("sheet.dim"), dim, ""), classes)
}

func (p *Page) nameBox(id, name, label, usual string, rename func(string) error) *m.Node {
	return textBox(id, name, func(text string) { p.Report(rename(text)) }, named(label), m.A("placeholder", usual), m.A("maxlength", "100"))
}

func (p *Page) shownColumns() (columns []int) {
	first := p.data.sheet.firstColumn
	for k := first; k < min(first+sheetColumns, p.Lab.Data.Dim); k++ {
		columns = append(columns, k)
	}
	return columns
}

func rowID(i int) string { return "point-" + strconv.Itoa(i) }

func (p *Page) pointRow(i int) *m.Node {
	l := p.Lab
	light := func(*m.Event) {
		if i < l.Data.Len() {
			l.Hovered = i
		}
	}
	dim := func(*m.Event) { l.Hovered = -1 }
	choose := func(e *m.Event) {
		light(e)
		l.Selected = l.Hovered
	}
	return m.El("tr", m.ID(rowID(i)), m.If(i == l.Selected, m.Class("chosen"), m.A("aria-current", "true")),
		m.On("mouseenter", light), m.On("mouseleave", dim), m.On("focusin", choose), m.On("focusout", dim),
		m.El("th", m.A("scope", "row"), m.On("click", choose), num.Count(i+1)), p.pointCells(i),
		m.El("td", button(rowID(i)+"-delete", func() { p.deletePoint(i) }, m.Class("quiet square"), named(p.t("sheet.delete", i+1)), icon(closeIcon))))
}

// pointCells returns the coordinates and the class of point i, or of the new point.
func (p *Page) pointCells(i int) (cells []*m.Node) {
	l, s := p.Lab, &p.data.sheet
	name := func(column string) m.Attr {
		if i == newPoint {
			return m.A("aria-label", p.t("sheet.cell.new", column))
		}
		return m.A("aria-label", p.t("sheet.cell", column, i+1))
	}
	for _, k := range p.shownColumns() {
		c := cell{i, k}
		cells = append(cells, m.El("td", textBox(c.id(), p.cellText(c), func(string) { p.commitCell() }, name(p.axisName(k)),
			m.A("inputmode", "decimal"), m.A("enterkeyhint", "enter"),
			m.If(i == newPoint && l.Data.Dim > sheetColumns, m.A("placeholder", "0")),
			m.If(s.err != nil && s.wrong == c, m.Bool("aria-invalid", true), m.A("aria-describedby", "sheet-error")),
			m.On("focus", func(*m.Event) { s.at = c }),
			m.On("blur", func(*m.Event) {
				// A sign set by its button is no change to the browser.
				p.commitCell()
				s.at = cell{newPoint, s.firstColumn}
			}),
			m.On("input", func(e *m.Event) { p.typeInCell(c, e.Value) }),
			m.On("keydown", func(e *m.Event) { p.onCellKey(c, e) }))))
	}
	class := l.Class
	if i != newPoint {
		class = sim.ClassOf(l.Data.Labels[i])
	}
	var choices []choice
	for option := range l.ClassCount() {
		usual := p.colourName(option)
		if l.Settings.Multiclass == "" {
			usual = [...]string{"+1", "−1"}[option]
		}
		choices = append(choices, choice{strconv.Itoa(option), cmp.Or(l.Names.Class(option), usual)})
	}
	c := cell{i, classColumn}
	return append(cells, m.El("td", p.Plot.Theme.Swatch(class), menu(c.id(), strconv.Itoa(class), choices, func(value string) {
		chosen, _ := strconv.Atoi(value)
		p.setClass(i, chosen)
	}, name(p.t("sheet.class")), m.On("keydown", func(e *m.Event) { p.onClassKey(i, e) }))))
}
