package num

import (
	"math"
	"testing"
)

func TestPlaces(t *testing.T) {
	for _, c := range []struct {
		values []float64
		places int
		ok     bool
	}{
		{[]float64{3, -4}, 0, true},
		{[]float64{0.1, 2.675, 1e3}, 3, true},
		{[]float64{1e-9}, 9, true},
		{[]float64{1e-9, 1e12}, 9, false},
		{[]float64{1.0 / 3}, 16, false},
	} {
		if places, ok := Places(c.values...); ok != c.ok || ok && places != c.places {
			t.Errorf("Places(%v) = %d, %v; want %d, %v", c.values, places, ok, c.places, c.ok)
		}
	}
}

func TestWriting(t *testing.T) {
	for _, c := range [][2]string{
		{Text(Affine([]float64{0.1}, []float64{3}, 0)), "0.3"},
		{Text(math.Copysign(0, -1)), "0"},
		{Text(-1e-9), "−1e−9"},
		{Text(Snap(1234.5, -2)), "1200"},
		{Text(Snap(0.30000000000000004, 2)), "0.3"},
		{Brief(129559.34, 4), "129559"},
		{Brief(2.0/3, 3), "0.667"},
		{Scientific(-2e8) + " " + Scientific(4.34e-5) + " " + Plain(1e16), "−2e8 4.34e−5 1e16"},
		{List([]float64{-1, 0.5}, ","), "-1,0.5"},
		{Count(2729231), "2,729,231"},
		{"x" + Subscript(12) + Superscript(3), "x₁₂³"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestParse(t *testing.T) {
	if v, ok := Parse(" −.5e1 "); !ok || v != -5 {
		t.Errorf("got %v, %v; want -5", v, ok)
	}
	for _, text := range []string{"", "inf", "NaN", "0x10", "1_0", "1e999", "1,5"} {
		if _, ok := Parse(text); ok {
			t.Errorf("%q was read as a number", text)
		}
	}
}
