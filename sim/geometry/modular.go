package geometry

import (
	"math/big"
	"slices"
)

// primes are just under 2²⁵, so that an int64 holds a sum of maxActive products
// of digits. Each arithmetic has its own, so one that happens to divide a
// determinant only delays the proof.
var primes = [...]int64{33554393, 33554383, 33554371, 33554347, 33554341}

// digitRow is a row of whole numbers in base prime: digitRow[t][j] is digit t
// of entry j, with the entry's sign.
type digitRow [][]int32

// toDigits writes out a row in which nil stands for 0.
func toDigits(row []*big.Int, prime int64, work *budget) digitRow {
	digits := digitRow{make([]int32, len(row))}
	base := big.NewInt(prime)
	var rest, digit big.Int
	for j, v := range row {
		rest.Set(orZeroInt(v))
		for t := 0; rest.Sign() != 0 && work.spend(2*productCost(&rest, base)); t++ {
			if t == len(digits) {
				digits = append(digits, make([]int32, len(row)))
			}
			rest.QuoRem(&rest, base, &digit)
			digits[t][j] = int32(digit.Int64())
		}
	}
	return digits
}

// echelon is a largest independent set of a matrix's rows, factored modulo a prime.
type echelon struct {
	prime int64
	width int
	steps []elimination
}

// elimination is one row, less multiples of those before it, scaled so that it
// has 1 in its pivot column.
type elimination struct {
	row, column        int
	multiples, reduced []int32
	scale              int64
}

func eliminate(rows []digitRow, prime int64, work *budget) *echelon {
	e := &echelon{prime: prime, width: len(rows[0][0])}
	sums := make([]int64, e.width)
	for r := 0; r < len(rows) && len(e.steps) < e.width; r++ {
		for j, digit := range rows[r][0] {
			sums[j] = int64(digit)
		}
		step := elimination{row: r, reduced: make([]int32, e.width)}
		for _, earlier := range e.steps {
			if !work.spend(e.width + callCost) {
				return nil
			}
			multiple := sums[earlier.column] % prime
			step.multiples = append(step.multiples, int32(multiple))
			for j, v := range earlier.reduced {
				sums[j] -= multiple * int64(v)
			}
		}
		work.spend(callCost*e.width + 1000)
		if step.column = slices.IndexFunc(sums, func(v int64) bool { return v%prime != 0 }); step.column < 0 {
			continue
		}
		step.scale = inverseModulo(sums[step.column]%prime, prime)
		for j, v := range sums {
			step.reduced[j] = int32(v % prime * step.scale % prime)
		}
		e.steps = append(e.steps, step)
	}
	return e
}

// solve returns an x that gives each chosen row its target, modulo the prime.
// It is 0 outside the pivot columns.
func (e *echelon) solve(targets []int64, work *budget) []int32 {
	partial, x := make([]int32, len(e.steps)), make([]int32, e.width)
	for at, step := range e.steps {
		partial[at] = int32((targets[at] - wholeDot(step.multiples, partial)) % e.prime * step.scale % e.prime)
		work.spend(at + callCost)
	}
	for at, step := range slices.Backward(e.steps) {
		x[step.column] = int32((int64(partial[at]) - wholeDot(step.reduced, x)) % e.prime)
		work.spend(e.width + callCost)
	}
	return x
}

// inverseModulo is v^(prime − 2), by Fermat's little theorem.
func inverseModulo(v, prime int64) int64 {
	inverse := int64(1)
	for exponent := prime - 2; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			inverse = inverse * v % prime
		}
		v = v * v % prime
	}
	return inverse
}

func wholeDot(u, v []int32) (sum int64) {
	v = v[:len(u)]
	for k, a := range u {
		sum += int64(a) * int64(v[k])
	}
	return sum
}

// productCost is the work of multiplying or dividing two whole numbers.
func productCost(a, b *big.Int) int {
	return 50 + 2*(1+a.BitLen()/64)*(1+b.BitLen()/64)
}

func orZeroInt(v *big.Int) *big.Int {
	if v == nil {
		return new(big.Int)
	}
	return v
}
