package view

import (
	"slices"
	"strconv"

	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

// rowsPerPage is all of the trace that ever exists as rows.
const rowsPerPage = 50

// tableState is which page of the trace is on show.
type tableState struct {
	page int
	// followed is the update that the table last turned to. It turns again only
	// when the run moves, so that other pages can be read meanwhile.
	followed int
}

func (p *Page) tableView() []any {
	l, t, w := p.Lab, &p.table, p.working()
	length, _ := l.Length(lab.ByUpdate)
	now, lastPage := l.Frame.Updates, max(length-1, 0)/rowsPerPage
	moved := now != t.followed
	if moved {
		t.page = max(now-1, 0) / rowsPerPage
	}
	t.page = min(t.page, lastPage)
	updates, fresh := l.Rows(t.page*rowsPerPage+1, (t.page+1)*rowsPerPage)
	if moved && fresh {
		t.followed = now
		p.Host.Reveal("update-" + strconv.Itoa(now))
	}
	body := m.El("tbody")
	if t.page == 0 {
		body.Add(w.traceRow(&sim.Update{After: w.startModel()}))
	}
	for _, u := range updates {
		// Rows from before an edit stand in for a moment, if they have the same columns.
		if s := u.After.Settings; s.Form == w.settings.Form && len(u.After.W) == len(w.frame.Model.W) {
			body.Add(w.traceRow(u))
		}
	}
	head := m.El("tr")
	for _, name := range w.traceColumns() {
		head.Add(m.El("th", name))
	}
	return []any{
		m.If(lastPage > 0, p.pager(lastPage, length)),
		scroller("trace", p.t("trace.label"), m.El("table", m.El("thead", head), body)),
		m.El("p", m.Class("help"), p.t("trace.help")),
		p.glossary(w.terms()...),
	}
}

func (p *Page) pager(lastPage, length int) *m.Node {
	t := &p.table
	turn := func(id, sign string, page int) *m.Node {
		page = min(max(page, 0), lastPage)
		return button("page-"+id, func() { t.page = page }, m.Class("quiet square"), named(p.t("trace."+id)), m.If(page == t.page, m.Class("spent")), sign)
	}
	goTo := func(text string) {
		if k, ok := num.Parse(ungrouped(text)); ok {
			p.Lab.Seek(lab.ByUpdate, int(min(max(k, 0), sim.MaxValue)))
		}
	}
	return m.El("div", m.ID("pager"),
		turn("first", "«", 0), turn("earlier", "‹", t.page-1), turn("later", "›", t.page+1), turn("last", "»", lastPage),
		m.El("span", m.Class("spacer")),
		textBox("go-to", "", goTo, m.A("inputmode", "numeric"), m.A("aria-label", p.t("trace.goTo", length)), m.A("placeholder", p.t("trace.goTo", length))))
}

func ungrouped(text string) string {
	return string(slices.DeleteFunc([]rune(text), func(r rune) bool { return r == ',' || r == ' ' }))
}

// startModel returns the weights before the first update.
func (w *working) startModel() *sim.Model {
	start := *w.frame.Model
	start.B, start.W = make([]float64, len(start.B)), slices.Clone(start.W)
	for row := range start.W {
		start.W[row] = make([]float64, len(start.W[row]))
		copy(start.W[row], w.settings.W0)
	}
	start.B[0], start.Alpha = w.settings.B0, make([]float64, min(len(start.Alpha), mostTerms+1))
	return &start
}

func (w *working) traceColumns() []string {
	columns := []string{w.t("column.update"), w.t("column.pass"), w.t("column.point")}
	switch model := w.frame.Model; {
	case w.dual() && model.W != nil:
		// What the dual is about comes first, since a phone has no room for all of it.
		columns = append(columns, "α", "b", "w")
	case w.dual():
		columns = append(columns, "α", "b")
	case len(model.W) > 1:
		for class := range model.W {
			name, _ := w.row(model, class)
			columns = append(columns, name)
		}
	case w.augmented():
		columns = append(columns, "a")
	default:
		columns = append(columns, "w", "b")
	}
	return columns
}

func (w *working) traceCells(u *sim.Update) (cells []string) {
	switch model := u.After; {
	case w.dual():
		cells = []string{w.vector(model.Alpha), w.number(model.B[0])}
		if len(model.Alpha) > mostTerms && len(u.Points) == 1 {
			cells[0] = "α" + num.Subscript(u.Points[0]+1) + " = " + w.number(model.Alpha[u.Points[0]])
		}
		if model.W != nil {
			cells = append(cells, w.vector(model.W[0]))
		}
	case len(model.W) > 1:
		for class := range model.W {
			_, values := w.row(model, class)
			cells = append(cells, w.vector(values))
		}
	case w.augmented():
		cells = []string{w.vector(w.augment(model.B[0], model.W[0]))}
	default:
		cells = []string{w.vector(model.W[0]), w.number(model.B[0])}
	}
	return cells
}

func (w *working) traceRow(u *sim.Update) *m.Node {
	k := u.Updates
	pass, point := m.El("td"), m.El("td")
	if u.Passes > 0 {
		pass.Add(num.Count(u.Passes))
	}
	if len(u.Points) == 1 {
		point.Add(w.pointTag(u.After.Data, u.Points[0]))
	} else if k > 0 {
		point.Add(w.t("trace.points", len(u.Points)))
	}
	active := k == w.frame.Updates
	row := m.El("tr", m.ID("update-"+strconv.Itoa(k)), m.Click(func() { w.Lab.Seek(lab.ByUpdate, k) }),
		m.If(active, m.Class("active"), m.A("aria-current", "step")), m.If(k > w.frame.Updates, m.Class("ahead")),
		// The click of the button reaches the row.
		m.El("th", m.A("scope", "row"), m.El("button", m.A("type", "button"), m.Class("link"), m.A("aria-label", w.t("trace.row", k)), num.Count(k))),
		pass, point)
	for _, cell := range w.traceCells(u) {
		row.Add(m.El("td", cell))
	}
	return row
}
