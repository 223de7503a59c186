package lab

import (
	"cmp"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
)

// trial is weights that were moved by hand. They are no part of the run, and
// last only while the frame that they were moved from is on show.
type trial struct {
	model *sim.Model
	from  *sim.Frame
	wrong *Task[*sim.Model, []int]
}

// Try pauses, and shows other weights in place of the frame's: w and then b.
func (l *Lab) Try(weights []float64) {
	l.Pause()
	model, d := *l.Frame.Model, len(weights)-1
	model.W, model.B, model.Alpha = [][]float64{weights[:d:d]}, weights[d:], nil
	l.trial = trial{&model, l.Frame, cmp.Or(l.trial.wrong, &Task[*sim.Model, []int]{})}
}

// EndTrial shows the run's own weights again.
func (l *Lab) EndTrial() { l.trial.model = nil }

// Trying reports whether weights that were moved by hand are on show.
func (l *Lab) Trying() bool {
	return l.trial.model != nil && l.trial.from == l.Frame && l.Overlay == TrialOverlay
}

// ShownModel returns the weights on show. There must be a Frame.
func (l *Lab) ShownModel() *sim.Model {
	if l.Trying() {
		return l.trial.model
	}
	return l.Frame.Model
}

// TrialWrong lists the training points that the moved weights, or recent ones, get wrong.
func (l *Lab) TrialWrong() []int {
	model, sweep := l.trial.model, l.Run.Sweep()
	return l.trial.wrong.Latest(l, model, func(pace job.Pace) (wrong []int) {
		work, spend := 20*model.Work(), pace.Meter()
		for _, i := range sweep {
			if _, label := model.Probe(model.Data.Point(i)); label != model.Data.Labels[i] {
				wrong = append(wrong, i)
			}
			if !spend(work) {
				break
			}
		}
		return wrong
	})
}

// StartFromShown makes the weights on show the start of the run. Only the
// primal form can start from given weights.
func (l *Lab) StartFromShown() (dropped []string, err error) {
	model := l.ShownModel()
	dropped, err = l.Edit("", func(e *experiment.Experiment) error {
		s := &e.Settings
		s.Form, s.W0, s.B0 = sim.Primal, slices.Clone(model.W[0]), model.B[0]
		// Reading them back holds them to the limits on a setting.
		w0, b0 := experiment.FieldNamed("w0"), experiment.FieldNamed("b0")
		return cmp.Or(w0.Set(s, w0.Text(s)), b0.Set(s, b0.Text(s)))
	})
	if err == nil {
		l.Seek(ByCheck, 0)
	}
	return dropped, err
}
