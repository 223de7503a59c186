// Package practice turns a run into questions to answer before each step is
// shown, marks the answers, and gives each student a problem of their own.
// docs/teaching.md describes it.
package practice

import (
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
)

// Question is one check of a run, and the update if it led to one.
type Question struct {
	// Before and After are the moments on either side of the check.
	Before, After *sim.Frame
	// Update is nil if the check changed nothing.
	Update *sim.Update
	// Point is the one that the first part asks about, or -1 if it asks about all.
	Point int
	// Parts holds the check, and then the update if there is one.
	Parts []Part
}

// Part is what is answered in one go.
type Part struct {
	Givens []Given
	Blanks []Blank
	// slips are the answers that common errors lead to, the likeliest first.
	slips []slip
}

// Given is a number or a vector that the student is told.
type Given struct {
	Name   string
	Values []float64
}

// Blank is one value to fill in.
type Blank struct {
	// Name is the value's symbol. A blank without one asks whether Point is a
	// mistake, and takes 1 for yes and 0 for no.
	Name  string
	Point int
	Want  float64
	// noise is the error that comes of working from rounded givens.
	noise float64
}

type slip struct {
	cause  Cause
	values []float64
}

// Cause is the likely reason for a wrong answer. Its words are the message "cause.<Cause>".
type Cause string

// Right marks a right answer, and Unknown a wrong one that no common error explains.
const (
	Right   Cause = ""
	Unknown Cause = "unknown"
)

// Questions asks about the count checks that follow the first from, or about as
// many as the run has. It returns nil if pace stopped it.
func Questions(e *experiment.Experiment, from, count int, pace job.Pace) (questions []Question) {
	if e.Data.Len() == 0 {
		return nil
	}
	run := e.NewRun()
	run.Solve(func() bool {
		place, _ := run.Solved()
		return place.Checks <= from+count && pace()
	})
	if !pace() {
		return nil
	}
	player := run.NewPlayer()
	before := player.Frame(sim.AfterCheck(from), pace)
	for before != nil && before.Status == sim.Running && len(questions) < count {
		after := player.Frame(sim.AfterCheck(before.Checks+1), pace)
		if after == nil || !pace() {
			return nil
		}
		questions, before = append(questions, ask(before, after, run.Sweep())), after
	}
	return questions
}

func ask(before, after *sim.Frame, training []int) Question {
	q, s := Question{Before: before, After: after, Point: after.Checked}, before.Model.Settings
	if after.Updates > before.Updates {
		q.Update = after.Update
	}
	switch {
	case after.Passes == 0 || s.Order.Sweeps():
	case len(training) <= mostListed && s.Multiclass == "" && before.Model.Features.Len() <= mostTerms:
		q.Point = -1
	default:
		// Nobody scores thousands of points by hand, so the points take turns to stand for them all.
		q.Point = training[(after.Passes-1)%len(training)]
	}
	if q.Point < 0 {
		q.Parts = []Part{q.checkAll(slices.Sorted(slices.Values(training)))}
	} else {
		q.Parts = []Part{q.checkOne()}
	}
	if q.Update != nil {
		q.Parts = append(q.Parts, q.update())
	}
	return q
}

func (p *Part) give(name string, values ...float64) { p.Givens = append(p.Givens, Given{name, values}) }

// expect adds a slip, given what it would put in each blank.
func (p *Part) expect(cause Cause, value func(blank int) float64) {
	values := make([]float64, len(p.Blanks))
	for at := range values {
		values[at] = value(at)
	}
	p.slips = append(p.slips, slip{cause, values})
}

// Answer returns the right answer.
func (p *Part) Answer() []float64 {
	values := make([]float64, len(p.Blanks))
	for at, b := range p.Blanks {
		values[at] = b.Want
	}
	return values
}

// Mark returns Right, or the likely cause of a wrong answer.
func (p *Part) Mark(answer []float64) Cause {
	if len(answer) != len(p.Blanks) {
		return Unknown
	}
	for _, s := range slices.Concat([]slip{{Right, p.Answer()}}, p.slips) {
		agrees := true
		for at, b := range p.Blanks {
			agrees = agrees && b.near(answer[at], s.values[at])
		}
		if agrees {
			return s.cause
		}
	}
	return Unknown
}

// Accepts reports whether a value is right for the blank.
func (b Blank) Accepts(value float64) bool { return b.near(value, b.Want) }

// near wants a short decimal exactly, and a long one to three significant
// figures. A slip that leaves a blank open has NaN there.
func (b Blank) near(value, want float64) bool {
	slack := 1e-9 * math.Abs(want)
	if b.noise > 0 || math.Abs(num.Snap(want, 2)-want) > slack {
		slack = 0.005*math.Abs(want) + b.noise
	}
	return math.IsNaN(want) || math.Abs(value-want) <= slack
}

// noise is the error to allow in a sum of that size, since a run that is not exact is shown to six digits.
func (q *Question) noise(size float64) float64 {
	if q.After.Arithmetic == sim.Exact {
		return 0
	}
	return 2e-5 * size
}
