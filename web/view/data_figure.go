package view

import (
	"io"
	"math"
	"unicode/utf8"

	m "perceptronlab/markup"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
	"perceptronlab/sim/lab"
)

// A figure's lettering, and the room for one line of it, in pixels.
const figureText, figureLine = 15, 30

// figure is the plot for print: its own Scene is the legend and the axis names,
// which the page writes over the canvas in HTML.
type figure struct {
	scene.Scene
	plot scene.Plotter
	// corner is the plot's top left.
	corner scene.Point
}

// figure keeps the plot's shape, so that it shows just what the screen does.
func (p *Page) figure() *figure {
	const width, edge = 760, 12
	l, theme := p.Lab, scene.Light
	shape := min(max(p.Plot.Height/max(p.Plot.Width, 1), 0.4), 1.25)
	f := &figure{plot: scene.Plotter{Lab: l, Width: width, Height: math.Round(width * shape), Theme: theme}}
	f.Width, f.Background = figureLine+width+edge, theme.Paper

	next := scene.Point{X: figureLine, Y: figureLine / 2}
	// entry writes a name in the legend, and returns the middle of the room for its key.
	entry := func(name string) scene.Point {
		name = fault.Excerpt(name)
		label := scene.Label{Text: name, Size: figureText, Color: theme.Ink}
		// A letter of three bytes, as in Chinese, is about twice as wide.
		room := label.Width() + 0.25*figureText*float64(len(name)-utf8.RuneCountInString(name)) + 44
		if next.X > figureLine && next.X+room > f.Width {
			next = scene.Point{X: figureLine, Y: next.Y + 0.75*figureLine}
		}
		key := scene.Point{X: next.X + 12, Y: next.Y}
		label.At = scene.Point{X: next.X + 28, Y: next.Y + figureText/3}
		f.Add(label)
		next.X += room
		return key
	}
	line := func(name string, colour scene.Color, dash float64) {
		at := entry(name)
		f.Add(scene.Stroke{Lines: [][]scene.Point{{{X: at.X - 11, Y: at.Y}, {X: at.X + 11, Y: at.Y}}}, Width: 2.5, Color: colour, Dash: dash})
	}
	for class := range l.ClassCount() {
		name := p.className(class)
		if l.Settings.Multiclass == "" {
			name = p.t("take.class", name, [...]string{"+1", "−1"}[class])
		}
		f.Add(scene.Mark{At: entry(name), Style: theme.ClassStyle(class, 6, false)})
	}
	if keep := l.Settings.Keep; keep != sim.KeepLast && l.Axes[0] != lab.ScoreAxis {
		line(p.t("legend.current"), theme.Boundary, 0)
		line(p.t("legend."+string(keep)), theme.Kept, 6)
	} else if l.Sliced() {
		line(p.t("take.slice", l.Data.Dim), theme.Boundary, 6)
	} else {
		line(p.t("take.boundary"), theme.Boundary, 0)
	}
	f.corner = scene.Point{X: figureLine, Y: math.Round(next.Y + figureLine/2)}
	f.Height = f.corner.Y + f.plot.Height + figureLine
	return f
}

// writeFigure writes the moment on show as an SVG file.
func (p *Page) writeFigure(to io.Writer, pace job.Pace) error {
	l, f := p.Lab, p.figure()
	l.Selected, l.Hovered = -1, -1
	// A first drawing sets the slow parts going, so that Still finds them done.
	for f.plot.Draw(0); l.Busy(); l.Work() {
		if !pace() {
			return job.ErrStopped
		}
	}
	still := scene.Still(f.plot)
	pace()
	box := []any{m.Num("x", f.corner.X), m.Num("y", f.corner.Y), m.Num("width", f.plot.Width), m.Num("height", f.plot.Height)}
	// A drawing inside another is cut off at its own edges.
	svg := f.SVG().Add(m.Num("width", f.Width), m.Num("height", f.Height), still.SVG().Add(box),
		m.El("rect", box, m.A("fill", "none"), m.A("stroke", "#8b929d")))
	places := [2]string{
		"translate(" + m.Length(f.corner.X+f.plot.Width/2) + " " + m.Length(f.Height-9) + ")",
		"translate(20 " + m.Length(f.corner.Y+f.plot.Height/2) + ") rotate(-90)",
	}
	for k, axis := range l.Axes {
		if axis != lab.NoAxis {
			svg.Add(m.El("text", m.A("transform", places[k]), m.A("text-anchor", "middle"), m.Num("font-size", figureText), fault.Excerpt(p.axisName(axis))))
		}
	}
	pace()
	_, err := io.WriteString(to, svg.String()+"\n")
	return err
}
