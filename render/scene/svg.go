package scene

import (
	"fmt"
	"math"
	"slices"
	"strings"

	m "perceptronlab/markup"
)

// SVG returns the scene as a drawing that stands alone, or in a page. It uses
// no style attribute, so a strict Content-Security-Policy allows it.
func (s *Scene) SVG() *m.Node {
	svg := m.El("svg", m.A("xmlns", "http://www.w3.org/2000/svg"), m.A("viewBox", "0 0 "+pair(Point{s.Width, s.Height})),
		m.A("font-family", "Inter, system-ui, sans-serif"), m.A("stroke-linejoin", "round"))
	if s.Background.A > 0 {
		svg.Add(m.El("rect", m.Num("width", s.Width), m.Num("height", s.Height), paint("fill", s.Background)))
	}
	for _, shape := range s.Shapes {
		switch v := shape.(type) {
		case Fill:
			svg.Add(path(v.Polygons, "z", paint("fill", v.Color)))
		case Stroke:
			svg.Add(path(v.Lines, "", m.A("fill", "none"), stroke(v.Color, v.Width, v.Dash)))
		case Mark:
			svg.Add(v.marks(v.At))
		case *Cloud:
			svg.Add(v.svg())
		case Label:
			svg.Add(m.El("text", m.Num("x", v.At.X), m.Num("y", v.At.Y), m.Num("font-size", v.Size), paint("fill", v.Color),
				m.A("text-anchor", [...]string{"start", "middle", "end"}[int(2*v.Anchor)]), v.Text))
		}
	}
	return svg
}

func pair(p Point) string { return m.Length(p.X) + " " + m.Length(p.Y) }

func paint(name string, c Color) []any {
	if c.A == 0 {
		return []any{m.A(name, "none")}
	}
	return []any{m.A(name, fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)), m.If(c.A < 255, m.Num(name+"-opacity", float64(c.A)/255))}
}

func stroke(c Color, width, dash float64) []any {
	return m.If(c.A > 0, paint("stroke", c), m.Num("stroke-width", width), m.If(dash > 0, m.A("stroke-dasharray", pair(Point{dash, dash * DashGap}))))
}

func path(lines [][]Point, ending string, parts ...any) *m.Node {
	var d strings.Builder
	for _, line := range lines {
		for at, p := range line {
			d.WriteString([...]string{"M", "L"}[min(at, 1)] + pair(p))
		}
		if len(line) > 0 {
			d.WriteString(ending)
		}
	}
	if d.Len() == 0 {
		return nil
	}
	return m.El("path", m.A("d", d.String()), parts)
}

// Dashes returns the number of dashes round a dashed circle.
func (s Style) Dashes() float64 { return math.Max(6, math.Round(s.Radius*0.9)) }

// outline returns the path commands that draw a mark from its centre.
func (s Style) outline() string {
	corners := s.Symbol.Outline()
	if corners == nil {
		half := "a" + pair(Point{s.Radius, s.Radius}) + " 0 1 0 "
		return "m" + pair(Point{s.Radius, 0}) + half + pair(Point{-2 * s.Radius, 0}) + half + pair(Point{2 * s.Radius, 0}) + "z"
	}
	outline, command, last := "", "m", Point{}
	for _, corner := range corners {
		outline += command + pair(Point{}.Plus(s.Radius, last.To(corner)))
		command, last = "l", corner
	}
	return outline + "z"
}

// marks returns one path with a mark at each place.
func (s Style) marks(places ...Point) *m.Node {
	outline := s.outline()
	var d []byte
	for _, p := range places {
		d = append(d, "M"+pair(Point{math.Round(10*p.X) / 10, math.Round(10*p.Y) / 10})+outline...)
	}
	dash := 0.0
	if s.Dashed {
		dash = 2 * math.Pi * s.Radius / s.Dashes() / (1 + DashGap)
	}
	return m.El("path", m.A("d", string(d)), paint("fill", s.Fill), stroke(s.Edge, s.EdgeWidth, dash))
}

// svg takes the dots a few at a time. One path for all would put every edge on
// top of every fill, and one each would be slow to open.
func (c *Cloud) svg() (paths []*m.Node) {
	for dots := range slices.Chunk(c.Dots, 1+len(c.Dots)/40) {
		places := make([][]Point, len(c.Styles))
		for _, dot := range dots {
			places[dot.Style] = append(places[dot.Style], Point{float64(dot.X), float64(dot.Y)})
		}
		for style, at := range places {
			if at != nil {
				paths = append(paths, c.Styles[style].marks(at...))
			}
		}
	}
	return paths
}

// Swatch returns a class's mark as a small drawing, for a button or a legend.
func (t *Theme) Swatch(class int) *m.Node {
	s := Scene{Width: 16, Height: 16, Shapes: []Shape{Mark{Point{8, 8.5}, t.ClassStyle(class, 5.25, false)}}}
	return s.SVG().Add(m.Class("swatch"), m.A("aria-hidden", "true"))
}
