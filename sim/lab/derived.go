package lab

import (
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
)

// caches holds what is worked out from the run on demand.
type caches struct {
	rows    Task[rowsKey, []*sim.Update]
	scores  Task[*sim.Model, *Scores]
	testing Task[*sim.Run, sim.Data]
	link    Task[*sim.Run, link]
}

type rowsKey struct {
	run         *sim.Run
	overflowed  bool
	first, last int
}

// Rows returns the updates from first to last, or as many as are solved.
func (l *Lab) Rows(first, last int) (rows []*sim.Update, fresh bool) {
	length, _ := l.Length(ByUpdate)
	if last = min(last, length); first > last {
		return nil, true
	}
	run := l.Run
	return l.rows.Get(l, rowsKey{run, run.Overflowed, first, last}, func(pace job.Pace) (rows []*sim.Update) {
		spend := pace.Meter()
		run.NewPlayer().Trace(first, pace, func(u *sim.Update) bool {
			u.After.Alpha = slices.Clone(u.After.Alpha)
			rows = append(rows, u)
			return u.Updates < last && spend(20*len(u.After.Alpha))
		})
		return rows
	})
}

// Scores holds every point's place on the score axis.
type Scores struct {
	// Data is the data that they belong to.
	Data sim.Data
	Of   []float64
	// Largest is the size of the largest, or 1 if all are 0.
	Largest float64
}

// Scores returns the scores at the moment on show or a recent one, or nil.
func (l *Lab) Scores() *Scores {
	if l.Frame == nil {
		return nil
	}
	model := l.ShownModel()
	return l.scores.Latest(l, model, func(pace job.Pace) *Scores {
		s := &Scores{Data: model.Data, Of: make([]float64, model.Data.Len())}
		score, work, spend := model.Scorer(), model.Work(), pace.Meter()
		for i := 0; i < len(s.Of) && spend(work); i++ {
			label := sim.Green
			if len(model.B) > 1 {
				label = s.Data.Labels[i]
			}
			s.Of[i] = sim.Lead(score(s.Data.Point(i)), label)
			s.Largest = max(s.Largest, s.Of[i], -s.Of[i])
		}
		if s.Largest == 0 {
			s.Largest = 1
		}
		return s
	})
}

// FreshPoints returns the test points drawn from the generator, if there are any.
func (l *Lab) FreshPoints() sim.Data {
	if l.Test.Fresh == 0 {
		return sim.Data{Dim: l.Data.Dim}
	}
	data, _ := l.testing.Get(l, l.Run, func(job.Pace) sim.Data { return l.Testing() })
	return data
}

type link struct {
	params experiment.Params
	err    error
}

// ExperimentLink returns the part of an address that holds the experiment. It
// means nothing until ready. The error says that the data is too large for one.
func (l *Lab) ExperimentLink() (params experiment.Params, ready bool, err error) {
	e, preset := l.Experiment, l.Preset
	found, ready := l.link.Get(l, l.Run, func(pace job.Pace) link {
		params, err := e.Link(preset, l.presets, pace)
		if params.Get("preset") == "" {
			params = params.With("from", preset)
		}
		return link{params, err}
	})
	return found.params, ready, found.err
}
