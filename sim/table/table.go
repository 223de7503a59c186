// Package table reads a learner's own data: delimited text, cells pasted from a
// spreadsheet, LIBSVM and ARFF. docs/data.md describes what it accepts.
//
// Reading takes two stages, so that a preview can change its mind cheaply. Read
// turns text into a Table, and Table.Build turns that and some Choices into an
// experiment. Whatever either stage leaves out or interprets, it says in a
// remark. Remarks are faults, like errors, so that a front end can translate them.
package table

import (
	"strconv"

	"perceptronlab/sim"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
)

// Table is a grid of cells whose columns have been surveyed. Code counts its
// columns from 0, and users from 1.
type Table struct {
	Columns []Column
	// Doubt says why the last column looks wrong as the label, or is nil.
	Doubt error
	// Suggested is the likeliest label column. It is the last unless there is a
	// Doubt and a better one.
	Suggested int

	rows    []row
	remarks []error
}

// Kind says what a column holds, apart from missing values.
type Kind int

// The kinds of column.
const (
	Empty      Kind = iota
	Numbers         // a feature by default
	Mixed           // numbers and words: an error unless it is left out
	Text            // can only be the label
	RowNumbers      // not a feature by default, because it can leak the label
)

// MaxLabels is the most distinct values that a Column lists.
const MaxLabels = 100

// Column describes one column of a Table.
type Column struct {
	// Name is the heading. It is empty if there is none.
	Name string
	Kind Kind
	// Labels are the distinct values in the order first seen. It is nil if
	// there are more than MaxLabels.
	Labels []Label

	// literal says that Name was guarded, and so has no special meaning.
	literal bool
	// values holds each row's number, or NaN where it has none.
	values         []float64
	numbers, words int
}

// Label is one distinct value of a column.
type Label struct {
	// Name is the value as it was first written.
	Name string
	Rows int

	key labelKey
}

// row is one record of the text.
type row struct {
	// line is where the row begins, counted from 1. Messages call it the row,
	// since it is the number that an editor or a spreadsheet shows.
	line int
	// cells stops at the last cell that is not empty.
	cells []string
	// width counts the cells that were written, empty ones too.
	width int
}

func (r row) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

// grid is what the reader of each format hands over to be surveyed.
type grid struct {
	// names is nil if there are no headings.
	names   []string
	rows    []row
	width   int
	remarks []error
	// commaLocale says that the separator is one used where 1,5 is a number.
	commaLocale bool
}

// cellWork is the cost of handling a cell, in the units of job.Pace.Meter.
const cellWork = 100

// Read parses decoded text as a table.
func Read(text string, pace job.Pace) (*Table, error) {
	text, err := checkText(text)
	if err != nil {
		return nil, err
	}
	read := readDelimited
	switch {
	case isARFF(text):
		read = readARFF
	case isLIBSVM(text):
		read = readLIBSVM
	}
	meter := pace.Meter()
	g, err := read(text, meter)
	if err != nil {
		return nil, err
	}
	if len(g.rows) == 0 {
		return nil, fault.New("table.noRows")
	}
	if err := checkGrid(len(g.rows), g.width); err != nil {
		return nil, err
	}
	return survey(g, meter)
}

// checkGrid applies the limits, allowing for two columns that are not
// features: the label and a row number.
func checkGrid(rows, width int) error { return sim.CheckSize(rows, width-2) }

// Len returns the number of rows of data.
func (t *Table) Len() int { return len(t.rows) }

// Preview returns the cells of the first few rows, as they were written.
func (t *Table) Preview(rows int) [][]string {
	preview := make([][]string, min(rows, t.Len()))
	for at := range preview {
		preview[at] = make([]string, len(t.Columns))
		copy(preview[at], t.rows[at].cells)
	}
	return preview
}

// Find returns the column with the given heading, or else with that number.
func (t *Table) Find(name string) (int, error) {
	name = trim(name)
	for _, spell := range []func(string) string{trim, fold} {
		var found []int
		for at, c := range t.Columns {
			if c.Name != "" && spell(c.Name) == spell(name) {
				found = append(found, at)
			}
		}
		if len(found) > 1 {
			return 0, fault.New("table.columnTwice", found[0]+1, found[1]+1, fault.Excerpt(name))
		}
		if len(found) == 1 {
			return found[0], nil
		}
	}
	if n, err := strconv.Atoi(name); err == nil && n >= 1 && n <= len(t.Columns) {
		return n - 1, nil
	}
	all := make([]int, len(t.Columns))
	for at := range all {
		all[at] = at
	}
	return 0, fault.New("table.noSuchColumn", fault.Excerpt(name), t.titles(all))
}

// title names a column in a message, by number and heading.
func (t *Table) title(column int) error {
	if name := t.Columns[column].Name; name != "" {
		return fault.New("table.column.named", column+1, fault.Excerpt(name))
	}
	return fault.New("table.column.numbered", column+1)
}

func (t *Table) titles(columns []int) error {
	return list(len(columns), func(at int) error { return t.title(columns[at]) })
}

// list joins the first few of n items, and counts the rest.
func list(n int, item func(at int) error) error {
	shown := min(n, 10)
	joined := item(0)
	for at := 1; at < shown; at++ {
		joined = fault.New("table.list.next", joined, item(at))
	}
	if n > shown {
		return fault.New("table.list.more", joined, n-shown)
	}
	return joined
}
