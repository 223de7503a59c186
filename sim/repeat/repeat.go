// Package repeat runs an experiment with many seeds, to show how much its
// updates and its test error owe to chance.
package repeat

import (
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
)

const (
	// MaxRuns limits a Series.
	MaxRuns = 1_000_000
	// FreshPoints is how many test points are drawn for each run of generated
	// data that asks for none.
	FreshPoints = 1000
)

// Series is a number of runs of one experiment. Run k, counted from 0, adds k
// to the seeds of the settings and of the generator, so the first is the
// experiment as it stands.
type Series struct {
	// Runs is the number asked for.
	Runs int
	// Outcomes holds the runs finished so far. It may be read while Run is suspended.
	Outcomes []Outcome

	experiment experiment.Experiment
	test       sim.Data
}

// Outcome is what one run came to.
type Outcome struct {
	Status  sim.Status
	Updates int
	// Tested counts the test points, and Wrong those that the answer gets wrong.
	Tested, Wrong int
}

// TestError returns the share of the test points that are wrong, and false if there are none.
func (o Outcome) TestError() (float64, bool) {
	return float64(o.Wrong) / float64(max(o.Tested, 1)), o.Tested > 0
}

// New returns a Series that has not begun. Each answer is tested on test, which
// must be labelled as the experiment is. If that is empty, it is tested on the
// experiment's own test points, or else on fresh points from its generator.
func New(e experiment.Experiment, runs int, test sim.Data) (*Series, error) {
	if runs < 1 || runs > MaxRuns {
		return nil, fault.New("setting.wholeRange", "runs", 1, MaxRuns)
	}
	if e.Generator.Name != "" && e.Test == (experiment.Test{}) {
		e.Test.Fresh = FreshPoints
	}
	return &Series{Runs: runs, experiment: e, test: test}, nil
}

// Varies reports whether the seed changes anything.
func (s *Series) Varies() bool {
	e := &s.experiment
	return e.Generator.Name != "" || e.Test.Share > 0 || e.Settings.Order == sim.Shuffle || e.Settings.Order == sim.RandomMistake
}

// Run makes the remaining runs. It returns job.ErrStopped if pace stopped it,
// and a fault if a seed leaves the settings with no meaning, as when it holds
// out a point that is picked.
func (s *Series) Run(pace job.Pace) error {
	for k := len(s.Outcomes); k < s.Runs; k++ {
		outcome, err := s.once(k, pace)
		if err != nil {
			return err
		}
		s.Outcomes = append(s.Outcomes, outcome)
	}
	return nil
}

func (s *Series) once(k int, pace job.Pace) (Outcome, error) {
	e := s.experiment
	e.Settings.Seed += k
	if e.Generator.Name != "" {
		e.Generator.Seed += k
		e.Regenerate()
	}
	if err := e.Check(); err != nil {
		return Outcome{}, err
	}
	frame := e.NewRun().Result(pace)
	if frame == nil {
		return Outcome{}, job.ErrStopped
	}
	test := s.test
	if test.Len() == 0 {
		test = e.Testing()
	}
	wrong, ok := frame.Answer.CountErrors(test, pace)
	if !ok || !pace() {
		return Outcome{}, job.ErrStopped
	}
	return Outcome{Status: frame.Status, Updates: frame.Updates, Tested: test.Len(), Wrong: wrong}, nil
}
