package lab

import (
	"math"

	"perceptronlab/sim"
	"perceptronlab/sim/job"
)

// Unit is the size of one step through a run.
type Unit string

// The units.
const (
	ByCheck  Unit = "point"
	ByUpdate Unit = "update"
	ByPass   Unit = "pass"
)

// Count returns how many whole units lie before a place.
func (u Unit) Count(place sim.Place) int {
	switch u {
	case ByCheck:
		return place.Checks
	case ByPass:
		return place.Finished
	}
	return place.Updates
}

// perSecond is the pace at 1×. It plays figure 3's 31 updates in about 15 s.
func (u Unit) perSecond() float64 {
	switch u {
	case ByCheck:
		return 3
	case ByPass:
		return 1
	}
	return 2
}

// FlatOut is the Speed that plays any run in a second or two.
const FlatOut = 0

// Speeds lists the speeds on offer, as multiples of the usual one.
var Speeds = []float64{0.25, 0.5, 1, 2, 4, 10, 100, FlatOut}

// Playback is the place in the run, and the way it moves.
type Playback struct {
	Playing bool
	// Unit and Speed may be set directly.
	Unit  Unit
	Speed float64

	// goal is the moment wanted, and reached says that Frame shows it.
	goal              mark
	reached, onTheWay bool
	// owed is the part of a step that playing has earned but not yet taken.
	owed float64

	player           *sim.Player
	solving, seeking *job.Job
	// lookAhead counts the turns for which the run may still be solved beyond
	// the goal, and waited those since a Frame was last taken on the way to it.
	lookAhead, waited int
}

// mark is a moment, so many units into the run. A count of sim.Never is the end.
type mark struct {
	unit  Unit
	count int
}

const (
	// lookAheadTurns finds the length of most runs, yet soon lets a paused page rest.
	lookAheadTurns = 150
	// progressTurns spaces the frames shown while a long run is solved, since drawing slows it.
	progressTurns = 30
)

// restartRun follows an edit: a finished run is solved again, and one under way starts again.
func (l *Lab) restartRun() {
	run := l.Run
	l.player, l.lookAhead, l.waited = run.NewPlayer(), lookAheadTurns, 0
	l.solving = job.New(func(pace job.Pace) { run.Solve(pace) })
	if !l.AtEnd() {
		l.goal = mark{ByCheck, 0}
	}
	l.aim(l.goal)
}

func (l *Lab) aim(goal mark) {
	l.seeking.Stop()
	l.goal, l.reached, l.onTheWay = goal, false, false
}

// Seek pauses, and goes to just after so many units.
func (l *Lab) Seek(unit Unit, count int) {
	l.Playing = false
	l.aim(mark{unit, min(max(count, 0), sim.Never)})
}

// Finish goes to the end of the run.
func (l *Lab) Finish() { l.Seek(ByUpdate, sim.Never) }

// Step goes one unit on.
func (l *Lab) Step(unit Unit) { l.Seek(unit, l.Position(unit)+1) }

// Back goes one unit back.
func (l *Lab) Back(unit Unit) { l.Seek(unit, l.Position(unit)-1) }

// Position returns the place in the run in whole units. It counts steps that
// have been asked for but are not yet on show.
func (l *Lab) Position(unit Unit) int {
	switch {
	case !l.reached && l.goal.unit == unit && !l.AtEnd():
		return l.goal.count
	case l.Stale:
		return 0
	}
	return unit.Count(l.Frame.Place)
}

// Length returns the length of the run, or of the part solved if that is not all.
func (l *Lab) Length(unit Unit) (count int, all bool) {
	place, status := l.Run.Solved()
	return unit.Count(place), status != sim.Running
}

// Settled reports whether Frame shows the moment last asked for.
func (l *Lab) Settled() bool { return l.reached }

// Waiting reports whether the moment asked for is so far off that moments on
// the way to it are being shown.
func (l *Lab) Waiting() bool { return !l.reached && l.onTheWay }

// AtEnd reports whether the end of the run is the moment asked for.
func (l *Lab) AtEnd() bool { return l.goal.count == sim.Never }

// Ended reports whether the end of the run is on show.
func (l *Lab) Ended() bool { return !l.Stale && l.Frame.Status != sim.Running }

// Play plays on, or from the start if the run has ended.
func (l *Lab) Play() {
	if l.AtEnd() {
		l.aim(mark{l.Unit, 0})
	}
	l.Playing, l.owed, l.lookAhead = true, 0, lookAheadTurns
}

// Pause stops playing, and stops a long run on its way to the end.
func (l *Lab) Pause() {
	l.Playing = false
	if !l.reached && !l.goalSolved() {
		place, _ := l.Run.Solved()
		l.Seek(ByCheck, place.Checks)
		l.lookAhead = 0
	}
}

// StepSeconds returns the time between steps while playing.
func (l *Lab) StepSeconds() float64 {
	if l.Speed == FlatOut {
		length, _ := l.Length(l.Unit)
		return 1 / max(500, float64(length)/1.5)
	}
	return 1 / (l.Speed * l.Unit.perSecond())
}

// Tick plays for so many seconds.
func (l *Lab) Tick(seconds float64) {
	if !l.Playing || !l.reached {
		return
	}
	steps, part := math.Modf(l.owed + seconds/l.StepSeconds())
	if l.owed = part; steps > 0 {
		l.aim(mark{l.Unit, l.Position(l.Unit) + int(steps)})
	}
}

func (l *Lab) wantsSolving() bool {
	return !l.solving.Done() && (l.lookAhead > 0 || !l.goalSolved())
}

// goalSolved reports whether the run is known as far as the goal. An update is
// known only once it is known whether it is the last.
func (l *Lab) goalSolved() bool {
	length, all := l.Length(l.goal.unit)
	return l.Run.Begun() && (all || length > l.goal.count || length == l.goal.count && l.goal.unit != ByUpdate)
}

func (l *Lab) workOnRun() (changed bool) {
	if l.wantsSolving() {
		overflowed := l.Run.Overflowed
		l.lookAhead--
		changed = l.solving.Run(l.More)
		if l.Run.Overflowed != overflowed {
			l.aim(l.goal)
		}
	}
	if l.reached || !l.Run.Begun() {
		return changed
	}
	if l.seeking.Done() {
		if l.waited++; !l.goalSolved() && l.waited < progressTurns {
			return changed
		}
		l.waited, l.seeking = 0, job.New(l.seek)
	}
	return l.seeking.Run(l.More) || changed
}

// seek takes a Frame at the goal, or as near to it as the run is solved.
func (l *Lab) seek(pace job.Pace) {
	solved, goal := l.goalSolved(), sim.End()
	// The last update and the clean pass that follows it are one step.
	if length, all := l.Length(l.goal.unit); !all || l.goal.count < length || l.goal.count == 0 {
		goal = map[Unit]func(int) sim.Goal{ByCheck: sim.AfterCheck, ByUpdate: sim.AfterUpdate, ByPass: sim.AfterPass}[l.goal.unit](l.goal.count)
	}
	frame := l.player.Frame(goal, pace)
	if frame == nil {
		return
	}
	l.Frame, l.Stale, l.reached, l.onTheWay = frame, false, solved, !solved
	if frame.Status != sim.Running {
		l.goal, l.reached, l.Playing = mark{ByUpdate, sim.Never}, true, false
	}
}
