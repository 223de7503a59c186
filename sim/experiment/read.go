package experiment

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/generate"
	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
)

// Parse reads and checks an experiment's JSON.
func Parse(text string, pace job.Pace) (Experiment, error) {
	e, err := Read(text, pace)
	if err == nil {
		err = e.Check()
	}
	return e, err
}

// Read is Parse without the last Check, for a caller that will first change settings.
func Read(text string, pace job.Pace) (Experiment, error) {
	r := reader{cursor: cursor{text: text}, spend: pace.Meter(), e: New(sim.Data{}), seen: map[string]bool{}}
	err := r.document()
	if err == nil {
		err = r.complete()
	}
	return r.e, err
}

func syntaxFault(err error) error { return fault.New("file.syntax", err.Error()) }

// reader takes the long lists one item at a time, so that it can be paced, and
// can refuse a list that is too long before holding it.
type reader struct {
	cursor
	spend func(int) bool
	e     Experiment
	// points counts the points read, and dimension is the one stated, or 0.
	points, dimension int
	seen              map[string]bool
	// problem is the first fault found. Reading goes on past it, because a newer
	// version, wherever the file states it, is the better explanation.
	problem error
}

func (r *reader) document() error {
	if r.take('[') {
		return fault.New("file.notObject")
	}
	err := r.members(r.seen, r.member)
	if r.skipSpace(); err == nil && r.rest() != "" {
		return fault.New("file.trailing")
	}
	return err
}

func (r *reader) member(key string) error {
	switch key {
	case "points":
		return r.list(key, r.point)
	case "labels":
		return r.list(key, r.label)
	}
	var raw json.RawMessage
	if err := r.decode(&raw); err != nil {
		return err
	}
	switch key {
	case "version":
		return checkVersion(string(raw))
	case "settings":
		r.note(r.settings(string(raw)))
	case "dimension":
		var err error
		r.dimension, err = number[int](&Field{Name: key, Min: 1, Max: sim.MaxFeatures}, string(raw))
		r.note(err)
	case "names":
		r.note(decodeStrictly(key, raw, &r.e.Names))
	case "generator":
		r.note(decodeStrictly(key, raw, &r.e.Generator))
		r.note(r.e.Generator.Check())
	case "test":
		r.note(decodeStrictly(key, raw, &r.e.Test))
	default:
		r.note(fault.New("file.unknownKey", fault.Excerpt(key)))
	}
	if !r.spend(1000 + 20*len(raw)) {
		return job.ErrStopped
	}
	return nil
}

func (r *reader) note(err error) {
	if r.problem == nil {
		r.problem = err
	}
}

func checkVersion(text string) error {
	switch version, ok := num.Parse(text); {
	case ok && version > Version:
		return fault.New("file.newerVersion", version, Version)
	case !ok || version != Version:
		return fault.New("file.badValue", "version", fault.Excerpt(text))
	}
	return nil
}

func (r *reader) list(key string, item func(string) error) error {
	if r.skipSpace(); r.rest() != "" && r.rest()[0] != '[' {
		return fault.New("file.notList", key)
	}
	return r.each('[', ']', func() error {
		raw, err := r.item()
		if err != nil {
			return err
		}
		if r.problem == nil {
			r.problem = item(raw)
		}
		if !r.spend(100 + 15*len(raw)) {
			return job.ErrStopped
		}
		return sim.CheckSize(max(r.points, r.e.Data.Len()), r.e.Data.Dim)
	})
}

func (r *reader) point(raw string) error {
	data := &r.e.Data
	r.points++
	if raw[0] != '[' {
		return fault.New("file.badPoint", r.points, fault.Excerpt(raw))
	}
	dim := strings.Count(raw, ",") + 1
	if dim > sim.MaxFeatures {
		return sim.CheckSize(1, dim)
	}
	for item := range strings.SplitSeq(raw[1:len(raw)-1], ",") {
		v, ok := num.Parse(item)
		if !ok {
			return fault.New("file.badPoint", r.points, fault.Excerpt(raw))
		}
		data.X = append(data.X, v)
	}
	if r.points > 1 && dim != data.Dim {
		return fault.New("file.ragged", r.points, dim, data.Dim)
	}
	data.Dim = dim
	return nil
}

func (r *reader) label(raw string) error {
	v, ok := num.Parse(raw)
	if !ok || v != math.Trunc(v) || math.Abs(v) > sim.MaxValue {
		return fault.New("file.badLabel", r.e.Data.Len()+1, fault.Excerpt(raw))
	}
	r.e.Data.Labels = append(r.e.Data.Labels, int(v))
	return nil
}

func (r *reader) settings(text string) error {
	if text == "null" {
		return nil
	}
	if text[0] != '{' {
		return fault.New("file.badValue", "settings", fault.Excerpt(text))
	}
	c := cursor{text: text}
	return c.members(map[string]bool{}, func(name string) error {
		field := FieldNamed(name)
		if field == nil {
			return fault.New("setting.unknown", fault.Excerpt(name))
		}
		var raw json.RawMessage
		if err := c.decode(&raw); err != nil {
			return err
		}
		return field.setJSON(&r.e.Settings, raw)
	})
}

func (r *reader) complete() error {
	e := &r.e
	switch {
	case r.problem != nil:
		return r.problem
	case !r.seen["version"]:
		return fault.New("file.missingKey", "version")
	case r.seen["generator"] && !r.seen["points"] && !r.seen["labels"]:
		e.Regenerate()
	case !r.seen["points"]:
		return fault.New("file.missingKey", "points")
	case !r.seen["labels"]:
		return fault.New("file.missingKey", "labels")
	case r.points != e.Data.Len():
		return fault.New("file.labelCount", r.points, e.Data.Len())
	case r.points == 0:
		e.Data.Dim = cmp.Or(r.dimension, 2)
	}
	if r.dimension != 0 && r.dimension != e.Data.Dim {
		return fault.New("file.badValue", "dimension", r.dimension)
	}
	if r.seen["generator"] && r.seen["points"] && !e.drawnByGenerator() {
		// The points were edited by hand, and they are what counts.
		e.Generator = generate.Spec{}
	}
	return nil
}

func (e *Experiment) drawnByGenerator() bool {
	return e.Generator.Size == e.Data.Len() && SameData(e.Data, e.labelled(e.Generator.Draw()))
}

// SameData reports whether two data sets hold the same points and labels.
func SameData(a, b sim.Data) bool {
	return a.Dim == b.Dim && slices.Equal(a.Labels, b.Labels) && slices.Equal(a.X, b.X)
}
