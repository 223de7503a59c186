package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
)

// Exact arithmetic needs no second trainer. Shift the decimal point of every
// input until it is a whole number, and float64 adds and multiplies them
// without rounding, for as long as every result stays small enough.

// exactCeiling is half of what float64 holds exactly, so that the sum of two
// numbers below it is exact too.
const exactCeiling = num.ExactLimit / 2

// DivergedAt is the size of weight past which a run has diverged.
const DivergedAt = 1e100

// units says how far each kind of number has had its decimal point shifted.
// The zero units shift nothing, and stand for plain float64.
type units struct {
	exact bool
	// The steps s, and so α, have stepPlaces.
	coordinatePlaces, featurePlaces, stepPlaces int
}

func (u *units) weightPlaces() int { return u.featurePlaces + u.stepPlaces }
func (u *units) scorePlaces() int  { return 2*u.featurePlaces + u.stepPlaces }

// exactUnits returns units that make every input whole, if there are any.
func exactUnits(data Data, s *Settings, pace job.Pace) units {
	short := s.Rule == Perceptron && s.Schedule == Constant && s.Kernel.Type != RBF
	places := func(values ...float64) int {
		count, ok := num.Places(values...)
		short = short && ok
		return count
	}
	u := units{exact: true, coordinatePlaces: (places(s.Kernel.C) + 1) / 2}
	for chunk := range slices.Chunk(data.X, 50_000) {
		u.coordinatePlaces = max(u.coordinatePlaces, places(chunk...))
		pace()
	}
	u.featurePlaces = u.coordinatePlaces * max(s.Degree, s.Kernel.Degree)
	u.stepPlaces = max(places(s.Rate), places(s.W0...)-u.featurePlaces, places(s.B0, s.Margin)-2*u.featurePlaces)
	if !short {
		return units{}
	}
	return u
}

func (u *units) scaled(v float64, places int) float64 {
	if !u.exact {
		return v
	}
	return num.Scale(v, places)
}

// featureLifts returns what gives polynomial features one shift although their
// degrees differ, or nil if the features are the coordinates.
func (p *problem) featureLifts() (lifts []float64) {
	for k := 0; k < p.width && p.settings.Degree > 1; k++ {
		lifts = append(lifts, math.Pow10(p.coordinatePlaces*(p.settings.Degree-len(p.features.Axes(k)))))
	}
	return lifts
}

// reach measures how near v is to trouble. In exact arithmetic it bounds every
// partial sum of a score. In float64 it is the size of the largest weight.
func (p *problem) reach(v *weights) float64 {
	switch {
	case p.d == 0 && p.exact:
		return largest(v.products) + largest(v.b)
	case p.d == 0:
		// A kernel's w is never written out, but ‖w‖ ≥ |w·x|/R.
		return max(largest(v.products)/max(math.Sqrt(p.r2), 1), largest(v.b))
	case !p.exact:
		return max(largest(v.w), largest(v.b))
	}
	reach := 0.0
	for row, b := range v.b {
		sum := math.Abs(b)
		for k, extent := range p.extent {
			sum += math.Abs(v.w[row*p.d+k]) * max(extent, 1)
		}
		reach = max(reach, sum)
	}
	return reach
}

// growth bounds what a move with s = 1 can add to reach.
func (p *problem) growth() float64 {
	switch {
	case p.d == 0:
		return p.r2 + p.c
	case p.exact:
		return Dot(p.extent, p.extent) + p.c
	}
	return largest(p.extent) + p.c
}

func (p *problem) ceiling() float64 {
	if p.exact {
		return exactCeiling
	}
	return DivergedAt
}

func largest(values []float64) float64 {
	size := 0.0
	for _, v := range values {
		size = max(size, math.Abs(v))
	}
	return size
}
