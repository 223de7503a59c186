package geometry

import (
	"math"
	"math/big"
	"strconv"
)

// pair is the number hi + lo, where lo is below hi's last digit.
type pair struct{ hi, lo float64 }

// double is Dekker's double-length arithmetic: about 30 digits, for far less
// than math/big costs.
type double struct{ work *budget }

const doubleCost = 10

func (double) bits() int            { return 100 }
func (double) of(v float64) pair    { return pair{hi: v} }
func (double) float(v pair) float64 { return v.hi }

func (d double) decimal(v float64) pair {
	// The power of ten for a smaller v could overflow. Beside the R of any
	// problem that this arithmetic is used for, such a v is as good as 0.
	if math.Abs(v) < 1e-200 {
		return pair{hi: v}
	}
	d.work.spend(200)
	digits, exponent := splitDecimal(v)
	hi := float64(digits)
	value, scale := pair{hi, float64(digits - int64(hi))}, pair{hi: 1}
	for left := max(exponent, -exponent); left > 0; left -= 22 {
		scale = d.mul(scale, pair{hi: math.Pow10(min(left, 22))})
	}
	if exponent < 0 {
		return d.quo(value, scale)
	}
	return d.mul(value, scale)
}

// splitDecimal writes the shortest decimal for v as digits·10^exponent.
func splitDecimal(v float64) (digits int64, exponent int) {
	var buffer [32]byte
	text := strconv.AppendFloat(buffer[:0], math.Abs(v), 'e', -1, 64)
	at, places := 0, -1
	for ; text[at] != 'e'; at++ {
		if text[at] != '.' {
			digits = digits*10 + int64(text[at]-'0')
			places++
		}
	}
	for _, c := range text[at+2:] {
		exponent = exponent*10 + int(c-'0')
	}
	if text[at+1] == '-' {
		exponent = -exponent
	}
	if v < 0 {
		digits = -digits
	}
	return digits, exponent - places
}

func (double) fromBig(v *big.Float) pair {
	hi := toFloat(v)
	return pair{hi, toFloat(new(big.Float).Sub(v, big.NewFloat(hi)))}
}

func (double) toBig(v pair) *big.Float {
	return new(big.Float).SetPrec(resultBits).Add(big.NewFloat(v.hi), big.NewFloat(v.lo))
}

func (double) add(a, b pair) pair {
	high, low := exactSum(a.hi, b.hi), exactSum(a.lo, b.lo)
	high = carry(high.hi, high.lo+low.hi)
	return carry(high.hi, high.lo+low.lo)
}

func (d double) sub(a, b pair) pair { return d.add(a, pair{-b.hi, -b.lo}) }

// mul splits its factors rather than call math.FMA, which WebAssembly emulates.
func (double) mul(a, b pair) pair {
	a1, a2 := halves(a.hi)
	b1, b2 := halves(b.hi)
	hi := float64(a.hi * b.hi)
	lo := float64(a1*b1) - hi + float64(a1*b2) + float64(a2*b1) + float64(a2*b2)
	return carry(hi, lo+(float64(a.hi*b.lo)+float64(a.lo*b.hi)))
}

func (d double) quo(a, b pair) pair {
	first := a.hi / b.hi
	rest := d.sub(a, d.mul(b, pair{hi: first}))
	return carry(first, rest.hi/b.hi)
}

func (double) less(a, b pair) bool { return a.hi < b.hi || a.hi == b.hi && a.lo < b.lo }

func (d double) decay(v pair) pair {
	d.work.spend(80 * doubleCost)
	return decaySeries[pair](d, v)
}

func (d double) dot(u, v []pair) (sum pair) {
	if d.work.spend((len(u) + 8) * doubleCost) {
		for k, a := range u {
			sum = d.add(sum, d.mul(a, v[k]))
		}
	}
	return sum
}

func (d double) addScaled(u []pair, a pair, v []pair) {
	if d.work.spend((len(u) + 8) * doubleCost) {
		for k := range u {
			u[k] = d.add(u[k], d.mul(a, v[k]))
		}
	}
}

func exactSum(a, b float64) pair {
	sum := a + b
	part := sum - a
	return pair{sum, (a - (sum - part)) + (b - part)}
}

// carry is exactSum for |a| ≥ |b|.
func carry(a, b float64) pair {
	sum := a + b
	return pair{sum, b - (sum - a)}
}

// halves splits v into two numbers of 26 bits, whose products are exact.
func halves(v float64) (high, low float64) {
	spread := float64(v * (1<<27 + 1))
	high = spread - (spread - v)
	return high, v - high
}
