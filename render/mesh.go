package render

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"perceptronlab/render/scene"
)

// mesh gathers triangles of plain colour. The engine's vector package would do
// this through a stencil buffer, at many times the cost under software GL.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
	white    *ebiten.Image
}

// vertex adds a corner, in the canvas's pixels, and returns its index.
func (m *mesh) vertex(p scene.Point, c scene.Color, opacity float64) uint32 {
	m.vertices = append(m.vertices, ebiten.Vertex{
		DstX: float32(p.X), DstY: float32(p.Y), SrcX: 1.5, SrcY: 1.5,
		ColorR: float32(c.R) / 255, ColorG: float32(c.G) / 255, ColorB: float32(c.B) / 255, ColorA: float32(opacity) * float32(c.A) / 255,
	})
	return uint32(len(m.vertices) - 1)
}

func (m *mesh) flush(screen *ebiten.Image) {
	if m.white == nil {
		whole := ebiten.NewImage(3, 3)
		whole.Fill(color.White)
		m.white = whole.SubImage(image.Rect(1, 1, 2, 2)).(*ebiten.Image)
	}
	if len(m.indices) > 0 {
		screen.DrawTriangles32(m.vertices, m.indices, m.white, nil)
	}
	m.vertices, m.indices = m.vertices[:0], m.indices[:0]
}

func (c *Canvas) device(p scene.Point) scene.Point { return scene.Point{}.Plus(c.ratio, p) }

// fill leaves edges hard, since a line covers them and pieces must meet without a seam.
func (c *Canvas) fill(f scene.Fill) {
	m := &c.mesh
	for _, polygon := range f.Polygons {
		first := uint32(len(m.vertices))
		for at, p := range polygon {
			if last := m.vertex(c.device(p), f.Color, 1); at >= 2 {
				m.indices = append(m.indices, first, last-1, last)
			}
		}
	}
	m.flush(c.screen)
}

func (c *Canvas) stroke(s scene.Stroke) {
	for _, line := range s.Lines {
		if s.Dash == 0 {
			c.ribbon(line, s)
			continue
		}
		for _, dash := range dashes(line, s.Dash) {
			c.ribbon(dash, s)
		}
	}
	c.mesh.flush(c.screen)
}

// ribbon adds a polyline as three strips: a solid core, and on each side a
// pixel that fades to nothing.
func (c *Canvas) ribbon(line []scene.Point, s scene.Stroke) {
	m, half := &c.mesh, max(s.Width*c.ratio, 1)/2
	for at := 0; at < len(line) && len(line) > 1; at++ {
		in, out := line[max(at-1, 0)].To(line[at]).Unit(), line[at].To(line[min(at+1, len(line)-1)]).Unit()
		along := in.Plus(1, out).Unit()
		// A mitre keeps the width round a bend. At a sharp one it is cut short.
		mitre := 1 / max(along.X*in.X+along.Y*in.Y, along.X*out.X+along.Y*out.Y, 0.5)
		for strip, offset := range [4]float64{-half - 0.5, -half + 0.5, half - 0.5, half + 0.5} {
			v := m.vertex(c.device(line[at]).Plus(offset*mitre, along.Turned()), s.Color, [4]float64{0, 1, 1, 0}[strip])
			if at > 0 && strip > 0 {
				m.indices = append(m.indices, v, v-1, v-4, v-1, v-4, v-5)
			}
		}
	}
}

// dashes cuts a polyline into dashes.
func dashes(line []scene.Point, length float64) (pieces [][]scene.Point) {
	period, travelled := length*(1+scene.DashGap), 0.0
	for at := 1; at < len(line); at++ {
		from, span := line[at-1], line[at-1].To(line[at])
		end, way := travelled+span.Length(), span.Unit()
		for start := math.Floor(travelled/period) * period; start < end; start += period {
			first, last := max(start, travelled), min(start+length, end)
			if first >= last {
				continue
			}
			if start >= travelled || len(pieces) == 0 {
				pieces = append(pieces, []scene.Point{from.Plus(first-travelled, way)})
			}
			pieces[len(pieces)-1] = append(pieces[len(pieces)-1], from.Plus(last-travelled, way))
		}
		travelled = end
	}
	return pieces
}
