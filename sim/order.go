package sim

import "math/rand/v2"

// check makes at least one check, and may go on as far as the goal.
func (t *trainer) check(goal *Goal) {
	switch p := t.problem; {
	case t.Checks < len(p.picks):
		t.checkPick(p.picks[t.Checks])
	case p.settings.Order.Sweeps():
		t.sweep(goal)
	default:
		t.checkAll()
	}
}

// checkPick checks a point that the learner chose. It belongs to no pass.
func (t *trainer) checkPick(i int) {
	t.Checks++
	t.checked = i
	t.work += t.checkWork
	if t.problem.isMistake(&t.now, i, t.problem.margin) {
		t.moves = t.plan(t.moves[:0], i)
		t.update()
	}
}

// sweep checks the points one at a time, and updates on each mistake.
func (t *trainer) sweep(goal *Goal) {
	p := t.problem
	restart := p.settings.Order == Restart
	for t.status == Running && !goal.reachedBy(&t.state) {
		if t.next == 0 {
			if t.Passes >= warmUpPasses && t.sprint(goal) {
				continue
			}
			t.beginPass()
		}
		end := min(p.n, t.next+goal.checks-t.Checks)
		i := p.nextMistake(&t.now, t.next, end, p.margin)
		found := i < end
		if found {
			end = i + 1
		}
		t.Checks += end - t.next
		t.work += (end - t.next) * t.checkWork
		t.next, t.checked = end, end-1
		if found {
			t.moves = t.plan(t.moves[:0], i)
			t.update()
		}
		if end == p.n || found && restart {
			t.endPass()
		}
	}
}

// checkAll is a pass that scores every point and then makes one update: on all
// the mistakes together, or on one of them at random.
func (t *trainer) checkAll() {
	p := t.problem
	t.beginPass()
	t.Checks++
	t.checked = -1
	t.work += p.n * t.checkWork
	if mistakes := p.mistakes(&t.now, p.margin); len(mistakes) > 0 {
		if p.settings.Order == RandomMistake {
			t.checked = mistakes[rand.New(&t.random).IntN(len(mistakes))]
			mistakes = []int{t.checked}
		}
		t.moves = t.moves[:0]
		for _, i := range mistakes {
			t.moves = t.plan(t.moves, i)
		}
		t.update()
	}
	t.endPass()
}

func (t *trainer) beginPass() {
	t.Passes++
	t.passStart = t.Updates
}

func (t *trainer) endPass() {
	t.Finished++
	t.next = 0
	if t.Updates == t.passStart && t.status == Running {
		t.status = Converged
	}
}
