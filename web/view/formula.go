package view

import (
	"math"
	"slices"
	"strings"

	m "perceptronlab/markup"
	"perceptronlab/sim/num"
)

// writer writes the numbers of a run: in full if they are exact, and otherwise
// to as many digits as a person would copy.
type writer struct{ exact bool }

// mostTerms is the length past which a vector or a sum is cut short with "…".
const mostTerms = 6

// noBreak keeps an operator with what follows it, so that a long formula wraps before a sign.
const noBreak = "\u00a0"

func (w writer) number(v float64) string {
	if w.exact {
		return num.Text(v)
	}
	if size := math.Abs(v); size > 0 && size < 1e-4 {
		return num.Scientific(num.Round(v, 3))
	}
	return num.Brief(v, 6)
}

// factor is a number that follows an operator.
func (w writer) factor(v float64) string {
	if v < 0 {
		return "(" + w.number(v) + ")"
	}
	return w.number(v)
}

func (w writer) vector(values []float64) string {
	texts := make([]string, 0, mostTerms)
	for _, v := range values[:shownOf(len(values))] {
		texts = append(texts, w.number(v))
	}
	if len(texts) < len(values) {
		texts = append(texts, "…")
	}
	if len(values) == 1 {
		return texts[0]
	}
	return "(" + strings.Join(texts, ", ") + ")"
}

// vectorFactor is a vector that follows an operator. A short one is kept on one line.
func (w writer) vectorFactor(values []float64) string {
	if len(values) == 1 {
		return w.factor(values[0])
	}
	if len(values) <= 3 {
		return strings.ReplaceAll(w.vector(values), " ", noBreak)
	}
	return w.vector(values)
}

// shownOf returns how many of a list's items are written out.
func shownOf(length int) int {
	if length > mostTerms {
		return mostTerms - 2
	}
	return length
}

// sum writes terms with their signs, as in 3·1 − 2·4 + 5.
type sum struct {
	writer
	text string
}

func (w writer) sum() *sum { return &sum{writer: w} }

// add appends the term coefficient·rest, where rest is already written.
func (s *sum) add(coefficient float64, rest string) *sum {
	return s.signed(coefficient, s.number(math.Abs(coefficient))+rest)
}

// variable appends a multiple of a variable as algebra writes it: no 0x, and no 1x.
func (s *sum) variable(coefficient float64, name string) {
	switch math.Abs(coefficient) {
	case 0:
	case 1:
		s.signed(coefficient, name)
	default:
		s.add(coefficient, name)
	}
}

func (s *sum) signed(sign float64, term string) *sum {
	switch {
	case s.text == "" && sign < 0:
		s.text = "−"
	case sign < 0:
		s.text += " −" + noBreak
	case s.text != "":
		s.text += " +" + noBreak
	}
	s.text += term
	return s
}

// products appends Σ a[k]·b[k].
func (s *sum) products(a, b []float64) *sum {
	shown := shownOf(len(a))
	for k := range shown {
		s.add(a[k], "·"+s.factor(b[k]))
	}
	if shown < len(a) {
		s.signed(1, "…")
	}
	return s
}

func (s *sum) String() string {
	if s.text == "" {
		return "0"
	}
	return s.text
}

// times writes y·(text) for y = ±1.
func times(y float64, text string) string {
	if y < 0 {
		return "−(" + text + ")"
	}
	return text
}

func scaled(s float64, values []float64) []float64 {
	out := slices.Clone(values)
	for k := range out {
		out[k] *= s
	}
	return out
}

// formula is a box of lines of mathematics.
func formula(parts ...any) *m.Node { return m.El("div", m.Class("formula"), parts) }

// equation is one line: its sides joined by =, with the last in bold. It wraps before an =.
func equation(sides ...string) *m.Node {
	line := m.El("p", m.El("span", sides[0]))
	for at, side := range sides[1:] {
		if at == len(sides)-2 {
			line.Add(" ", m.El("span", "="+noBreak, m.El("strong", side)))
		} else {
			line.Add(" ", m.El("span", "="+noBreak+side))
		}
	}
	return line
}
