package view

import (
	"math"
	"math/rand/v2"

	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

// This file turns places on the plot into the lab's commands, for the pointer
// and the keyboard alike.

// pointAt returns the point whose mark is nearest a pixel and within reach, or -1.
func (p *Page) pointAt(at scene.Point, reach float64) int {
	if near := p.Plot.Near(at, reach); len(near) > 0 {
		return near[0]
	}
	return -1
}

// coordinates returns the place under a pixel, snapped to a decimal grid. Those
// that the axes do not show are taken from base, or else from the data's mean.
func (p *Page) coordinates(at scene.Point, base []float64) []float64 {
	l, t := p.Lab, p.Plot.Transform()
	x := make([]float64, l.Data.Dim)
	if copy(x, base); base == nil {
		for k, mean := range l.Summary.Mean {
			x[k] = num.Round(mean, 3)
		}
	}
	for k, v := range t.Snapped(at) {
		if l.Axes[k] >= 0 {
			x[l.Axes[k]] = v
		}
	}
	return x
}

// click uses the tool once. With other set it places the next class instead.
func (p *Page) click(at scene.Point, reach float64, other bool) {
	l := p.Lab
	switch p.tool() {
	case lab.Place:
		class := l.Class
		if other {
			class = (class + 1) % l.ClassCount()
		}
		p.Report(l.AddPoints("", class, p.coordinates(at, nil)))
	case lab.Spray:
		p.spray(at, 10)
	case lab.Erase:
		p.erase(at, reach, false)
	case lab.Probe:
		p.probe(at)
	case lab.Recolour:
		p.recolour(p.pointAt(at, reach))
	case lab.Choose:
		if i := p.pointAt(at, 2*reach); i >= 0 {
			p.Report(l.Pick(i))
		}
	}
}

func (p *Page) recolour(i int) {
	if l := p.Lab; i >= 0 {
		p.Report(l.SetClass(i, (sim.ClassOf(l.Data.Labels[i])+1)%l.ClassCount()))
	}
}

// moveTo keeps the point in sight, since one dropped outside the plot would be lost.
func (p *Page) moveTo(i int, at scene.Point) {
	if l := p.Lab; i < l.Data.Len() {
		at = scene.Point{X: min(max(at.X, 0), p.Plot.Width), Y: min(max(at.Y, 0), p.Plot.Height)}
		p.Report(l.MovePoint(lab.Dragging, i, p.coordinates(at, l.Data.Point(i))))
	}
}

// erase removes the nearest point within reach, or all of them.
func (p *Page) erase(at scene.Point, reach float64, all bool) {
	near := p.Plot.Near(at, reach)
	if !all {
		near = near[:min(len(near), 1)]
	}
	p.Report(p.Lab.RemovePoints("erase", near...))
}

func (p *Page) spray(at scene.Point, count int) {
	random, points := rand.New(&p.gesture.random), make([][]float64, count)
	for k := range points {
		sin, cos := math.Sincos(2 * math.Pi * random.Float64())
		points[k] = p.coordinates(at.Plus(brushRadius*math.Sqrt(random.Float64()), scene.Point{X: cos, Y: sin}), nil)
	}
	if count > 0 {
		p.Report(p.Lab.AddPoints("spray", p.Lab.Class, points...))
	}
}

func (p *Page) probe(at scene.Point) { p.Lab.Probed = p.coordinates(at, nil) }

// aim makes the line through two pixels the starting line. Its w is about as
// long as one update, so that the run neither ignores it nor is stuck with it.
func (p *Page) aim(handles [2]scene.Point) {
	l, t := p.Lab, p.Plot.Transform()
	a, b := t.Place(handles[0]), t.Place(handles[1])
	normal := scene.Point{X: a[1] - b[1], Y: b[0] - a[0]}.Unit()
	length := l.Settings.Rate * math.Hypot(l.Summary.Spread, math.Hypot(l.Summary.Mean[0], l.Summary.Mean[1]))
	if normal == (scene.Point{}) {
		return
	}
	places := 2 - int(math.Floor(math.Log10(length)))
	w := []float64{num.Snap(length*normal.X, places), num.Snap(length*normal.Y, places)}
	b0 := num.Snap(-(w[0]*(a[0]+b[0])+w[1]*(a[1]+b[1]))/2, places-2+t.Places(0)+1)
	p.reportEdit(l.Edit("aim", func(e *experiment.Experiment) error {
		if err := experiment.FieldNamed("w0").Set(&e.Settings, num.Plain(w[0])+","+num.Plain(w[1])); err != nil {
			return err
		}
		return experiment.FieldNamed("b0").Set(&e.Settings, num.Plain(b0))
	}))
	l.Seek(lab.ByCheck, 0)
}

func (p *Page) zoom(about scene.Point, by float64) { p.moveView(about, about, by) }

func (p *Page) moveView(from, to scene.Point, zoom float64) {
	t := p.Plot.Transform()
	window := t.Moved(from, to, zoom)
	if p.Lab.Axes[1] == lab.NoAxis {
		window.Low[1], window.High[1] = p.Lab.Window.Low[1], p.Lab.Window.High[1]
	}
	if window.Valid() {
		p.Lab.Window = window
	}
}
