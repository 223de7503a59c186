package lab

import (
	"math"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/num"
)

// Algorithm is a textbook's name for a combination of settings. The form, the
// bias, the tie convention and the features are no part of it.
type Algorithm struct {
	Name     string
	rule     sim.Rule
	schedule sim.Schedule
	keep     sim.Keep
	batch    bool
	margin   bool
}

// Algorithms lists the named algorithms, the first five as in chapter 5 of
// Duda, Hart and Stork.
var Algorithms = []Algorithm{
	{"fixed", sim.Perceptron, sim.Constant, sim.KeepLast, false, false},
	{"batch", sim.Perceptron, sim.Constant, sim.KeepLast, true, false},
	{"variable", sim.Perceptron, sim.Inverse, sim.KeepLast, false, true},
	{"relaxation", sim.Relaxation, sim.Constant, sim.KeepLast, false, true},
	{"batchRelaxation", sim.Relaxation, sim.Constant, sim.KeepLast, true, true},
	{"pocket", sim.Perceptron, sim.Constant, sim.KeepPocket, false, false},
	{"averaged", sim.Perceptron, sim.Constant, sim.KeepAverage, false, false},
}

// Applies reports whether the algorithm has a meaning with so many classes.
func (a Algorithm) Applies(s *sim.Settings) bool { return s.Multiclass == "" || !a.margin }

// Algorithm returns the name of the algorithm that the settings make, or "".
func (l *Lab) Algorithm() string {
	s := &l.Settings
	for _, a := range Algorithms {
		if a == (Algorithm{a.Name, s.Rule, s.Schedule, s.Keep, s.Order == sim.Batch, s.Margin > 0}) {
			return a.Name
		}
	}
	return ""
}

// Choose sets the algorithm, with a rate and a margin that suit the points.
func (l *Lab) Choose(a Algorithm) (dropped []string, err error) {
	return l.Edit("", func(e *experiment.Experiment) error {
		s := &e.Settings
		relaxed := s.Rule == sim.Relaxation
		s.Rule, s.Schedule, s.Keep, s.Margin = a.rule, a.schedule, a.keep, 0
		if a.batch {
			s.Order = sim.Batch
		} else if s.Order == sim.Batch {
			s.Order = sim.Cyclic
		}
		if relaxed || a.rule == sim.Relaxation {
			l.suitRule(e)
		}
		if a.margin && s.Margin == 0 {
			s.Margin = l.suggestedMargin(s)
		}
		return nil
	})
}

// suitRule gives a newly chosen rule a rate, and if need be a margin, with which it behaves.
func (l *Lab) suitRule(e *experiment.Experiment) {
	s := &e.Settings
	s.Rate = 1
	if s.Rule != sim.Relaxation {
		return
	}
	if s.Margin == 0 {
		s.Margin = l.suggestedMargin(s)
	}
	// Above 1 a step overshoots the margin, so that the run can end, and below 2 it is stable.
	s.Rate = 1.9
	if s.Order == sim.Batch {
		// A batch sums up to n such steps.
		safe := 1.9 / float64(max(e.Data.Len(), 1))
		places := -int(math.Floor(math.Log10(safe)))
		s.Rate = num.Unscale(math.Floor(safe*math.Pow10(places)), places)
	}
}

// suggestedMargin is a small part of what one update does to a score.
func (l *Lab) suggestedMargin(s *sim.Settings) float64 {
	size := l.Summary.Spread * l.Summary.Spread
	if s.Kernel.Type == sim.RBF {
		size = 2
	}
	return moderate(0.02 * s.Rate * size)
}

// SuggestedGamma returns an RBF width of about half the points' spread.
func (l *Lab) SuggestedGamma() float64 { return moderate(4 / (l.Summary.Spread * l.Summary.Spread)) }

func moderate(v float64) float64 { return num.Round(min(max(v, 1e-30), sim.MaxValue), 1) }

// ScaleRate multiplies η.
func (l *Lab) ScaleRate(by float64) (dropped []string, err error) {
	return l.Set("rate", num.Plain(num.Round(l.Settings.Rate*by, 12)))
}
