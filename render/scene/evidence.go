package scene

import (
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/lab"
)

// mostMarked is the most points that get a ring or a line of their own.
const mostMarked = 300

// Accent returns the colour of evidence, which is 0, or of a pinned run, from 1.
func (t *Theme) Accent(k int) Color {
	if t.Paper.R < 128 {
		return RGB([...]uint32{0xd0a9ff, 0x5eead4, 0xfdba74, 0xe9ecf1}[k])
	}
	return RGB([...]uint32{0x7e22ce, 0x0f766e, 0xb45309, 0x1d2430}[k])
}

// PinName returns the letter of a pinned run, counted from 0.
func PinName(k int) string { return string(rune('A' + k)) }

// evidenceUnder draws what the explaining views add beneath the boundary.
func (d *drawing) evidenceUnder() {
	l := d.Lab
	switch {
	case l.Data.Dim > 2:
		// A projection would show neither true distances nor true hulls.
	case l.Overlay == lab.VerdictOverlay:
		if v := l.ShownVerdict(); v != nil {
			d.widestMargin(v.Boundary)
			d.hulls(l.Hulls(v))
		}
	case l.Overlay == lab.DistancesOverlay && d.frame != nil:
		d.distances(d.frame.Model, d.frame.Wrong)
	}
}

// evidenceOver draws what they add on top of it.
func (d *drawing) evidenceOver() {
	l := d.Lab
	for k, pin := range l.Pins() {
		if pin.End != nil {
			d.pinned(k, pin.End.Answer)
		}
	}
	if l.Trying() {
		ring := Style{Radius: d.ringRadius(1), Edge: d.Theme.Boundary, EdgeWidth: 1.5 * d.Theme.Zoom, Dashed: true}
		// Rings on only some of the wrong points would clear the others.
		if wrong := l.TrialWrong(); len(wrong) <= mostMarked {
			for _, i := range wrong {
				d.scene.Add(Mark{d.PixelOf(i), ring})
			}
		}
	}
	if l.Overlay != lab.VerdictOverlay {
		return
	}
	if v := l.ShownVerdict(); v != nil && len(lab.EvidencePoints(v)) <= mostMarked {
		for _, i := range lab.EvidencePoints(v) {
			d.ring(i, d.Theme.Accent(0), 1)
		}
	}
}

func (d *drawing) widestMargin(boundary *sim.Model) {
	field, accent := d.field("widest", boundary), d.Theme.Accent(0)
	if field == nil {
		return
	}
	if len(field.Rows) == 1 {
		area, edges := field.Band(&d.t, 1)
		if boundary.Settings.Kernel.Type == sim.RBF {
			// Far from the points every score is near b, so the band would cover the plot.
			area = nil
		}
		d.scene.Add(Fill{area, Faded(accent, 0.09)}, Stroke{edges, d.Theme.Zoom, Faded(accent, 0.6), 0})
	}
	d.scene.Add(Stroke{field.Sides(&d.t).Borders, 2 * d.Theme.Zoom, accent, 7 * d.Theme.Zoom})
}

// hulls draws each class's hull, which in the plane has at most three corners, and a cross where they meet.
func (d *drawing) hulls(h *lab.Hulls) {
	if h == nil || h.Shared == nil {
		return
	}
	zoom, accent := d.Theme.Zoom, d.Theme.Accent(0)
	for _, points := range h.Points {
		corners, edges := make([]Point, len(points)), [][]Point{}
		for at, i := range points {
			corners[at] = d.PixelOf(i)
			for _, other := range corners[:at] {
				edges = append(edges, d.clipped(other, corners[at]))
			}
		}
		if len(corners) == 3 {
			d.scene.Add(Fill{[][]Point{d.inSight(corners)}, Faded(accent, 0.13)})
		}
		d.scene.Add(Stroke{edges, 2 * zoom, accent, 0})
	}
	if len(h.Points[0]) > 1 && len(h.Points[1]) > 1 {
		d.scene.Add(Mark{d.pixelOf(h.Shared), Style{Radius: 4.5 * zoom, Fill: accent, Edge: d.Theme.Paper, EdgeWidth: 1.5}})
	}
}

// inSight cuts a convex polygon down to the plot.
func (d *drawing) inSight(polygon []Point) []Point {
	for _, side := range []halfPlane{{X: 1}, {Y: 1}, {X: -1, C: d.t.Width}, {Y: -1, C: d.t.Height}} {
		polygon, _ = side.keep(polygon)
	}
	return polygon
}

// distances drops a perpendicular to a straight boundary from each wrong point, or from an even choice of them.
func (d *drawing) distances(m *sim.Model, wrong []int) {
	if len(m.W) != 1 || !m.Settings.Linear() {
		return
	}
	w := m.W[0]
	norm2, score := sim.Dot(w, w), m.Scorer()
	var lines [][]Point
	for at := 0; at < len(wrong) && norm2 > 0; at += 1 + len(wrong)/mostMarked {
		x := m.Data.Point(wrong[at])
		foot := slices.Clone(x)
		sim.AddScaled(foot, -score(x)[0]/norm2, w)
		lines = append(lines, d.clipped(d.pixelOf(x), d.pixelOf(foot)))
	}
	opacity := min(1, 5/math.Sqrt(float64(len(lines)+1)))
	d.scene.Add(Stroke{lines, 1.5 * d.Theme.Zoom, Faded(d.Theme.Accent(0), opacity), 0})
}

// pinned draws a pinned run's boundary with its letter. The dashes differ, so
// that lines which coincide can all be seen.
func (d *drawing) pinned(k int, answer *sim.Model) {
	lines, color := d.borders("pin"+PinName(k), answer), d.Theme.Accent(k+1)
	d.scene.Add(Stroke{lines, 2.25 * d.Theme.Zoom, color, [...]float64{14, 7, 3}[k] * d.Theme.Zoom})
	for _, line := range lines {
		for try := range 8 {
			// Each letter starts from its own place along the line.
			along := math.Mod(0.2+0.23*float64(k+try), 1) * float64(len(line)-1)
			from := line[int(along)]
			at, zoom := from.Plus(along-math.Floor(along), from.To(line[int(along)+1])), d.Theme.Zoom
			room := box{at.Plus(-10*zoom, Point{1, 1}), at.Plus(10*zoom, Point{1, 1})}
			if d.t.Shows(at, -10*zoom) && !slices.ContainsFunc(d.taken, room.overlaps) && (try > 5 || d.clouds.crowd(at, 18*zoom) == 0) {
				d.taken = append(d.taken, room)
				d.scene.Add(Mark{at, Style{Radius: 9 * zoom, Fill: color}},
					Label{At: at.Plus(4.3*zoom, Point{0, 1}), Anchor: 0.5, Text: PinName(k), Size: 12 * zoom, Color: d.Theme.Paper})
				return
			}
		}
	}
}
