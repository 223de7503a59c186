// Package generate draws seeded data sets in two dimensions.
//
// A link may hold a Spec in place of its points, so what a Spec draws must
// never change. The tests pin it.
package generate

import (
	"math/rand/v2"
	"slices"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/num"
)

// Spec names a data set. The zero Spec names none.
type Spec struct {
	Name string `json:"name"`
	Seed int    `json:"seed"`
	// Size is the number of points.
	Size int `json:"size"`
	// Gap, from 0 to 1, widens the empty space between the classes.
	Gap float64 `json:"gap,omitempty"`
	// Noise, from 0 to 1, blurs the classes into one another.
	Noise float64 `json:"noise,omitempty"`
}

// Each use of a seed draws on its own stream.
const (
	targetStream = iota + 10
	trainingStream
	freshStream
)

// Names lists the generators.
func Names() []string {
	names := make([]string, len(shapes))
	for at, s := range shapes {
		names[at] = s.name
	}
	return names
}

// Check refuses a Spec that cannot be drawn.
func (s Spec) Check() error {
	switch {
	case !slices.Contains(Names(), s.Name):
		return fault.New("generator.name", fault.Excerpt(s.Name), strings.Join(Names(), ", "))
	case s.Size < 1 || s.Size > sim.MaxPoints:
		return fault.New("setting.wholeRange", "size", 1, sim.MaxPoints)
	case s.Gap < 0 || s.Gap > 1:
		return fault.New("setting.range", "gap", 0.0, 1.0)
	case s.Noise < 0 || s.Noise > 1:
		return fault.New("setting.range", "noise", 0.0, 1.0)
	}
	return nil
}

// Draw returns the data set of a Spec that passes Check.
func (s Spec) Draw() sim.Data { return s.draw(s.Size, trainingStream) }

// Fresh returns further points from the same source, for testing.
func (s Spec) Fresh(count int) sim.Data { return s.draw(count, freshStream) }

func (s Spec) draw(count int, stream uint64) sim.Data {
	shape := shapes[slices.Index(Names(), s.Name)]
	d := &dice{Rand: rand.New(rand.NewPCG(uint64(s.Seed), stream)), gap: s.Gap, places: shape.places}
	target := rand.New(rand.NewPCG(uint64(s.Seed), targetStream))
	for k := range d.target {
		d.target[k] = 2*target.Float64() - 1
	}
	data := sim.Data{Dim: 2, X: make([]float64, 0, 2*count), Labels: make([]int, count)}
	for i := range count {
		wanted := sim.Green
		if shape.grouped && 2*i >= count || !shape.grouped && i%2 == 1 {
			wanted = sim.Yellow
		}
		x, y, label := shape.draw(d, wanted)
		// The noise is drawn even when it is 0, so that its slider moves each point smoothly.
		blur := s.Noise * shape.blur
		data.X = append(data.X, num.Snap(x+blur*d.NormFloat64(), shape.places), num.Snap(y+blur*d.NormFloat64(), shape.places))
		data.Labels[i] = label
	}
	return data
}
