package geometry

import (
	"math"
	"math/rand/v2"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
)

// rows builds data from points that each end with their label.
func rows(points ...[]float64) sim.Data {
	data := sim.Data{Dim: len(points[0]) - 1}
	for _, p := range points {
		data.X, data.Labels = append(data.X, p[:data.Dim]...), append(data.Labels, int(p[data.Dim]))
	}
	return data
}

type (
	row    = []float64
	option = func(*sim.Settings)
)

func with(options ...option) sim.Settings {
	s := sim.Defaults()
	for _, o := range options {
		o(&s)
	}
	return s
}

func bias(b sim.Bias) option  { return func(s *sim.Settings) { s.Bias = b } }
func degree(d int) option     { return func(s *sim.Settings) { s.Degree = d } }
func machine(s *sim.Settings) { s.Multiclass = sim.TopRival }

func stuckAt(b0 float64) option {
	return func(s *sim.Settings) { s.Bias, s.B0 = sim.BiasNone, b0 }
}

func polynomial(d int, c float64) option {
	return func(s *sim.Settings) { s.Form, s.Kernel = sim.Dual, sim.Kernel{Type: sim.Polynomial, Degree: d, C: c} }
}

func rbf(gamma float64) option {
	return func(s *sim.Settings) { s.Form, s.Kernel = sim.Dual, sim.Kernel{Type: sim.RBF, Gamma: gamma} }
}

func mustAnalyze(t testing.TB, data sim.Data, s sim.Settings) Verdict {
	t.Helper()
	v, err := Analyze(data, s, job.Unpaced)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func near(got, want float64) bool { return math.Abs(got-want) <= 1e-7*math.Abs(want) }

// cloud returns points on a grid in [−5, 5]^dim, labelled by a random linear
// machine. A share of them, noise, are labelled at random instead. Two classes
// are green and yellow.
func cloud(seed uint64, n, dim, classes int, noise float64) sim.Data {
	random := rand.New(rand.NewPCG(seed, 0))
	w := make([]float64, classes*dim)
	for k := range w {
		w[k] = random.NormFloat64()
	}
	data := sim.Data{Dim: dim}
	for range n {
		x := make([]float64, dim)
		for k := range x {
			x[k] = num.Snap(10*random.Float64()-5, 4)
		}
		best := 0
		for class := range classes {
			if sim.Dot(x, w[class*dim:]) > sim.Dot(x, w[best*dim:]) {
				best = class
			}
		}
		if random.Float64() < noise {
			best = random.IntN(classes)
		}
		data.X, data.Labels = append(data.X, x...), append(data.Labels, sim.LabelOf(best, classes > 2))
	}
	return data
}

// moved returns the data with change applied to every coordinate.
func moved(data sim.Data, change func(v float64, axis int) float64) sim.Data {
	out := sim.Data{Dim: data.Dim, Labels: data.Labels}
	for at, v := range data.X {
		out.X = append(out.X, change(v, at%data.Dim))
	}
	return out
}

// oneHot spends the last two axes on a category and its opposite, which with
// the bias makes the features dependent.
func oneHot(data sim.Data) sim.Data {
	out := moved(data, func(v float64, _ int) float64 { return v })
	for i := range out.Len() {
		x := out.Point(i)[out.Dim-2:]
		x[0], x[1] = float64(i%2), float64(1-i%2)
	}
	return out
}

func far(v float64, _ int) float64 { return num.Snap(v+1e10, 4) }
