package sim

import "perceptronlab/sim/job"

// Player replays the solved part of a run. Going forwards a little is cheap, so
// each reader of a run keeps a Player of its own.
type Player struct {
	run *Run
	// here is at the moment last asked for, and behind at that moment's last update.
	here, behind *trainer
	update       *Update
}

// NewPlayer returns a Player. The run must have Begun before it is used.
func (r *Run) NewPlayer() *Player { return &Player{run: r} }

// seek moves a trainer to the goal, or as near as the run is solved. It returns
// nil if pace stopped it.
func (r *Run) seek(t *trainer, goal Goal, pace job.Pace) *trainer {
	goal.checks = min(goal.checks, r.solved.Checks)
	from := r.history.before(goal)
	if t == nil || t.problem != r.problem || goal.passedBy(&t.state) || t.Checks < from.Checks {
		t = &trainer{}
		*t = *r.scout
		t.state, t.moves, t.headroom, t.abandoned = from.clone(), nil, 0, false
	}
	if !t.advance(goal, pace) {
		return nil
	}
	return t
}

// void reports whether the run began again in float64 while the Player was suspended.
func (p *Player) void() bool { return p.here.problem != p.run.problem }

// Place returns the moment that a goal stands for. It reports false if pace stopped it.
func (p *Player) Place(goal Goal, pace job.Pace) (Place, bool) {
	if p.here = p.run.seek(p.here, goal, pace); p.here == nil {
		return Place{}, false
	}
	if p.void() {
		return p.Place(goal, pace)
	}
	return p.here.Place, true
}

// Frame describes the moment of the goal, or the latest solved if that comes
// first. It returns nil if pace stopped it.
func (p *Player) Frame(goal Goal, pace job.Pace) *Frame {
	if _, ok := p.Place(goal, pace); !ok {
		return nil
	}
	t := p.here
	switch {
	case t.Updates == 0:
		p.update = nil
	case p.update == nil || p.update.Checks != t.lastUpdate || p.behind.problem != t.problem:
		if p.behind = p.run.seek(p.behind, AfterCheck(t.lastUpdate-1), pace); p.behind != nil {
			p.update = p.behind.describeNextUpdate(pace)
		}
		if p.behind == nil || p.update == nil {
			p.behind, p.update = nil, nil
			return nil
		}
	}
	if p.void() {
		return p.Frame(goal, pace)
	}
	frame := t.frame()
	frame.Update = p.update
	if t.Checks == p.run.solved.Checks {
		frame.Status = p.run.status
	}
	return frame
}

// Trace calls visit with each solved update in turn, starting at update first,
// until visit returns false. It reports false if pace stopped it. Each update
// overwrites the After.Alpha of the last, since a copy would cost far more than
// the update.
func (p *Player) Trace(first int, pace job.Pace, visit func(*Update) bool) bool {
	spend := pace.Meter()
	if _, ok := p.Place(AfterUpdate(first-1), pace); !ok {
		return false
	}
	t := p.here
	alpha := t.problem.model(&t.now, 1).Alpha
	for t.Updates < p.run.solved.Updates && !p.void() {
		before := t.work
		if !t.advance(AfterUpdate(t.Updates+1), pace) || !spend(1000+20*len(t.now.w)+t.work-before) {
			p.here = nil
			return false
		}
		if !visit(t.lastUpdateMade(alpha)) {
			break
		}
	}
	return true
}
