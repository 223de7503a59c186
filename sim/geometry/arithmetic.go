package geometry

import (
	"math"
	"math/big"

	"perceptronlab/sim"
)

// arithmetic is floating point of some precision, on immutable values whose
// zero value is 0. The inner loops are its own, so that the generic code above
// it runs at the speed of plain loops.
//
// It charges its work to a budget. Once that is spent dot and addScaled do
// nothing, so a result counts only if the budget is still ok afterwards.
type arithmetic[T any] interface {
	// bits is such that no operation has a relative error above 2^−bits.
	bits() int
	of(v float64) T
	// decimal returns the decimal that v was written as, within decimalRoundings.
	decimal(v float64) T
	fromBig(v *big.Float) T
	float(v T) float64
	toBig(v T) *big.Float

	add(a, b T) T
	sub(a, b T) T
	mul(a, b T) T
	quo(a, b T) T
	// less is false if either side is NaN.
	less(a, b T) bool
	// decay returns exp(−v) for v ≥ 0, within decayRoundings·2^−bits.
	decay(v T) T

	dot(u, v []T) T
	// addScaled adds a·v to u.
	addScaled(u []T, a T, v []T)
}

var (
	_ arithmetic[float64] = single{}
	_ arithmetic[pair]    = double{}
)

// The errors of two operations, in units of 2^−bits.
const (
	decimalRoundings = 4
	decayRoundings   = 128
)

// callCost is the work charged for each loop, to cover the scalar code round it.
const callCost = 24

// single is the arithmetic of float64.
type single struct{ work *budget }

func (single) bits() int                 { return 53 }
func (single) of(v float64) float64      { return v }
func (single) decimal(v float64) float64 { return v }
func (single) float(v float64) float64   { return v }
func (single) toBig(v float64) *big.Float {
	return new(big.Float).SetPrec(resultBits).SetFloat64(v)
}
func (single) fromBig(v *big.Float) float64 { return toFloat(v) }
func (single) add(a, b float64) float64     { return a + b }
func (single) sub(a, b float64) float64     { return a - b }
func (single) mul(a, b float64) float64     { return float64(a * b) }
func (single) quo(a, b float64) float64     { return a / b }
func (single) less(a, b float64) bool       { return a < b }
func (single) decay(v float64) float64      { return math.Exp(-v) }

func (s single) dot(u, v []float64) float64 {
	if !s.work.spend(len(u) + callCost) {
		return 0
	}
	return dot(u, v)
}

func (s single) addScaled(u []float64, a float64, v []float64) {
	if s.work.spend(len(u) + callCost) {
		sim.AddScaled(u, a, v)
	}
}

// dot keeps four sums, so that no addition waits for the one before it.
func dot(u, v []float64) float64 {
	v = v[:len(u)]
	var a, b, c, d float64
	k := 0
	for ; k+4 <= len(u); k += 4 {
		p, q := u[k:k+4:k+4], v[k:k+4:k+4]
		a += float64(p[0] * q[0])
		b += float64(p[1] * q[1])
		c += float64(p[2] * q[2])
		d += float64(p[3] * q[3])
	}
	for ; k < len(u); k++ {
		a += float64(u[k] * v[k])
	}
	return (a + b) + (c + d)
}

// decaySeries returns exp(−v): it halves v to under 1/16, sums Taylor's series,
// and squares the sum back.
func decaySeries[T any](f arithmetic[T], v T) T {
	size := f.float(v)
	if !(size < float64(f.bits())) {
		return f.of(0)
	}
	_, exponent := math.Frexp(size)
	halvings := max(0, exponent+4)
	v = f.mul(v, f.of(math.Ldexp(1, -halvings)))
	terms := 1
	for gained := 0; gained < f.bits()+4; terms++ {
		gained += 4 + math.Ilogb(float64(terms))
	}
	one := f.of(1)
	sum := one
	for k := terms; k >= 1; k-- {
		sum = f.sub(one, f.quo(f.mul(sum, v), f.of(float64(k))))
	}
	for range halvings {
		sum = f.mul(sum, sum)
	}
	return sum
}

func neg[T any](f arithmetic[T], v T) T {
	var zero T
	return f.sub(zero, v)
}

func abs[T any](f arithmetic[T], v T) T {
	var zero T
	if f.less(v, zero) {
		return f.sub(zero, v)
	}
	return v
}

func floats[T any](f arithmetic[T], values []T) []float64 {
	out := make([]float64, len(values))
	for k, v := range values {
		out[k] = f.float(v)
	}
	return out
}

func finite(v float64) bool { return math.Abs(v) <= math.MaxFloat64 }
