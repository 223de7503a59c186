package scene

import (
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

// shade tints each class's side. A slice has none, since its points are not in
// it and would seem misplaced. Nor has the lead of c classes.
func (d *drawing) shade(sides Regions) {
	if d.Lab.Sliced() || d.scores != nil && d.Lab.Settings.Multiclass != "" {
		return
	}
	for class, area := range sides.Areas {
		d.scene.Add(Fill{area, d.Theme.Classes[class].Region})
	}
}

// line draws with a light casing, so that the line stands clear of the points.
func (d *drawing) line(lines [][]Point, width float64, color Color, dash float64) {
	zoom := d.Theme.Zoom
	d.scene.Add(Stroke{lines, (width + 3) * zoom, Faded(d.Theme.Paper, 0.8), 0}, Stroke{lines, width * zoom, color, dash * zoom})
}

func (d *drawing) boundary(borders [][]Point) {
	dash := 0.0
	if d.Lab.Sliced() {
		dash = 12
	}
	d.scene.Add(Stroke{borders, 2.5 * d.Theme.Zoom, d.Theme.Boundary, dash * d.Theme.Zoom})
}

// casing goes under the points, since the ones nearest the boundary matter most.
func (d *drawing) casing(borders [][]Point) {
	d.scene.Add(Stroke{borders, 6 * d.Theme.Zoom, Faded(d.Theme.Paper, 0.9), 0})
}

func (d *drawing) marginBand(field *Field) {
	if margin := d.Lab.Settings.Margin; margin > 0 && field != nil && len(field.Rows) == 1 && d.BoundaryShown {
		area, borders := field.Band(&d.t, margin)
		d.scene.Add(Fill{area, Faded(d.Theme.Boundary, 0.09)}, Stroke{borders, d.Theme.Zoom, Faded(d.Theme.Boundary, 0.5), 0})
	}
}

// UpdateOnShow reports whether the moment on show is told as its last update.
// The end of a run is, since nothing has moved since.
func UpdateOnShow(l *lab.Lab) bool {
	f := l.Frame
	return f != nil && f.Update != nil && (f.Update.Checks == f.Checks || l.Unit != lab.ByCheck && l.Tool != lab.Choose || l.Ended())
}

func (d *drawing) ghost() {
	if d.frame != nil && UpdateOnShow(d.Lab) && !d.Lab.InGesture() {
		d.formerLine(d.frame.Update.Before)
	}
}

func (d *drawing) formerLine(model *sim.Model) {
	d.scene.Add(Stroke{d.borders("ghost", model), 1.5 * d.Theme.Zoom, Faded(d.Theme.Boundary, 0.45), 6})
}

func (d *drawing) keptLine() {
	if f := d.Lab.Frame; f != nil && f.Answer != f.Model {
		d.line(d.borders("kept", f.Answer), 2.5, d.Theme.Kept, 9)
	}
}

// normal returns the direction of w in pixels, if the boundary is a line in the plot's own plane.
func (d *drawing) normal() (Point, bool) {
	f := d.glide.shown
	if f == nil || len(f.Xs) != 2 || len(f.Rows) != 1 || d.Lab.Data.Dim > 2 {
		return Point{}, false
	}
	v := f.Rows[0]
	w := Point{(v[1] - v[0]) / (f.Xs[1] - f.Xs[0]) * d.t.Scale[0], -(v[2] - v[0]) / (f.Ys[1] - f.Ys[0]) * d.t.Scale[1]}
	return w.Unit(), true
}

// weightArrow draws w from the boundary towards the green side. It tries a few
// places along the line, and takes the first that is clear of points.
func (d *drawing) weightArrow(borders [][]Point) {
	w, ok := d.normal()
	if !ok || len(borders) != 1 {
		return
	}
	zoom, line := d.Theme.Zoom, borders[0]
	length, span := 52*zoom, line[0].To(line[len(line)-1])
	if span.Y < 0 {
		line, span = []Point{line[len(line)-1]}, Point{}.Plus(-1, span)
	}
	var base Point
	fewest := math.MaxInt
	for _, part := range []float64{0.5, 0.35, 0.65, 0.2, 0.8} {
		at := line[0].Plus(part, span)
		if crowd := d.clouds.crowd(at.Plus(0.7*length, w), 0.55*length+3*d.clouds.radius); d.t.Shows(at.Plus(length+12, w), -10) && crowd < fewest {
			base, fewest = at, crowd
		}
	}
	if fewest == math.MaxInt {
		return
	}
	tip := base.Plus(length, w)
	barb := func(side float64) Point { return tip.Plus(-9*zoom, w).Plus(6*side*zoom, w.Turned()) }
	d.scene.Add(Stroke{[][]Point{{base, tip}, {barb(1), tip, barb(-1)}}, 2 * zoom, d.Theme.Boundary, 0})
	d.put(Label{At: tip.Plus(12*zoom, w).Plus(4*zoom, Point{0, 1}), Anchor: 0.5, Text: "w", Size: 15 * zoom, Color: d.Theme.Boundary})
}

// probe marks the probed place, and drops a perpendicular from it to a straight boundary.
func (d *drawing) probe() {
	l := d.Lab
	if l.Probed == nil || l.Frame == nil || d.scores != nil {
		return
	}
	at, zoom, m := d.pixelOf(l.Probed), d.Theme.Zoom, l.ShownModel()
	if w := m.W; len(w) == 1 && m.Settings.Linear() && l.Data.Dim <= 2 {
		norm2, foot := 0.0, slices.Clone(l.Probed)
		for _, v := range w[0] {
			norm2 += v * v
		}
		for k := range foot {
			foot[k] -= m.Scores(l.Probed)[0] * w[0][k] / norm2
		}
		if norm2 > 0 {
			d.scene.Add(Stroke{[][]Point{d.clipped(at, d.pixelOf(foot))}, 1.5 * zoom, d.Theme.Ink, 3})
		}
	}
	d.scene.Add(Mark{at, Style{Symbol: 3, Radius: 5.5 * zoom, Fill: d.Theme.Paper, Edge: d.Theme.Ink, EdgeWidth: 2 * zoom}})
}

// clipped returns the part of a segment that is in or near the plot, or nil. A
// painter never meets a line that runs for millions of pixels.
func (d *drawing) clipped(from, to Point) []Point {
	first, last, span := 0.0, 1.0, from.To(to)
	for _, axis := range [][3]float64{{from.X, span.X, d.t.Width}, {from.Y, span.Y, d.t.Height}} {
		a, b := (-20-axis[0])/axis[1], (axis[2]+20-axis[0])/axis[1]
		first, last = max(first, min(a, b)), min(last, max(a, b))
	}
	if !(first < last) {
		return nil
	}
	return []Point{from.Plus(first, span), from.Plus(last, span)}
}

// StartHandles returns two pixels on the starting line, with its green side on
// the left going from the first to the second. With no starting line they lie
// level across the middle.
func (p *Plotter) StartHandles() [2]Point {
	t, s := p.Transform(), &p.Lab.Settings
	middle, along := Point{t.Width / 2, t.Height / 2}, Point{1, 0}
	if len(s.W0) == 2 && (s.W0[0] != 0 || s.W0[1] != 0) {
		slope := Point{s.W0[0] / t.Scale[0], -s.W0[1] / t.Scale[1]}
		f := num.Affine(s.W0, t.Centre[:], s.B0)
		middle, along = middle.Plus(-f/slope.Length(), slope.Unit()), slope.Unit().Turned()
	}
	reach := 0.28 * min(t.Width, t.Height)
	return [2]Point{middle.Plus(-reach, along), middle.Plus(reach, along)}
}

// handles draws what the pointer and the keyboard take hold of.
func (d *drawing) handles() {
	zoom := d.Theme.Zoom
	if d.Lab.Tool == lab.StartLine {
		ends := d.StartHandles()
		d.scene.Add(Stroke{[][]Point{d.clipped(ends[0], ends[1])}, 1.5 * zoom, d.Theme.Ink, 5})
		for _, end := range ends {
			d.scene.Add(Mark{end, Style{Radius: 9 * zoom, Fill: d.Theme.Paper, Edge: d.Theme.Boundary, EdgeWidth: 3 * zoom}})
		}
	}
	if d.Cursor == nil {
		return
	}
	at := *d.Cursor
	if d.Brush > 0 {
		d.scene.Add(Mark{at, Style{Radius: d.Brush, Edge: d.Theme.Muted, EdgeWidth: 1, Dashed: true}})
		return
	}
	var arms [][]Point
	for _, way := range []Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		arms = append(arms, []Point{at.Plus(5*zoom, way), at.Plus(16*zoom, way)})
	}
	d.line(arms, 2, d.Theme.Ink, 0)
}
