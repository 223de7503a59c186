package table

import (
	"slices"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
)

const (
	// maxCell is the length in bytes of the longest cell.
	maxCell = 1 << 16
	// maxWidth allows for the label and a row number.
	maxWidth = sim.MaxFeatures + 2
	// maxNotes is the most rows of titles and headings above the data.
	maxNotes = 100
)

// scanner cuts text into rows, passing over blank rows and comments. It stands
// in for encoding/csv, which knows neither runs of blanks nor a lone CR.
type scanner struct {
	dialect
	text  string
	line  int
	meter func(work int) bool
	// err is why scan returned false before the end of the text.
	err error

	comments int
	// preface is the last comment before the first row, without its mark.
	preface string
	rows    int
	// stops marks the bytes at which a cell may end.
	stops [256]bool
	cells []string
}

func newScanner(text string, d dialect, meter func(int) bool) *scanner {
	s := &scanner{dialect: d, text: text, line: 1, meter: meter}
	for _, r := range d.separators + "\r\n" {
		s.stops[string(r)[0]] = true
	}
	return s
}

// all returns the remaining rows, and stops as soon as they are past the limits.
func (s *scanner) all() ([]row, error) {
	var rows []row
	for cells := 0; ; {
		r, ok := s.scan()
		if !ok {
			return rows, s.err
		}
		rows = append(rows, r)
		cells += len(r.cells)
		// The exact limits wait until the titles have been told from the data.
		if len(rows) > sim.MaxPoints+maxNotes {
			return nil, sim.CheckSize(len(rows), 0)
		}
		if cells > sim.MaxCells+2*sim.MaxPoints+maxNotes*maxWidth {
			return nil, fault.New("table.tooManyCells", sim.MaxCells)
		}
	}
}

// scan returns the next row that has something in it.
func (s *scanner) scan() (row, bool) {
	for s.text != "" && s.work(0) {
		line := s.line
		if comment, ok := cutComment(s.text); ok {
			comment = s.skipLine(comment)
			if s.comments++; s.rows == 0 {
				s.preface = comment
			}
			continue
		}
		width := s.scanCells()
		if s.err == nil && slices.ContainsFunc(s.cells, func(cell string) bool { return !isRule(cell) }) {
			s.rows++
			return row{line: line, cells: slices.Clone(s.cells), width: width}, true
		}
	}
	return row{}, false
}

// work accounts for one cell of the given length, and reports whether to go on.
func (s *scanner) work(length int) bool {
	if s.err == nil && !s.meter(cellWork+4*length) {
		s.err = job.ErrStopped
	}
	return s.err == nil
}

// scanCells reads one row into s.cells, and returns its width.
func (s *scanner) scanCells() (width int) {
	s.cells = s.cells[:0]
	for more := true; more; {
		if width > 0 && s.opensRow(s.text) {
			return width
		}
		before := len(s.text)
		s.skipPadding()
		if s.runs && (s.atLineEnd() || width > 0 && strings.HasPrefix(s.text, "# ")) {
			break
		}
		cell, quoted := s.quotedCell()
		if !quoted {
			cell = s.plainCell()
		}
		if len(cell) > maxCell {
			s.err = fault.New("table.cellTooLong", s.line, fault.Excerpt(cell))
		}
		if !s.work(before - len(s.text)) {
			return 0
		}
		if cell = trim(cell); cell != "" {
			if width >= maxWidth {
				s.err = sim.CheckSize(0, width)
				return 0
			}
			s.cells = append(append(s.cells, make([]string, width-len(s.cells))...), cell)
		}
		width++
		length := s.separatorAt(0)
		s.text, more = s.text[length:], length > 0
	}
	if s.skipLine(s.text) != "" {
		s.comments++
	}
	return width
}

func (s *scanner) skipPadding() {
	for s.text != "" {
		length := s.separatorAt(0)
		switch {
		case length > 0 && s.runs:
			s.text = s.text[length:]
		case length == 0 && (s.text[0] == ' ' || s.text[0] == '\t'):
			s.text = s.text[1:]
		default:
			return
		}
	}
}

// separatorAt returns the length of the separator at an offset, or 0.
func (s *scanner) separatorAt(at int) int {
	if at < len(s.text) && s.stops[s.text[at]] {
		for _, r := range s.separators {
			if separator := string(r); strings.HasPrefix(s.text[at:], separator) {
				return len(separator)
			}
		}
	}
	return 0
}

func (s *scanner) atLineEnd() bool { return s.text == "" || isLineEnd(s.text[0]) }

// plainCell reads up to a separator, or to a comment that follows a number.
func (s *scanner) plainCell() string {
	end := 0
	for ; end < len(s.text) && end <= maxCell; end++ {
		if c := s.text[end]; s.stops[c] && (isLineEnd(c) || s.separatorAt(end) > 0) {
			break
		}
	}
	if at := strings.Index(s.text[:end], " #"); at > 0 && isNumber(trim(s.text[:at])) {
		end = at + 1
	}
	cell := s.text[:end]
	s.text = s.text[end:]
	return cell
}

// quotedCell reads a cell in quotes, which may span lines. It reads nothing if
// the quotes enclose only a part of the cell.
func (s *scanner) quotedCell() (string, bool) {
	text := s.text
	if text == "" || strings.IndexByte(s.quotes, text[0]) < 0 {
		return "", false
	}
	var cell []byte
	for at := 1; at < min(len(text), maxCell); at++ {
		quote := text[at] == text[0]
		if at+1 < len(text) && (quote && text[at+1] == text[0] || s.escapes && text[at] == '\\') {
			at++
		} else if quote {
			if s.text = text[at+1:]; s.separatorAt(0) == 0 && !s.runs {
				s.skipPadding()
			}
			if !s.atLineEnd() && s.separatorAt(0) == 0 {
				s.text = text
				return "", false
			}
			s.line += countLines(text[:at])
			return string(cell), true
		}
		cell = append(cell, text[at])
	}
	s.err = fault.New("table.openQuote", s.line)
	return "", true
}

// skipLine moves past the line that rest is the remainder of, and returns that remainder.
func (s *scanner) skipLine(rest string) string {
	rest, s.text = cutLine(rest)
	s.line++
	s.work(len(rest))
	return rest
}

// remarks counts the comments that were passed over.
func (s *scanner) remarks() []error {
	if s.comments == 0 {
		return nil
	}
	return []error{fault.New("table.comments", s.comments)}
}
