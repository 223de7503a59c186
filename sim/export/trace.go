package export

import (
	"cmp"
	"io"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
)

const (
	// PrintRows is the most updates in a LaTeX or Markdown table.
	PrintRows = 1000
	// AlphaPoints is the most points for which a trace gives the whole of α.
	// With more, each row gives the α of the points that it corrected.
	AlphaPoints = 20
	// printDigits is how many significant digits of a float64 run people are shown.
	printDigits = 6
)

// TraceOptions say how a trace is written.
type TraceOptions struct {
	Format Format
	Names  experiment.Names
	Words  Words
	// MaxRows is the most updates written. With 0, that is PrintRows for LaTeX
	// and Markdown, and otherwise all. A table that is cut short says so.
	MaxRows int
}

// Trace writes the solved part of a run that has Begun: a row for the start,
// and then one for each update.
func Trace(to io.Writer, run *sim.Run, options TraceOptions, pace job.Pace) error {
	player := run.NewPlayer()
	start := player.Frame(sim.AfterCheck(0), pace)
	if start == nil {
		return job.ErrStopped
	}
	t := &tracer{TraceOptions: options, style: styles[options.Format], settings: run.Settings(), number: num.Plain}
	var notes []string
	if t.Format != CSV && start.Arithmetic != sim.Exact {
		t.number = func(v float64) string { return num.Plain(num.Round(v, printDigits)) }
		notes = append(notes, t.Words("export.rounded", printDigits))
	}
	solved, status := run.Solved()
	if status == sim.Running {
		notes = append(notes, t.Words("export.unfinished"))
	}
	rows := min(solved.Updates, cmp.Or(t.MaxRows, t.style.maxRows, solved.Updates))
	if rows < solved.Updates {
		notes = append(notes, t.Words("export.cutShort", rows, solved.Updates))
	}

	out := newSink(to, pace)
	page := t.style.begin(out, t.headings(start.Model), rows)
	page.row(t.cells(&sim.Update{After: start.Model}))
	if !player.Trace(1, pace, func(u *sim.Update) bool { return page.row(t.cells(u)) && u.Updates < rows }) {
		out.err = cmp.Or(out.err, job.ErrStopped)
	}
	page.end(notes)
	return out.close()
}

// tracer turns updates into the cells of one format.
type tracer struct {
	TraceOptions
	style    *style
	settings *sim.Settings
	number   func(float64) string
}

func (t *tracer) headings(m *sim.Model) []string {
	s := t.style
	points := t.Words("export.point")
	if t.settings.Order == sim.Batch {
		points = t.Words("export.points")
	}
	cells := mapped([]string{t.Words("export.update"), t.Words("export.pass"), points}, s.text)
	switch n := len(m.Alpha); {
	case n > AlphaPoints:
		cells = append(cells, s.symbol("α", "", t.Words("export.ofPoint")))
	case n > 0:
		cells = append(cells, t.vectorHeadings("α", "", make([]string, n))...)
	}
	for row := range m.B {
		class := ""
		if len(m.B) > 1 {
			class = cmp.Or(t.Names.Class(row), t.Words("export.class", row+1))
		}
		if m.W != nil {
			cells = append(cells, t.vectorHeadings("w", class, FeatureNames(t.Names, m.Features))...)
		}
		cells = append(cells, s.symbol("b", "", class))
	}
	return cells
}

// vectorHeadings heads a vector, which takes a column for each entry in CSV and
// otherwise one in all.
func (t *tracer) vectorHeadings(symbol, class string, names []string) []string {
	label := func(name string) string { return strings.TrimSuffix(strings.TrimPrefix(class+": "+name, ": "), ": ") }
	if t.Format != CSV {
		const mostNames = 4
		if names[0] == "" || len(names) > mostNames || class != "" {
			names = nil
		}
		return []string{t.style.symbol(symbol, "", label(strings.Join(names, ", ")))}
	}
	cells := make([]string, len(names))
	for k, name := range names {
		cells[k] = t.style.symbol(symbol, strconv.Itoa(k+1), label(name))
	}
	return cells
}

func (t *tracer) cells(u *sim.Update) []string {
	m, s := u.After, t.style
	cells := []string{strconv.Itoa(u.Updates), "", strings.Join(mapped(u.Points, pointNumber), " ")}
	if u.Passes > 0 {
		cells[1] = strconv.Itoa(u.Passes)
	} else if u.Updates > 0 {
		cells[1] = s.text(t.Words("export.pick"))
	}
	switch n := len(m.Alpha); {
	case n > AlphaPoints:
		cells = append(cells, strings.Join(mapped(u.Points, func(i int) string { return s.number(t.number(m.Alpha[i])) }), " "))
	case n > 0:
		cells = t.appendVector(cells, m.Alpha)
	}
	for row, b := range m.B {
		if m.W != nil {
			cells = t.appendVector(cells, m.W[row])
		}
		cells = append(cells, s.number(t.number(b)))
	}
	return cells
}

func (t *tracer) appendVector(cells []string, v []float64) []string {
	numbers := mapped(v, t.number)
	if t.Format == CSV {
		return append(cells, numbers...)
	}
	return append(cells, t.style.number("("+strings.Join(numbers, ", ")+")"))
}

func pointNumber(i int) string { return strconv.Itoa(i + 1) }

// FeatureNames names each weight after the user's columns: "mass", "mass·wing".
// The names are empty for plain coordinates that the user has not named.
func FeatureNames(names experiment.Names, features sim.Features) []string {
	texts := make([]string, features.Len())
	if len(names.Columns) == 0 && len(features.Axes(len(texts)-1)) == 1 {
		return texts
	}
	for k := range texts {
		texts[k] = strings.Join(mapped(features.Axes(k), func(axis int) string { return columnName(names, axis) }), "·")
	}
	return texts
}
