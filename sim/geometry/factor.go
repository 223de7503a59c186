package geometry

import "slices"

// factor minimises λᵀHλ subject to Aλ = (1, 0, …, 0), for a positive definite H
// that gains and loses one unknown at a time. It keeps H = LDLᵀ, so that each
// change costs k² and not k³.
type factor[T any] struct {
	f arithmetic[T]
	// below[j] is column j of L, under its unit diagonal.
	below    [][]T
	diagonal []T
	// border is A·L⁻ᵀ·D⁻¹. Its rows behave like further rows of L.
	border [][]T
}

// grow adds an unknown, given its entries in H against the others, on the
// diagonal, and in A. It overwrites row. It refuses, and changes nothing, unless
// the pivot is above floor.
func (m *factor[T]) grow(row []T, corner T, equations []T, floor T) bool {
	f := m.f
	scaled := make([]T, len(row))
	for j := range row {
		f.addScaled(row[j+1:], neg(f, row[j]), m.below[j])
		scaled[j] = f.quo(row[j], m.diagonal[j])
	}
	pivot := f.sub(corner, f.dot(row, scaled))
	if !f.less(floor, pivot) {
		return false
	}
	for j, v := range scaled {
		m.below[j] = append(m.below[j], v)
	}
	m.below, m.diagonal = append(m.below, nil), append(m.diagonal, pivot)
	for r, v := range equations {
		m.border[r] = append(m.border[r], f.quo(f.sub(v, f.dot(row, m.border[r])), pivot))
	}
	return true
}

// shrink removes unknown q. The later columns absorb its own as an update of
// rank one, which is stable because it only adds.
func (m *factor[T]) shrink(q int) {
	f := m.f
	rest, share := m.below[q], m.diagonal[q]
	for j := q + 1; j < len(m.diagonal); j++ {
		lead := rest[0]
		rest = rest[1:]
		pivot := f.add(m.diagonal[j], f.mul(f.mul(share, lead), lead))
		gain := f.quo(f.mul(share, lead), pivot)
		share, m.diagonal[j] = f.mul(share, f.quo(m.diagonal[j], pivot)), pivot
		f.addScaled(rest, neg(f, lead), m.below[j])
		f.addScaled(m.below[j], gain, rest)
		for _, row := range m.border {
			row[q] = f.sub(row[q], f.mul(lead, row[j]))
			row[j] = f.add(row[j], f.mul(gain, row[q]))
		}
	}
	for j := range q {
		m.below[j] = without(m.below[j], q-j-1)
	}
	m.below, m.diagonal = without(m.below, q), without(m.diagonal, q)
	for r, row := range m.border {
		m.border[r] = without(row, q)
	}
}

// minimise returns the best λ, and the multipliers μ for which Hλ = Aᵀμ.
func (m *factor[T]) minimise() (weights, multipliers []T) {
	f := m.f
	multipliers = m.multipliers()
	weights = make([]T, len(m.diagonal))
	for r, row := range m.border {
		f.addScaled(weights, multipliers[r], row)
	}
	for j := len(weights) - 1; j >= 0; j-- {
		weights[j] = f.sub(weights[j], f.dot(m.below[j], weights[j+1:]))
	}
	return weights, multipliers
}

// multipliers solves A·H⁻¹·Aᵀ·μ = (1, 0, …, 0), which has one row a class at most.
func (m *factor[T]) multipliers() []T {
	f, size := m.f, len(m.border)
	system, scaled := make([][]T, size), make([]T, len(m.diagonal))
	for r, row := range m.border {
		for j, v := range row {
			scaled[j] = f.mul(v, m.diagonal[j])
		}
		system[r] = make([]T, size+1)
		for c, other := range m.border {
			system[r][c] = f.dot(scaled, other)
		}
	}
	system[0][size] = f.of(1)
	for c, pivot := range system {
		for r, row := range system {
			if r != c {
				f.addScaled(row, neg(f, f.quo(row[c], pivot[c])), pivot)
			}
		}
	}
	solution := make([]T, size)
	for r, row := range system {
		solution[r] = f.quo(row[size], row[r])
	}
	return solution
}

func without[E any](list []E, at int) []E { return slices.Delete(list, at, at+1) }
