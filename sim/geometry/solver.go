package geometry

import (
	"math"
	"math/big"
	"slices"

	"perceptronlab/sim"
)

// solver is Wolfe's method for the point p = Σ λ·z of the constraints' hull
// that is nearest the origin. ‖p‖ is the widest margin and p the normal of its
// boundary; p = 0 means that there is none. A free bias adds the condition that
// each class carry as much weight as is set against it, and is its multiplier.
//
// It sees the constraints only through their inner products, and only a few at
// a time: the active ones, which carry weight, and a pool of candidates.
type solver[T any] struct {
	*space[T]
	factor  factor[T]
	active  []member[T]
	weights []T
	pool    []member[T]

	// level is ‖p‖², which is also the score of every active constraint.
	level T
	// offsets holds the free bias of each class, at the scale of p.
	offsets []T
	// scale is at least the largest ‖z‖². The factor holds the inner products
	// plus scale·AᵀA, which is definite and has the same minimum.
	scale T
	// unit is 2^−bits, and noise the likely error of a score.
	unit, noise T
	// idle counts the steps since level last fell below record.
	record T
	idle   int
	// cursor is where the last scan in full precision left off.
	cursor int
}

// member is a constraint with its point's features.
type member[T any] struct {
	constraint
	x []T
	// products holds, while in the pool, the inner product with each active one.
	products []T
}

// maxIdle ends a search that rounding has sent round in circles.
const maxIdle = 200

func newSolver[T any](p *problem, f arithmetic[T]) *solver[T] {
	s := &solver[T]{space: newSpace(p, f), scale: f.fromBig(p.r2)}
	if p.bias == unitBias || p.r2.Sign() == 0 {
		s.scale = f.add(s.scale, f.of(1))
	}
	s.unit = f.fromBig(new(big.Float).SetMantExp(big.NewFloat(1), -f.bits()))
	s.noise = f.mul(f.mul(s.scale, s.unit), f.of(8*math.Sqrt(p.roundings())))
	return s
}

// load starts afresh from a guess. It fails if, in this arithmetic, the guess's
// constraints are not independent.
func (s *solver[T]) load(g guess) bool {
	s.factor = factor[T]{f: s.f, border: make([][]T, len(s.equations(constraint{})))}
	s.active, s.weights, s.pool = nil, nil, nil
	s.record, s.idle = s.scale, 0
	for j, c := range g.active {
		if !s.enter(s.candidate(member[T]{constraint: c, x: s.vector(c.point)})) {
			return false
		}
		s.weights[j] = s.f.of(g.weights[j])
	}
	s.descend()
	return true
}

// guess returns the present state, for another solver to load.
func (s *solver[T]) guess() guess {
	g := guess{weights: floats(s.f, s.weights)}
	for j, m := range s.active {
		g.active = append(g.active, m.constraint)
		if !finite(g.weights[j]) {
			g.weights[j] = 0
		}
	}
	return g
}

// collapsed reports whether p is too short to tell from 0.
func (s *solver[T]) collapsed() bool { return !s.f.less(s.noise, s.level) }

// improve finds the nearest point of the hull of the active constraints and
// the given ones. It reports whether it is worth calling again.
func (s *solver[T]) improve(violated []constraint) bool {
	s.pool = s.pool[:0]
	for _, c := range violated {
		s.pool = append(s.pool, s.candidate(member[T]{constraint: c, x: s.vector(c.point)}))
	}
	moved := false
	for s.idle < maxIdle && !s.collapsed() && s.work.ok() {
		worst := s.worst()
		if worst < 0 {
			break
		}
		m := s.pool[worst]
		s.pool = without(s.pool, worst)
		if !s.enter(m) {
			continue
		}
		s.descend()
		moved = true
		if s.idle++; s.f.less(s.level, s.record) {
			s.record, s.idle = s.level, 0
		}
	}
	return moved && s.idle < maxIdle
}

// worst returns the candidate that scores least, or −1 if none is below level.
func (s *solver[T]) worst() int {
	f := s.f
	worst, lowest := -1, f.sub(s.level, s.noise)
	for at, m := range s.pool {
		score := f.add(f.dot(m.products, s.weights), f.sub(s.offsets[m.own], s.offsets[m.rival]))
		if f.less(score, lowest) {
			worst, lowest = at, score
		}
	}
	return worst
}

// descend moves to the nearest point of the active constraints' affine hull.
// Where that would turn a weight negative it stops short, drops that
// constraint, and tries again.
func (s *solver[T]) descend() {
	f := s.f
	for {
		target, multipliers := s.factor.minimise()
		blocker, step := s.blocker(target)
		if blocker < 0 || !s.work.ok() {
			s.weights, s.level = target, f.sub(multipliers[0], s.scale)
			s.offsets = make([]T, s.classes)
			for class, v := range multipliers[1:] {
				s.offsets[class] = neg(f, v)
			}
			return
		}
		f.addScaled(target, f.of(-1), s.weights)
		f.addScaled(s.weights, step, target)
		s.leave(blocker)
	}
}

// blocker returns the first weight to reach 0 on the way to target, or −1, and
// the share of the way that is free.
func (s *solver[T]) blocker(target []T) (blocker int, step T) {
	var zero T
	f := s.f
	blocker = -1
	for j, v := range target {
		if !f.less(v, zero) {
			continue
		}
		share := zero
		if f.less(zero, s.weights[j]) {
			share = f.quo(s.weights[j], f.sub(s.weights[j], v))
		}
		switch {
		case blocker >= 0 && !f.less(share, step):
		case s.bias == freeBias && s.isBridge(j):
			target[j] = zero
		default:
			blocker, step = j, share
		}
	}
	return blocker, step
}

// isBridge reports whether active constraint j is the only link between two
// groups of classes. Balance holds its weight at 0, whatever rounding says, and
// without it the biases would be undetermined.
func (s *solver[T]) isBridge(j int) bool {
	var reached [sim.MaxClasses]bool
	reached[s.active[j].own] = true
	for range s.classes {
		s.work.spend(callCost)
		for at := range s.active {
			if c := s.active[at].constraint; at != j && (reached[c.own] || reached[c.rival]) {
				reached[c.own], reached[c.rival] = true, true
			}
			if reached[s.active[j].rival] {
				return false
			}
		}
	}
	return true
}

// enter makes a candidate active, with no weight yet, unless it depends on the others.
func (s *solver[T]) enter(m member[T]) bool {
	f := s.f
	if len(s.active) == maxActive {
		s.work.limit(0)
	}
	row := slices.Clone(m.products)
	for j := range row {
		row[j] = f.add(row[j], s.penalty(m.constraint, s.active[j].constraint))
	}
	corner := f.add(s.product(&m, &m), s.penalty(m.constraint, m.constraint))
	floor := f.mul(f.mul(s.scale, s.unit), f.of(8))
	if !s.work.ok() || !s.factor.grow(row, corner, s.equations(m.constraint), floor) {
		return false
	}
	for at := range s.pool {
		s.pool[at].products = append(s.pool[at].products, s.product(&s.pool[at], &m))
	}
	m.products = nil
	s.active, s.weights = append(s.active, m), append(s.weights, f.of(0))
	return true
}

// leave drops active constraint j. The next scan finds it again if it is needed.
func (s *solver[T]) leave(j int) {
	s.factor.shrink(j)
	s.active, s.weights = without(s.active, j), without(s.weights, j)
	for at := range s.pool {
		s.pool[at].products = without(s.pool[at].products, j)
	}
}

func (s *solver[T]) candidate(m member[T]) member[T] {
	m.products = make([]T, len(s.active), len(s.active)+8)
	for j := range s.active {
		m.products[j] = s.product(&m, &s.active[j])
	}
	return m
}

// product returns the inner product of two constraints.
func (s *solver[T]) product(a, b *member[T]) T {
	coupling := a.coupling(b.constraint)
	if coupling == 0 {
		return s.f.of(0)
	}
	inner := s.inner(a.x, b.x)
	if s.bias == unitBias {
		inner = s.f.add(inner, s.f.of(1))
	}
	return s.f.mul(inner, s.f.of(coupling))
}

// equations returns a constraint's column of A: the weights sum to 1 and, with
// a free bias, balance in each class.
func (s *solver[T]) equations(c constraint) []T {
	column := []T{s.f.of(1)}
	for class := 0; s.bias == freeBias && class < s.rows(); class++ {
		column = append(column, s.f.of(float64(c.side(class))))
	}
	return column
}

// penalty returns an entry of scale·AᵀA.
func (s *solver[T]) penalty(a, b constraint) T {
	sum := 1
	for class := 0; s.bias == freeBias && class < s.rows(); class++ {
		sum += a.side(class) * b.side(class)
	}
	return s.f.mul(s.scale, s.f.of(float64(sum)))
}
