package geometry

import "perceptronlab/sim/job"

// The limits on one verdict. Work is counted in float64 multiply-adds, never in
// time, so that every machine gives the same answer.
const (
	maxWork = 60e9
	// maxFaintWork is all that is spent on an RBF margin once it has proved too
	// small for float64: the answer is known, and noisy data would use any amount.
	maxFaintWork = 5e8
	// maxActive limits the side of the solver's matrix, and so its memory.
	maxActive = 2100
)

// budget counts work, and paces it.
type budget struct {
	meter func(work int) bool
	left  int64
	// stopped says that the work is no longer wanted.
	stopped bool
}

func newBudget(pace job.Pace) *budget {
	return &budget{meter: pace.Meter(), left: maxWork}
}

// spend records some work, and reports whether to go on.
func (b *budget) spend(work int) bool {
	b.left -= int64(work)
	if !b.meter(work) {
		b.stopped = true
	}
	return b.ok()
}

func (b *budget) ok() bool { return b.left > 0 && !b.stopped }

// limit leaves at most the given work.
func (b *budget) limit(work int64) { b.left = min(b.left, work) }
