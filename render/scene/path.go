package scene

import (
	"math"

	"perceptronlab/sim/lab"
)

// WeightWindow returns the window on two weights that shows the origin and all
// the given weights, and then is zoomed about the last of them.
func WeightWindow(weights [][]float64, axes [2]int, zoom float64) (w lab.Window) {
	for _, v := range weights {
		for k, axis := range axes {
			w.Low[k], w.High[k] = min(w.Low[k], v[axis]), max(w.High[k], v[axis])
		}
	}
	longest := max(w.High[0]-w.Low[0], w.High[1]-w.Low[1])
	for k, axis := range axes {
		span := w.High[k] - w.Low[k]
		if span < 1e-100 {
			span = longest
		}
		if span < 1e-100 {
			span = 4
		}
		about := weights[len(weights)-1][axis]
		w.Low[k], w.High[k] = about+(w.Low[k]-0.25*span-about)/zoom, about+(w.High[k]+0.25*span-about)/zoom
	}
	return w
}

// Pixel returns where weights, as lab.Weights lists them, are drawn.
func (s *Slicing) Pixel(weights []float64) Point {
	return s.T.Pixel(weights[s.Axes[0]], weights[s.Axes[1]])
}

// Path draws what goes over a slice: the lab's run tip to tail, the half-spaces
// of the points in question, and the weights on show. course may be nil.
func (s *Slice) Path(l *lab.Lab, course *lab.Course) *Scene {
	out, theme, f := &Scene{Width: s.T.Width, Height: s.T.Height}, &s.Theme, l.Frame
	d := drawing{t: s.T}
	arrow := func(from, to Point) [][]Point {
		way, size := from.To(to).Unit(), min(7, 0.6*from.To(to).Length())
		barb := func(side float64) Point { return to.Plus(-size, way).Plus(0.5*side*size, way.Turned()) }
		if !s.T.Shows(to, size) {
			return [][]Point{d.clipped(from, to)}
		}
		return [][]Point{d.clipped(from, to), {barb(1), to, barb(-1)}}
	}
	if course != nil {
		var made, ahead [][]Point
		for at, sample := range course.Samples[1:] {
			lines := arrow(s.Pixel(course.Samples[at].Weights), s.Pixel(sample.Weights))
			if course.Stride > 1 {
				// An arrow would pass for one update.
				lines = lines[:1]
			}
			if sample.Update <= f.Updates {
				made = append(made, lines...)
			} else {
				ahead = append(ahead, lines...)
			}
		}
		width := min(1.5, 0.5+5/math.Sqrt(float64(len(course.Samples))))
		out.Add(Stroke{ahead, 1, Faded(theme.Ink, 0.18), 0}, Stroke{made, width, Faded(theme.Ink, 0.85), 0})
	}
	plane := s.halfPlanes()
	light := func(i int, color Color) {
		if i >= 0 && i < s.Model.Data.Len() {
			out.Add(s.edge(plane(i), color, 2.5)...)
		}
	}
	light(l.Hovered, theme.Kept)
	now := s.Pixel(lab.Weights(f.Model))
	if u := f.Update; u != nil {
		out.Add(Stroke{arrow(s.Pixel(lab.Weights(u.Before)), now), 2.5, theme.Boundary, 0})
	}
	handle := Style{Radius: 10, Fill: Faded(theme.Boundary, 0.12), Edge: theme.Boundary, EdgeWidth: 2}
	if l.Trying() {
		tried := s.Pixel(lab.Weights(l.ShownModel()))
		out.Add(Stroke{[][]Point{d.clipped(now, tried)}, 1.5, theme.Boundary, 3})
		now, handle.Fill = tried, Faded(theme.Boundary, 0.5)
	}
	out.Add(Mark{now, handle})
	return out
}
