package lab

import (
	"errors"

	"perceptronlab/sim"
	"perceptronlab/sim/job"
	"perceptronlab/sim/repeat"
)

// Repeats is the experiment run with many seeds. An edit drops it.
type Repeats struct {
	// Err says why the series could not go on.
	Err error

	series  *repeat.Series
	summary repeat.Summary
	chore
}

// SeedMatters reports whether runs with different seeds can differ.
func (l *Lab) SeedMatters() bool {
	series, err := repeat.New(l.Experiment, 1, sim.Data{})
	return err == nil && series.Varies()
}

// Repeat begins so many runs, in place of any earlier series.
func (l *Lab) Repeat(runs int) error {
	series, err := repeat.New(l.Experiment, runs, sim.Data{})
	if err != nil {
		return err
	}
	if l.repeats != nil {
		l.repeats.Stop()
	}
	r := &Repeats{series: series}
	l.repeats = r
	r.start(l, func(pace job.Pace) {
		if err := series.Run(pace); !errors.Is(err, job.ErrStopped) {
			r.Err = err
		}
	})
	return nil
}

// Repeats returns the latest series, or nil.
func (l *Lab) Repeats() *Repeats { return l.repeats }

// Asked returns the number of runs asked for.
func (r *Repeats) Asked() int { return r.series.Runs }

// Running reports whether more runs are to come.
func (r *Repeats) Running() bool { return !r.job.Done() }

// Stop ends the series, and keeps the runs made so far.
func (r *Repeats) Stop() { r.abandon() }

// Summary describes the runs made so far.
func (r *Repeats) Summary() repeat.Summary {
	if r.summary.Runs != len(r.series.Outcomes) {
		r.summary = r.series.Summary()
	}
	return r.summary
}
