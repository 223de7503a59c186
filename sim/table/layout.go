package table

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim/fault"
)

// layout is what a row of data looks like, judged from the first rows.
type layout struct {
	// width is the usual number of cells written, and filled the number up to
	// the last column in use.
	width, filled int
	// numeric marks the columns that mostly hold numbers.
	numeric []bool
	sample  []row
	// runs is that of the dialect.
	runs  bool
	meter func(int) bool
}

func newLayout(rows []row, d dialect, meter func(int) bool) *layout {
	rows = rows[:min(len(rows), sampleRows)]
	l := &layout{width: measure(rows, meter).width, runs: d.runs, meter: meter}
	lead := make([]int, min(l.width, maxWidth))
	for _, r := range rows {
		meter(2 * cellWork * len(r.cells))
		if r.width != l.width || !slices.ContainsFunc(r.cells, isNumber) {
			continue
		}
		l.sample, l.filled = append(l.sample, r), max(l.filled, len(r.cells))
		for at, cell := range r.cells {
			if isNumber(cell) {
				lead[at] += 2
			} else if !isMissing(cell) {
				lead[at]--
			}
		}
	}
	for _, votes := range lead {
		l.numeric = append(l.numeric, votes > 0)
	}
	return l
}

func (l *layout) fits(r row) bool { return r.width >= l.filled && len(r.cells) <= l.width }

// tally counts a row's numbers and words in the numeric columns.
func (l *layout) tally(r row) (numbers, words int) {
	l.meter(2 * cellWork * len(r.cells))
	for at, cell := range r.cells[:min(len(r.cells), len(l.numeric))] {
		if l.numeric[at] && isNumber(cell) {
			numbers++
		} else if l.numeric[at] && !isMissing(cell) {
			words++
		}
	}
	return numbers, words
}

// recurs reports whether a row's cell is also found in the data below it.
func (l *layout) recurs(r row, column int) bool {
	l.meter(10 * len(l.sample))
	return r.cell(column) != "" && slices.ContainsFunc(l.sample, func(other row) bool {
		return other.line > r.line && strings.EqualFold(other.cell(column), r.cell(column))
	})
}

// isHeading reports whether a row could name the columns.
func (l *layout) isHeading(r row) bool {
	if !l.fits(r) || 2*len(r.cells) <= l.filled {
		return false
	}
	last := len(r.cells) - 1
	numbers, words := l.tally(r)
	switch {
	case l.recurs(r, last):
		// A row that ends in one of the labels is data, however spoilt.
		return isNumbering(r.cells, 1)
	case slices.ContainsFunc(r.cells, isLabelHeading) && !l.repeatsLabelHeading(r):
		return true
	}
	return words > numbers || isNumbering(r.cells, 1) || last > 1 && isNumbering(r.cells, 0)
}

// repeatsLabelHeading reports whether a word such as "class" is a value in the
// row's column, as in "3 3 class 1".
func (l *layout) repeatsLabelHeading(r row) bool {
	return l.recurs(r, slices.IndexFunc(r.cells, isLabelHeading))
}

// isNumbering reports whether the cells are 0, 1, 2… after some empty ones,
// which is how pandas heads columns that have no names.
func isNumbering(cells []string, empty int) bool {
	for at, cell := range cells {
		if at < empty && cell != "" || at >= empty && cell != strconv.Itoa(at-empty) {
			return false
		}
	}
	return len(cells) > empty+1
}

// firstData returns the index of the first row of data. A doubtful row counts
// as data, so that it is refused by name and never dropped as a title.
func (l *layout) firstData(rows []row) int {
	first := -1
	for at, r := range rows[:min(len(rows)-1, maxNotes)] {
		numbers, words := l.tally(r)
		complete := l.fits(r) && len(r.cells) >= l.filled
		switch {
		case at > 0 && l.isSpoilt(r, rows[at-1]):
			return at
		case l.isHeading(r):
			first = -1
		case complete && words == 0 && first >= 0:
			return first
		case complete && words == 0:
			return at
		case first >= 0:
		case complete, isNumber(r.cells[0]) && 2*count(r.cells, isNumber) >= len(r.cells),
			l.fits(r) && numbers > 0 && (words == 0 || at > 0 && l.isHeading(rows[at-1])):
			first = at
		}
	}
	if first < 0 {
		return min(len(rows)-1, maxNotes)
	}
	return first
}

// isSpoilt reports whether a row of words is data that only looks like headings.
// It is if the row above has already named every column, unless that could be a
// title cut at its spaces.
func (l *layout) isSpoilt(r, above row) bool {
	namesLabel := func(r row) bool { return slices.ContainsFunc(r.cells, isLabelHeading) }
	return names(r) == l.filled && !namesLabel(r) && l.isHeading(above) &&
		names(above) == l.filled && count(above.cells, isNumber) == 0 && (!l.runs || namesLabel(above))
}

// heading picks the row that names the columns from those above the data. It
// returns the zero row if there is none.
func (l *layout) heading(above []row, data row) (row, error) {
	var best row
	for _, r := range above {
		// Rows of groups and of units repeat themselves, or leave gaps.
		if l.isHeading(r) && names(r) >= names(best) && names(r) > 1 {
			best = r
		}
	}
	if best.cells != nil || len(above) == 0 {
		return best, nil
	}
	last := above[len(above)-1]
	if len(last.cells) < 2 || last.line+1 < data.line || slices.ContainsFunc(last.cells, isNumber) {
		return row{}, nil
	}
	if len(last.cells) == l.filled-1 && l.hasRowNames() {
		// R writes no heading over its row names.
		last.cells = slices.Concat([]string{""}, last.cells)
		return last, nil
	}
	if l.runs || l.fits(last) {
		return row{}, nil
	}
	return row{}, fault.New("table.headingWidth", last.line, last.excerpt(), len(last.cells), l.filled)
}

// names counts a row's distinct cells, apart from units in brackets.
func names(r row) int {
	distinct := map[string]bool{}
	for _, cell := range r.cells {
		if cell != "" && cell != "-" && cell[0] != '(' && cell[0] != '[' {
			distinct[cell] = true
		}
	}
	return len(distinct)
}

// hasRowNames reports whether the first column holds words, or counts from 0 or 1.
func (l *layout) hasRowNames() bool {
	start, _ := readNumber(l.sample[0].cell(0))
	for at, r := range l.sample {
		if l.numeric[0] && r.cell(0) != strconv.Itoa(at+min(int(start), 1)) {
			return false
		}
	}
	return true
}

// commentedHeading returns the headings that NumPy's savetxt writes as a
// comment, or the zero row. Between blanks, any short sentence has the right
// shape, so there the label must be named as such.
func (l *layout) commentedHeading(s *scanner) row {
	r, ok := newScanner(s.preface, s.dialect, l.meter).scan()
	if !ok || len(r.cells) != l.filled || count(r.cells, isWord) != l.filled ||
		l.runs && !slices.ContainsFunc(r.cells, isLabelHeading) && r.cells[l.filled-1] != "y" {
		return row{}
	}
	return row{cells: r.cells}
}
