package lesson

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/geometry"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

// condition compares a fact with a number, a word or another fact, as in "updates >= 30".
type condition struct{ fact, relation, value string }

// relations gives the results of a comparison that satisfy each relation.
var relations = map[string][]int{"=": {0}, "!=": {-1, 1}, "<": {-1}, "<=": {-1, 0}, ">": {1}, ">=": {0, 1}}

// scene is what facts are read from.
type scene struct {
	*lab.Lab
	start sim.Data
	// waiting says that a fact is still being worked out.
	waiting bool
}

// fact is something about the lab, as a number or as one of its words. It is "" if there is no such thing now.
type fact struct {
	words []string
	read  func(*scene) string
}

var yesNo = []string{"yes", "no"}

func word(condition bool) string { return map[bool]string{true: "yes", false: "no"}[condition] }

var facts = map[string]fact{
	"points":  {read: func(s *scene) string { return strconv.Itoa(s.Data.Len()) }},
	"updates": {read: func(s *scene) string { return strconv.Itoa(s.Frame.Updates) }},
	"passes":  {read: func(s *scene) string { return strconv.Itoa(s.Frame.Passes) }},
	"errors":  {read: func(s *scene) string { return strconv.Itoa(s.Frame.Errors) }},
	"b":       {read: func(s *scene) string { return entry(s.Frame.Answer.B, 1) }},
	"status": {
		[]string{string(sim.Running), string(sim.Converged), string(sim.Limit), string(sim.Cycling), string(sim.Stalled), string(sim.NotSeparable), string(sim.Diverged)},
		func(s *scene) string { return string(s.Frame.Status) },
	},
	"unchanged": {yesNo, func(s *scene) string { return word(experiment.SameData(s.Data, s.start)) }},
	"kept": {yesNo, func(s *scene) string {
		d, n := s.Data, s.start.Len()
		return word(d.Len() >= n && experiment.SameData(sim.Data{Dim: d.Dim, X: d.X[:n*d.Dim], Labels: d.Labels[:n]}, s.start))
	}},
	"probe": {read: func(s *scene) string {
		if len(s.Probed) != s.Data.Dim {
			return ""
		}
		scores, _ := s.Frame.Answer.Probe(s.Probed)
		return num.Plain(num.Round(scores[0], 12))
	}},
	"separable": {yesNo, func(s *scene) string {
		return map[geometry.Answer]string{geometry.Separable: "yes", geometry.NotSeparable: "no"}[s.verdict().Answer]
	}},
	"widest": {read: func(s *scene) string { return positive(s.verdict().Margin) }},
	"bound":  {read: func(s *scene) string { return positive(s.verdict().Bound) }},
}

func (s *scene) verdict() *geometry.Verdict {
	verdict, fresh := s.Verdict()
	if !fresh {
		s.waiting = true
		return &geometry.Verdict{}
	}
	return verdict
}

func positive(v float64) string {
	if v <= 0 {
		return ""
	}
	return num.Plain(num.Round(v, 12))
}

func entry(list []float64, number int) string {
	if number > len(list) {
		return ""
	}
	return num.Plain(list[number-1])
}

// Numbered cuts a fact such as w2 or alpha3 into its symbol and its number, which is 0 for any other fact.
func Numbered(name string) (symbol string, number int) {
	symbol = strings.TrimRight(name, "0123456789")
	if number, err := strconv.Atoi(name[len(symbol):]); err == nil && (symbol == "w" || symbol == "alpha") {
		return symbol, number
	}
	return name, 0
}

// factNamed also knows each weight, each α and each setting. Its read is nil for an unknown name.
func factNamed(name string) fact {
	if symbol, number := Numbered(name); number > 0 {
		return fact{read: func(s *scene) string {
			w, _, _ := s.Frame.Answer.Published()
			return entry(map[string][]float64{"w": w, "alpha": s.Frame.Answer.Alpha}[symbol], number)
		}}
	}
	field := experiment.FieldNamed(name)
	switch {
	case name == "kernel":
		return fact{[]string{"none", string(sim.Polynomial), string(sim.RBF)}, func(s *scene) string { return cmp.Or(string(s.Settings.Kernel.Type), "none") }}
	case field != nil && name != "w0" && name != "picks":
		return fact{field.Choices, func(s *scene) string { return field.Text(&s.Settings) }}
	}
	return facts[name]
}

func parseCondition(text string) (c condition, err error) {
	fields := strings.Fields(text)
	if len(fields) != 3 || relations[fields[1]] == nil {
		return c, fault.New("lesson.badCheck", fault.Excerpt(text))
	}
	c = condition{fields[0], fields[1], fields[2]}
	left, right := factNamed(c.fact), factNamed(c.value)
	_, isNumber := num.Parse(c.value)
	switch {
	case left.read == nil:
		return c, fault.New("lesson.badFact", fault.Excerpt(c.fact))
	case left.words != nil && (c.relation == "=" || c.relation == "!="):
		return c, oneOf(c.fact, c.value, left.words)
	case left.words != nil || !isNumber && (right.read == nil || right.words != nil):
		return c, fault.New("lesson.badCheck", fault.Excerpt(text))
	}
	return c, nil
}

// Unmet is a condition that does not hold. Now is its fact's value, or "" if it has none.
type Unmet struct{ Fact, Relation, Value, Now string }

// Check returns the first of a step's conditions that the lab does not meet, or
// nil. It means nothing unless ready: the lab may still be at work.
func (l *Lesson) Check(step int, in *lab.Lab) (unmet *Unmet, ready bool) {
	if in.Frame == nil || in.Stale || !in.Settled() {
		return nil, false
	}
	s := &scene{Lab: in, start: l.SetupOf(step).start.Data}
	for _, c := range l.Steps[step].conditions {
		left := factNamed(c.fact)
		now, want := left.read(s), c.value
		order := strings.Compare(now, want)
		if left.words == nil {
			if right := factNamed(want); right.read != nil {
				want = right.read(s)
			}
			a, _ := num.Parse(now)
			b, _ := num.Parse(want)
			order = cmp.Compare(a, b)
		}
		if now == "" || want == "" || !slices.Contains(relations[c.relation], order) {
			return &Unmet{c.fact, c.relation, c.value, now}, !s.waiting
		}
	}
	return nil, true
}
