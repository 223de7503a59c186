package geometry

import (
	"encoding/binary"
	"math"
	"math/big"
	"slices"

	"perceptronlab/sim"
)

// smallCrossing is the most constraints for which the exact proof is tried first.
const smallCrossing = 12

// proveCrossing looks for convex weights under which the given constraints sum
// to exactly 0. No boundary can then score them all above 0.
func (p *problem) proveCrossing(active []constraint, prime int64) *guess {
	var weights []float64
	terms, listed := p.terms()
	if listed && len(active) > smallCrossing {
		weights = enclose(equationsOf(p, active, p.roundedTerms(active, terms), negateFloat), p.work)
	}
	if weights == nil {
		var system [][]*big.Int
		if listed {
			system = equationsOf(p, active, p.exactTerms(active, terms), negateInt)
		} else {
			system = p.gramEquations(active)
		}
		weights = solveExactly(system, prime, p.work)
	}
	if weights == nil || !p.work.ok() {
		return nil
	}
	crossing := &guess{}
	for j, weight := range weights {
		if weight > 0 {
			crossing.active, crossing.weights = append(crossing.active, active[j]), append(crossing.weights, weight)
		}
	}
	return crossing
}

// terms returns the axes of monomials that span the feature space, unless they
// are too many. A polynomial kernel only scales its monomials, and scaling
// makes or breaks no crossing.
func (p *problem) terms() (terms [][]int, listed bool) {
	dim, monomials, lowest := p.data.Dim, p.monomials, 1
	if p.hasKernel() {
		if sim.CountFeatures(dim, p.kernel.Degree) > sim.MaxFeatures {
			return nil, false
		}
		monomials, lowest = listMonomials(sim.NewFeatures(dim, p.kernel.Degree), dim), p.kernel.Degree
		if p.kernel.C > 0 {
			lowest = 0
			// The bias has the same equation, unless the origin is a point.
			if p.bias == noBias || len(p.class) > p.data.Len() {
				terms = append(terms, nil)
			}
		}
	}
	for axis := 0; axis < dim && lowest <= 1; axis++ {
		terms = append(terms, []int{axis})
	}
	for _, axes := range monomials {
		if len(axes) >= lowest {
			terms = append(terms, axes)
		}
	}
	return terms, true
}

// table holds values[k][j], term k of constraint j's point. Its first row is all
// ones. The zero value of E stands for 0.
type table[E comparable] [][]E

// equationsOf returns the rows of a system Mλ = (1, 0, …, 0) which says that the
// weights sum to 1 and that each term balances in each class. It leaves out the
// rows that plainly say nothing new.
func equationsOf[E comparable](p *problem, active []constraint, values table[E], negate func(E) E) [][]E {
	var zero E
	system := [][]E{values[0]}
	if p.bias == noBias {
		values = values[1:]
	}
	for class := range p.rows() {
		for _, term := range values {
			row, used := make([]E, len(active)), false
			for j, c := range active {
				if side := c.side(class); side != 0 && term[j] != zero {
					row[j], used = term[j], true
					if side < 0 {
						row[j] = negate(term[j])
					}
				}
			}
			if !p.work.spend(8 * callCost * len(row)) {
				return nil
			}
			if used {
				system = append(system, row)
			}
		}
	}
	return system
}

func negateFloat(v float64) float64 { return -v }
func negateInt(v *big.Int) *big.Int { return new(big.Int).Neg(v) }

// roundedTerms returns the terms in float64. One that comes near underflow, and
// so may be wrong by more than rounding, is NaN.
func (p *problem) roundedTerms(active []constraint, terms [][]int) table[float64] {
	values := table[float64]{slices.Repeat([]float64{1}, len(active))}
	for _, axes := range terms {
		row := make([]float64, len(active))
		for j, c := range active {
			if p.isOrigin(c.point) {
				continue
			}
			row[j] = 1
			for _, axis := range axes {
				v := p.data.Point(c.point)[axis]
				if v == 0 {
					row[j] = 0
					break
				}
				if row[j] *= v; min(math.Abs(v), math.Abs(row[j])) < 1e-150 {
					row[j] = math.NaN()
				}
			}
		}
		p.work.spend(8 * len(row) * len(axes))
		values = append(values, row)
	}
	return values
}

// exactTerms returns the terms as whole numbers, with each axis scaled by its
// own power of ten.
func (p *problem) exactTerms(active []constraint, terms [][]int) table[*big.Int] {
	coordinates := make([][]*big.Int, p.data.Dim)
	for axis := range coordinates {
		coordinates[axis] = p.wholeAxis(active, axis, p.places(active, axis))
	}
	one := big.NewInt(1)
	values := table[*big.Int]{slices.Repeat([]*big.Int{one}, len(active))}
	for _, axes := range terms {
		row := make([]*big.Int, len(active))
		for j, c := range active {
			if p.isOrigin(c.point) || !p.work.ok() {
				continue
			}
			product := one
			for _, axis := range axes {
				product = new(big.Int).Mul(product, coordinates[axis][j])
				p.work.spend(productCost(product, coordinates[axis][j]))
			}
			if product.Sign() != 0 {
				row[j] = product
			}
		}
		values = append(values, row)
	}
	return values
}

// places returns the decimal places that one coordinate of the points needs.
func (p *problem) places(active []constraint, axis int) (places int) {
	for _, c := range active {
		if !p.isOrigin(c.point) && p.work.spend(100) {
			_, exponent := splitDecimal(p.data.Point(c.point)[axis])
			places = max(places, -exponent)
		}
	}
	return places
}

// wholeAxis returns one coordinate of the points, times 10^places.
func (p *problem) wholeAxis(active []constraint, axis, places int) []*big.Int {
	values := make([]*big.Int, len(active))
	for j, c := range active {
		values[j] = new(big.Int)
		if !p.isOrigin(c.point) && p.work.spend(400+4*places) {
			values[j] = whole(p.data.Point(c.point)[axis], places)
		}
	}
	return values
}

func whole(v float64, places int) *big.Int {
	digits, exponent := splitDecimal(v)
	scale := powerOfTen(exponent + places)
	return scale.Mul(scale, big.NewInt(digits))
}

// gramEquations is equationsOf for a polynomial kernel with too many monomials.
// A sum of constraints is 0 if it is orthogonal to each of their points.
func (p *problem) gramEquations(active []constraint) [][]*big.Int {
	_, exponent := splitDecimal(p.kernel.C)
	places := max(0, (1-exponent)/2)
	for axis := range p.data.Dim {
		places = max(places, p.places(active, axis))
	}
	coordinates := make([][]*big.Int, p.data.Dim)
	for axis := range coordinates {
		coordinates[axis] = p.wholeAxis(active, axis, places)
	}
	constant, degree := whole(p.kernel.C, 2*places), big.NewInt(int64(p.kernel.Degree))
	values := table[*big.Int]{slices.Repeat([]*big.Int{big.NewInt(1)}, len(active))}
	var term big.Int
	for l, other := range active {
		row := make([]*big.Int, len(active))
		for j, c := range active {
			if p.isOrigin(c.point) || p.isOrigin(other.point) || !p.work.ok() {
				continue
			}
			sum := new(big.Int).Set(constant)
			for _, axis := range coordinates {
				sum.Add(sum, term.Mul(axis[l], axis[j]))
				p.work.spend(productCost(axis[l], axis[j]))
			}
			row[j] = sum.Exp(sum, degree, nil)
			p.work.spend(4 * productCost(sum, sum))
		}
		values = append(values, row)
	}
	return equationsOf(p, active, values, negateInt)
}

// repeatedPoint returns the crossing of a point that is listed in two classes, or nil.
func (p *problem) repeatedPoint() *guess {
	first := make(map[string]int)
	var key []byte
	for i := 0; i < p.data.Len() && p.work.spend(200+8*p.data.Dim); i++ {
		key = key[:0]
		for _, v := range p.data.Point(i) {
			if v == 0 {
				v = 0 // and not −0
			}
			key = binary.LittleEndian.AppendUint64(key, math.Float64bits(v))
		}
		twin, seen := first[string(key)]
		if !seen {
			first[string(key)] = i
		} else if a, b := p.class[twin], p.class[i]; a != b {
			return &guess{[]constraint{{twin, a, b}, {i, b, a}}, []float64{0.5, 0.5}}
		}
	}
	return nil
}
