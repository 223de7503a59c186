package experiment

import (
	"perceptronlab/sim"
	"perceptronlab/sim/geometry"
	"perceptronlab/sim/job"
)

// NewRun returns the experiment's run, not yet begun. It finds the verdict
// for itself if its ending comes to depend on it.
func (e *Experiment) NewRun() *sim.Run {
	fixed := *e
	return sim.NewRun(e.Data, e.Settings, e.Held(), func(pace job.Pace) bool {
		verdict, _ := fixed.Analyze(pace)
		return verdict.Answer == geometry.NotSeparable
	})
}

// Analyze returns the verdict on the training points. Its Support and Crossing
// are places in e.Data.
func (e *Experiment) Analyze(pace job.Pace) (geometry.Verdict, error) {
	train, ids := e.Training()
	verdict, err := geometry.Analyze(train, e.Settings, pace)
	for _, list := range [][]int{verdict.Support, verdict.Crossing} {
		for at, i := range list {
			list[at] = ids[i]
		}
	}
	return verdict, err
}
