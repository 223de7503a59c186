package lab

import (
	"math"

	"perceptronlab/sim"
)

// Tool is what a click on the plot does.
type Tool string

// The tools.
const (
	Place     Tool = "place"
	Erase     Tool = "erase"
	Probe     Tool = "probe"
	Spray     Tool = "spray"
	Recolour  Tool = "recolour"
	Choose    Tool = "choose"
	StartLine Tool = "startLine"
)

// Besides a coordinate, counted from 0, an axis can show one of these.
const (
	// ScoreAxis is f(x), or with c classes the true class's lead.
	ScoreAxis = -1
	// NoAxis is the vertical axis of one-dimensional data.
	NoAxis = -2
)

// View is how the experiment is looked at and handled. Its exported fields,
// other than Axes, may be set directly.
type View struct {
	Tool Tool
	// Class, counted from 0, is the one that is placed.
	Class int
	// Axes says what the horizontal and the vertical axis show.
	Axes   [2]int
	Window Window
	// Stretch lets the two axes have different scales.
	Stretch bool
	// Augmented writes the weights as Duda, Hart and Stork do.
	Augmented bool
	// Selected is the point last placed or moved, and Hovered the one pointed at
	// in another view. Each is -1 for none.
	Selected, Hovered int
	// Probed is the place where the probe stands, or nil.
	Probed []float64

	classesOffered int
}

// Window is the rectangle that the plot must show. The plot shows more where
// its shape differs.
type Window struct{ Low, High [2]float64 }

// Valid reports whether the window can be drawn with float64's digits.
func (w Window) Valid() bool {
	for k := range 2 {
		size := max(math.Abs(w.Low[k]), math.Abs(w.High[k]))
		if span := w.High[k] - w.Low[k]; !(size <= 100*sim.MaxValue && span >= 1e-13*size && span >= 1e-18) {
			return false
		}
	}
	return true
}

// Summary describes each coordinate of a data set.
type Summary struct {
	Low, High, Mean []float64
	// Spread is the root mean square distance from the mean, or 1 if that is 0.
	Spread float64
}

func summarise(data sim.Data) *Summary {
	s := &Summary{Low: make([]float64, data.Dim), High: make([]float64, data.Dim), Mean: make([]float64, data.Dim)}
	if n := float64(data.Len()); n > 0 {
		// Measuring from the first point keeps the digits of data far from the origin.
		first, low, high, sum, squares := data.Point(0), s.Low, s.High, s.Mean, 0.0
		copy(low, first)
		copy(high, first)
		for at := 0; at < len(data.X); at += data.Dim {
			for k, v := range data.X[at : at+data.Dim] {
				if v < low[k] {
					low[k] = v
				} else if v > high[k] {
					high[k] = v
				}
				v -= first[k]
				sum[k], squares = sum[k]+v, squares+v*v
			}
		}
		s.Spread = squares/n - sim.Dot(sum, sum)/n/n
		for k := range sum {
			s.Mean[k] = first[k] + sum[k]/n
		}
	}
	if s.Spread = math.Sqrt(max(s.Spread, 0)); s.Spread == 0 {
		s.Spread = 1
	}
	return s
}

func (l *Lab) resetView() {
	l.View = View{Tool: Place, Augmented: l.Augmented, Selected: -1, Hovered: -1, Axes: l.defaultAxes()}
	l.Fit()
}

// defaultAxes shows many dimensions by the score, since that misplaces no point.
func (l *Lab) defaultAxes() [2]int {
	switch l.Data.Dim {
	case 1:
		return [2]int{0, NoAxis}
	case 2:
		return [2]int{0, 1}
	}
	return [2]int{ScoreAxis, 0}
}

// SetAxes chooses what the axes show, if the data has such axes.
func (l *Lab) SetAxes(axes [2]int) {
	if x, y := axes[0], axes[1]; x != y && x >= ScoreAxis && y >= 0 && max(x, y) < l.Data.Dim {
		l.Axes, l.Probed = axes, nil
		l.Fit()
	}
}

// Sliced reports whether the plot shows two coordinates out of more.
func (l *Lab) Sliced() bool { return l.Data.Dim > 2 && l.Axes[0] != ScoreAxis }

// Fit moves the window to show every point.
func (l *Lab) Fit() { l.Window = l.FittedWindow() }

// FittedWindow returns the window that shows every point. The score axis runs
// from −1 to 1, in units of the largest score.
func (l *Lab) FittedWindow() Window {
	w := Window{[2]float64{-5, -5}, [2]float64{5, 5}}
	for k, axis := range l.Axes {
		switch {
		case axis < 0:
			w.Low[k], w.High[k] = -1.15, 1.15
		case l.Data.Len() > 0:
			w.Low[k], w.High[k] = l.Summary.padded(axis, l.Data.Len())
		}
	}
	if l.Data.Dim > 2 {
		// The note that explains such a picture lies across its top.
		w.High[1] += 0.26 * (w.High[1] - w.Low[1])
	}
	return w
}

// padded returns the range of a coordinate with room to spare. It takes in the
// origin if that is near, since the first lines of a run pass close to it.
func (s *Summary) padded(axis, points int) (low, high float64) {
	low, high = s.Low[axis], s.High[axis]
	span := max(high-low, 1e-12*math.Abs(high), 1e-17)
	if high == low {
		span = max(s.Spread, span)
	}
	if low < span && high > -span {
		low, high = min(low, 0), max(high, 0)
		span = max(span, high-low)
	}
	room := 0.07 * span
	if points <= 12 {
		room = 0.36 * span
	}
	return low - room, high + room
}
