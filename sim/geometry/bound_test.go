package geometry

import (
	"math"
	"math/rand/v2"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/job"
)

func train(data sim.Data, s sim.Settings) *sim.Frame {
	return sim.NewRun(data, s, nil, func(job.Pace) bool { return false }).Result(job.Unpaced)
}

func TestNoRunExceedsItsBound(t *testing.T) {
	runs := 0
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 0))
		data, s := smallCase(random)
		data = moved(data, func(v float64, _ int) float64 { return shift(v, 1) })
		if seed%4 == 0 {
			data = cloud(seed, 20, data.Dim, 2, 0)
		}
		if seed%5 == 0 {
			s.Degree = 1
			rbf(0.5)(&s)
		}
		if s.Multiclass != "" {
			continue
		}
		s.Order = []sim.Order{sim.Cyclic, sim.Restart, sim.Shuffle, sim.RandomMistake}[random.IntN(4)]
		s.Tie = []sim.Tie{sim.TieMistake, sim.TiePositive, sim.TieNegative}[random.IntN(3)]
		s.Rate, s.Seed = []float64{1, 0.1, 3}[random.IntN(3)], int(seed)
		v := mustAnalyze(t, data, s)
		if v.Bound == 0 || v.Bound > 1e6 {
			continue
		}
		runs++
		s.MaxUpdates = int(v.Bound) + 1
		end := train(data, s)
		if end.Status != sim.Converged || float64(end.Updates) > v.Bound {
			t.Fatalf("seed %d: %s after %d updates, with a bound of %g", seed, end.Status, end.Updates, v.Bound)
		}
		along, length2 := augmentedDot(end.Model, v.Star, v.R2), augmentedDot(end.Model, end.Model, v.R2)
		k := float64(end.Updates)
		if along < k*s.Rate*v.StarMargin*(1-1e-7) || length2 > k*s.Rate*s.Rate*v.StarR2*(1+1e-7) {
			t.Fatalf("seed %d: after %g updates ŵ·ŵ* = %g and ‖ŵ‖² = %g: %+v", seed, k, along, length2, v)
		}
	}
	if runs < 200 {
		t.Errorf("only %d runs had a bound", runs)
	}
}

// augmentedDot returns û·v̂ in the space of the proof.
func augmentedDot(u, v *sim.Model, r2 float64) float64 {
	sum := u.B[0] * v.B[0]
	if u.Settings.Bias == sim.BiasR2 {
		sum /= r2
	}
	if u.W != nil {
		return sum + sim.Dot(u.W[0], v.W[0])
	}
	for i, alpha := range u.Alpha {
		sum += alpha * float64(u.Data.Labels[i]) * (v.Scores(u.Data.Point(i))[0] - v.B[0])
	}
	return sum
}

// Orthogonal points need one update each, which is the bound exactly, so the
// least rounding downwards would break it.
func TestATightBoundIsNotRoundedDown(t *testing.T) {
	for _, n := range []int{3, 7, 49, 150} {
		data := sim.Data{Dim: n, X: make([]float64, n*n)}
		for i := range n {
			data.Point(i)[i], data.Labels = 0.3, append(data.Labels, sim.LabelOf(i%2, false))
		}
		s := with(bias(sim.BiasNone))
		if bound := mustAnalyze(t, data, s).Bound; math.Floor(bound) != float64(n) || train(data, s).Updates != n {
			t.Errorf("%d points: bound %v", n, bound)
		}
	}
}
