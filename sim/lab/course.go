package lab

import (
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/job"
)

// Course is a run seen at evenly spaced updates, for charts and the path of the weights.
type Course struct {
	// Samples begins at the start, and ends at the last update solved.
	Samples []Sample
	// Stride is the number of updates between samples.
	Stride int
	// Star is the separator that the samples were measured against, or nil.
	Star *sim.Model
}

// Sample is the moment just after an update.
type Sample struct {
	Update int
	// Wrong counts the errors of the current weights, and Errors those of the answer.
	Wrong, Errors int
	Loss          float64
	// Along is ŵ·ŵ*, and Length is ‖ŵ‖. Both are 0 without a Star.
	Along, Length float64
	// Weights is w and then b, or nil unless there is just one w.
	Weights []float64
}

type courseKey struct {
	run        *sim.Run
	overflowed bool
	length     int
	star       *sim.Model
}

func (l *Lab) courseKey(star *sim.Model) courseKey {
	length, _ := l.Length(ByUpdate)
	return courseKey{l.Run, l.Run.Overflowed, length, star}
}

// Course returns the course of the run or of a recent one, or nil. star is the
// verdict's, or nil if the lengths of the proof are not wanted.
func (l *Lab) Course(star *sim.Model) *Course {
	if l.Stale {
		return l.course.value
	}
	key := l.courseKey(star)
	return l.course.Latest(l, key, key.sample)
}

// A course has as many samples as courseWork multiply-adds pay for, within limits.
const (
	fewestSamples, mostSamples = 12, 240
	courseWork                 = 200_000_000
)

func (k courseKey) sample(pace job.Pace) *Course {
	player := k.run.NewPlayer()
	last := player.Frame(sim.AfterUpdate(k.length), pace)
	if last == nil {
		return nil
	}
	count := min(max(courseWork/(1+last.Trained*last.Model.Work()), fewestSamples), mostSamples)
	// An odd stride sees both sides of weights that swing to and fro.
	c := &Course{Stride: (k.length+count-1)/count | 1, Star: k.star}
	for update := 0; ; update = min(update+c.Stride, k.length) {
		f := player.Frame(sim.AfterUpdate(update), pace)
		if f == nil || !pace() {
			return nil
		}
		s := Sample{Update: update, Wrong: len(f.Wrong), Errors: f.Errors, Loss: f.Loss, Weights: Weights(f.Model)}
		if k.star != nil {
			s.Along, s.Length = inner(f, k.star, pace), math.Sqrt(max(inner(f, f.Model, pace), 0))
		}
		if c.Samples = append(c.Samples, s); update == k.length {
			return c
		}
	}
}

// inner returns the inner product of a frame's ŵ with another model's, where ŵ is (w, b/√c).
func inner(f *sim.Frame, other *sim.Model, pace job.Pace) (product float64) {
	m := f.Model
	if f.C > 0 {
		product = m.B[0] * other.B[0] / f.C
	}
	if m.W != nil {
		return product + sim.Dot(m.W[0], other.W[0])
	}
	// With a kernel w is Σ αᵢ yᵢ xᵢ, and the other's w·xᵢ is its score less its bias.
	score, work, spend := other.Scorer(), other.Work(), pace.Meter()
	for i, alpha := range m.Alpha {
		if alpha != 0 && spend(work) {
			product += alpha * float64(m.Data.Labels[i]) * (score(m.Data.Point(i))[0] - other.B[0])
		}
	}
	return product
}

// Weights returns a model's w and then its b, or nil unless it has just one w.
func Weights(m *sim.Model) []float64 {
	if len(m.W) != 1 {
		return nil
	}
	return slices.Concat(m.W[0], m.B)
}
