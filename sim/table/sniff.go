package table

import (
	"errors"
	"slices"
	"strings"

	"perceptronlab/sim/fault"
)

const (
	// sampleRows reaches well past the titles and headings.
	sampleRows = 2 * maxNotes
	// sampleBytes keeps the sample of a wide table small.
	sampleBytes = 1 << 18
)

// sample returns the first rows of the text in a dialect, and the error that
// cut them short. The full reading meets it again if the dialect is chosen.
func sample(text string, d dialect, meter func(int) bool) ([]row, error) {
	var rows []row
	s := newScanner(text, d, meter)
	for len(rows) < sampleRows && (len(text)-len(s.text) < sampleBytes || len(rows) < 5) {
		r, ok := s.scan()
		if !ok {
			break
		}
		rows = append(rows, r)
	}
	return rows, s.err
}

// fit says how much like a table of numbers some rows are.
type fit struct {
	// width is the commonest among rows that hold a number, or 0 if none does.
	width int
	// rows and numbers count the rows of that width, and the numbers in them.
	rows, numbers int
	// untidy says that a row with a number has another width, an empty cell, or
	// a cell that runs on after a number.
	untidy bool
}

func measure(rows []row, meter func(int) bool) fit {
	byWidth := map[int]fit{}
	var best fit
	untidy := false
	for _, r := range rows {
		meter(cellWork * len(r.cells))
		numbers := count(r.cells, isNumber)
		if numbers == 0 {
			untidy = untidy || best.rows > 0 && r.width != best.width
			continue
		}
		untidy = untidy || len(r.cells) < r.width || slices.ContainsFunc(r.cells, isUntidy)
		f := byWidth[r.width]
		f = fit{width: r.width, rows: f.rows + 1, numbers: f.numbers + numbers}
		byWidth[r.width] = f
		if r.width > 1 && (f.rows > best.rows || f.rows == best.rows && f.numbers > best.numbers) {
			best = f
		}
	}
	best.untidy = untidy || len(byWidth) > 1
	return best
}

func isUntidy(cell string) bool {
	first, _, several := strings.Cut(cell, " ")
	return cell == "" || several && isNumber(first)
}

// sniff returns the dialect that finds the most numbers in rows of equal width.
// A tie goes to the earlier, so that "a;1,5" has a decimal comma.
func sniff(text string, meter func(int) bool) dialect {
	candidates := []dialect{tabs, semicolons, commas, bars, blanks}
	if hasTuples(text) {
		candidates = append(candidates, tuples)
	}
	fits := map[dialect]fit{}
	best := candidates[0]
	for _, d := range candidates {
		rows, err := sample(text, d, meter)
		fits[d] = measure(rows, meter)
		// If no dialect finds numbers, one that failed has the most to say about why.
		if fits[d].numbers > fits[best].numbers || fits[best].numbers == 0 && err != nil && !isLongCell(err) {
			best = d
		}
	}
	if (best == tabs || best == blanks) && fits[tabs].numbers > 0 {
		// A spreadsheet's cells may be empty or hold spaces, while a typist lines
		// columns up with any run of blanks. The typist is believed only when
		// that makes an untidy table regular.
		if fits[tabs].untidy && fits[blanks].rows >= fits[tabs].rows && !hasTabbedHeading(text, fits, meter) {
			return blanks
		}
		return tabs
	}
	return best
}

// isLongCell reports whether an error is the one that a wide row gives in the wrong dialect.
func isLongCell(err error) bool {
	f, ok := errors.AsType[*fault.Fault](err)
	return ok && f.Key == "table.cellTooLong"
}

// hasTabbedHeading reports whether the first row has a heading for each of the
// columns that tabs make, where blanks would make some other number of them.
func hasTabbedHeading(text string, fits map[dialect]fit, meter func(int) bool) bool {
	first, _ := newScanner(text, tabs, meter).scan()
	loose, _ := newScanner(text, blanks, meter).scan()
	return len(first.cells) == fits[tabs].width && count(first.cells, isNumber) == 0 && loose.width != fits[blanks].width
}

// hasTuples reports whether an early line begins with a bracket and a list of
// numbers. One number in brackets may be an accountant's negative.
func hasTuples(text string) bool {
	return slices.ContainsFunc(firstLines(text), func(line string) bool {
		inside := strings.TrimLeft(line, "([（ ")
		end := strings.IndexAny(inside, " ,，;")
		return inside != line && end > 0 && isNumber(inside[:end])
	})
}

// firstLines returns the trimmed starts of the first few lines that are
// neither blank nor comments.
func firstLines(text string) []string {
	var lines []string
	for text = text[:min(len(text), sampleBytes)]; text != "" && len(lines) < 5; {
		var line string
		line, text = cutLine(text)
		line = trim(line)
		if _, comment := cutComment(line); !comment && line != "" {
			lines = append(lines, line[:min(len(line), 1000)])
		}
	}
	return lines
}

func count(cells []string, is func(string) bool) int {
	n := 0
	for _, cell := range cells {
		if is(cell) {
			n++
		}
	}
	return n
}
