package geometry

import (
	"math"
	"math/big"
)

// solveExactly finds a solution of Mλ = (1, 0, …, 0) in fractions. It returns
// that rounded if it has no negative entry, and otherwise nil. M may have any
// shape and rank, and nil entries stand for 0.
//
// This is Dixon's method: solve modulo a prime, lift the solution one digit at
// a time, and read fractions off the digits. Unlike elimination in fractions,
// its inner loops are all in machine words. The proof is not the method but
// the substitution at the end.
func solveExactly(system [][]*big.Int, prime int64, work *budget) []float64 {
	if !work.ok() {
		return nil
	}
	rows := make([]digitRow, len(system))
	for r, row := range system {
		rows[r] = toDigits(row, prime, work)
	}
	e := eliminate(rows, prime, work)
	if e == nil {
		return nil
	}
	l := newLifting(rows, e, work)
	if x := l.advance(); !solvesModulo(rows, x, prime, work) {
		return nil
	}
	for digits, next := 1, 2; work.ok(); digits++ {
		if digits == next {
			next += 1 + next/3
			numerators, denominator := l.fractions()
			switch wrong := firstUnmet(system, numerators, denominator, work); {
			case wrong < 0:
				return roundWeights(numerators, denominator, work)
			case !e.chose(wrong):
				return nil
			}
		}
		l.advance()
	}
	return nil
}

func solvesModulo(rows []digitRow, x []int32, prime int64, work *budget) bool {
	for _, row := range rows[1:] {
		if wholeDot(row[0], x)%prime != 0 || !work.spend(len(x)) {
			return false
		}
	}
	return true
}

func (e *echelon) chose(row int) bool {
	for _, step := range e.steps {
		if step.row == row {
			return true
		}
	}
	return false
}

// lifting solves an echelon's rows modulo ever higher powers of its prime.
type lifting struct {
	*echelon
	work *budget
	rows []digitRow
	// residuals holds the digits of what each row still lacks, over modulus.
	residuals [][]int64
	solution  []big.Int
	modulus   *big.Int
}

func newLifting(rows []digitRow, e *echelon, work *budget) *lifting {
	l := &lifting{echelon: e, work: work, rows: rows, solution: make([]big.Int, e.width), modulus: big.NewInt(1)}
	for _, step := range e.steps {
		l.residuals = append(l.residuals, make([]int64, len(rows[step.row])))
	}
	l.residuals[0][0] = 1
	return l
}

// advance finds the next digit of each unknown, and returns them.
func (l *lifting) advance() []int32 {
	targets := make([]int64, len(l.steps))
	for at, residual := range l.residuals {
		targets[at] = residual[0]
	}
	x := l.solve(targets, l.work)
	for at, residual := range l.residuals {
		// The lowest digit cancels, and the rest move down one place.
		carried := int64(0)
		for t, digits := range l.rows[l.steps[at].row] {
			sum := residual[t] - wholeDot(digits, x) + carried
			if carried = sum / l.prime; t > 0 {
				residual[t-1] = sum % l.prime
			}
			l.work.spend(len(x) + callCost)
		}
		residual[len(residual)-1] = carried
	}
	var digit, term big.Int
	for j, v := range x {
		l.solution[j].Add(&l.solution[j], term.Mul(l.modulus, digit.SetInt64(int64(v))))
		l.work.spend(productCost(l.modulus, &digit))
	}
	l.modulus.Mul(l.modulus, digit.SetInt64(l.prime))
	return x
}

// fractions returns small fractions that agree with the digits so far, over a
// common positive denominator, or nil if more digits are needed.
func (l *lifting) fractions() (numerators []*big.Int, denominator *big.Int) {
	limit := (l.modulus.BitLen() - 2) / 2
	denominator = big.NewInt(1)
	for j := range l.solution {
		value := new(big.Int).Mul(&l.solution[j], denominator)
		if !l.work.spend(2 * productCost(l.modulus, denominator)) {
			return nil, nil
		}
		numerator, factor := l.fraction(value.Mod(value, l.modulus), limit)
		if denominator.Mul(denominator, factor).BitLen() > limit {
			return nil, nil
		}
		if factor.BitLen() > 1 {
			for _, earlier := range numerators {
				l.work.spend(productCost(earlier, factor))
				earlier.Mul(earlier, factor)
			}
		}
		numerators = append(numerators, numerator)
	}
	return numerators, denominator
}

// fraction runs Euclid's algorithm until it has a numerator of at most limit
// bits that is value·denominator, modulo the modulus.
func (l *lifting) fraction(value *big.Int, limit int) (numerator, denominator *big.Int) {
	before, numerator := new(big.Int).Set(l.modulus), value
	earlier, denominator := new(big.Int), big.NewInt(1)
	var quotient, term big.Int
	for numerator.BitLen() > limit && l.work.spend(4*productCost(before, &quotient)) {
		quotient.QuoRem(before, numerator, before)
		earlier.Sub(earlier, term.Mul(&quotient, denominator))
		before, numerator, earlier, denominator = numerator, before, denominator, earlier
	}
	if denominator.Sign() < 0 {
		return numerator.Neg(numerator), denominator.Neg(denominator)
	}
	return numerator, denominator
}

// firstUnmet returns the first equation that the fractions fail, or −1.
func firstUnmet(system [][]*big.Int, numerators []*big.Int, denominator *big.Int, work *budget) int {
	if numerators == nil {
		return 0
	}
	var sum, term big.Int
	sum.Neg(denominator)
	for r, row := range system {
		for j, v := range row {
			if v != nil && work.spend(productCost(v, numerators[j])) {
				sum.Add(&sum, term.Mul(v, numerators[j]))
			}
		}
		if sum.Sign() != 0 || !work.ok() {
			return r
		}
	}
	return -1
}

// roundWeights returns nil if a weight is negative. A positive one stays positive.
func roundWeights(numerators []*big.Int, denominator *big.Int, work *budget) []float64 {
	f := wide{work, resultBits}
	weights, total := make([]float64, len(numerators)), f.fresh().SetInt(denominator)
	for j, v := range numerators {
		if v.Sign() < 0 {
			return nil
		}
		if v.Sign() > 0 {
			weights[j] = max(f.float(f.quo(f.fresh().SetInt(v), total)), math.SmallestNonzeroFloat64)
		}
	}
	return weights
}
