// Package export writes an experiment and its run as text to take away: CSV,
// LaTeX, Markdown and a NumPy script. docs/data.md describes each.
//
// Every function streams to its writer, and returns job.ErrStopped if its pace
// stopped it. A user's names are always written so that they stay text.
package export

import (
	"bufio"
	"io"
	"strings"
	"unicode"

	"perceptronlab/sim/job"
	"perceptronlab/sim/table"
)

// Words gives the sentence for a message key, as assets.Catalogue.Text does.
type Words func(key string, args ...any) string

// Harmless returns a user's text on one line, without the control characters
// that a terminal would obey or that reverse the text around it.
func Harmless(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) && (unicode.IsControl(r) || r == '\u2028' || r == '\u2029'):
			return ' '
		case unicode.IsControl(r), r >= '\u202a' && r <= '\u202e', r >= '\u2066' && r <= '\u2069':
			return '␛'
		}
		return r
	}, text)
}

// csvName writes a name as a cell that is neither a formula nor a comment.
func csvName(name string) string { return csvQuoted(table.Guard(Harmless(name))) }

// TextCSV writes a table of words, some of them a user's, as CSV.
func TextCSV(rows [][]string) string {
	return strings.Join(mapped(rows, func(row []string) string { return strings.Join(mapped(row, csvName), ",") + "\n" }), "")
}

func csvQuoted(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return r != ' ' && r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return name
}

// sink is a paced, buffered writer that keeps its first error.
type sink struct {
	out   *bufio.Writer
	meter func(work int) bool
	err   error
}

func newSink(to io.Writer, pace job.Pace) *sink {
	return &sink{out: bufio.NewWriterSize(to, 1<<16), meter: pace.Meter()}
}

// line writes a line, and reports whether to go on.
func (s *sink) line(text string) bool {
	// This pays for formatting the numbers too.
	const workPerByte = 40
	if s.err == nil {
		_, s.err = s.out.WriteString(text + "\n")
	}
	if s.err == nil && !s.meter(workPerByte*len(text)) {
		s.err = job.ErrStopped
	}
	return s.err == nil
}

// close flushes the whole lines written so far, even if the work was stopped.
func (s *sink) close() error {
	if err := s.out.Flush(); s.err == nil {
		return err
	}
	return s.err
}

func mapped[T any](values []T, text func(T) string) []string {
	texts := make([]string, len(values))
	for at, v := range values {
		texts[at] = text(v)
	}
	return texts
}
