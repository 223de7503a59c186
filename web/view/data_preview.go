package view

import (
	"cmp"
	"slices"
	"strconv"

	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/table"
)

// The part of a table that its preview shows at once.
const previewRows, previewColumns = 4, 16

// preview lets the label, the features and the classes of a table be chosen.
func (p *Page) preview(in *intake) []any {
	t := in.table
	var columns []choice
	for at := range t.Columns {
		columns = append(columns, choice{strconv.Itoa(at), p.columnTitle(t, at)})
	}
	label := menu("import-label", strconv.Itoa(in.choices.Label), columns, func(value string) {
		at, _ := strconv.Atoi(value)
		p.chooseLabel(in, at)
	})
	help := "import.standardise.help"
	if (in.scale.Uneven || in.scale.Far) && !in.choices.Standardise {
		help = "import.standardise.advised"
	}
	return []any{
		p.labelQuestion(in),
		labelled(p.t("import.label"), label, ""),
		p.featureChooser(in),
		p.classChooser(in),
		m.El("div", m.ID("import-scale"), checkBox("import-standardise", p.t("import.standardise"), in.choices.Standardise, func(on bool) {
			in.choices.Standardise = on
			p.rebuild(in)
		}), m.El("p", m.Class("help"), p.rich(help))),
	}
}

func (p *Page) columnTitle(t *table.Table, at int) string {
	return cmp.Or(fault.Excerpt(t.Columns[at].Name), p.t("table.column.numbered", at+1))
}

func (p *Page) chooseLabel(in *intake, at int) {
	in.choices, in.labelChosen = table.Choices{Label: at, Standardise: in.choices.Standardise}, true
	p.rebuild(in)
}

func (p *Page) labelQuestion(in *intake) *m.Node {
	t := in.table
	if in.doubt() == nil {
		return nil
	}
	return m.El("div", m.ID("import-doubt"), m.El("p", m.Class("spacer"), p.Text.Error(t.Doubt)),
		m.If(t.Suggested != in.choices.Label, button("import-suggested", func() {
			p.chooseLabel(in, t.Suggested)
			p.Host.Focus("import-label")
		}, m.Class("primary"), p.t("import.suggested", p.columnTitle(t, t.Suggested)))))
}

// featureChooser is the table's first rows, with a box over each column that could be a feature.
func (p *Page) featureChooser(in *intake) []any {
	t, c := in.table, &in.choices
	features := c.Features
	if features == nil {
		features = t.Features(c.Label)
	}
	choose := func(columns []int) {
		c.Features = columns
		p.rebuild(in)
	}
	turner := p.pageTurner("import-columns", "data.columns", &in.firstColumn, previewColumns, len(t.Columns), nil)
	head, rows, cells := m.El("tr"), make([]*m.Node, min(previewRows, t.Len())), t.Preview(previewRows)
	for at := in.firstColumn; at < min(in.firstColumn+previewColumns, len(t.Columns)); at++ {
		var title any = p.columnTitle(t, at)
		place, used := slices.BinarySearch(features, at)
		role := m.If(!used, m.Class("unused"))
		if kind := t.Columns[at].Kind; at == c.Label {
			role = []any{m.Class("label")}
		} else if kind != table.Text && kind != table.Empty {
			title = checkBox("import-feature-"+strconv.Itoa(at), p.columnTitle(t, at), used, func(on bool) {
				others := slices.DeleteFunc(slices.Clone(features), func(other int) bool { return other == at })
				if on {
					others = slices.Insert(others, place, at)
				}
				choose(append([]int{}, others...))
			})
		}
		head.Add(m.El("th", role, title))
		for i := range rows {
			rows[i] = cmp.Or(rows[i], m.El("tr")).Add(m.El("td", role, fault.Excerpt(cells[i][at])))
		}
	}
	return []any{
		m.El("div", m.ID("import-features"), m.Class("row"), m.El("h3", m.Class("spacer"), p.t("import.features", len(rows), t.Len())),
			m.If(len(t.Columns) > 4,
				button("import-all", func() { choose(nil) }, m.Class("quiet"), p.t("import.all")),
				button("import-none", func() { choose([]int{}) }, m.Class("quiet"), p.t("import.none")))),
		scroller("import-table", p.t("import.table"), m.El("table", m.El("thead", head), m.El("tbody", rows))),
		turner,
	}
}

// classChooser gives each label a colour, or leaves its rows out.
func (p *Page) classChooser(in *intake) []any {
	column := &in.table.Columns[in.choices.Label]
	if len(column.Labels) < 2 {
		return nil
	}
	kept := in.choices.Classes
	if kept == nil && len(column.Labels) <= sim.MaxClasses {
		for _, label := range column.Classes() {
			kept = append(kept, label.Name)
		}
	}
	list := m.El("div", m.ID("import-classes"))
	for at, label := range column.Labels {
		class, choices := slices.Index(kept, label.Name), []choice{}
		colours := len(kept)
		if class < 0 {
			colours = min(colours+1, sim.MaxClasses)
		}
		for option := range colours {
			choices = append(choices, choice{strconv.Itoa(option), p.colourName(option)})
		}
		name := p.t("table.labelCount", fault.Excerpt(label.Name), label.Rows)
		list.Add(m.El("label", m.Class("row"),
			menu("import-class-"+strconv.Itoa(at), strconv.Itoa(class), append(choices, choice{"-1", p.t("import.leaveOut")}), func(value string) {
				to, _ := strconv.Atoi(value)
				in.choices.Classes = recoloured(kept, label.Name, to)
				p.rebuild(in)
			}, m.A("aria-label", name)),
			m.If(class >= 0, p.Plot.Theme.Swatch(max(class, 0))), m.El("span", name)))
	}
	return []any{m.El("h3", p.t("import.classes")), list}
}

// recoloured returns the kept labels with one moved to a class, or left out for
// -1. The label that had the class takes the other's old place.
func recoloured(kept []string, label string, to int) []string {
	kept = append([]string{}, kept...)
	switch from := slices.Index(kept, label); {
	case to < 0:
		return slices.DeleteFunc(kept, func(other string) bool { return other == label })
	case from >= 0:
		kept[from], kept[to] = kept[to], label
	case to == len(kept):
		return append(kept, label)
	default:
		kept[to] = label
	}
	return kept
}
