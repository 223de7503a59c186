package geometry

import "perceptronlab/sim/job"

// The limits on one verdict. Work is counted in float64 multiply-adds, never in
// time, so that a slow machine gives the same answer as a fast one.
const (
	maxWork = 60e9
	// With an RBF kernel the answer is known at once, and noisy data would use
	// any amount of work on the margin. It gets maxRBFWork, and no more than
	// maxFaintWork once it has proved too small for float64.
	maxRBFWork   = 8e9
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
