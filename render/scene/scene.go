// Package scene lays the plot out as shapes. It draws nothing itself: package
// render paints a Scene on the canvas, and SVG writes the same Scene out.
package scene

import (
	"image/color"
	"math"
	"unicode/utf8"
)

// Point is a place in CSS pixels, from the top left.
type Point struct{ X, Y float64 }

// Plus returns p + s·q.
func (p Point) Plus(s float64, q Point) Point { return Point{p.X + s*q.X, p.Y + s*q.Y} }

// To returns the vector from p to q.
func (p Point) To(q Point) Point { return q.Plus(-1, p) }

// Length returns the length of p as a vector.
func (p Point) Length() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Unit returns the vector of length 1 along p, or the zero vector.
func (p Point) Unit() Point {
	if length := p.Length(); length > 0 {
		return Point{p.X / length, p.Y / length}
	}
	return Point{}
}

// Turned returns the vector p turned by a right angle.
func (p Point) Turned() Point { return Point{-p.Y, p.X} }

// Color is a colour with its opacity. The zero Color paints nothing.
type Color = color.NRGBA

// Faded returns c with its opacity multiplied.
func Faded(c Color, opacity float64) Color {
	c.A = uint8(float64(c.A) * opacity)
	return c
}

// Scene is a picture. Its shapes are painted in order.
type Scene struct {
	Width, Height float64
	Background    Color
	Shapes        []Shape
}

// Add appends shapes.
func (s *Scene) Add(shapes ...Shape) { s.Shapes = append(s.Shapes, shapes...) }

// Shape is a Fill, a Stroke, a Mark, a *Cloud or a Label.
type Shape interface{ isShape() }

// Fill is an area, made of convex polygons that do not overlap.
type Fill struct {
	Polygons [][]Point
	Color    Color
}

// Stroke is a set of polylines.
type Stroke struct {
	Lines [][]Point
	Width float64
	Color Color
	// Dash is the length of a dash, or 0 for a solid line. A gap is DashGap of that.
	Dash float64
}

// DashGap is the length of the gap between dashes, as a part of a dash.
const DashGap = 0.75

// Style is the look of a mark.
type Style struct {
	Symbol     Symbol
	Radius     float64
	Fill, Edge Color
	EdgeWidth  float64
	// Dashed breaks the edge of a circle.
	Dashed bool
}

// Mark is one symbol.
type Mark struct {
	At Point
	Style
}

// Cloud is many marks in a few styles. It is never changed once made, so a
// painter may keep its pixels for as long as it sees the same pointer.
type Cloud struct {
	Styles []Style
	Dots   []Dot
}

// Dot is a mark of a Cloud.
type Dot struct {
	X, Y  float32
	Style uint16
}

// Label is a line of text.
type Label struct {
	// At is on the baseline. Anchor says where along the text: 0, 0.5 or 1.
	At     Point
	Anchor float64
	Text   string
	Size   float64
	Color  Color
}

// Width returns a width that the label will not exceed by much, in any plain typeface.
func (l Label) Width() float64 { return 0.6 * l.Size * float64(utf8.RuneCountInString(l.Text)) }

func (Fill) isShape()   {}
func (Stroke) isShape() {}
func (Mark) isShape()   {}
func (*Cloud) isShape() {}
func (Label) isShape()  {}
