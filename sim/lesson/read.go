package lesson

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
	"perceptronlab/sim/lab"
)

// Version is the newest format that this release reads.
const Version = 1

// The limits on a lesson. Within them it fits a link, and opens at once.
const (
	MostBytes = 100_000
	mostSteps = 30
	mostCells = 10_000
	mostName  = 40
)

// Tabs lists the views that a step can open.
var Tabs = []string{"step", "table", "progress", "why", "weights", "neuron"}

var tools = []string{string(lab.Place), string(lab.Erase), string(lab.Probe), string(lab.Spray), string(lab.Recolour), string(lab.Choose), string(lab.StartLine)}

// Parse reads and checks a lesson. hasMessage says which keys its text may name controls by.
func Parse(text string, presets experiment.Presets, hasMessage func(key string) bool) (*Lesson, error) {
	if len(text) > MostBytes {
		return nil, fault.New("lesson.tooLong", MostBytes/1000)
	}
	l, err := decode(strings.TrimPrefix(text, "\ufeff"))
	switch {
	case err != nil:
		return nil, err
	case l.Name == "" || len(l.Name) > mostName || strings.Trim(l.Name, "abcdefghijklmnopqrstuvwxyz0123456789-") != "":
		return nil, fault.New("lesson.badName", mostName)
	case len(l.Title) == 0:
		return nil, fault.New("file.missingKey", "title")
	case len(l.Steps) == 0 || len(l.Steps) > mostSteps:
		return nil, fault.New("lesson.stepCount", mostSteps)
	case l.Steps[0].Setup == nil:
		return nil, fault.New("lesson.inStep", 1, fault.New("file.missingKey", "setup"))
	}
	for at := range l.Steps {
		if err := l.Steps[at].prepare(presets, hasMessage); err != nil {
			return nil, fault.New("lesson.inStep", at+1, err)
		}
	}
	if _, tasks := l.Tasks(0); tasks == 0 {
		return nil, fault.New("lesson.noTask")
	}
	l.source = text
	return l, nil
}

// Is reports whether a text is meant as a lesson, rather than as an experiment or a table.
func Is(text string) bool {
	_, after, _ := strings.Cut(text[:min(len(text), MostBytes)], `"steps"`)
	return strings.HasPrefix(strings.TrimLeft(text, "\ufeff \t\r\n"), "{") && strings.HasPrefix(strings.TrimSpace(after), ":")
}

// Params returns the part of an address that holds the whole lesson.
func (l *Lesson) Params() experiment.Params {
	// A lesson is far below the size that Pack refuses.
	packed, _ := experiment.Pack(func(to io.Writer) error {
		_, err := io.WriteString(to, l.source)
		return err
	})
	return experiment.Params{{"lesson-file", packed}}
}

// FromLink returns the lesson that a link holds, or names from the list, or nil if it does neither.
func FromLink(params experiment.Params, list func() []*Lesson, presets experiment.Presets, hasMessage func(string) bool) (*Lesson, error) {
	if packed := params.Get("lesson-file"); packed != "" {
		text, err := experiment.Unpack(packed, job.Unpaced)
		if err != nil {
			return nil, err
		}
		return Parse(text, presets, hasMessage)
	}
	name := params.Get("lesson")
	if name == "" {
		return nil, nil
	}
	var names []string
	for _, l := range list() {
		if names = append(names, l.Name); l.Name == name {
			return l, nil
		}
	}
	return nil, oneOf("lesson", name, names)
}

func decode(text string) (*Lesson, error) {
	// The version comes first, since a newer one explains any key that is unknown.
	var head struct{ Version int }
	err := json.Unmarshal([]byte(text), &head)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fault.New("file.syntaxAt", 1+strings.Count(text[:syntax.Offset], "\n"), syntax.Error())
	}
	if head.Version > Version {
		return nil, fault.New("file.newerVersion", head.Version, Version)
	}
	l, decoder := &Lesson{}, json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(l)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return nil, fault.New("lesson.badKind", wrong.Field)
	} else if ok || err == io.EOF {
		return nil, fault.New("lesson.notObject")
	} else if err != nil {
		return nil, fault.New("file.unknownKey", fault.Excerpt(strings.Trim(strings.TrimPrefix(err.Error(), "json: unknown field "), `"`)))
	}
	if l.Version < 1 {
		return nil, fault.New("file.missingKey", "version")
	}
	return l, nil
}

func (s *Step) prepare(presets experiment.Presets, hasMessage func(string) bool) error {
	texts := []Text{s.Text, s.Hint, s.Done}
	for _, choice := range s.Choices {
		if texts = append(texts, choice.Text); len(choice.Text) == 0 {
			return fault.New("file.missingKey", "choices.text")
		}
	}
	switch {
	case len(s.Text) == 0:
		return fault.New("file.missingKey", "text")
	case s.Ask != nil && s.Check != nil, s.Choices != nil && (s.Ask != nil || s.Check != nil):
		return fault.New("lesson.twoTasks")
	case s.Ask != nil && (s.Ask.Answer == nil || len(s.Ask.Label) == 0 || s.Ask.Within < 0):
		return fault.New("lesson.badAsk")
	case s.Choices != nil && !slices.ContainsFunc(s.Choices, func(c Choice) bool { return c.Right }):
		return fault.New("lesson.noRight")
	}
	for _, text := range texts {
		for _, words := range text {
			for at, key := range Controls(words) {
				if at%2 == 1 && !hasMessage(key) {
					return fault.New("lesson.badControl", fault.Excerpt(key))
				}
			}
		}
	}
	for _, text := range s.Check {
		c, err := parseCondition(text)
		if s.conditions = append(s.conditions, c); err != nil {
			return err
		}
	}
	if s.Setup == nil {
		return nil
	}
	return s.Setup.prepare(presets)
}

func oneOf(name, value string, choices []string) error {
	if value != "" && !slices.Contains(choices, value) {
		return fault.New("setting.choice", name, fault.Excerpt(value), strings.Join(choices, ", "))
	}
	return nil
}

func (s *Setup) prepare(presets experiment.Presets) (err error) {
	s.params = experiment.ParseParams(s.Link)
	source := presets
	if s.Experiment != nil {
		// As a preset with no name of its own, it takes the link's settings like any other.
		s.params = s.params.With("preset", "-")
		source = func(string) (experiment.Experiment, error) {
			return experiment.Parse(string(s.Experiment), job.Unpaced)
		}
	}
	if s.start, err = experiment.FromLink(s.params, source, job.Unpaced); err != nil {
		return err
	}
	if len(s.start.Data.X) > mostCells {
		return fault.New("lesson.tooMuchData", mostCells)
	}
	if err := oneOf("tab", s.Tab, Tabs); err != nil {
		return err
	}
	if err := oneOf("tool", string(s.Tool), tools); err != nil {
		return err
	}
	// Only a lab can tell whether the rest of the link makes sense.
	trial := lab.New(presets)
	defer trial.Close()
	return s.Apply(trial)
}
