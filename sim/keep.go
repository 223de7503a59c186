package sim

// kept is what a run remembers in order to answer with other weights than the last.
type kept struct {
	// pocket is nil unless the answer is the pocket weights (Gallant, 1990).
	pocket *pocket
	// lag is empty unless the answer is the mean. It sums every move, weighted
	// by the number of checks that came before it and so went without it.
	lag weights
}

// pocket holds the earliest weights with the fewest errors. It is replaced,
// never changed, so checkpoints share it.
type pocket struct {
	weights
	errors, update int
}

func (t *trainer) startKeeping() {
	switch p := t.problem; p.settings.Keep {
	case KeepPocket:
		t.pocket = &pocket{errors: p.n + 1}
		t.tryPocket()
	case KeepAverage:
		t.lag = p.newWeights()
	}
}

func (t *trainer) tryPocket() {
	p := t.problem
	t.work += p.n * t.checkWork
	errors := 0
	for i := 0; errors < t.pocket.errors; i++ {
		if i = p.nextMistake(&t.now, i, p.n, 0); i == p.n {
			t.pocket = &pocket{t.now.clone(), errors, t.Updates}
			return
		}
		errors++
	}
}

// answer returns the weights that the run would give now, multiplied by the
// divisor. Leaving the mean undivided keeps its ties exact.
func (s *state) answer() (v *weights, divisor float64) {
	switch {
	case s.pocket != nil:
		return &s.pocket.weights, 1
	case s.lag.b == nil || s.Checks == 0:
		return &s.now, 1
	}
	sum, checks, lags := s.now.clone(), float64(s.Checks), s.lag.parts()
	for at, part := range sum.parts() {
		for k := range part {
			part[k] = float64(checks*part[k]) - lags[at][k]
		}
	}
	return &sum, checks
}
