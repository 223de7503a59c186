package scene

import (
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/num"
)

// box is a rectangle of pixels.
type box struct{ low, high Point }

func (b box) overlaps(o box) bool {
	return b.low.X < o.high.X && o.low.X < b.high.X && b.low.Y < o.high.Y && o.low.Y < b.high.Y
}

func (l Label) box() box {
	left := l.At.X - l.Anchor*l.Width()
	return box{Point{left, l.At.Y - 0.8*l.Size}, Point{left + l.Width(), l.At.Y + 0.25*l.Size}}
}

// put adds a label if it is wholly in sight and clear of the others.
func (d *drawing) put(label Label) bool {
	b := label.box()
	if !d.t.Shows(b.low, 0) || !d.t.Shows(b.high, 0) || slices.ContainsFunc(d.taken, b.overlaps) {
		return false
	}
	d.taken = append(d.taken, b)
	d.scene.Add(label)
	return true
}

// putBeside adds a label at the first free place round a circle, if there is
// one. A place is no good if the label would seem to belong to another point.
func (d *drawing) putBeside(at Point, radius float64, text string, color Color, others []Point) bool {
	size := 13 * d.Theme.Zoom
	for _, way := range []Point{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}} {
		corner := at.Plus(radius+2, way.Unit()).Plus(size, Point{0, 0.27 + 0.53*way.Y})
		label := Label{At: corner, Anchor: (1 - way.X) / 2, Text: text, Size: size, Color: color}
		b := label.box()
		middle := b.low.Plus(0.5, b.low.To(b.high))
		nearer := func(other Point) bool { return middle.To(other).Length() < middle.To(at).Length()-1 }
		if !slices.ContainsFunc(others, nearer) && d.put(label) {
			return true
		}
	}
	return false
}

// ring circles point i, a gap further out than usual.
func (d *drawing) ring(i int, color Color, gap float64) {
	style := Style{Radius: d.ringRadius(d.growth(i)) + gap, Edge: Faded(d.Theme.Paper, 0.8), EdgeWidth: 4.5 * d.Theme.Zoom}
	at := d.PixelOf(i)
	d.scene.Add(Mark{at, style})
	style.Edge, style.EdgeWidth = color, 2*d.Theme.Zoom
	d.scene.Add(Mark{at, style})
}

// lift draws point i on top, at a size that is easy to find in a crowd.
func (d *drawing) lift(i int) {
	l := d.Lab
	radius := max(d.clouds.radius*d.growth(i), 5.5*d.Theme.Zoom)
	at := d.PixelOf(i)
	d.scene.Add(
		Mark{at, Style{Radius: 1.3*radius + 4, Fill: Faded(d.Theme.Paper, 0.85), Edge: Faded(d.Theme.Ink, 0.45), EdgeWidth: 1}},
		Mark{at, d.Theme.ClassStyle(sim.ClassOf(l.Data.Labels[i]), radius, l.HeldOut != nil && l.HeldOut[i])},
	)
}

// underTest lists the points that the moment on show is about.
func (d *drawing) underTest() []int {
	switch {
	case d.frame == nil || d.Lab.InGesture():
	case UpdateOnShow(d.Lab):
		return d.frame.Update.Points
	case d.frame.Checked >= 0:
		return []int{d.frame.Checked}
	}
	return nil
}

func (d *drawing) highlights() {
	l := d.Lab
	if l.Selected >= 0 && (d.clouds.radius < 5*d.Theme.Zoom || l.InGesture()) {
		d.lift(l.Selected)
	}
	if points := d.underTest(); len(points) <= 60 {
		for _, i := range points {
			gap := 0.0
			if d.clouds.radius >= 5*d.Theme.Zoom && slices.Contains(d.frame.Wrong, i) {
				gap = 4
			}
			d.ring(i, d.Theme.Ink, gap)
		}
	}
	if l.Hovered >= 0 {
		d.lift(l.Hovered)
		d.ring(l.Hovered, d.Theme.Kept, 4)
	}
}

// mostLabelled is the most points that get their names on the plot.
const mostLabelled = 12

// pointLabels names the points of a small example, with α in the dual.
func (d *drawing) pointLabels() {
	points, _ := d.placed()
	if points.Len() > mostLabelled {
		return
	}
	var pixels []Point
	for i := range points.Len() {
		pixels = append(pixels, points.pixel(i))
		half := 0.7 * d.ringRadius(d.growth(i))
		d.taken = append(d.taken, box{points.pixel(i).Plus(-half, Point{1, 1}), points.pixel(i).Plus(half, Point{1, 1})})
	}
	for i := range points.Len() {
		name, at, radius := "x"+num.Subscript(i+1), points.pixel(i), d.ringRadius(d.growth(i))+2
		if d.frame == nil || d.frame.Model.Alpha == nil || !d.putBeside(at, radius, name+", α = "+num.Brief(d.frame.Model.Alpha[i], 4), d.Theme.Ink, pixels) {
			d.putBeside(at, radius, name, d.Theme.Ink, pixels)
		}
	}
}
