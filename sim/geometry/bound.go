package geometry

import (
	"math"
	"math/big"

	"perceptronlab/sim"
	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
)

// novikoffApplies reports whether the settings meet the theorem's conditions.
func novikoffApplies(s *sim.Settings) bool {
	return s.Multiclass == "" && s.Order != sim.Batch && s.Rule == sim.Perceptron &&
		s.Schedule == sim.Constant && s.Margin == 0 && s.ZeroStart()
}

// reportBound gives Novikoff's bound, from a measured widest margin.
func (a *analysis) reportBound(out outcome) {
	best, radius2 := out.widest, new(big.Float).Copy(a.r2)
	// stretch is the length of ŵ over that of the weights that the margin counts.
	starR2, stretch := a.R2, 1.0
	switch a.settings.Bias {
	case sim.BiasOne:
		a.bias = unitBias
		best = a.solve(out).widest
		starR2 = toFloat(radius2.Add(radius2, big.NewFloat(1)))
	case sim.BiasR2:
		// The boundary passes between points, so |b|/‖w‖ ≤ R. Then γ̂ ≥ γ/√2,
		// and with R̂² = 2R² the bound is at most (2R/γ)².
		offset := best.b[0] * (a.Margin / toFloat(new(big.Float).Sqrt(a.r2)))
		starR2, stretch = 2*a.R2, math.Hypot(1, offset)
		radius2.SetMantExp(radius2, 2)
	}
	a.BoundUnknown = true
	if best == nil {
		return
	}
	// Erring upwards keeps it a bound. Rounding cannot take it below a whole
	// number that it had reached, and updates come in whole numbers.
	bound := toFloat(radius2.Mul(radius2, best.length2)) * (1 + float64(2.01*best.uncertainty))
	if !finite(bound) || !finite(stretch) {
		return
	}
	a.Bound, a.BoundUnknown, a.BoundMargin = num.Round(bound, 15), false, best.margin()
	a.StarMargin, a.StarR2 = a.BoundMargin/stretch, starR2
	a.Star = a.model(best, a.StarMargin)
}

// CentredBound returns what Verdict.Bound would be if the data were moved so
// that its mean is the origin. It returns 0 unless the boundary is linear and
// has a bias, and the data is separable with a bound. It costs up to two
// verdicts, and the only error is job.ErrStopped.
func CentredBound(data sim.Data, s sim.Settings, pace job.Pace) (float64, error) {
	if !s.Linear() || s.Bias == sim.BiasNone || !novikoffApplies(&s) {
		return 0, nil
	}
	// Moving the points rounds them, which could part hulls that touch.
	before, err := Analyze(data, s, pace)
	if err != nil || before.Margin == 0 {
		return 0, err
	}
	work := newBudget(pace)
	after, err := analyze(centre(data, work), s, work)
	// It could also change a margin that is down among the last digits.
	if err != nil || math.Abs(after.Margin-before.Margin) > 2*promised*before.Margin {
		return 0, err
	}
	return after.Bound, nil
}

// centre subtracts in double length, since far from the origin the float64 for
// a decimal is wrong in the very digits that remain.
func centre(data sim.Data, work *budget) sim.Data {
	f := double{work}
	moved := sim.Data{Dim: data.Dim, X: make([]float64, len(data.X)), Labels: data.Labels}
	values := make([]pair, data.Len())
	for axis := range data.Dim {
		var sum pair
		for i := 0; i < len(values) && work.spend(2*doubleCost); i++ {
			values[i] = f.decimal(data.Point(i)[axis])
			sum = f.add(sum, values[i])
		}
		mean := f.quo(sum, f.of(float64(len(values))))
		for i := 0; i < len(values) && work.spend(doubleCost); i++ {
			moved.Point(i)[axis] = f.float(f.sub(values[i], mean))
		}
	}
	return moved
}
