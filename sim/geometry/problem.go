package geometry

import (
	"math"
	"math/big"
	"slices"

	"perceptronlab/sim"
)

// constraint asks that a point's own class outscore one rival. In Kesler's
// construction it is the vector z that has x/√2 in its own class's block and
// −x/√2 in the rival's. With two classes that is y·x in all but name, so they
// need no code of their own.
type constraint struct{ point, own, rival int }

// side is 1 for the constraint's own class, −1 for its rival and 0 for the rest.
func (c constraint) side(class int) int {
	switch class {
	case c.own:
		return 1
	case c.rival:
		return -1
	}
	return 0
}

// coupling is the inner product of two constraints over that of their points.
func (c constraint) coupling(other constraint) float64 {
	return float64(c.side(other.own)-c.side(other.rival)) / 2
}

// biasKind says what part the bias plays in a problem.
type biasKind int

const (
	noBias   biasKind = iota
	freeBias          // b is not counted in the length of the weights
	unitBias          // b is the weight of one more feature, which is always 1
)

// problem is a set of constraints on the points of some feature space.
type problem struct {
	work     *budget
	data     sim.Data
	kernel   sim.Kernel
	features sim.Features
	degree   int
	// monomials lists the axes of each feature past the coordinates.
	monomials [][]int
	// x holds width rounded features for each point of data.
	x     []float64
	width int
	// reach holds the largest size of each of those features.
	reach []float64
	r2    *big.Float
	// tame says that R² is so far above underflow that float64 errors can be
	// bounded as shares of it.
	tame bool

	bias biasKind
	// class holds each point's class, from 0. If it is longer than data, the
	// last point is the origin of the feature space.
	class   []int
	classes int
	// answerOnly says that any separator will do, and the margin is not wanted.
	answerOnly bool

	// screened and columns are the memory that one screen leaves to the next.
	screened []float64
	columns  map[int][]float64
}

// newProblem lifts the points to their features. The caller sets the classes
// and the bias.
func newProblem(data sim.Data, s *sim.Settings, work *budget) *problem {
	p := &problem{work: work, data: data, kernel: s.Kernel, degree: s.Degree, x: data.X}
	if p.hasKernel() {
		p.degree = 1
	}
	p.features = sim.NewFeatures(data.Dim, p.degree)
	p.width = p.features.Len()
	p.monomials = listMonomials(p.features, data.Dim)
	if p.degree > 1 {
		p.x = make([]float64, 0, data.Len()*p.width)
		for i := 0; i < data.Len() && work.spend(4*p.width+callCost); i++ {
			p.x = p.features.Append(p.x, data.Point(i))
		}
	}
	p.measure()
	return p
}

func listMonomials(features sim.Features, dim int) (monomials [][]int) {
	for k := dim; k < features.Len(); k++ {
		monomials = append(monomials, features.Axes(k))
	}
	return monomials
}

// measure finds reach, r2 and tame.
func (p *problem) measure() {
	p.reach, p.r2 = make([]float64, p.width), new(big.Float)
	farthest, largest := 0, 0.0
	for i := 0; i < p.data.Len() && p.work.spend(3*p.width+8); i++ {
		x := p.rounded(i)
		for k, v := range x {
			if v = math.Abs(v); v > p.reach[k] {
				p.reach[k] = v
			}
		}
		if length2 := dot(x, x); length2 > largest {
			farthest, largest = i, length2
		}
	}
	if p.data.Len() == 0 || !p.work.ok() {
		return
	}
	precise := newSpace(p, arithmetic[*big.Float](wide{p.work, resultBits}))
	include := func(i int) {
		if x := precise.vector(i); p.work.ok() {
			if length2 := precise.inner(x, x); length2.Cmp(p.r2) > 0 {
				p.r2 = length2
			}
		}
	}
	include(farthest)
	const tiny = 1e-120
	if largest < tiny && p.kernel.Type != sim.RBF {
		// The squares may have underflowed, and hidden the farthest point.
		for i := 0; i < p.data.Len() && p.work.spend(p.width); i++ {
			if slices.ContainsFunc(p.data.Point(i), func(v float64) bool { return v != 0 }) {
				include(i)
			}
		}
	}
	p.tame = p.r2.Sign() == 0 || toFloat(p.r2) >= tiny
}

func (p *problem) hasKernel() bool { return p.kernel.Type != "" }

func (p *problem) isOrigin(point int) bool { return point == p.data.Len() }

func (p *problem) rounded(point int) []float64 { return p.x[point*p.width : (point+1)*p.width] }

// rows is the number of scores that a point has. Only differences matter, so
// the last class always scores 0.
func (p *problem) rows() int { return p.classes - 1 }

// roundings bounds the error of one inner product, that of reading the
// decimals included, in units of R²·2^−bits.
func (p *problem) roundings() float64 {
	const perFactor = decimalRoundings + 1
	switch p.kernel.Type {
	case sim.Polynomial:
		return float64(p.kernel.Degree * (p.width + 3*perFactor))
	case sim.RBF:
		// The kernel's slope is under √γ, and each point is misread in
		// proportion to its distance from the origin.
		misread := 2 * perFactor * math.Sqrt(p.kernel.Gamma*dot(p.reach, p.reach))
		return float64(p.width+2*perFactor+decayRoundings) + float64(misread)
	}
	return float64(p.width + 2*p.degree*perFactor)
}

// firstGuess returns weighted constraints for the solver to start from. With a
// free bias they balance, and link every class.
func (p *problem) firstGuess() guess {
	first := constraint{0, p.class[0], (p.class[0] + 1) % p.classes}
	if p.bias != freeBias {
		return guess{[]constraint{first}, []float64{1}}
	}
	g := guess{[]constraint{first}, []float64{0.5}}
	for class := range p.classes {
		if class == first.own {
			continue
		}
		weight := 0.0
		if class == first.rival {
			weight = 0.5
		}
		g.active = append(g.active, constraint{slices.Index(p.class, class), class, first.own})
		g.weights = append(g.weights, weight)
	}
	return g
}

// guess is a convex combination of constraints.
type guess struct {
	active  []constraint
	weights []float64
}
