package geometry

import (
	"math"
	"math/big"
	"slices"

	"perceptronlab/sim"
)

// The relative errors that are allowed in a margin.
const (
	// promised keeps a bound, which goes as 1/γ² and is rounded up, within 1e-7.
	promised = 2e-8
	// polished is sought where it is cheap, so that 117 comes out as 117.
	polished = 1e-17
	// cheapPolish is the most multiply-adds of a factoring that count as cheap.
	cheapPolish = 20_000
)

// outcome is what has been proved of a problem.
type outcome struct {
	separable bool
	widest    *widest
	crossing  *guess
	// last is where the search ended.
	last guess
}

// widest is a boundary of widest margin, on which the nearest points score 1.
type widest struct {
	// length2 is the squared length of the weights, and so 1/γ².
	length2 *big.Float
	// uncertainty bounds the relative error of γ.
	uncertainty float64
	// w and b have a row for each class but the last. With a kernel w is nil.
	w [][]float64
	b []float64
	// support holds the constraints that matter, weighted by their α.
	support guess
}

// solve searches in ever longer arithmetic, each taking over where the last
// gave up, until it has proved a crossing or measured the margin.
func (p *problem) solve(from outcome) outcome {
	out := outcome{separable: from.separable, last: from.last}
	done := p.tame && (attempt(p, single{p.work}, &out, primes[0]) || attempt(p, double{p.work}, &out, primes[1]))
	for k, precision := range []int{256, 1024, 4096} {
		// Polish alone is never worth math/big.
		done = done || out.widest != nil || attempt(p, wide{p.work, precision}, &out, primes[2+k])
	}
	return out
}

// attempt searches in one arithmetic, adds what it proves to out, and reports
// whether the search is over.
func attempt[T any](p *problem, f arithmetic[T], out *outcome, prime int64) bool {
	if !p.work.ok() {
		return true
	}
	s := newSolver(p, f)
	if (out.last.active == nil || !s.load(out.last)) && !s.load(p.firstGuess()) {
		return !p.work.ok()
	}
	for !s.collapsed() && p.work.ok() {
		plane := s.plane()
		violated, shortfall := plane.scan()
		if shortfall < 0.999 && p.work.ok() {
			out.separable = true
			if p.answerOnly {
				return true
			}
		}
		if len(violated) == 0 {
			if uncertainty := plane.uncertainty(shortfall); uncertainty <= promised && p.work.ok() {
				out.widest = plane.widest(uncertainty)
			}
			break
		}
		if !s.improve(violated) {
			break
		}
	}
	out.last = s.guess()
	switch k := len(s.active); {
	case out.widest != nil:
		return out.widest.uncertainty <= polished || k*k*(k+p.width) > cheapPolish
	case !s.collapsed(): // The margin is real, but needs more digits.
	case p.kernel.Type == sim.RBF:
		p.work.limit(maxFaintWork)
	case !out.separable && p.work.ok():
		out.crossing = p.proveCrossing(out.last.active, prime)
	}
	return out.crossing != nil
}

// widest rounds the plane to float64. What moves no score by more than rounding
// could have is a trace of the arithmetic, and is reported as the 0 that it is.
func (p *plane[T]) widest(uncertainty float64) *widest {
	f := p.f
	out := &widest{length2: f.toBig(p.total), uncertainty: uncertainty, b: floats(f, p.b)}
	trace := min(math.Sqrt(uncertainty), 1e-12)
	for r, b := range out.b {
		if math.Abs(b) < trace {
			out.b[r] = 0
		}
	}
	for _, row := range p.w {
		w := floats(f, row)
		for k := range w {
			if p.tame && math.Abs(w[k])*p.reach[k] < trace && math.Abs(w[k]) < trace*math.Sqrt(f.float(p.total)) {
				w[k] = 0
			}
		}
		out.w = append(out.w, w)
	}
	for j, m := range p.active {
		if f.float(f.mul(p.alpha[j], p.scale)) > max(trace, uncertainty) {
			out.support.active = append(out.support.active, m.constraint)
			out.support.weights = append(out.support.weights, f.float(p.alpha[j]))
		}
	}
	return out
}

func (w *widest) margin() float64 {
	length := new(big.Float).Sqrt(w.length2)
	return toFloat(length.Quo(big.NewFloat(1), length))
}

// points lists the support's points, less the origin, in rising order.
func (w *widest) points(p *problem) (points []int) {
	for _, c := range w.support.active {
		if !p.isOrigin(c.point) {
			points = append(points, c.point)
		}
	}
	slices.Sort(points)
	return slices.Compact(points)
}
