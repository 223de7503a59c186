package scene

import (
	"math"

	"perceptronlab/sim"
	"perceptronlab/sim/lab"
)

// clouds keeps the layers of points, each until what it shows changes.
type clouds struct {
	all, wrong, weighted layer
	// radius is that of a plain mark.
	radius float64
}

type layer struct {
	key   layerKey
	cloud *Cloud
}

type layerKey struct {
	t     Transform
	theme Theme
	axes  [2]int
	// source is the run, or the scores or the model, that the layer was made from.
	source, also any
}

func (c *layer) get(d *drawing, source, also any, build func() *Cloud) *Cloud {
	if key := (layerKey{d.t, d.Theme, d.Lab.Axes, source, also}); c.cloud == nil || key != c.key {
		c.key, c.cloud = key, build()
	}
	return c.cloud
}

// crowd counts the marks near a pixel.
func (c *clouds) crowd(at Point, radius float64) (count int) {
	dots := c.all.cloud.Dots
	for k := 0; k < len(dots); k += 1 + len(dots)/3000 {
		if dx, dy := float64(dots[k].X)-at.X, float64(dots[k].Y)-at.Y; dx*dx+dy*dy < radius*radius {
			count++
		}
	}
	return count
}

// pixelOf returns where a point of the data's space is drawn, off the score axis.
func (d *drawing) pixelOf(x []float64) Point { return project(&d.t, d.Lab.Axes, x, 0) }

func project(t *Transform, axes [2]int, x []float64, score float64) Point {
	across, up := score, 0.0
	if axes[0] >= 0 {
		across = x[axes[0]]
	}
	if axes[1] >= 0 {
		up = x[axes[1]]
	}
	return t.Pixel(across, up)
}

// placed is a list of points with what it takes to draw them.
type placed struct {
	sim.Data
	t    Transform
	axes [2]int
	// scores is nil off the score axis.
	scores  []float64
	largest float64
}

func (p *placed) pixel(i int) Point {
	score := 0.0
	if p.scores != nil {
		score = p.scores[i] / p.largest
	}
	return project(&p.t, p.axes, p.Point(i), score)
}

// placed returns the lab's points, and its fresh test points.
func (p *Plotter) placed() (points, fresh placed) {
	l := p.Lab
	points = placed{Data: l.Data, t: p.Transform(), axes: l.Axes}
	fresh = points
	fresh.Data = l.FreshPoints()
	if l.Axes[0] == lab.ScoreAxis {
		points.Data, fresh.Data = sim.Data{}, sim.Data{}
		if s := l.Scores(); s != nil && s.Data.Len() == l.Data.Len() && s.Data.Dim == l.Data.Dim {
			points.Data, points.scores, points.largest = s.Data, s.Of, s.Largest
		}
	}
	return points, fresh
}

// PixelOf returns where point i is drawn.
func (p *Plotter) PixelOf(i int) Point {
	if points, _ := p.placed(); i < points.Len() {
		return points.pixel(i)
	}
	return Point{-100, -100}
}

// Near lists the points whose marks come within reach of a pixel, the nearest first.
func (p *Plotter) Near(at Point, reach float64) (found []int) {
	points, _ := p.placed()
	reach += p.clouds.radius
	least := math.Inf(1)
	for i := range points.Len() {
		gap := at.To(points.pixel(i))
		if distance2 := gap.X*gap.X + gap.Y*gap.Y; distance2 <= reach*reach {
			if found = append(found, i); distance2 <= least {
				least, found[0], found[len(found)-1] = distance2, i, found[0]
			}
		}
	}
	return found
}

// gatherer builds a Cloud. Where marks pile up it keeps one of each group to a
// cell, so that painting costs no more than the plot has room for.
type gatherer struct {
	Cloud
	t     *Transform
	cell  float64
	width int
	taken []uint16
}

func newGatherer(t *Transform, marks int, cell float64, styles ...Style) *gatherer {
	g := &gatherer{Cloud: Cloud{Styles: styles}, t: t, cell: cell}
	if marks > 3000 {
		g.width = int((t.Width+2*cloudMargin)/cell) + 1
		g.taken = make([]uint16, g.width*(int((t.Height+2*cloudMargin)/cell)+1))
	}
	return g
}

// cloudMargin is how far outside the plot a mark may be and still show in part.
const cloudMargin = 20

func (g *gatherer) add(at Point, style int) (inSight bool) {
	if !g.t.Shows(at, cloudMargin) {
		return false
	}
	if g.taken != nil {
		cell, bit := &g.taken[int((at.Y+cloudMargin)/g.cell)*g.width+int((at.X+cloudMargin)/g.cell)], uint16(1)<<(style%16)
		if *cell&bit != 0 {
			return true
		}
		*cell |= bit
	}
	g.Dots = append(g.Dots, Dot{float32(at.X), float32(at.Y), uint16(style)})
	return true
}

// markRadius shrinks the marks as the points in sight multiply.
func (d *drawing) markRadius(shown int) float64 {
	room := min(d.t.Width*d.t.Height/390_000, 1)
	radius := min(max(13*math.Pow(float64(max(shown, 1))/room, -0.21), 1.5), 8)
	return math.Round(4*radius*d.Theme.Zoom) / 4
}

// allPoints has a style for each class, and then a hollow one for each.
func (d *drawing) allPoints() *Cloud {
	points, fresh := d.placed()
	g := newGatherer(&d.t, points.Len()+fresh.Len(), 2)
	d.PointsShown = 0
	for i, label := range fresh.Labels {
		g.add(fresh.pixel(i), sim.ClassOf(label)+sim.MaxClasses)
	}
	tested := len(g.Dots)
	dragged, _ := d.Lab.Dragged()
	for i, label := range points.Labels {
		style := sim.ClassOf(label)
		if held := d.Lab.HeldOut; held != nil && held[i] {
			style += sim.MaxClasses
		}
		if i == dragged || g.add(points.pixel(i), style) {
			d.PointsShown++
		}
	}
	d.clouds.radius = d.markRadius(d.PointsShown + tested)
	for style := range 2 * sim.MaxClasses {
		g.Styles = append(g.Styles, d.Theme.ClassStyle(style%sim.MaxClasses, d.clouds.radius, style >= sim.MaxClasses))
	}
	return &g.Cloud
}

// wrongPoints rings the points that are wrong now. Among many, a halo reads better.
func (d *drawing) wrongPoints() *Cloud {
	points, _ := d.placed()
	style := Style{Radius: d.ringRadius(1), Edge: d.Theme.Boundary, EdgeWidth: 1.5 * d.Theme.Zoom, Dashed: true}
	if d.clouds.radius < 5*d.Theme.Zoom {
		style = Style{Radius: 1.25*d.clouds.radius + 2.25, Fill: mix(d.Theme.Paper, d.Theme.Boundary, 0.5)}
	}
	g := newGatherer(&d.t, len(d.frame.Wrong), 4, style)
	for _, i := range d.frame.Wrong {
		if i < points.Len() {
			if d.frame.Model.Alpha != nil && style.Dashed {
				style.Radius = d.ringRadius(d.growth(i))
				g.Styles = append(g.Styles, style)
			}
			g.add(points.pixel(i), len(g.Styles)-1)
		}
	}
	return &g.Cloud
}

func mix(a, b Color, part float64) Color {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + part*(float64(b)-float64(a))) }
	return Color{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: 255}
}

func (d *drawing) ringRadius(growth float64) float64 {
	return math.Round(1.3*growth*d.clouds.radius + 5*d.Theme.Zoom)
}

// growthLevels is the number of sizes that α is shown in.
const growthLevels = 12

// growth returns how much larger than a plain mark point i is drawn, for its α.
func (d *drawing) growth(i int) float64 {
	if d.frame == nil || d.frame.Model.Alpha == nil || d.frame.Model.Alpha[i] <= 0 {
		return 1
	}
	return d.growthAt(d.growthLevel(d.frame.Model.Alpha[i]))
}

func (d *drawing) growthLevel(alpha float64) int {
	return int(math.Ceil(growthLevels*math.Sqrt(alpha/d.largestAlpha))) - 1
}

func (d *drawing) growthAt(level int) float64 {
	most := min(2.8, 16*d.Theme.Zoom/d.clouds.radius)
	return 1 + (most-1)*float64(level+1)/growthLevels
}

// weightedPoints draws again, larger, the points whose α is above 0.
func (d *drawing) weightedPoints() *Cloud {
	points, _ := d.placed()
	g := newGatherer(&d.t, points.Len(), 3)
	for style := range 2 * growthLevels {
		mark := d.Theme.ClassStyle(style%2, d.clouds.radius*d.growthAt(style/2), false)
		if mark.Edge == mark.Fill {
			mark.Edge = d.Theme.Paper
		}
		g.Styles = append(g.Styles, mark)
	}
	for i, alpha := range d.frame.Model.Alpha[:points.Len()] {
		if alpha > 0 {
			g.add(points.pixel(i), 2*d.growthLevel(alpha)+sim.ClassOf(points.Labels[i]))
		}
	}
	return &g.Cloud
}

func (d *drawing) points() {
	c, l := &d.clouds, d.Lab
	// A dragged point is drawn on its own, so that the layer of the others can be kept.
	_, others := l.Dragged()
	all := c.all.get(d, others, [2]any{d.scores, l.FreshPoints().Len()}, d.allPoints)
	if d.frame == nil || d.Bare {
		d.scene.Add(all)
		return
	}
	model := d.frame.Model
	// The scale has a floor, so that the first update does not make a full-sized mark.
	d.largestAlpha = 5 * model.Settings.Rate
	if model.Settings.Rule == sim.Relaxation {
		d.largestAlpha = 0
	}
	for _, alpha := range model.Alpha {
		d.largestAlpha = max(d.largestAlpha, alpha)
	}
	// At w = 0 every point is a mistake, which the status says better than 2,000 halos.
	if wrong := len(d.frame.Wrong); wrong > 0 && (d.frame.Updates > 0 || d.BoundaryShown) {
		d.scene.Add(c.wrong.get(d, model, all, d.wrongPoints))
	}
	d.scene.Add(all)
	if model.Alpha != nil {
		d.scene.Add(c.weighted.get(d, model, all, d.weightedPoints))
	}
}
