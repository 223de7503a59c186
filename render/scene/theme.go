package scene

import (
	"math"

	"perceptronlab/sim"
)

// Symbol is the outline of a mark. Class k has Symbol k, so that shape alone
// tells the classes apart.
type Symbol uint8

// Circle is the symbol of the green class, and of rings.
const Circle Symbol = 0

// Outline returns the corners of the symbol at radius 1, or nil for a circle.
// The sizes make the symbols look equally heavy.
func (s Symbol) Outline() []Point { return outlines[s] }

var outlines = [sim.MaxClasses][]Point{
	nil,
	regular(3, 0, 1.3),
	regular(4, 0.5, 1.2),
	regular(4, 0, 1.3),
	regular(3, 0.5, 1.3),
	regular(5, 0, 1.45, 0.68),
	cross(0),
	cross(math.Pi / 4),
}

// regular returns a polygon with a corner at the top, turned by a part of a
// side. Two radii make a star.
func regular(sides int, turn float64, radii ...float64) []Point {
	corners := make([]Point, sides*len(radii))
	for at := range corners {
		sin, cos := math.Sincos(2 * math.Pi * (float64(at) + turn) / float64(len(corners)))
		corners[at] = Point{}.Plus(radii[at%len(radii)], Point{sin, -cos})
	}
	return corners
}

func cross(angle float64) (corners []Point) {
	for arm := range 4 {
		sin, cos := math.Sincos(angle + float64(arm)*math.Pi/2)
		along := Point{cos, sin}
		for _, corner := range []Point{{1.2, -0.42}, {1.2, 0.42}, {0.42, 0.42}} {
			corners = append(corners, Point{}.Plus(corner.X, along).Plus(corner.Y, along.Turned()))
		}
	}
	return corners
}

// ClassColors are the colours of one class: its mark, the mark's edge, and its region.
type ClassColors struct{ Fill, Edge, Region Color }

// Theme is the look of a scene.
type Theme struct {
	Paper, Ink, Muted, Grid, Axis Color
	// Boundary is the current line, and Kept the pocket or averaged one.
	Boundary, Kept Color
	Classes        [sim.MaxClasses]ClassColors
	// Zoom multiplies the size of marks, lines and labels, for a projector.
	Zoom float64
}

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Color {
	return Color{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

func class(fill, edge, region uint32) ClassColors {
	return ClassColors{RGB(fill), RGB(edge), RGB(region)}
}

// Light is the theme for a light page, and for print.
var Light = Theme{
	Paper: RGB(0xffffff), Ink: RGB(0x1d2430), Muted: RGB(0x57606d), Grid: Faded(RGB(0x1d2430), 0.07), Axis: Faded(RGB(0x1d2430), 0.3),
	Boundary: RGB(0xd92d20), Kept: RGB(0x1d4ed8), Zoom: 1,
	Classes: [...]ClassColors{
		class(0x15803d, 0x15803d, 0xecf7ef), class(0xfacc15, 0x7a5c00, 0xfffae5),
		class(0x3b82f6, 0x1e3a8a, 0xe9f1fe), class(0xd8b4fe, 0x6b21a8, 0xf6eefe),
		class(0xf97316, 0x7c2d12, 0xffeee0), class(0x67e8f9, 0x155e75, 0xe2f9fc),
		class(0xbe185d, 0x831843, 0xfdebf3), class(0x334155, 0x1e293b, 0xeceef2),
	},
}

// Dark is the theme for a dark page.
var Dark = Theme{
	Paper: RGB(0x191d24), Ink: RGB(0xe9ecf1), Muted: RGB(0xa8b0bd), Grid: Faded(RGB(0xffffff), 0.07), Axis: Faded(RGB(0xffffff), 0.3),
	Boundary: RGB(0xff6b5e), Kept: RGB(0x8ab4ff), Zoom: 1,
	Classes: [...]ClassColors{
		class(0x27a556, 0x27a556, 0x17291f), class(0xfacc15, 0x7a5c00, 0x2d2917),
		class(0x4f8ff7, 0x1e3a8a, 0x19243b), class(0xd8b4fe, 0x6b21a8, 0x292039),
		class(0xf97316, 0x7c2d12, 0x35221a), class(0x67e8f9, 0x155e75, 0x152d34),
		class(0xec4899, 0x831843, 0x341c2a), class(0xcbd5e1, 0x475569, 0x282d36),
	},
}

// ClassStyle returns the mark of a class, counted from 0. Test points are hollow.
func (t *Theme) ClassStyle(class int, radius float64, hollow bool) Style {
	c := t.Classes[class]
	style := Style{Symbol: Symbol(class), Radius: radius, Fill: c.Fill, Edge: c.Edge, EdgeWidth: min(1.5, 0.25*radius)}
	if hollow {
		style.Fill, style.EdgeWidth = t.Paper, min(2, 0.4*radius)
		if t.Paper != Light.Paper {
			style.Edge = c.Fill
		}
	}
	return style
}
