package scene

import (
	"math"
	"strings"

	"perceptronlab/sim/num"
)

// RoundStep returns the first of 1, 2 and 5 times a power of ten that is at least gap.
func RoundStep(gap float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(gap))))
	for _, times := range []float64{1, 2, 5} {
		if power*times >= gap {
			return power * times
		}
	}
	return 10 * power
}

// Ticks returns round values from low to high, at least gap apart.
func Ticks(low, high, gap float64) []float64 {
	step, exponent := RoundStep(gap), int(math.Floor(math.Log10(gap)))
	var ticks []float64
	first := math.Ceil(low / step)
	for k := 0.0; (first+k)*step <= high && k < 100; k++ {
		ticks = append(ticks, num.Snap((first+k)*step, -exponent))
	}
	return ticks
}

// tickText writes a round number of many digits with an exponent, if that is shorter.
func tickText(v float64) string {
	text := num.Text(v)
	if digits := strings.TrimRight(text, "0"); math.Abs(v) >= 1e6 && len(text)-len(digits) > 4 && !strings.Contains(text, "e") {
		return num.Scientific(v)
	}
	return text
}

// Axes returns the grid, and the labels that go inside the bottom and left
// edges. A value on an axis is its place times that axis's unit, and a unit of
// 0 leaves the axis without ticks.
func Axes(t *Transform, theme *Theme, units [2]float64) (grid []Shape, labels []Label) {
	size := 11 * theme.Zoom
	minor, zero := Stroke{Width: 1, Color: theme.Grid}, Stroke{Width: 1, Color: theme.Axis}
	low, high := t.Place(Point{0, t.Height}), t.Place(Point{t.Width, 0})
	// Both axes take the spacing that the longest horizontal label needs, so that the grid is square.
	gap := min(56, max(t.Width, t.Height)/6) * theme.Zoom
	ticksOf := func(k int) []float64 { return Ticks(low[k]*units[k], high[k]*units[k], gap/t.Scale[k]*units[k]) }
	for _, v := range ticksOf(0) {
		gap = max(gap, Label{Text: tickText(v), Size: size}.Width()+14)
	}
	for k, unit := range units {
		ticks := []float64{0}
		if unit != 0 {
			ticks = ticksOf(k)
		}
		for _, v := range ticks {
			label := Label{Text: tickText(v), Size: size, Color: theme.Muted}
			var line []Point
			// Half a pixel puts a thin line on one row of pixels.
			if place := v / max(unit, math.SmallestNonzeroFloat64); k == 0 {
				x := math.Floor(t.Pixel(place, 0).X) + 0.5
				line, label.At = []Point{{x, 0}, {x, t.Height}}, Point{x + 4, t.Height - 6}
			} else {
				y := math.Floor(t.Pixel(0, place).Y) + 0.5
				line, label.At = []Point{{0, y}, {t.Width, y}}, Point{6, y - 4}
			}
			if v == 0 {
				zero.Lines = append(zero.Lines, line)
			} else {
				minor.Lines = append(minor.Lines, line)
			}
			inCorner := k == 1 && label.At.Y > t.Height-size-10
			if unit != 0 && !inCorner && label.At.Y > size && label.At.X+label.Width() < t.Width {
				labels = append(labels, label)
			}
		}
	}
	return []Shape{minor, zero}, labels
}
