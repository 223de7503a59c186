package scene

import (
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/job"
	"perceptronlab/sim/lab"
)

// halfPlane is the places where X·x + Y·y + C is above 0.
type halfPlane struct{ X, Y, C float64 }

func (h halfPlane) at(p Point) float64 { return h.X*p.X + h.Y*p.Y + h.C }

// keep returns the part of a convex polygon that is inside, and whether any was cut off.
func (h halfPlane) keep(polygon []Point) (kept []Point, cut bool) {
	if !slices.ContainsFunc(polygon, func(p Point) bool { return h.at(p) <= 0 }) {
		return polygon, false
	}
	for k, from := range polygon {
		to := polygon[(k+1)%len(polygon)]
		a, b := h.at(from), h.at(to)
		if a > 0 {
			kept = append(kept, from)
		}
		if (a > 0) != (b > 0) {
			kept = append(kept, from.Plus(a/(a-b), from.To(to)))
		}
	}
	return kept, true
}

// distance returns how far a place is from the edge, or +Inf if there is no edge.
func (h halfPlane) distance(p Point) float64 {
	if length := math.Hypot(h.X, h.Y); length > 0 {
		return math.Abs(h.at(p)) / length
	}
	return math.Inf(1)
}

// onEdge returns the corners of a polygon that lie on the edge.
func (h halfPlane) onEdge(polygon []Point) []Point {
	return slices.DeleteFunc(slices.Clone(polygon), func(p Point) bool { return h.distance(p) > 1e-6 })
}

// Slicing chooses a plane through weight space: two of a model's weights vary,
// and the others keep their values.
type Slicing struct {
	Model *sim.Model
	// Run says which points are trained on.
	Run *sim.Run
	// Axes are places in lab.Weights.
	Axes  [2]int
	T     Transform
	Theme Theme
}

// Slice is the picture of a Slicing, without the weights themselves.
type Slice struct {
	Slicing
	// Scene has the contours of Jp, the solution region, and the edges of the half-spaces of Drawn.
	Scene *Scene
	Drawn []int
	// Solvable says that some weights in sight get every point right, and Clears
	// that some also clear the margin.
	Solvable, Clears bool
	// Spacing is the rise in Jp from one contour to the next, or 0 if there are none.
	Spacing float64
}

// A slice draws the half-spaces of about mostEdges points, and finds Jp on a grid of this spacing in pixels.
const mostEdges, lossCell = 20, 6

// halfPlanes returns a function that gives a point's y·f at each pixel.
func (s *Slicing) halfPlanes() func(i int) halfPlane {
	m, corner := s.Model, s.T.Place(Point{})
	weights := lab.Weights(m)
	weights[s.Axes[0]], weights[s.Axes[1]] = corner[0], corner[1]
	var x []float64
	return func(i int) halfPlane {
		x = append(m.Features.Append(x[:0], m.Data.Point(i)), 1)
		y := float64(m.Data.Labels[i])
		return halfPlane{y * x[s.Axes[0]] / s.T.Scale[0], -y * x[s.Axes[1]] / s.T.Scale[1], y * sim.Dot(weights, x)}
	}
}

func (s *Slicing) frame() []Point {
	return []Point{{0, 0}, {s.T.Width, 0}, {s.T.Width, s.T.Height}, {0, s.T.Height}}
}

// Cut works the slice out, in time that is linear in the number of points.
func (s Slicing) Cut(pace job.Pace) *Slice {
	out := &Slice{Slicing: s, Scene: &Scene{Width: s.T.Width, Height: s.T.Height, Background: s.Theme.Paper}}
	plane, sweep, margin := s.halfPlanes(), s.Run.Sweep(), s.Model.Settings.Margin
	region, inner, loss := s.frame(), s.frame(), newLossGrid(&s.T)
	work, spend := s.Model.Work()+10*len(loss.ys), pace.Meter()
	var cutters []int
	for _, i := range sweep {
		h, cut := plane(i), false
		loss.add(h)
		if region, cut = h.keep(region); cut {
			cutters = append(cutters, i)
		}
		h.C -= margin
		if inner, _ = h.keep(inner); !spend(work + len(region)) {
			return nil
		}
	}
	out.Solvable, out.Clears = len(region) > 2, len(inner) > 2

	// The points that bound the region come first, and an even choice of the others follows.
	for _, i := range cutters {
		if side := plane(i).onEdge(region); len(out.Drawn) < mostEdges && len(side) > 1 && side[0].To(side[len(side)-1]).Length() > 0.01 {
			out.Drawn = append(out.Drawn, i)
		}
		if !spend(work) {
			return nil
		}
	}
	for at := 0; at < len(sweep); at += (len(sweep) + mostEdges - 1) / mostEdges {
		out.Drawn = append(out.Drawn, sweep[at])
	}
	slices.Sort(out.Drawn)
	out.Drawn = slices.Compact(out.Drawn)

	grid, ticks := Axes(&s.T, &s.Theme, [2]float64{1, 1})
	// Of the grid only the axes are kept, since the picture is full of lines.
	out.Scene.Add(grid[len(grid)-1])
	out.contours(loss.field())
	accent := s.Theme.Accent(0)
	out.Scene.Add(Fill{[][]Point{region}, Faded(accent, 0.18)})
	if margin > 0 {
		out.Scene.Add(Fill{[][]Point{inner}, Faded(accent, 0.22)})
	}
	for _, i := range out.Drawn {
		color := s.Theme.ClassStyle(sim.ClassOf(s.Model.Data.Labels[i]), 1, true).Edge
		out.Scene.Add(s.edge(plane(i), Faded(color, min(1, 2.2/math.Sqrt(float64(len(out.Drawn))))), 1.25)...)
	}
	for _, tick := range ticks {
		out.Scene.Add(tick)
	}
	return out
}

// edge draws a half-plane as its edge, with a shadow on the inside.
func (s *Slicing) edge(h halfPlane, color Color, width float64) []Shape {
	const shadow = 5
	inside, _ := h.keep(s.frame())
	strip, _ := halfPlane{-h.X, -h.Y, shadow*math.Hypot(h.X, h.Y) - h.C}.keep(inside)
	return []Shape{Fill{[][]Point{strip}, Faded(color, 0.2)}, Stroke{[][]Point{h.onEdge(inside)}, width, color, 0}}
}

func (s *Slice) contours(f *Field) {
	low, high := slices.Min(f.Rows[0]), slices.Max(f.Rows[0])
	if !(high-low > 1e-9*high && high < 1e300) {
		return
	}
	s.Spacing = RoundStep((high - low) / 10)
	for level := math.Floor(low/s.Spacing) + 1; level*s.Spacing < high; level++ {
		_, lines := f.Band(&s.T, level*s.Spacing)
		s.Scene.Add(Stroke{lines, 1, Faded(s.Theme.Muted, 0.55), 2})
	}
}

// Nearest returns the drawn point whose edge is nearest a pixel and within reach, or -1.
func (s *Slice) Nearest(at Point, reach float64) int {
	plane, nearest := s.halfPlanes(), -1
	for _, i := range s.Drawn {
		if distance := plane(i).distance(at); distance < reach {
			nearest, reach = i, distance
		}
	}
	return nearest
}

// lossGrid sums Jp on a grid. Along a row a point's loss is a hinge, so it is
// recorded only where it starts and stops, and each row is summed once at the end.
type lossGrid struct {
	t  *Transform
	ys []float64
	// changes has, for each row, what is added to the slope and the offset from each column on.
	changes [][][2]float64
}

func newLossGrid(t *Transform) *lossGrid {
	g := &lossGrid{t: t}
	for y := 0.0; y < t.Height+lossCell; y += lossCell {
		g.ys, g.changes = append(g.ys, y), append(g.changes, make([][2]float64, int(t.Width/lossCell)+3))
	}
	return g
}

func (g *lossGrid) add(h halfPlane) {
	perColumn := h.X * lossCell
	for row, y := range g.ys {
		changes, offset := g.changes[row], h.Y*y+h.C
		from, to := 0, len(changes)-1
		if first, last := offset < 0, offset+perColumn*float64(to-1) < 0; !first && !last {
			continue
		} else if first != last {
			if hinge := min(int(-offset/perColumn)+1, to); first {
				to = hinge
			} else {
				from = hinge
			}
		}
		changes[from][0], changes[from][1] = changes[from][0]-perColumn, changes[from][1]-offset
		changes[to][0], changes[to][1] = changes[to][0]+perColumn, changes[to][1]+offset
	}
}

func (g *lossGrid) field() *Field {
	f, columns := &Field{Rows: make([][]float64, 1), Unit: 1}, len(g.changes[0])-1
	for column := range columns {
		f.Xs = append(f.Xs, g.t.Place(Point{X: float64(column * lossCell)})[0])
	}
	for row, y := range g.ys {
		f.Ys = append(f.Ys, g.t.Place(Point{Y: y})[1])
		slope, offset := 0.0, 0.0
		for column, change := range g.changes[row][:columns] {
			slope, offset = slope+change[0], offset+change[1]
			f.Rows[0] = append(f.Rows[0], max(slope*float64(column)+offset, 0))
		}
	}
	return f
}
