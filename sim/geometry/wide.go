package geometry

import "math/big"

// resultBits is the precision of R² and γ², which may lie outside the range of
// float64 even when their ratio does not.
const resultBits = 128

// wide is the arithmetic of math/big, in which nothing underflows. Nil is 0.
type wide struct {
	work      *budget
	precision int
}

func (w wide) bits() int { return w.precision }

// cost is the work of one operation.
func (w wide) cost() int {
	words := w.precision / 64
	return 100 + 8*words + words*words/4
}

func (w wide) fresh() *big.Float {
	w.work.spend(w.cost())
	return new(big.Float).SetPrec(uint(w.precision))
}

func (w wide) of(v float64) *big.Float { return big.NewFloat(v) }

func (w wide) decimal(v float64) *big.Float {
	digits, exponent := splitDecimal(v)
	value := new(big.Float).SetInt64(digits)
	scale := new(big.Float).SetInt(powerOfTen(max(exponent, -exponent)))
	w.work.spend(4 * w.cost())
	if exponent < 0 {
		return w.quo(value, scale)
	}
	return w.mul(value, scale)
}

func (w wide) fromBig(v *big.Float) *big.Float { return v }
func (w wide) toBig(v *big.Float) *big.Float {
	return new(big.Float).SetPrec(resultBits).Set(orZero(v))
}
func (w wide) float(v *big.Float) float64     { return toFloat(orZero(v)) }
func (w wide) add(a, b *big.Float) *big.Float { return w.fresh().Add(orZero(a), orZero(b)) }
func (w wide) sub(a, b *big.Float) *big.Float { return w.fresh().Sub(orZero(a), orZero(b)) }
func (w wide) mul(a, b *big.Float) *big.Float { return w.fresh().Mul(orZero(a), orZero(b)) }
func (w wide) less(a, b *big.Float) bool      { return orZero(a).Cmp(orZero(b)) < 0 }
func (w wide) decay(v *big.Float) *big.Float  { return decaySeries[*big.Float](w, v) }

// quo gives 0 for a zero divisor, which a spent budget can leave behind, since
// math/big panics where float64 would make a NaN.
func (w wide) quo(a, b *big.Float) *big.Float {
	if orZero(b).Sign() == 0 {
		return nil
	}
	w.work.spend(w.cost())
	return w.fresh().Quo(orZero(a), b)
}

func (w wide) dot(u, v []*big.Float) *big.Float {
	sum, spare, term := w.fresh(), w.fresh(), w.fresh()
	for k := 0; k < len(u) && w.work.spend(2*w.cost()); k++ {
		// Adding in place would allocate.
		sum, spare = spare.Add(sum, term.Mul(orZero(u[k]), orZero(v[k]))), sum
	}
	return sum
}

func (w wide) addScaled(u []*big.Float, a *big.Float, v []*big.Float) {
	term := w.fresh()
	for k := 0; k < len(u) && w.work.spend(w.cost()); k++ {
		u[k] = w.add(u[k], term.Mul(orZero(a), orZero(v[k])))
	}
}

func orZero(v *big.Float) *big.Float {
	if v == nil {
		return new(big.Float)
	}
	return v
}

func toFloat(v *big.Float) float64 {
	rounded, _ := v.Float64()
	return rounded
}

func powerOfTen(exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(exponent)), nil)
}
