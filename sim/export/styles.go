package export

import (
	"strings"
)

// Format names a way of writing a table.
type Format string

// The formats of a trace.
const (
	// Text is aligned for a terminal.
	Text     Format = "text"
	CSV      Format = "csv"
	LaTeX    Format = "latex"
	Markdown Format = "markdown"
)

// style writes the parts of a table in one format.
type style struct {
	// text escapes words, and number dresses a number or a vector written in ASCII.
	text, number func(string) string
	// symbol writes a heading such as "w₂ (mass)". The index and the name may be empty.
	symbol func(symbol, index, name string) string
	begin  func(out *sink, headings []string, rows int) page
	// maxRows is 0 for no limit.
	maxRows int
}

// page takes the rows of a table whose headings have been given.
type page struct {
	// row reports whether to go on.
	row func(cells []string) bool
	end func(notes []string)
}

var styles = map[Format]*style{
	Text:     {text: Harmless, number: unchanged, symbol: plainSymbol(Harmless), begin: beginText},
	CSV:      {text: csvName, number: unchanged, symbol: plainSymbol(csvName), begin: beginCSV},
	Markdown: {text: markdownText, number: typesetMinus, symbol: plainSymbol(markdownText), begin: beginMarkdown, maxRows: PrintRows},
	LaTeX:    {text: latexText, number: latexNumber, symbol: latexSymbol, begin: beginLaTeX, maxRows: PrintRows},
}

func unchanged(text string) string { return text }

func typesetMinus(number string) string { return strings.ReplaceAll(number, "-", "−") }

func plainSymbol(escape func(string) string) func(symbol, index, name string) string {
	return func(symbol, index, name string) string { return escape(symbol + index + bracketed(name)) }
}

func bracketed(name string) string {
	if name == "" {
		return ""
	}
	return " (" + name + ")"
}

// ruled returns a page that puts marks around and between the cells, and before each note.
func ruled(out *sink, left, between, right string, note func(string) string) page {
	return page{
		row: func(cells []string) bool { return out.line(left + strings.Join(cells, between) + right) },
		end: func(notes []string) {
			for _, text := range notes {
				out.line(note(text))
			}
		},
	}
}

func beginCSV(out *sink, headings []string, _ int) page {
	// "alpha" survives whatever encoding a spreadsheet assumes.
	for at, heading := range headings {
		if strings.HasPrefix(strings.TrimPrefix(heading, `"`), "α") {
			headings[at] = strings.Replace(heading, "α", "alpha", 1)
		}
	}
	p := ruled(out, "", ",", "", func(note string) string { return csvName("# " + note) })
	p.row(headings)
	return p
}

func beginMarkdown(out *sink, headings []string, _ int) page {
	p := ruled(out, "| ", " | ", " |", func(note string) string { return "\n" + markdownText(note) })
	p.row(headings)
	out.line("|" + strings.Repeat("--:|", len(headings)))
	return p
}

func markdownText(text string) string {
	var out strings.Builder
	for _, r := range Harmless(text) {
		if strings.ContainsRune("\\`*_[]<>|~$&!#@:", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

func beginLaTeX(out *sink, headings []string, rows int) page {
	const rowsOnPage = 40
	environment := "tabular"
	if rows > rowsOnPage {
		environment = "longtable"
		out.line(`% \usepackage{longtable}`)
	}
	out.line(`\begin{` + environment + `}{` + strings.Repeat("r", len(headings)) + `}`)
	p := ruled(out, "", " & ", ` \\`, func(note string) string { return "\n" + latexText(note) })
	out.line(`\hline`)
	p.row(headings)
	out.line(`\hline`)
	return page{row: p.row, end: func(notes []string) {
		out.line("\\hline\n\\end{" + environment + "}")
		p.end(notes)
	}}
}

var latexEscapes = strings.NewReplacer(
	`\`, `\textbackslash{}`, "~", `\textasciitilde{}`, "^", `\textasciicircum{}`, "<", `\textless{}`, ">", `\textgreater{}`,
	"|", `\textbar{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`, "%", `\%`, "_", `\_`, "·", `$\cdot$`, "␛", "?",
)

func latexText(text string) string { return latexEscapes.Replace(Harmless(text)) }

func latexNumber(text string) string {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(text, "e")
		if out.WriteString(before); !found {
			return "$" + out.String() + "$"
		}
		text = strings.TrimLeft(rest, "-0123456789")
		out.WriteString(`\times10^{` + rest[:len(rest)-len(text)] + "}")
	}
}

func latexSymbol(symbol, index, name string) string {
	if index != "" {
		index = "_{" + index + "}"
	}
	return "$" + strings.Replace(symbol, "α", `\alpha`, 1) + index + "$" + latexText(bracketed(name))
}

// beginText holds back the first rows to measure the columns, and after that
// widens one when it must, so that any number of rows streams.
func beginText(out *sink, headings []string, _ int) page {
	const measured = 500
	widths := make([]int, len(headings))
	plain := ruled(out, "", "  ", "", Harmless)
	var held [][]string
	flush := func() {
		for _, cells := range held {
			for at, cell := range cells {
				cells[at] = strings.Repeat(" ", widths[at]-Width(cell)) + cell
			}
			plain.row(cells)
		}
		held = held[:0]
	}
	rows := 0
	row := func(cells []string) bool {
		for at, cell := range cells {
			widths[at] = max(widths[at], Width(cell))
		}
		if held, rows = append(held, cells), rows+1; rows > measured {
			flush()
		}
		return out.err == nil
	}
	row(headings)
	return page{row: row, end: func(notes []string) {
		flush()
		plain.end(notes)
	}}
}
