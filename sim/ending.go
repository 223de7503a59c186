package sim

import (
	"math"

	"perceptronlab/sim/job"
)

// Status says whether a run has ended, and why.
type Status string

// The statuses.
const (
	Running Status = "running"
	// Converged: a pass made no update.
	Converged Status = "converged"
	// Limit: the user's limit was reached, or with none set, the budget ran out.
	Limit Status = "limit"
	// Cycling: the weights at the end of a pass repeated, and must do so for ever.
	Cycling Status = "cycling"
	// Stalled: relaxation has separated the points, but only creeps towards its margin.
	Stalled Status = "stalled"
	// NotSeparable: no boundary exists, and Patience passes have run.
	NotSeparable Status = "not-separable"
	// Diverged: a weight passed DivergedAt.
	Diverged Status = "diverged"
)

// What a run may spend when the user has set no limit.
const (
	// Patience is the number of passes for which inseparable data is tried.
	Patience = 1000
	// BudgetUpdates and BudgetWork, in multiply-adds, end any other run.
	BudgetUpdates = 50_000_000
	BudgetWork    = 20_000_000_000
)

// judge decides the endings that apply only when the user has set no limit.
type judge struct {
	// inseparable reports whether it is proven that no boundary exists.
	inseparable func(job.Pace) bool
	// seen maps the fingerprint of the weights to the pass that ended with them.
	seen map[uint64]int
	// repeats is the earlier pass that ended as the last one did.
	repeats int
}

// atPassEnd is called after each of the first Patience passes, and now and
// then after later ones. Separable data never cycles, and inseparable data
// goes no further, so only those first passes need remembering.
func (j *judge) atPassEnd(t *trainer, pace job.Pace) Status {
	p := t.problem
	if p.relaxation && t.creeping() {
		return Stalled
	}
	if t.Finished <= Patience && !p.inverse && p.settings.Order != RandomMistake {
		key := t.now.fingerprint()
		if j.repeats = j.seen[key]; j.repeats > 0 {
			return Cycling
		}
		j.seen[key] = t.Finished
	}
	if t.Finished == Patience && j.inseparable(pace) {
		return NotSeparable
	}
	return Running
}

// creeping reports whether every point is on its own side, and relaxation has
// either closed on the margin to within rounding, or has had its Patience and
// takes steps too short ever to cross it.
func (t *trainer) creeping() bool {
	p := t.problem
	least := math.Inf(1)
	for i := 0; i < p.n && least > 0; i++ {
		least = min(least, p.y[i]*p.score(&t.now, 0, i))
	}
	gap := (p.margin - least) / p.margin
	tooShort := p.rate <= 1 || p.inverse
	return least > 0 && (math.Abs(gap) <= 1e-9 || gap > 0 && tooShort && t.Finished >= Patience)
}

// fingerprint hashes the function f, leaving α out. Two of a run's Patience
// fingerprints agree by accident less than once in 10¹³ runs.
func (v *weights) fingerprint() uint64 {
	hash := uint64(0)
	for _, part := range [][]float64{v.w, v.products, v.b} {
		for _, value := range part {
			hash += math.Float64bits(value+0) + 0x9e3779b97f4a7c15
			hash = (hash ^ hash>>30) * 0xbf58476d1ce4e5b9
			hash = (hash ^ hash>>27) * 0x94d049bb133111eb
			hash ^= hash >> 31
		}
	}
	return hash
}
