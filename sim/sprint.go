package sim

// Once a run has proved long, whole passes are made at a time, without the
// bookkeeping between updates. That needs each point's move to be the same
// whenever it is made. The moves are tabulated by applying the rule to zero
// weights, so a sprinter only ever looks them up and adds them.

// sprinter makes whole passes of a sweep.
type sprinter interface {
	// run makes up to so many passes, and stops after a clean one.
	run(t *trainer, passes int) lap
}

// lap is what a sprinter has done.
type lap struct {
	passes, updates int
	// inLastPass counts the updates of the last pass.
	inLastPass int
	// lastUpdate counts the checks up to and including the last update's.
	lastUpdate int
}

const (
	// warmUpPasses spares short runs the cost of the tables.
	warmUpPasses = 64
	// sprintWork is about a millisecond's worth.
	sprintWork = 2_000_000
)

// chooseSprinter returns the sprinter that suits the run as it stands, or nil.
func (t *trainer) chooseSprinter() sprinter {
	p, s := t.problem, t.problem.settings
	fixedMoves := p.rows == 1 && p.d > 0 && !p.inverse && !p.relaxation && s.Keep == KeepLast
	switch {
	case p.sprinter != nil || !fixedMoves || p.plain || s.Order != Cyclic && s.Order != Shuffle:
	case p.d == 2:
		p.sprinter = newPlaneSprinter(p)
	// An update by Gram rows costs n additions, so the search that it saves must be of that order.
	case p.exact && p.n*p.n <= gramCells && 3*t.work > t.Updates*p.n:
		p.sprinter = newGramSprinter(p)
	}
	return p.sprinter
}

// sprint makes as many whole passes as are sure to stop short of the goal, the
// budget and the ceiling, even if every check is an update. It reports whether
// that was any.
func (t *trainer) sprint(goal *Goal) bool {
	p, fast := t.problem, t.chooseSprinter()
	if fast == nil {
		return false
	}
	passes := min(1+sprintWork/(p.n*t.checkWork+50), goal.finished-t.Finished, (goal.checks-t.Checks)/p.n, (goal.updates-t.Updates-1)/p.n)
	if !p.settings.Limited() {
		passes = min(passes, (BudgetWork-t.work)/(p.n*(t.checkWork+t.moveWork)))
	}
	perPass := p.rate * float64(p.n)
	if t.headroom < perPass*float64(passes) {
		t.measureHeadroom()
		passes = int(min(float64(passes), t.headroom/perPass))
	}
	if passes < 1 {
		return false
	}
	done := fast.run(t, passes)
	if done.updates > 0 {
		t.lastUpdate = t.Checks + done.lastUpdate
	}
	t.Checks += done.passes * p.n
	t.Updates += done.updates
	t.Passes += done.passes
	t.Finished += done.passes - 1
	t.passStart, t.checked = t.Updates-done.inLastPass, p.n-1
	t.work += done.passes*p.n*t.checkWork + done.updates*t.moveWork
	t.headroom -= p.rate * float64(done.updates)
	t.endPass()
	return true
}

// moveOf returns what an update on point i adds to the weights. The next call overwrites it.
func (p *problem) moveOf(i int) *weights {
	v := &p.move
	v.w, v.b = append(v.w[:0], make([]float64, p.d)...), append(v.b[:0], 0)
	p.add(v, 0, i, p.rate*p.y[i])
	return v
}

// forgives reports whether the tie convention lets point i lie exactly on the boundary.
func (p *problem) forgives(i int) bool { return p.margin == 0 && p.y[i] == p.tieLabel }
