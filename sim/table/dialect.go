package table

import "strings"

// dialect says how a line is cut into cells.
type dialect struct {
	// separators are the runes that end a cell.
	separators string
	// runs makes any run of separators count as one, so that no cell is empty.
	runs bool
	// quotes are the marks that may enclose a cell.
	quotes string
	// escapes lets a backslash protect a quote.
	escapes bool
	// openers are separators that begin a new row, even on the same line.
	openers string
}

var (
	tabs       = dialect{separators: "\t", quotes: `"`}
	semicolons = dialect{separators: ";；", quotes: `"`}
	commas     = dialect{separators: ",，", quotes: `"`}
	bars       = dialect{separators: "|", quotes: `"`}
	blanks     = dialect{separators: " \t\u00a0\u3000", runs: true, quotes: `"`}
	// tuples reads points as they are typed from a book or a program: (3, 3) +1.
	tuples = dialect{separators: " \t,，;:()（）[]", runs: true, quotes: `"'`, openers: "(（["}
)

// opensRow reports whether there is an opener among the separators at the start of text.
func (d *dialect) opensRow(text string) bool {
	return d.openers != "" && strings.ContainsAny(text[:len(text)-len(strings.TrimLeft(text, d.separators))], d.openers)
}

func isLineEnd(c byte) bool { return c == '\n' || c == '\r' }

// cutLine splits text after its first line, which ends in LF, CRLF or CR.
func cutLine(text string) (line, rest string) {
	for at := range len(text) {
		if isLineEnd(text[at]) {
			return text[:at], strings.TrimPrefix(strings.TrimPrefix(text[at:], "\r"), "\n")
		}
	}
	return text, ""
}

func countLines(text string) int {
	return strings.Count(text, "\n") + strings.Count(text, "\r") - strings.Count(text, "\r\n")
}

// cutComment returns what follows the mark if text begins with a comment. A
// cell that is just "#" is a heading, and "#N/A" is a spreadsheet's.
func cutComment(text string) (string, bool) {
	text = strings.TrimLeft(text, " ")
	for _, mark := range []string{"#", "%", "//", "```"} {
		if rest, ok := strings.CutPrefix(text, mark); ok {
			heading := mark == "#" && rest != "" && strings.IndexByte(",;\t", rest[0]) >= 0
			return rest, !heading && !isSheetError(text)
		}
	}
	return "", false
}

// isRule reports whether a cell is empty or part of a line drawn across the table.
func isRule(cell string) bool {
	return cell == "" || len(cell) > 1 && strings.IndexByte("-=:+|", cell[0]) >= 0 && strings.Trim(cell, "-=:+| ") == ""
}
