package geometry

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/job"
)

var (
	// liHang is example 2.1 of Li Hang, Statistical Learning Methods.
	liHang = rows(row{3, 3, 1}, row{4, 3, 1}, row{1, 1, -1})
	xor    = rows(row{0, 0, -1}, row{0, 1, 1}, row{1, 0, 1}, row{1, 1, -1})
)

// wedge has a yellow point on the green segment when x is 0.1.
func wedge(x float64) sim.Data {
	return rows(row{0, 0, 1}, row{0.3, 0.3, 1}, row{x, 0.1, -1}, row{1, 0, -1})
}

// padded gives each point more coordinates, all 0.1.
func padded(data sim.Data, dim int) sim.Data {
	out := sim.Data{Dim: dim, Labels: data.Labels}
	for i := range data.Len() {
		out.X = slices.Concat(out.X, data.Point(i), slices.Repeat(row{0.1}, dim-data.Dim))
	}
	return out
}

func TestSeparable(t *testing.T) {
	rbfGap := 1 - math.Exp(-1)
	for _, c := range []struct {
		name              string
		data              sim.Data
		s                 sim.Settings
		margin, r2, bound float64
	}{
		{"Li Hang", liHang, with(), math.Sqrt2, 25, 117},
		{"Li Hang, R² bias", liHang, with(bias(sim.BiasR2)), math.Sqrt2, 25, 50},
		{"Li Hang, linear kernel", liHang, with(polynomial(1, 0)), math.Sqrt2, 25, 117},
		{"Li Hang, as a machine", rows(row{3, 3, 1}, row{4, 3, 1}, row{1, 1, 2}), with(machine), math.Sqrt2, 25, 0},
		{"Li Hang, b stuck below 0", liHang, with(stuckAt(-1)), math.Sqrt2, 25, 0},
		{"almost touching", wedge(0.1001), with(), 1e-4 / math.Sqrt(8), 1, 1600000002},
		{"one float from touching", wedge(0.10000000000000002), with(), 2e-17 / math.Sqrt(8), 1, 4e34},
		{"collinear", rows(row{0, 0, 1}, row{1, 1, 1}, row{2, 2, -1}, row{3, 3, -1}), with(), math.Sqrt(0.5), 18, 209},
		{"lifted XOR", xor, with(degree(2)), math.Sqrt(0.05), 5, 126},
		{"one class, no bias", rows(row{1, 0, 1}, row{0, 1, 1}), with(bias(sim.BiasNone)), math.Sqrt(0.5), 1, 2},
		{"far off", rows(row{1e12 + 0.1, 1}, row{1e12 + 0.3, -1}), with(bias(sim.BiasR2)), 0.1, 1e24, 4e26},
		{"R² underflows", rows(row{-1e-200, 1}, row{3e-200, -1}), with(bias(sim.BiasR2)), 2e-200, 0, 9},
		{"largest values", rows(row{1e15, 1}, row{0, -1}), with(polynomial(8, 0), bias(sim.BiasR2)), 5e119, 1e240, 16},
		{"RBF pair", rows(row{0, 1}, row{1, -1}), with(rbf(1)), math.Sqrt(rbfGap / 2), 1, 4 / rbfGap},
		{"RBF XOR", xor, with(rbf(1), bias(sim.BiasNone)), rbfGap / 2, 1, 4 / (rbfGap * rbfGap)},
		{"flat RBF XOR", xor, with(rbf(1e-30), bias(sim.BiasNone)), 5e-31, 1, 4e60},
		{"RBF far off", rows(row{1e12 + 0.1, 1}, row{1e12 + 0.2, -1}), with(rbf(100)), math.Sqrt(rbfGap / 2), 1, 4 / rbfGap},
	} {
		v := mustAnalyze(t, c.data, c.s)
		if v.Answer != Separable || !near(v.Margin, c.margin) || !near(v.R2, c.r2) || !near(v.Bound, c.bound) {
			t.Errorf("%s: got %+v, want margin %g, R² %g, bound %g", c.name, v, c.margin, c.r2, c.bound)
		}
	}
}

func TestTextbookNumbersComeOutRound(t *testing.T) {
	v := mustAnalyze(t, liHang, with(func(s *sim.Settings) { s.Form = sim.Dual }))
	got := []any{v.Bound, v.Boundary.W, v.Boundary.B, v.Boundary.Alpha, v.Support, v.StarR2}
	want := []any{117.0, []row{{0.5, 0.5}}, row{-2}, row{0.25, 0, 0.25}, []int{0, 2}, 26.0}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	level := mustAnalyze(t, rows(row{0.1, 0.3, 1}, row{0.7, 0.3, 1}, row{0.3, -0.3, -1}), with()).Boundary
	if level.W[0][0] != 0 || level.B[0] != 0 {
		t.Errorf("the x axis came out as w = %v, b = %v", level.W, level.B)
	}
}

func TestNotSeparable(t *testing.T) {
	line := rows(row{0.1, 0.1, 1}, row{0.2, 0.2, -1}, row{0.3, 0.3, 1}, row{0.4, 0.4, -1}, row{0.5, 0.5, 1})
	for _, c := range []struct {
		name     string
		data     sim.Data
		s        sim.Settings
		crossing []int
		weights  row
	}{
		{"XOR", xor, with(), []int{0, 1, 2, 3}, row{0.5, 0.5, 0.5, 0.5}},
		{"touching", wedge(0.1), with(), []int{0, 1, 2}, row{2. / 3, 1. / 3, 1}},
		{"through the origin", liHang, with(bias(sim.BiasNone)), []int{0, 2}, row{0.25, 0.75}},
		{"b stuck above 0", liHang, with(stuckAt(2)), []int{0, 2}, row{1. / 3, 1}},
		{"a point at the origin", rows(row{1, 1}, row{0, 1}), with(bias(sim.BiasNone)), []int{1}, row{1}},
		{"R² bias with R = 0", rows(row{0, 0, 1}), with(bias(sim.BiasR2)), []int{0}, row{1}},
		{"RBF repeat", rows(row{0, 1}, row{1, 1}, row{math.Copysign(0, -1), -1}), with(rbf(1)), []int{0, 2}, row{1, 1}},
		{"huge kernel", padded(line, 40), with(polynomial(3, 0.25)), []int{0, 1, 2, 3, 4}, row{0.125, 0.5, 0.75, 0.5, 0.125}},
	} {
		v := mustAnalyze(t, c.data, c.s)
		if v.Answer != NotSeparable || !slices.Equal(v.Crossing, c.crossing) || !slices.EqualFunc(v.Weights, c.weights, near) {
			t.Errorf("%s: got %+v, want %v weighted %v", c.name, v, c.crossing, c.weights)
		}
	}
}

// A line parts any two of three sticks laid as a pinwheel, yet no linear
// machine parts all three.
func TestPinwheel(t *testing.T) {
	data := rows(row{1, 0, 1}, row{30, 0, 1}, row{9.5, 0.9, 2}, row{-5, 27, 2}, row{4.5, 8.1, 3}, row{-10, -18, 3})
	v := mustAnalyze(t, data, with(machine))
	if err := checkEvidence(data, with(machine), v, true); err != nil || v.Answer != NotSeparable {
		t.Fatalf("%+v: %v", v, err)
	}
	if rivals := slices.Compact(slices.Sorted(slices.Values(v.Rivals))); len(rivals) != 3 {
		t.Errorf("rivals %v", v.Rivals)
	}
}

func TestClassWithNoPointsNeverWins(t *testing.T) {
	m := mustAnalyze(t, rows(row{100, 1}, row{102, 4}), with(machine)).Boundary
	for x, want := range map[float64]int{-1e6: 1, 100.9: 1, 101.1: 4, 1e6: 4} {
		if _, got := m.Probe(row{x}); got != want {
			t.Errorf("at %g: class %d, want %d", x, got, want)
		}
	}
}

func TestFlags(t *testing.T) {
	for _, c := range []struct {
		name string
		data sim.Data
		s    sim.Settings
		want Verdict
	}{
		{"no points", sim.Data{Dim: 2}, with(bias(sim.BiasNone)), Verdict{Answer: Separable, OneClass: true}},
		{"one class", rows(row{1, -1}, row{-2, -1}), with(), Verdict{Answer: Separable, OneClass: true, R2: 4}},
		{"b₀ is enough", rows(row{1, 1}), with(stuckAt(1)), Verdict{Answer: Separable, OneClass: true, R2: 1, OriginLabel: sim.Green}},
		{
			"margin under float64", rows(row{0, 1}, row{5e-324, -1}), with(),
			Verdict{Answer: Separable, MarginUnknown: true, BoundUnknown: true},
		},
		{
			"faint RBF", rows(row{0, 1}, row{1e-300, -1}, row{2e-300, 1}), with(rbf(1e-300)),
			Verdict{Answer: Separable, MarginUnknown: true, BoundUnknown: true, R2: 1},
		},
		{
			"past every precision", rows(row{0, 1}, row{1e-300, -1}, row{2e-300, 1}, row{3e-300, -1}, row{1, 1}),
			with(degree(4)), Verdict{Answer: TooClose, R2: 4},
		},
	} {
		if got := mustAnalyze(t, c.data, c.s); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
	if v := mustAnalyze(t, rows(row{0, 1}, row{2e-200, -1}), with()); !near(v.Margin, 1e-200) || !v.BoundUnknown || v.Bound != 0 {
		t.Errorf("a bound past float64: %+v", v)
	}
}

func TestNoBoundWhereNoTheorem(t *testing.T) {
	for name, change := range map[string]option{
		"batch":      func(s *sim.Settings) { s.Order = sim.Batch },
		"relaxation": func(s *sim.Settings) { s.Rule, s.Margin = sim.Relaxation, 1 },
		"margin":     func(s *sim.Settings) { s.Margin = 1 },
		"η/k":        func(s *sim.Settings) { s.Schedule = sim.Inverse },
		"w0":         func(s *sim.Settings) { s.W0 = row{0, 1} },
		"b0":         func(s *sim.Settings) { s.B0 = 1 },
	} {
		if v := mustAnalyze(t, liHang, with(change)); v.Bound != 0 || v.BoundUnknown || v.Star != nil || !near(v.Margin, math.Sqrt2) {
			t.Errorf("%s: %+v", name, v)
		}
	}
}

func TestCentredBound(t *testing.T) {
	pair := rows(row{1e12 + 0.1, 1}, row{1e12 + 0.3, -1})
	for _, c := range []struct {
		name string
		data sim.Data
		s    sim.Settings
		want float64
	}{
		{"plain bias", pair, with(), 101},
		{"R² bias", pair, with(bias(sim.BiasR2)), 4},
		{"no bias", pair, with(bias(sim.BiasNone)), 0},
		{"features", pair, with(degree(2)), 0},
		{"touching", wedge(0.1), with(), 0},
		{"no points", sim.Data{Dim: 2}, with(), 0},
	} {
		if got, err := CentredBound(c.data, c.s, job.Unpaced); err != nil || !near(got, c.want) {
			t.Errorf("%s: got %g, %v, want %g", c.name, got, err, c.want)
		}
	}
}
