package geometry

import "perceptronlab/sim"

// space gives a problem's points and inner products in one arithmetic.
type space[T any] struct {
	*problem
	f arithmetic[T]
	// parameter is the kernel's C or Gamma.
	parameter T
	gap       []T
}

func newSpace[T any](p *problem, f arithmetic[T]) *space[T] {
	s := &space[T]{problem: p, f: f, parameter: f.decimal(p.kernel.C)}
	if p.kernel.Type == sim.RBF {
		s.parameter, s.gap = f.decimal(p.kernel.Gamma), make([]T, p.width)
	}
	return s
}

// vector returns a point's features, or nil for the origin of the feature space.
func (s *space[T]) vector(point int) []T {
	if s.isOrigin(point) {
		return nil
	}
	if x, ok := any(s.rounded(point)).([]T); ok {
		return x
	}
	x := make([]T, 0, s.width)
	for _, v := range s.data.Point(point) {
		x = append(x, s.f.decimal(v))
	}
	for _, axes := range s.monomials {
		product := x[axes[0]]
		for _, axis := range axes[1:] {
			product = s.f.mul(product, x[axis])
		}
		x = append(x, product)
	}
	s.work.spend(len(s.monomials) * s.degree * doubleCost)
	return x
}

// inner returns K(u, v).
func (s *space[T]) inner(u, v []T) T {
	f := s.f
	if u == nil || v == nil {
		return f.of(0)
	}
	switch s.kernel.Type {
	case sim.Polynomial:
		base := f.add(f.dot(u, v), s.parameter)
		power := f.of(1)
		for range s.kernel.Degree {
			power = f.mul(power, base)
		}
		return power
	case sim.RBF:
		copy(s.gap, u)
		f.addScaled(s.gap, f.of(-1), v)
		return f.decay(f.mul(s.parameter, f.dot(s.gap, s.gap)))
	}
	return f.dot(u, v)
}
