// Package num treats a float64 as the short decimal that somebody typed.
package num

import (
	"math"
	"math/big"
	"strconv"
)

// ExactLimit is the size below which float64 holds every whole number.
const ExactLimit = 1 << 53

// maxPlaces is the last power of ten that float64 holds exactly.
const maxPlaces = 22

// Places returns the fewest decimal places that write all the values. It
// reports false if that takes more than 15 significant digits for one of them.
func Places(values ...float64) (places int, ok bool) {
	scale, largest := 1.0, 0.0
	for _, v := range values {
		if size := math.Abs(v); size > largest {
			largest = size
		}
		for math.RoundToEven(v*scale)/scale != v {
			if places++; places > maxPlaces {
				return 0, false
			}
			scale *= 10
		}
	}
	return places, largest*scale <= 1e15
}

// Scale returns the whole number v·10^places, for a v that has no more places.
func Scale(v float64, places int) float64 {
	return math.RoundToEven(v * math.Pow10(places))
}

// Unscale returns the float64 nearest to v/10^places. Zero loses its sign.
func Unscale(v float64, places int) float64 {
	if places > maxPlaces {
		v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'f', -1, 64)+"e-"+strconv.Itoa(places), 64)
		return v + 0
	}
	return v/math.Pow10(places) + 0
}

// Snap rounds v to the given decimal places. Negative places round to tens,
// hundreds and so on.
func Snap(v float64, places int) float64 {
	if places < 0 {
		unit := math.Pow10(-places)
		return math.RoundToEven(v/unit)*unit + 0
	}
	return Unscale(Scale(v, places), places)
}

// Round keeps the given number of significant digits.
func Round(v float64, digits int) float64 {
	v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'e', digits-1, 64), 64)
	return v
}

// AllZero reports whether every value of every row is 0.
func AllZero(rows ...[]float64) bool {
	for _, row := range rows {
		for _, v := range row {
			if v != 0 {
				return false
			}
		}
	}
	return true
}

// Rat returns the shortest decimal that reads back as the finite v, as a fraction.
func Rat(v float64) *big.Rat {
	r, _ := new(big.Rat).SetString(strconv.FormatFloat(v, 'e', -1, 64))
	return r
}

// Affine returns w·x + b as it comes out by hand from the decimals as written.
// Only a sum of many long decimals, which nobody works by hand, is left to float64.
func Affine(w, x []float64, b float64) float64 {
	wPlaces, wShort := Places(w...)
	xPlaces, xShort := Places(x...)
	bPlaces, bShort := Places(b)
	wPlaces = max(wPlaces, bPlaces-xPlaces)
	whole, rounded := Scale(b, wPlaces+xPlaces), 0.0
	size := math.Abs(whole)
	for k := range w {
		term := Scale(w[k], wPlaces) * Scale(x[k], xPlaces)
		whole, size, rounded = whole+term, size+math.Abs(term), rounded+w[k]*x[k]
	}
	if wShort && xShort && bShort && size < ExactLimit/2 {
		return Unscale(whole, wPlaces+xPlaces)
	}
	if len(w) > 100 {
		return rounded + b
	}
	sum := Rat(b)
	for k := range w {
		term := Rat(w[k])
		sum.Add(sum, term.Mul(term, Rat(x[k])))
	}
	v, _ := sum.Float64()
	return v
}
