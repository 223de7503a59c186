package lab

import (
	"perceptronlab/sim"
	"perceptronlab/sim/geometry"
	"perceptronlab/sim/job"
)

// Overlay names what an explaining view adds to the plot while it is open.
type Overlay int

// The overlays.
const (
	NoOverlay        Overlay = iota
	VerdictOverlay           // the widest margin, or the hulls that cross
	DistancesOverlay         // each mistake's distance from the line
	TrialOverlay             // weights that were moved by hand
)

// Theory is the state of the views that explain a run.
type Theory struct {
	// Overlay may be set directly.
	Overlay Overlay

	trial trial
	pins  []*Pin
	// before is the run as it was before the points were centred, and repeats
	// the latest series of runs. Both last until the next edit.
	before  *Uncentred
	repeats *Repeats

	course   Task[courseKey, *Course]
	centred  Task[*sim.Run, *Centred]
	parting  Task[courseKey, *Parting]
	testings Task[*sim.Model, Tally]
}

func (t *Theory) experimentChanged(unrelated bool) {
	t.trial, t.before, t.repeats, t.parting.value = trial{}, nil, nil, nil
	if unrelated {
		t.pins, t.course.value, t.testings.value = nil, nil, Tally{}
	}
}

// ShownVerdict returns the verdict, or nil while it is being found. During a
// drag the last one stands in, so that the views do not flicker.
func (l *Lab) ShownVerdict() *geometry.Verdict {
	v, fresh := l.Verdict()
	if fresh || v == nil {
		return v
	}
	if points := EvidencePoints(v); !l.InGesture() || len(points) > 0 && points[len(points)-1] >= l.Data.Len() {
		return nil
	}
	return v
}

// EvidencePoints lists, in rising order, the points that a verdict rests on.
func EvidencePoints(v *geometry.Verdict) []int {
	if v.Answer == geometry.NotSeparable {
		return v.Crossing
	}
	return v.Support
}

// Hulls is a crossing between just two classes, with a bias that can move.
type Hulls struct {
	// Points holds each class's points, and Weights their weights, which sum to 1.
	Points  [2][]int
	Weights [2][]float64
	// Shared is the weighted mean of either, or nil if the hulls meet among
	// features and not among the coordinates.
	Shared []float64
}

// Hulls sorts a verdict's crossing by class. It returns nil if the crossing is
// not that of two hulls.
func (l *Lab) Hulls(v *geometry.Verdict) *Hulls {
	if len(v.Crossing) == 0 || l.Settings.Bias == sim.BiasNone {
		return nil
	}
	h, labels := &Hulls{}, l.Data.Labels
	for at, i := range v.Crossing {
		side := 0
		if labels[i] != labels[v.Crossing[0]] {
			side = 1
		}
		h.Points[side], h.Weights[side] = append(h.Points[side], i), append(h.Weights[side], v.Weights[at])
		if labels[i] != labels[h.Points[side][0]] {
			return nil
		}
	}
	if h.Points[1] == nil {
		return nil
	}
	if l.Settings.Linear() {
		h.Shared = make([]float64, l.Data.Dim)
		for at, i := range h.Points[0] {
			sim.AddScaled(h.Shared, h.Weights[0][at], l.Data.Point(i))
		}
	}
	return h
}

// Tally counts the test points, and those that an answer gets wrong.
type Tally struct{ Tested, Wrong int }

// TestTally tests the answer on show, or a recent one.
func (l *Lab) TestTally() Tally {
	if l.Test.Share == 0 && l.Test.Fresh == 0 {
		return Tally{}
	}
	test, fresh := l.testing.Get(l, l.Run, func(job.Pace) sim.Data { return l.Testing() })
	if !fresh || l.Stale {
		return l.testings.value
	}
	answer := l.Frame.Answer
	return l.testings.Latest(l, answer, func(pace job.Pace) Tally { return tally(answer, test, pace) })
}

func tally(answer *sim.Model, test sim.Data, pace job.Pace) Tally {
	wrong, _ := answer.CountErrors(test, pace)
	return Tally{test.Len(), wrong}
}

// chore is work that the user began. Unlike a Task it has the page redrawn now
// and then, to show its progress.
type chore struct {
	lab   *Lab
	job   *job.Job
	turns int
}

func (c *chore) start(l *Lab, work func(job.Pace)) {
	c.abandon()
	c.lab, c.job = l, job.New(work)
	if !c.job.Run(l.More) {
		l.enlist(c)
	}
}

func (c *chore) work(more func() bool) bool {
	if c.job.Run(more) {
		return true
	}
	if c.turns++; c.turns%progressTurns != 0 {
		return false
	}
	c.lab.enlist(c)
	return true
}

func (c *chore) abandon() { c.job.Stop() }
