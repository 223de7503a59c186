package scene

import (
	"math"

	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

// Transform is the one map between the plot's two axes and pixels.
type Transform struct {
	Width, Height float64
	// Centre is in the middle of the plot, and Scale holds pixels per unit.
	Centre, Scale [2]float64
}

// NewTransform fits a window into a plot, with one scale for both axes unless stretched.
func NewTransform(w lab.Window, width, height float64, stretch bool) Transform {
	t := Transform{Width: max(width, 1), Height: max(height, 1)}
	for k, pixels := range [2]float64{t.Width, t.Height} {
		t.Centre[k], t.Scale[k] = (w.Low[k]+w.High[k])/2, pixels/(w.High[k]-w.Low[k])
	}
	if !stretch {
		scale := min(t.Scale[0], t.Scale[1])
		t.Scale = [2]float64{scale, scale}
	}
	return t
}

// Pixel returns where a place on the axes is drawn.
func (t *Transform) Pixel(x, y float64) Point {
	return Point{t.Width/2 + (x-t.Centre[0])*t.Scale[0], t.Height/2 - (y-t.Centre[1])*t.Scale[1]}
}

// Place is the inverse of Pixel.
func (t *Transform) Place(p Point) [2]float64 {
	return [2]float64{t.Centre[0] + (p.X-t.Width/2)/t.Scale[0], t.Centre[1] - (p.Y-t.Height/2)/t.Scale[1]}
}

// Places returns the decimal places of the grid that clicks snap to along an
// axis: the finest whose steps are more than a pixel apart.
func (t *Transform) Places(k int) int { return int(math.Floor(math.Log10(t.Scale[k] / 1.2))) }

// Snapped is Place, on that grid.
func (t *Transform) Snapped(p Point) [2]float64 {
	place := t.Place(p)
	return [2]float64{num.Snap(place[0], t.Places(0)), num.Snap(place[1], t.Places(1))}
}

// Shows reports whether a pixel is in the plot, or within a margin outside it.
func (t *Transform) Shows(p Point, margin float64) bool {
	return p.X >= -margin && p.X <= t.Width+margin && p.Y >= -margin && p.Y <= t.Height+margin
}

// Moved returns the window after the picture is zoomed about a pixel and that
// pixel is dragged to another. Its edges are short decimals, for the address.
func (t *Transform) Moved(from, to Point, zoom float64) lab.Window {
	corner := func(p Point) [2]float64 {
		place := t.Place(from.Plus(1/zoom, to.To(p)))
		return [2]float64{num.Snap(place[0], t.Places(0)+3), num.Snap(place[1], t.Places(1)+3)}
	}
	return lab.Window{Low: corner(Point{0, t.Height}), High: corner(Point{t.Width, 0})}
}
