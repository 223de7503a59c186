package table

import (
	"slices"
	"strings"

	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
)

// readDelimited reads rows of cells, and tells the data from the titles and
// headings above it and the notes below.
func readDelimited(text string, meter func(int) bool) (*grid, error) {
	d := sniff(text, meter)
	s := newScanner(text, d, meter)
	rows, err := s.all()
	if err != nil {
		return nil, err
	}
	dropPunctuation(rows, meter)
	if d == bars {
		dropMargin(rows)
	}
	l := newLayout(rows, d, meter)
	if l.width == 0 {
		return nil, notTable(rows)
	}
	g := &grid{remarks: s.remarks(), commaLocale: d == semicolons}
	first, end := l.firstData(rows), len(rows)
	for end > first+1 && len(rows[end-1].cells) == 1 && isFootnote(rows[end-1].cells[0], d) {
		end--
	}
	g.rows = rows[first:end]
	heading, err := l.heading(rows[:first], g.rows[0])
	if err != nil {
		return nil, err
	}
	if heading.cells == nil {
		heading = l.commentedHeading(s)
	} else if count(heading.cells, isWord) == 0 {
		g.remarks = append(g.remarks, fault.New("table.numberedHeadings", heading.line))
	}
	g.names = heading.cells

	notes := slices.DeleteFunc(slices.Concat(rows[:first], rows[end:]), func(r row) bool { return r.line == heading.line })
	if len(notes) > 0 {
		g.remarks = append(g.remarks, fault.New("table.notes", len(notes), list(len(notes), func(at int) error {
			return fault.New("table.note", notes[at].line, notes[at].excerpt())
		})))
	}
	if !meter(0) {
		return nil, job.ErrStopped
	}
	return g, g.setWidth(l.width)
}

// setWidth leaves out the empty columns at the right, and refuses a row whose
// cells cannot be matched to the columns.
func (g *grid) setWidth(usual int) error {
	g.width = len(g.names)
	for _, r := range g.rows {
		if r.width == usual {
			g.width = max(g.width, len(r.cells))
		}
	}
	for _, r := range g.rows {
		if r.width < g.width || len(r.cells) > g.width {
			return fault.New("table.ragged", r.line, r.excerpt(), r.width, g.width)
		}
	}
	return nil
}

// dropPunctuation removes a comma or a semicolon that trails a number, as in
// "3, 3 1" or at the end of a MATLAB row.
func dropPunctuation(rows []row, meter func(int) bool) {
	for _, r := range rows {
		meter(5 * len(r.cells))
		for at, cell := range r.cells {
			if last := len(cell) - 1; last > 0 && (cell[last] == ',' || cell[last] == ';') && isNumber(cell[:last]) {
				r.cells[at] = cell[:last]
			}
		}
	}
}

// dropMargin removes the empty column before the first bar of a Markdown table.
func dropMargin(rows []row) {
	if slices.ContainsFunc(rows, func(r row) bool { return r.width > 1 && r.cells[0] != "" }) {
		return
	}
	for at, r := range rows {
		if r.width > 1 {
			rows[at].cells, rows[at].width = r.cells[1:], r.width-1
		}
	}
}

// isFootnote tells a closing note from a last row typed with other separators.
func isFootnote(cell string, d dialect) bool {
	words := strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(" \t,;", r) })
	return !d.runs && len(words) > 0 && isWord(words[0]) && 2*count(words, isNumber) <= len(words)
}

// notTable says why no dialect found numbers in columns.
func notTable(rows []row) error {
	switch {
	case len(rows) == 0:
		return fault.New("table.empty")
	case strings.HasPrefix(rows[0].cell(0), "<"):
		return fault.New("table.markup")
	case isNumber(rows[len(rows)-1].cell(0)):
		return fault.New("table.oneColumn")
	case len(rows) == 1:
		return fault.New("table.noRows")
	}
	return fault.New("table.noNumbers", rows[1].line, rows[1].excerpt())
}

func (r row) excerpt() string {
	return fault.Excerpt(strings.Join(r.cells[:min(len(r.cells), 20)], " "))
}
