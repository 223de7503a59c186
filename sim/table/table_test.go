package table_test

import (
	"fmt"
	"strings"
	"testing"

	"perceptronlab/assets"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
	"perceptronlab/sim/table"
)

var english = assets.Messages(assets.English)

// build reads text with the default choices, as changed by choose.
func build(text string, choose func(*table.Choices)) (e experiment.Experiment, said string, err error) {
	t, err := table.Read(text, job.Unpaced)
	if err != nil {
		return e, english.Error(err), err
	}
	choices := t.Defaults()
	if choose != nil {
		choose(&choices)
	}
	e, remarks, err := t.Build(choices, job.Unpaced)
	if err != nil {
		return e, english.Error(err), err
	}
	for _, remark := range remarks {
		said += english.Error(remark) + "\n"
	}
	return e, said, nil
}

func points(e experiment.Experiment) string { return fmt.Sprint(e.Data.X, e.Data.Labels) }

// reading is some text, the points it holds, and a part of the remarks on it.
type reading struct{ name, text, want, said string }

func checkReadings(t *testing.T, readings []reading) {
	t.Helper()
	for _, r := range readings {
		e, said, err := build(r.text, nil)
		if err != nil || points(e) != r.want || !strings.Contains(said, r.said) || strings.Contains(said, "⟦") {
			t.Errorf("%s: got %s, saying %q; want %s, saying %q", r.name, points(e), said, r.want, r.said)
		}
	}
}

const three = "[3 3 4 3 1 1] [1 1 -1]"

var layouts = []reading{
	{"commas", "3,3,1\n4,3,1\n1,1,-1\n", three, ""},
	{"CRLF and a mark", "\ufeffx,y,label\r\n3,3,1\r\n4,3,1\r\n1,1,-1", three, ""},
	{"lone CR", "x,y,label\r3,3,1\r4,3,1\r1,1,-1\r", three, ""},
	{"padding", "x , y , label\n 3, 3, 1 \n   \n4, 3, 1\n1, 1, -1\n", three, ""},
	{"long padding", strings.Repeat(" ", 1001) + "3,3,1\n4,3,1\n1,1,-1", three, ""},
	{"quotes", `"x ""1""","y,` + "\n" + `2","label"` + "\n\"3\",\"3\", \"1\"\n4,3,1\n1,1,-1", three, ""},
	{"full width", "３，3，＋1\n4，3，1\n1，1，－1", three, ""},
	{"spaces then a tab", "3 3\t1\n4 3\t1\n1 1\t−1\n", three, ""},
	{"lined up with tabs", "x\t\ty\tlabel\n3\t\t3\t1\n4\t3\t\t1\n1\t1\t-1\n", three, ""},
	{"pasted cells with spaces", "my x\tmy y\tkind\n3\t3\tclass 1\n4\t3\tclass 1\n1\t1\tclass 2\n", three, "“class 1”"},
	{"pasted cells with no headings", "3\t3\tclass 1\n4\t3\tclass 1\n1\t1\tclass 2\n", three, "“class 1”"},
	{"pasted cells with a gap", "3\t3\t1\n9\t\t1\n4\t3\t1\n1\t1\t-1\n", three, "1 row with a missing value: row 2"},
	{"pasted from column B", "\tx\ty\tlabel\n\t3\t3\t1\n\t4\t3\t1\n\t1\t1\t-1\n", three, ""},
	{"a comma then a space", "3, 3 1\n4, 3 1\n1, 1 -1", three, ""},
	{"MATLAB rows", "3,3,1;\n4,3,1;\n1,1,-1;", three, ""},
	{"a title that begins with a number", "2024 data\nx y label\n3 3 1\n4 3 1\n1 1 -1", three, "row 1"},
	{"tuples", "(3, 3) +1\n(4, 3) +1\n(1, 1) -1", three, ""},
	{"a Python list", "[[3, 3, 'a'],\n [4, 3, 'a'],\n [1, 1, 'b']]", three, ""},
	{"tuples on one line", "((3,3),1), ((4,3),1), ((1,1),-1)", three, ""},
	{"Markdown", "| x | y | label |\n|---|--:|---|\n| 3 | 3 | 1 |\n| 4 | 3 | 1 |\n| 1 | 1 | -1 |", three, ""},
	{"a code fence", "```csv\n3,3,1\n4,3,1\n1,1,-1\n```", three, "2 comments"},
	{"comments", "# a\n3,3,1 # b, c\n% d\n4,3,1\n// e\n1,1,-1", three, "4 comments"},
	{"comments between blanks", "3 3 a # b c\n4 3 a\n1 1 b", three, "1 comment"},
	{"a title", "Homework 1;;\n;;\nx;y;label\n3,0;3,0;1\n4,0;3,0;1\n1,0;1,0;-1\n;;", three, "row 1 (“Homework 1”)"},
	{"a title as wide as the table", "Homework 1 data\nx y label\n3 3 1\n4 3 1\n1 1 -1", three, "row 1"},
	{"a title and no headings", "Homework 1\n3,3,1\n4,3,1\n1,1,-1", three, "row 1"},
	{"export details", "sep=,\nYear:,2024,\nRows,3\n\nx,y,label\n3,3,a\n4,3,a\n1,1,b", three, "row 3"},
	{"a footnote", "3,3,1\n4,3,1\n1,1,-1\nSource: my notes,,\n", three, "row 4"},
	{"trailing separators", "x,y,label\n3,3,1,\n4,3,1,\n1,1,-1\n", three, ""},
	{"row numbers", "编号,x,y,label\n1,3,3,1\n2,4,3,1\n3,1,1,-1", three, "“编号”"},
	{"row numbers under #", "#,x,y,label\n1,3,3,1\n2,4,3,1\n3,1,1,-1", three, "numbers the rows"},
	{"R's row names", "\"x\" \"y\" \"kind\"\n\"1\" 3 3 1\n\"2\" 4 3 1\n\"3\" 1 1 -1", three, "numbers the rows"},
	{"pandas with an index", ",0,1,2\n0,3,3,1\n1,4,3,1\n2,1,1,-1", three, "read as headings"},
	{"pandas without", "0,1,2\n3,3,1\n4,3,1\n1,1,-1", three, "read as headings"},
	{"years as headings", "2019,2020,label\n3,3,a\n4,3,a\n1,1,b", three, ""},
	{"a text column", "who,x,y,label\nAl,3,3,1\nBo,4,3,1\nCy,1,1,-1", three, "text: column 1 (“who”)"},
	{"missing values", "NA,1,1\n3,3,1\n?,2,1\n4,3,1\n5,NaN,1\n6,6,\n#N/A,1,1\n1,1,-1", three, "5 rows"},
	{"LIBSVM", "+1 1:3 2:3 \n+1 2:3 1:4 # note\n-1 1:1 2:1", three, ""},
	{"LIBSVM with zeros", "-1\n1 2:5\n1 0:2", "[0 0 0 0 0 5 2 0 0] [-1 1 1]", "start at 0"},
	{"ARFF", "% c\n@RELATION r\n@attribute 'my x' real\n@ATTRIBUTE y numeric\n@attribute c {'a, b',z}\n@DATA\n" +
		"3,3,'a, b'\n% c\n?,1,z\n4, 3, 'a, b'\n1,1,z", three, "row 9"},
	{"sparse ARFF", "@relation r\n@attribute x real\n@attribute y real\n@attribute c {no,yes}\n@data\n{0 3, 2 yes}\n{1 2}\n{}",
		"[3 0 0 2 0 0] [1 -1 -1]", ""},
	{"typed points that count up", "1,5,1\n2,3,1\n3,4,-1", "[1 5 2 3 3 4] [1 1 -1]", ""},
	{"an id that does not count up", "id,y,label\n7,5,1\n2,3,-1", "[7 5 2 3] [1 -1]", "may only identify"},
	{"one row", "3,3,-1", "[3 3] [-1]", "nothing to separate"},
}

func TestLayouts(t *testing.T) { checkReadings(t, layouts) }

func TestNumbers(t *testing.T) {
	checkReadings(t, []reading{
		{"plain forms", ".5,1\n5.,1\n-1.5E+2,1\n–2,-1", "[0.5 5 -150 -2] [1 1 1 -1]", ""},
		{"three places", "1.234,1\n2.345,-1", "[1.234 2.345] [1 -1]", ""},
		{"decimal commas between spaces", "1,5 2,5 1\n0,25 3,5 -1", "[1.5 2.5 0.25 3.5] [1 -1]", "decimal marks"},
		{"decimal commas in quotes", "\"1,5\",a\n\"1,234\",b", "[1.5 1.234] [1 -1]", "decimal marks"},
		{"semicolons imply decimal commas", "1,234;a\n2;b", "[1.234 2] [1 -1]", "decimal marks"},
		{"thousands commas", "\"1,234.5\",a\n\"2,000\",b", "[1234.5 2000] [1 -1]", "thousands"},
		{"thousands points", "1.234,5;a\n2.000;b", "[1234.5 2000] [1 -1]", "thousands"},
		{"thousands spaces", "1\u00a0234,5;a\n2\u202f000;b", "[1234.5 2000] [1 -1]", "decimal marks"},
	})
}

func TestLabels(t *testing.T) {
	for labels, want := range map[string]string{
		"0 1 1.0":                   "[-1 1 1] [1 0]",
		"-1 +1 1":                   "[-1 1 1] []",
		"2 4":                       "[-1 1] [4 2]",
		"FALSE True true":           "[-1 1 1] [True FALSE]",
		"no yes":                    "[-1 1] [yes no]",
		"否 是":                       "[-1 1] [是 否]",
		"- +":                       "[-1 1] [+ -]",
		"N Y":                       "[-1 1] [Y N]",
		"y g":                       "[-1 1] [g y]",
		"F M":                       "[1 -1] [F M]",
		"yellow blue":               "[-1 1] [blue yellow]",
		"café CAFE\u0301 tea ｔｅａ":   "[1 1 -1 -1] [café tea]",
		"3 1 2 3":                   "[1 2 3 1] [3 1 2]",
		"1 2 3":                     "[1 2 3] []",
		"cat\x00 cat dog \u200bdog": "[1 1 -1 -1] [cat dog]",
	} {
		text := "x,kind\n5," + strings.ReplaceAll(labels, " ", "\n5,")
		e, said, _ := build(text, nil)
		if got := fmt.Sprint(e.Data.Labels, e.Names.Classes); got != want {
			t.Errorf("%q: got %s, want %s: %s", labels, got, want, said)
		}
	}
}

func TestColumnNames(t *testing.T) {
	for _, above := range []string{
		"mass,length,kind", "mass,length,kind\nkg,cm,", "mass,length,kind\n(kg),(cm),(none)", "size,,group\nmass,length,kind",
		"Title,,\nmass,length,kind", "# mass,length,kind",
	} {
		e, said, _ := build(above+"\n3,3,a\n4,3,a\n1,1,b", nil)
		if got := fmt.Sprint(e.Names.Columns); got != "[mass length]" || points(e) != three {
			t.Errorf("%q: got %s %s: %s", above, got, points(e), said)
		}
	}
}

var refusals = map[string]string{
	"":                                            "no data",
	"x,y,label\n":                                 "no rows",
	"1\n2\n3":                                     "one column",
	"a,b\nc,d":                                    "No column of numbers",
	"<table><tr><td>a":                            "web page",
	"x,y,label\n3,3,1\n4,abc,1\n1,1,-1":           "“abc” in row 3, column 2 (“y”)",
	"x,y,label\nabc,3,1\n4,3,1\n1,1,-1":           "“abc” in row 2",
	"x,y,label\nabc,def,a\n4,3,a\n1,1,b":          "“abc” in row 2",
	"abc,3,a\n4,3,a\n1,1,b":                       "“abc” in row 1, column 1",
	"3,3,1\n#DIV/0!,3,1\n1,1,-1":                  "#DIV/0!",
	"3,3,1\n1e999,3,1\n1,1,-1":                    "“1e999” in row 2, column 1, is too large",
	"3,3,1\ninf,3,1\n0x10,1,-1":                   "“inf”",
	"3,3,1\n(4),3,1\n1,1,-1":                      "“(4)”",
	"3,3,1\n4,3,one\n1,1,-1":                      "“one” in row 2",
	"3,3\n4,3,1\n1,1,-1":                          "Row 1 (“3 3”) has 2 cells",
	"3,3,1\n4,3,1\n1,1,5,-1":                      "Row 3",
	"3,3,1\n4,3,1\n1 1 -1":                        "Row 3",
	"3,3,1\n4,3,1\n1,,\n2;2;1":                    "Row 4",
	"x,y,label\n3,5,3,5,1\n1,5,1,5,-1":            "decimal commas",
	"1,234\ta\n2\tb":                              "“1,234” in row 1, column 1, is ambiguous",
	"1,5;a\n1.234;b":                              "“1.234” in row 2",
	"3,3,1\n4,3,1\n1,1,\"b\n":                     "Row 3 opens",
	"3,3,a\n1,1,\ufffd":                           "encoding",
	"3\x00,\x003\x00,\x001\x00":                   "encoding",
	"x,y,label\n3,3,\n1,1,":                       "no values in column 3",
	"NA,3,1\n1,NA,-1":                             "Every row",
	"a,3.5,3\na,4,1.5\nb,1,2":                     "measurements",
	"x,y,label\nabc,def,-1\n4,3,1\n1,1,1":         "“abc” in row 2",
	"1 1:3\n-1 1:x":                               "“x” in row 2",
	"1 1:3\n-1 1:2 1:3":                           "index 1 twice",
	"1 1:3\n-1 oops":                              "“oops”",
	"1 99999999999:1":                             "too many features",
	"@relation r\n@attribute x real":              "@data",
	"@attribute x real\n@data\n{7 1}":             "“7 1”",
	"@attribute x real\n@data\n1,2":               "Row 3",
	"1,1\n2,2\n3,3\n4,4\n5,5\n6,6\n7,7\n8,8\n9,9": "more than 8",
}

func TestRefusals(t *testing.T) {
	for text, want := range refusals {
		if e, said, err := build(text, nil); err == nil || !strings.Contains(said, want) {
			t.Errorf("%q: got %s, saying %q; want a refusal with %q", text, points(e), said, want)
		}
	}
}
