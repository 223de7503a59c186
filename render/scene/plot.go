package scene

import (
	"perceptronlab/sim"
	"perceptronlab/sim/job"
	"perceptronlab/sim/lab"
)

// Plotter lays out the main plot of one lab, frame after frame. It keeps what
// is costly, and glides the boundary.
type Plotter struct {
	Lab *lab.Lab
	// The plot's size in CSS pixels, and its look. Set them at any time.
	Width, Height float64
	Theme         Theme
	// Glides moves the boundary smoothly. Bare leaves out all but the points
	// and the boundary, for a thumbnail.
	Glides, Bare bool
	// Cursor is where the keyboard or a brush is, or nil, and Brush the brush's radius.
	Cursor *Point
	Brush  float64
	// Quiz is nil except during an exercise.
	Quiz *Quiz

	// BoundaryShown says whether the last scene had, or was gliding to, a boundary in sight, and
	// PointsShown counts its points in sight.
	BoundaryShown bool
	PointsShown   int

	fields map[string]*lab.Task[sampling, *Field]
	glide  glide
	clouds clouds
}

// glide is the boundary on its way from one update to the next.
type glide struct {
	from, to, shown *Field
	run             *sim.Run
	part            float64
}

// drawing is one scene in the making.
type drawing struct {
	*Plotter
	scene *Scene
	t     Transform
	// frame is nil unless it belongs to the points on show.
	frame *sim.Frame
	// scores is set on the score axis.
	scores *lab.Scores
	// largestAlpha is the α that gets the largest mark.
	largestAlpha float64
	// taken is the room that labels must keep clear of.
	taken []box
}

// Transform returns the present map between the axes and pixels.
func (p *Plotter) Transform() Transform {
	l := p.Lab
	return NewTransform(l.Window, p.Width, p.Height, l.Stretch || min(l.Axes[0], l.Axes[1]) < 0)
}

// Gliding reports whether the next scene will differ although the lab does not.
func (p *Plotter) Gliding() bool { return p.glide.shown != p.glide.to }

// Still lays out a lab's plot once, complete, however long that takes.
func Still(p Plotter) *Scene {
	more := p.Lab.More
	p.Lab.More = job.Unpaced
	defer func() { p.Lab.More = more }()
	return p.Draw(0)
}

// Draw returns the scene, so many seconds after the last.
func (p *Plotter) Draw(seconds float64) *Scene {
	l := p.Lab
	d := &drawing{Plotter: p, t: p.Transform(), scene: &Scene{Width: p.Width, Height: p.Height, Background: p.Theme.Paper}}
	if !l.Stale && !l.Trying() {
		d.frame = l.Frame
	}
	units := [2]float64{1, 1}
	if l.Axes[0] == lab.ScoreAxis {
		if d.scores = l.Scores(); d.scores == nil || d.scores.Data.Dim != l.Data.Dim {
			return d.scene
		}
		units[0] = d.scores.Largest
	} else if l.Axes[1] == lab.NoAxis {
		units[1] = 0
	}
	if p.Quiz != nil {
		return d.quiz(seconds, units)
	}
	field := d.glidingField(seconds)
	var sides Regions
	if field != nil {
		sides = field.Sides(&d.t)
	}
	if !p.Gliding() {
		p.BoundaryShown = len(sides.Borders) > 0
	} else if p.glide.to != nil {
		// It is said of where the boundary is going, so that it does not flicker on the way.
		p.BoundaryShown = len(p.glide.to.Sides(&d.t).Borders) > 0
	}
	d.shade(sides)
	if p.Bare {
		d.points()
		d.boundary(sides.Borders)
		return d.scene
	}
	grid, ticks := Axes(&d.t, &p.Theme, units)
	d.scene.Add(grid...)
	d.marginBand(field)
	d.casing(sides.Borders)
	d.points()
	d.evidenceUnder()
	d.ghost()
	d.boundary(sides.Borders)
	d.keptLine()
	for _, tick := range ticks {
		d.put(tick)
	}
	d.highlights()
	d.evidenceOver()
	d.weightArrow(sides.Borders)
	d.probe()
	d.pointLabels()
	d.handles()
	return d.scene
}

// field returns a model's scores across the plot, or nil if they are not ready
// or the plot has no place for them. Each purpose has its own cache.
func (d *drawing) field(purpose string, model *sim.Model) *Field {
	l := d.Lab
	if model == nil || d.scores != nil || model.Data.Dim != l.Data.Dim {
		return nil
	}
	if d.fields == nil {
		d.fields = map[string]*lab.Task[sampling, *Field]{}
	}
	if d.fields[purpose] == nil {
		d.fields[purpose] = &lab.Task[sampling, *Field]{}
	}
	// The last field stays in place under panning and zooming while the next is worked out.
	key := sampling{model, d.t, l.Axes, l.Summary}
	return d.fields[purpose].Latest(l, key, key.sample)
}

// borders returns a model's boundary.
func (d *drawing) borders(purpose string, model *sim.Model) [][]Point {
	if f := d.field(purpose, model); f != nil {
		return f.Sides(&d.t).Borders
	}
	return nil
}

func (d *drawing) glidingField(seconds float64) *Field {
	l, g := d.Lab, &d.glide
	if d.scores != nil {
		*g = glide{}
		f := NewField(&d.t, 2, 2, 1)
		f.Rows[0], f.Unit = []float64{f.Xs[0], f.Xs[1], f.Xs[0], f.Xs[1]}, 1/d.scores.Largest
		return f
	}
	if l.Frame == nil {
		return nil
	}
	if target := d.field("current", l.ShownModel()); target != g.to {
		g.from, g.to, g.part, seconds = g.shown, target, 0, min(seconds, 1.0/60)
		// After an edit the line jumps, so that it keeps up with a dragged point.
		if g.run != l.Run || !d.Glides {
			g.part = 1
		}
		if !l.Stale {
			g.run = l.Run
		}
	}
	duration := 0.28
	if l.Playing {
		duration = min(duration, 0.6*l.StepSeconds())
	}
	g.part = min(g.part+seconds/duration, 1)
	rest := 1 - g.part
	g.shown = g.from.blend(g.to, 1-rest*rest)
	return g.shown
}
