package sim

import "perceptronlab/sim/job"

// Run is one training run. Solve trains it to its end, leaving checkpoints
// behind, and a Player then shows any moment by replaying from the nearest.
// Players may be used while Solve is suspended, on the part solved so far.
type Run struct {
	data     Data
	settings Settings
	held     []bool
	judge    judge

	problem *problem
	scout   *trainer
	history history
	// solved is how far Solve has come, and status how it stands there.
	solved Place
	status Status
	picked int
	// Overflowed says that the run outgrew exact arithmetic and began again in
	// float64. What was read from it before that is void.
	Overflowed bool
}

// NewRun returns a run that has not begun. Points marked in held, which may be
// nil, are not trained on. inseparable reports whether it is proven that no
// boundary exists, and is asked only when the answer would end the run.
func NewRun(data Data, settings Settings, held []bool, inseparable func(job.Pace) bool) *Run {
	return &Run{data: data, settings: settings, held: held, judge: judge{inseparable: inseparable}, status: Running}
}

// Solved returns the latest moment known so far, and the run's status there.
func (r *Run) Solved() (Place, Status) { return r.solved, r.status }

// Begun reports whether Solve has come far enough for a Player to be used.
func (r *Run) Begun() bool { return r.scout != nil }

// Settings returns the run's settings, which the caller must not change.
func (r *Run) Settings() *Settings { return &r.settings }

// Sweep lists the training points in the order in which a pass checks them.
func (r *Run) Sweep() []int { return r.problem.id }

// Repeats returns the earlier pass that a cycling run has come back to.
func (r *Run) Repeats() int { return r.judge.repeats }

// PassEnds returns the moments at which evenly spaced passes ended: every pass
// of a short run, and a few hundred of a long one.
func (r *Run) PassEnds() []Place { return r.history.passEnds }

// PickedUpdates returns the number of updates that the picks made before pass 1.
func (r *Run) PickedUpdates() int { return r.picked }

// Solve trains to the end. It reports false if pace stopped it, which leaves
// the part solved so far open to Players.
func (r *Run) Solve(pace job.Pace) bool {
	if !r.Begun() {
		r.begin(r.settings.Arithmetic == Exact, pace)
	}
	for r.status == Running {
		t := r.scout
		finished := t.Finished
		if !t.advance(r.nextStop(), pace) {
			return false
		}
		if t.status == Diverged && r.problem.exact {
			r.begin(false, pace)
			r.Overflowed = true
			continue
		}
		status := t.status
		if status == Running && !r.settings.Limited() {
			status = r.judged(t.Finished > finished, pace)
		}
		// A judge that was stopped has not really answered.
		if !pace() {
			return false
		}
		r.history.record(&t.state, status != Running)
		r.solved, r.status = t.Place, status
		if t.Passes == 0 {
			r.picked = t.Updates
		}
	}
	return true
}

func (r *Run) begin(exact bool, pace job.Pace) {
	r.problem = newProblem(r.data, &r.settings, r.held, exact, pace)
	r.scout = newTrainer(r.problem)
	r.history = newHistory(&r.scout.state)
	r.judge.seen = map[uint64]int{}
	r.solved, r.status = r.scout.Place, r.scout.status
}

// nextStop returns the next moment at which there is something to record or judge.
func (r *Run) nextStop() Goal {
	goal := r.history.due()
	if picks := len(r.settings.Picks); r.scout.Checks < picks {
		goal.checks = picks
	}
	if !r.settings.Limited() {
		goal.updates, goal.work = BudgetUpdates, min(goal.work, BudgetWork)
		if r.scout.Finished < Patience {
			goal.finished = r.scout.Finished + 1
		}
	}
	return goal
}

func (r *Run) judged(passEnded bool, pace job.Pace) Status {
	t := r.scout
	if t.Updates >= BudgetUpdates || t.work >= BudgetWork {
		return Limit
	}
	if passEnded && t.next == 0 && (t.Finished <= Patience || t.Finished%r.history.passStride == 0) {
		return r.judge.atPassEnd(t, pace)
	}
	return Running
}

// Result solves the run and returns its last moment, or nil if pace stopped it.
func (r *Run) Result(pace job.Pace) *Frame {
	if !r.Solve(pace) {
		return nil
	}
	return r.NewPlayer().Frame(End(), pace)
}
