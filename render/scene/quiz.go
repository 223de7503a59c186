package scene

import "perceptronlab/sim"

// Quiz is what the plot may show of an exercise. It never marks the points that
// are wrong, since they answer the questions to come.
type Quiz struct {
	// Points are the ones asked about.
	Points []int
	// Revealed brings the boundary in. Before is the model that an update has just replaced, or nil.
	Revealed bool
	Before   *sim.Model
}

func (d *drawing) quiz(seconds float64, units [2]float64) *Scene {
	var field *Field
	var sides Regions
	if d.frame = nil; d.Quiz.Revealed {
		field = d.glidingField(seconds)
	} else {
		d.glide = glide{}
	}
	if field != nil {
		sides = field.Sides(&d.t)
	}
	d.BoundaryShown = len(sides.Borders) > 0
	d.shade(sides)
	grid, ticks := Axes(&d.t, &d.Theme, units)
	d.scene.Add(grid...)
	d.marginBand(field)
	d.points()
	d.formerLine(d.Quiz.Before)
	d.boundary(sides.Borders)
	for _, tick := range ticks {
		d.put(tick)
	}
	for _, i := range d.Quiz.Points[:min(len(d.Quiz.Points), mostLabelled)] {
		d.ring(i, d.Theme.Ink, 0)
	}
	d.weightArrow(sides.Borders)
	d.pointLabels()
	d.handles()
	return d.scene
}
