// Package lab is the state of the page: the experiment, its run, the moment on
// show, and the way it is looked at. Input calls its methods, and the views
// read it. It has no clock: its host calls Tick and Work.
package lab

import (
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/geometry"
	"perceptronlab/sim/job"
)

// Lab is one experiment being worked on. Change its exported fields only
// through its methods, except where a field says otherwise.
type Lab struct {
	experiment.Experiment
	// Preset names the preset that the points came from, or is "".
	Preset string
	// HeldOut marks the points that are not trained on, and may be nil.
	HeldOut []bool
	// Summary describes the spread of the points.
	Summary *Summary

	// Run is the experiment's run. Each edit replaces it, so it also serves as
	// the key of anything worked out from the experiment.
	Run *sim.Run
	// Frame is the moment on show. It is nil just after a Load, and belongs to
	// the previous Run while Stale: read its own Model.Data and Model.Settings.
	Frame *sim.Frame
	Stale bool

	Playback
	View
	Theory

	// More reports whether there is time left for work. The host may replace it.
	More func() bool

	presets experiment.Presets
	edits   edits
	verdict Task[*sim.Run, *geometry.Verdict]
	tasks   []runner
	caches
}

// New returns a lab with no points.
func New(presets experiment.Presets) *Lab {
	l := &Lab{presets: presets, More: job.Unpaced, Playback: Playback{Unit: ByUpdate, Speed: 1}}
	l.show(snapshot{Experiment: experiment.New(sim.Data{Dim: 2})}, true)
	l.Finish()
	return l
}

// Load replaces the experiment, which must have passed its Check, and pauses
// before the first update. It can be undone.
func (l *Lab) Load(e experiment.Experiment, preset string) {
	l.remember("")
	l.show(snapshot{Experiment: e, preset: preset}, true)
	l.Seek(ByCheck, 0)
}

// LoadPreset loads a preset and shows the end of its run.
func (l *Lab) LoadPreset(name string) error {
	e, err := l.presets(name)
	if err == nil {
		l.Load(e, name)
		l.Finish()
	}
	return err
}

// show makes a snapshot the experiment, and begins its run. Unrelated data
// also gets a view of its own.
func (l *Lab) show(s snapshot, unrelated bool) {
	if l.Summary == nil || !sameSlice(s.Data.X, l.Data.X) || s.Data.Dim != l.Data.Dim {
		l.Summary = summarise(s.Data)
	}
	unrelated = unrelated || s.Data.Dim != l.Data.Dim
	l.Experiment, l.Preset, l.HeldOut = s.Experiment, s.preset, s.Held()
	l.Close()
	l.Run = sim.NewRun(l.Data, l.Settings, l.HeldOut, l.inseparable)
	l.Stale, l.Selected, l.Hovered = true, -1, -1
	if unrelated {
		l.Frame, l.verdict.value = nil, nil
		l.resetView()
	}
	l.Class = min(l.Class, l.ClassCount()-1)
	l.restartRun()
	l.experimentChanged(unrelated)
}

func sameSlice[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// Verdict returns the verdict on the training points. Until it is found, fresh
// is false and the verdict is that on the points before the edit, or nil.
func (l *Lab) Verdict() (verdict *geometry.Verdict, fresh bool) {
	return l.verdict.Get(l, l.Run, l.analyze())
}

func (l *Lab) analyze() func(job.Pace) *geometry.Verdict {
	e := l.Experiment
	return func(pace job.Pace) *geometry.Verdict {
		verdict, _ := e.Analyze(pace)
		return &verdict
	}
}

// inseparable lets the run wait for the verdict that the page is finding anyway.
func (l *Lab) inseparable(pace job.Pace) bool {
	l.verdict.want(l, l.Run, l.analyze())
	for !l.verdict.work(func() bool { return false }) {
		if !pace() {
			return false
		}
	}
	return l.verdict.value.Answer == geometry.NotSeparable
}

// Work does what there is time for, the run first, and reports whether
// anything on show has changed.
func (l *Lab) Work() (changed bool) {
	changed = l.workOnRun()
	// Each gets at least one turn, so that none starves.
	pending := l.tasks
	l.tasks = nil
	for _, task := range pending {
		if task.work(l.More) {
			changed = true
		} else {
			l.enlist(task)
		}
	}
	return changed
}

// Busy reports whether Work has more to do.
func (l *Lab) Busy() bool { return len(l.tasks) > 0 || !l.Settled() || l.wantsSolving() }

// Close abandons all work. A lab that is dropped while Busy must be closed.
func (l *Lab) Close() {
	for _, task := range l.tasks {
		task.abandon()
	}
	l.tasks = nil
	l.solving.Stop()
	l.seeking.Stop()
}
