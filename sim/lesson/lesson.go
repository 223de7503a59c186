// Package lesson reads guided lessons, sets the lab up for their steps, and
// checks their tasks against it. docs/teaching.md describes the format.
package lesson

import (
	"encoding/json"
	"maps"
	"math"
	"math/bits"
	"slices"
	"strings"

	"perceptronlab/sim/experiment"
	"perceptronlab/sim/lab"
)

// Lesson is a few steps to take in the lab.
type Lesson struct {
	Version int `json:"version"`
	// Name tells its saved progress from that of other lessons.
	Name    string `json:"name"`
	Title   Text   `json:"title"`
	Summary Text   `json:"summary"`
	Steps   []Step `json:"steps"`

	source string
}

// Step is something to read, and at most one task: Check, Ask or Choices.
type Step struct {
	// Setup is nil for a step that goes on from the one before.
	Setup *Setup `json:"setup"`
	Text  Text   `json:"text"`
	// Check lists conditions on the lab that must hold together.
	Check   []string `json:"check"`
	Ask     *Ask     `json:"ask"`
	Choices []Choice `json:"choices"`
	// Hint is shown on request, and Done once the task is.
	Hint Text `json:"hint"`
	Done Text `json:"done"`

	conditions []condition
}

// Setup is the state of the lab at the start of a step.
type Setup struct {
	// Link is a share link, or the part after its #. Experiment takes the place of the link's own.
	Link       string          `json:"link"`
	Experiment json.RawMessage `json:"experiment"`
	Tab        string          `json:"tab"`
	Tool       lab.Tool        `json:"tool"`
	// Hide lists parts of the page to leave out, by their names in an address.
	Hide []string `json:"hide"`

	start  experiment.Experiment
	params experiment.Params
}

// Ask is a question whose answer is a number.
type Ask struct {
	Label  Text     `json:"label"`
	Answer *float64 `json:"answer"`
	Within float64  `json:"within"`
}

// Choice is one answer on offer.
type Choice struct {
	Text  Text `json:"text"`
	Right bool `json:"right"`
}

// Text is some words by language. A file may give a bare string, which has the language "".
type Text map[string]string

// UnmarshalJSON implements json.Unmarshaler.
func (t *Text) UnmarshalJSON(data []byte) error {
	var plain string
	if json.Unmarshal(data, &plain) != nil {
		return json.Unmarshal(data, (*map[string]string)(t))
	}
	if plain != "" {
		*t = Text{"": plain}
	}
	return nil
}

// In returns the words in the language, or else in the nearest that there is, and says which.
func (t Text) In(language string) (words, found string) {
	all := slices.Sorted(maps.Keys(t))
	family, _, _ := strings.Cut(language, "-")
	related := slices.DeleteFunc(slices.Clone(all), func(other string) bool { return !strings.HasPrefix(other, family) })
	for _, found := range slices.Concat([]string{language}, related, []string{"en"}, all) {
		if t[found] != "" {
			return t[found], found
		}
	}
	return "", ""
}

// Controls cuts words at their [[message keys]], so that the odd pieces are the keys.
func Controls(words string) (pieces []string) {
	for {
		before, rest, _ := strings.Cut(words, "[[")
		key, after, closed := strings.Cut(rest, "]]")
		if !closed || strings.ContainsAny(key, ",[") {
			return append(pieces, words)
		}
		pieces, words = append(pieces, before, key), after
	}
}

// HasTask reports whether there is something to get right.
func (s *Step) HasTask() bool { return len(s.Check) > 0 || s.Ask != nil || len(s.Choices) > 0 }

// Accepts reports whether a number answers the question.
func (a *Ask) Accepts(v float64) bool {
	return math.Abs(v-*a.Answer) <= a.Within+1e-9*math.Abs(*a.Answer)
}

// SetupOf returns the set-up that a step works on: its own, or the last before it.
func (l *Lesson) SetupOf(step int) *Setup {
	for l.Steps[step].Setup == nil {
		step--
	}
	return l.Steps[step].Setup
}

// Apply sets the lab up. It can be undone.
func (s *Setup) Apply(l *lab.Lab) error {
	err := l.Open(s.start, s.params)
	if s.Tool != "" {
		l.Tool = s.Tool
	}
	return err
}

// Tasks counts the tasks, and those of them that are done. passed has a bit for each step.
func (l *Lesson) Tasks(passed uint32) (done, all int) {
	var tasks uint32
	for at := range l.Steps {
		if l.Steps[at].HasTask() {
			tasks |= 1 << at
		}
	}
	return bits.OnesCount32(tasks & passed), bits.OnesCount32(tasks)
}
