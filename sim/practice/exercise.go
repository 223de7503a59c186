package practice

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/num"
)

// The limits on an exercise. Within them its answers fit an LMS's suspend_data.
const (
	MostQuestions = 20
	MostLetters   = 80
)

// Exercise is what a lecturer sets, on top of an experiment.
type Exercise struct {
	// Count is the number of questions, and From the number of checks before the first.
	Count, From int
	// Set names a family of problems, one for each student. If it is empty, all
	// are asked about the experiment's own points.
	Set string
}

// FromLink reads the exercise in a link. Its Count is 0 if there is none.
func FromLink(params experiment.Params) (x Exercise, err error) {
	whole := func(name string, least, most int) int {
		text := params.Get(name)
		n, problem := strconv.Atoi(text)
		if text != "" && (problem != nil || n < least || n > most) {
			err = fault.New("setting.wholeRange", name, least, most)
		}
		return n
	}
	x = Exercise{Count: whole("practice", 1, MostQuestions), From: whole("skip", 0, sim.BudgetUpdates), Set: strings.TrimSpace(params.Get("set"))}
	if x.Set != "" {
		x.From = 0
	}
	if err == nil {
		err = CheckName(x.Set)
	}
	return x, err
}

// CheckName refuses the name of a set or a student that is too long.
func CheckName(name string) error {
	if utf8.RuneCountInString(name) > MostLetters {
		return fault.New("practice.longName", fault.Excerpt(name), MostLetters)
	}
	return nil
}

// Params returns the pairs that FromLink reads back.
func (x Exercise) Params() experiment.Params {
	params := experiment.Params{}.With("practice", strconv.Itoa(x.Count)).With("set", x.Set)
	if x.From > 0 {
		return params.With("skip", strconv.Itoa(x.From))
	}
	return params
}

// ID names the exercise on an experiment, for saved progress.
func (x Exercise) ID(e *experiment.Experiment) string {
	var d digest
	d.addText(x.Params().String())
	for at := range experiment.Fields {
		// A setting added in a later release must not change the name.
		if f := &experiment.Fields[at]; !f.IsDefault(&e.Settings) {
			d.addText(f.Name + f.Text(&e.Settings))
		}
	}
	for _, v := range e.Data.X {
		d.add(math.Float64bits(v + 0))
	}
	for _, label := range e.Data.Labels {
		d.add(uint64(label))
	}
	return "p." + strconv.FormatUint(uint64(d), 36)
}

// Number reads an answer as a person types it: a decimal or a fraction, in
// ordinary or full-width characters.
func Number(text string) (float64, bool) {
	text = strings.Map(func(r rune) rune {
		switch {
		case r >= '！' && r <= '～':
			return r - '！' + '!'
		case r == '。':
			return '.'
		}
		return r
	}, text)
	// A comma is a decimal mark, unless it could as well group thousands.
	if whole, part, found := strings.Cut(strings.TrimSpace(text), ","); found && (len(part) != 3 || strings.Trim(whole, "+-−") == "0") {
		text = whole + "." + part
	}
	above, below, isFraction := strings.Cut(text, "/")
	v, ok := num.Parse(above)
	if isFraction {
		divisor, valid := num.Parse(below)
		v, ok = v/divisor, ok && valid
	}
	if !ok || !(math.Abs(v) < 1e300) {
		return 0, false
	}
	return num.Round(v, 10), true
}

// Answers are what a student has answered so far, one for each part in turn.
type Answers [][]float64

// String writes the answers for an address or saved progress.
func (a Answers) String() string {
	parts := make([]string, len(a))
	for at, answer := range a {
		texts := make([]string, len(answer))
		for k, v := range answer {
			texts[k] = num.Plain(v)
		}
		parts[at] = strings.Join(texts, ",")
	}
	return strings.Join(parts, ":")
}

// ParseAnswers is the inverse of String. It stops at the first answer that it cannot read.
func ParseAnswers(text string) (a Answers) {
	for part := range strings.SplitSeq(text, ":") {
		var answer []float64
		for field := range strings.SplitSeq(part, ",") {
			v, ok := Number(field)
			if !ok || len(answer) > mostTerms || len(a) == 2*MostQuestions {
				return a
			}
			answer = append(answer, v)
		}
		a = append(a, answer)
	}
	return a
}

// Marked is a set of answers, question by question.
type Marked struct {
	// Answers has an entry for each question begun.
	Answers []Answers
	// Done counts the questions answered in full. Marks is what has been earned:
	// 1 a question, shared equally between its parts.
	Done  int
	Marks float64
}

// Mark marks the answers so far.
func Mark(questions []Question, answers Answers) (m Marked) {
	for _, q := range questions {
		own := answers[:min(len(q.Parts), len(answers))]
		if answers = answers[len(own):]; len(own) == 0 {
			break
		}
		if m.Answers = append(m.Answers, own); len(own) == len(q.Parts) {
			m.Done++
		}
		for at, answer := range own {
			m.Marks += yes(q.Parts[at].Mark(answer) == Right) / float64(len(q.Parts))
		}
	}
	return m
}
