package lab

import "perceptronlab/sim/experiment"

// Theory is the state of the views that explain a run.
type Theory struct{}

func (t *Theory) experimentChanged(bool) {}

func (l *Lab) theoryParams() experiment.Params { return nil }

func (l *Lab) readTheoryParams(experiment.Params) error { return nil }
