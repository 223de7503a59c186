package sim

import (
	"math"
	"math/rand/v2"

	"perceptronlab/sim/job"
)

// Place is a moment in a run.
type Place struct {
	// Checks counts the points checked, picks included. A pass that scores all
	// the points at once counts as one check. No two moments have the same.
	Checks  int
	Updates int
	// Passes counts the passes begun, and Finished those that have ended.
	Passes, Finished int
}

// Never is a count that no run reaches.
const Never = math.MaxInt64 / 4

// Goal is the first moment at which any one of its counts is reached.
type Goal struct {
	checks, updates, finished, work int
}

// End is the goal of a run's last moment.
func End() Goal { return Goal{Never, Never, Never, Never} }

// AfterCheck is the goal of the moment just after check k.
func AfterCheck(k int) Goal { return Goal{k, Never, Never, Never} }

// AfterUpdate is the goal of the moment just after update k.
func AfterUpdate(k int) Goal { return Goal{Never, k, Never, Never} }

// AfterPass is the goal of the end of pass k.
func AfterPass(k int) Goal { return Goal{Never, Never, k, Never} }

func (g *Goal) reachedBy(s *state) bool {
	return s.Checks >= g.checks || s.Updates >= g.updates || s.Finished >= g.finished || s.work >= g.work
}

// passedBy reports whether the goal's moment may lie before s.
func (g *Goal) passedBy(s *state) bool {
	return s.Checks > g.checks || s.Finished >= g.finished ||
		s.Updates > g.updates || s.Updates == g.updates && s.Checks > s.lastUpdate
}

// state is all that the rest of a run depends on. A copy is a checkpoint.
type state struct {
	Place
	status Status
	// work counts the multiply-adds that the plain rule would have made.
	work int
	// next is the point that the sweep checks next.
	next int
	// passStart is Updates as it stood when the pass began.
	passStart int
	// lastUpdate is Checks as it stood just after the last update.
	lastUpdate int
	random     rand.PCG

	now weights
	kept
}

func (s *state) clone() state {
	out := *s
	out.now, out.lag = s.now.clone(), s.lag.clone()
	return out
}

// trainer moves a state forwards.
type trainer struct {
	problem *problem
	state
	// checked is the point of the last check, or -1 if that took in all the
	// points. moves made up the last update.
	checked int
	moves   []move

	// headroom is a sum of step sizes that is sure to keep the weights below the ceiling.
	headroom, growth float64
	// The work of a check, and of a move.
	checkWork, moveWork int
	pace                job.Pace
	// abandoned says that pace stopped an update half way, spoiling the state.
	abandoned bool
}

func newTrainer(p *problem) *trainer {
	t := &trainer{problem: p, growth: p.growth(), checkWork: p.rows * (p.d + 1), moveWork: p.d + 20}
	if p.d == 0 {
		t.moveWork += p.n * (p.width + 2)
	}
	t.state = state{status: Running, now: p.start.clone(), random: *rand.NewPCG(uint64(p.settings.Seed), mistakeStream)}
	t.startKeeping()
	if p.n == 0 {
		t.status = Converged
	}
	return t
}

// advance trains until the goal or the end. It reports false if pace stopped it.
func (t *trainer) advance(goal Goal, pace job.Pace) bool {
	const workPerSlice = 200_000
	t.pace = pace
	if limit := t.problem.settings.MaxUpdates; limit > 0 {
		goal.updates = min(goal.updates, limit)
	}
	if limit := t.problem.settings.MaxPasses; limit > 0 {
		goal.finished = min(goal.finished, limit)
	}
	for t.status == Running && !goal.reachedBy(&t.state) {
		slice := goal
		slice.work = min(goal.work, t.work+workPerSlice)
		t.check(&slice)
		t.applyLimits()
		if t.abandoned || t.work >= slice.work && !pace() {
			return false
		}
	}
	return true
}

func (t *trainer) applyLimits() {
	s := t.problem.settings
	if t.status == Running && (s.MaxUpdates > 0 && t.Updates >= s.MaxUpdates || s.MaxPasses > 0 && t.Finished >= s.MaxPasses) {
		t.status = Limit
	}
}

// update makes the planned moves as one update.
func (t *trainer) update() {
	p := t.problem
	for _, m := range t.moves {
		p.add(&t.now, m.row, m.point, m.sy)
		if t.lag.b != nil {
			p.add(&t.lag, m.row, m.point, m.sy*float64(t.Checks-1))
		}
		if t.headroom -= math.Abs(m.sy); t.headroom <= 0 {
			t.measureHeadroom()
		}
		t.work += t.moveWork
		// One batch update with a kernel can outlast many frames.
		if p.d == 0 && p.n > 500 && !t.pace() {
			t.abandoned, t.status = true, Limit
			return
		}
	}
	t.Updates++
	t.lastUpdate = t.Checks
	if t.pocket != nil {
		t.tryPocket()
	}
}

// measureHeadroom ends the run if the weights have passed the ceiling. In exact
// arithmetic that is no divergence: Run starts again in float64.
func (t *trainer) measureHeadroom() {
	room := t.problem.ceiling() - t.problem.reach(&t.now)
	if !(room >= 0) {
		t.status = Diverged
	}
	t.headroom = room / t.growth
}
