package generate

import (
	"math"
	"math/rand/v2"

	"perceptronlab/sim"
	"perceptronlab/sim/num"
)

// shape is one generator.
type shape struct {
	name string
	// places is the decimal grid of its points, and blur the standard deviation of full noise.
	places int
	blur   float64
	// grouped puts all the green points first. Otherwise the classes take turns.
	grouped bool
	// draw returns a point, of the wanted class unless the shape labels its own.
	draw func(d *dice, wanted int) (x, y float64, label int)
}

var shapes = []shape{
	{name: "clouds", places: 1, blur: 60, grouped: true, draw: cloud},
	{name: "gap", places: 2, blur: 2, draw: narrowGap},
	{name: "rings", places: 2, blur: 1.2, draw: ring},
	{name: "moons", places: 2, blur: 1.2, draw: moon},
	{name: "spirals", places: 2, blur: 0.8, draw: spiral},
	{name: "line", places: 4, blur: 0.4, draw: randomLine},
}

// dice is what a shape draws with.
type dice struct {
	*rand.Rand
	gap    float64
	places int
	// target holds two points in [−1, 1]², the same for training and fresh points.
	target [4]float64
}

func (d *dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }

// cloud draws from one of two tilted normal clouds, cut off short of the line between them.
func cloud(d *dice, wanted int) (x, y float64, label int) {
	side := float64(wanted)
	for {
		u, v := d.NormFloat64(), d.NormFloat64()
		x, y = 154-59*side+28*u, 99+36*side+12*u+24*v
		if side*(0.6*(y-99)-0.8*(x-154)) > 0.5+40*d.gap && x > 0 && y > 0 {
			return x, y, wanted
		}
	}
}

// narrowGap fills two bands that face each other across a slanted strip.
func narrowGap(d *dice, wanted int) (x, y float64, label int) {
	along, depth := d.between(-4.5, 4.5), d.Float64()
	across := float64(wanted)*(0.01+1.5*d.gap+2.5*depth*depth) + 0.5
	return 0.8*along - 0.6*across, 0.6*along + 0.8*across, wanted
}

// ring draws a green disc inside a yellow ring.
func ring(d *dice, wanted int) (x, y float64, label int) {
	half := 0.02 + d.gap
	radius := (2.6 - half) * math.Sqrt(d.Float64())
	if wanted == sim.Yellow {
		radius = d.between(2.6+half, 4.6)
	}
	sin, cos := math.Sincos(d.between(0, 2*math.Pi))
	return radius * cos, radius * sin, wanted
}

// moon draws two interlocking half rings.
func moon(d *dice, wanted int) (x, y float64, label int) {
	side, radius := float64(wanted), 3+d.between(-0.7, 0.7)*(1-d.gap)
	sin, cos := math.Sincos(d.between(0, math.Pi))
	return side * (radius*cos - 1.5), side * (radius*sin - 0.75), wanted
}

// spiral draws two arms that wind round each other one and a quarter times.
func spiral(d *dice, wanted int) (x, y float64, label int) {
	along := math.Sqrt(d.between(0.01, 1))
	radius := float64(wanted) * (0.3 + 4.2*along + d.between(-0.6, 0.6)*(1-d.gap))
	sin, cos := math.Sincos(2.5 * math.Pi * along)
	return radius * cos, radius * sin, wanted
}

// randomLine draws uniformly on [−1, 1]², and labels by the line through the
// two target points. See Abu-Mostafa's Learning From Data course, homework 1.
func randomLine(d *dice, _ int) (x, y float64, label int) {
	t := d.target
	dx, dy := t[2]-t[0], t[3]-t[1]
	for {
		x, y = num.Snap(d.between(-1, 1), d.places), num.Snap(d.between(-1, 1), d.places)
		switch distance := (dx*(y-t[1]) - dy*(x-t[0])) / math.Hypot(dx, dy); {
		case distance > 0.3*d.gap:
			return x, y, sim.Green
		case distance < -0.3*d.gap:
			return x, y, sim.Yellow
		}
	}
}
