package geometry

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
)

// smallCase draws a few points from a coarse grid, so that they are often
// repeated, collinear or touching, and settings to go with them.
func smallCase(random *rand.Rand) (sim.Data, sim.Settings) {
	s := with(bias([]sim.Bias{sim.BiasOne, sim.BiasR2, sim.BiasNone}[random.IntN(3)]))
	n, classes := 2+random.IntN(5), 2
	switch random.IntN(8) {
	case 0:
		s.Degree = 2 + random.IntN(2)
	case 1:
		polynomial(1+random.IntN(3), []float64{0, 0.5, 1}[random.IntN(3)])(&s)
	case 2, 3:
		machine(&s)
		n, classes = min(n, 4), 3
	}
	if classes == 2 && random.IntN(4) == 0 {
		s.B0 = float64(2*random.IntN(2) - 1)
	}
	data := sim.Data{Dim: 1 + random.IntN(3)}
	for range n {
		for range data.Dim {
			data.X = append(data.X, float64(random.IntN(5)-2)/10)
		}
		data.Labels = append(data.Labels, sim.LabelOf(random.IntN(classes), classes > 2))
	}
	return data, s
}

func shift(v float64, exponent int) float64 {
	v, _ = strconv.ParseFloat(fmt.Sprintf("%ge%d", v, exponent), 64)
	return v
}

var distortions = map[string]func(*rand.Rand, float64, int) float64{
	"plain":  func(_ *rand.Rand, v float64, _ int) float64 { return v },
	"tiny":   func(_ *rand.Rand, v float64, _ int) float64 { return shift(v, -9) },
	"huge":   func(_ *rand.Rand, v float64, _ int) float64 { return shift(v, 13) },
	"far":    func(_ *rand.Rand, v float64, _ int) float64 { return num.Snap(v+1e12, 1) },
	"uneven": func(_ *rand.Rand, v float64, axis int) float64 { return shift(v, 12-11*axis) },
	"nudged": func(r *rand.Rand, v float64, _ int) float64 { return v + float64(r.IntN(3)-1)*3e-17 },
}

// Coarse grids with many classes give the solver its most degenerate steps.
func TestCrowdedGridsHaveSoundEvidence(t *testing.T) {
	for seed := range uint64(60) {
		classes, s := 2+int(seed%7), with(bias([]sim.Bias{sim.BiasOne, sim.BiasNone}[seed%2]))
		if classes > 2 {
			machine(&s)
		}
		data := cloud(seed, 8+int(seed%23), 2+int(seed%5), classes, 0.1*float64(seed%3))
		data = moved(data, func(v float64, _ int) float64 { return math.Round(v / 4) })
		if err := checkEvidence(data, s, mustAnalyze(t, data, s), true); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func TestSmallCasesAgreeWithBruteForce(t *testing.T) {
	for name, distort := range distortions {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(100) {
				random := rand.New(rand.NewPCG(seed, uint64(len(name))))
				data, s := smallCase(random)
				data = moved(data, func(v float64, axis int) float64 { return distort(random, v, axis) })
				v := mustAnalyze(t, data, s)
				if err := errors.Join(compare(data, s, v), checkEvidence(data, s, v, name == "plain")); err != nil {
					t.Fatalf("seed %d: %v\n%+v\n%+v\n%+v", seed, err, data, s, v)
				}
			}
		})
	}
}

func compare(data sim.Data, s sim.Settings, v Verdict) error {
	o := newOracle(data, s)
	if _, classes := o.demands(); len(classes) == 1 != v.OneClass {
		return errors.New("OneClass is wrong")
	} else if v.OneClass {
		return nil
	}
	length2, r2 := o.length2(false), o.r2()
	if length2 == nil {
		if v.Answer != NotSeparable {
			return errors.New("want NotSeparable")
		}
		return nil
	}
	margin, bound := 1/math.Sqrt(approx(length2)), new(big.Rat)
	switch {
	case s.Multiclass != "" || s.B0 != 0:
	case s.Bias == sim.BiasOne:
		bound = times(plus(r2, whole64(1)), o.length2(true))
	case s.Bias == sim.BiasR2:
		bound = times(times(r2, whole64(4)), length2)
	default:
		bound = times(r2, length2)
	}
	if v.Answer != Separable || !near(v.Margin, margin) || !near(v.Bound, approx(bound)) || !near(v.R2, approx(r2)) {
		return fmt.Errorf("want Separable, margin %g, bound %g, R² %g", margin, approx(bound), approx(r2))
	}
	return nil
}

// checkEvidence checks a verdict in fractions. Its boundaries are rounded to
// float64, so they are checked only if the data is well scaled.
func checkEvidence(data sim.Data, s sim.Settings, v Verdict, wellScaled bool) error {
	o := newOracle(data, s)
	switch {
	case v.Answer == NotSeparable:
		return checkCrossing(o, v)
	case v.Answer != Separable || v.MarginUnknown || v.BoundUnknown:
		return errors.New("want a full answer")
	case v.OneClass || !wellScaled:
		return nil
	case v.Boundary == nil || (v.Star != nil) != (v.Bound > 0):
		return errors.New("a model is missing")
	}
	if lead := o.leastLead(v.Boundary); !near(lead, 1) {
		return fmt.Errorf("the nearest point scores %g", lead)
	}
	if length := math.Sqrt(squaredLength(o, v.Boundary)); !near(length*v.Margin, 1) {
		return fmt.Errorf("the boundary's margin is %g", 1/length)
	}
	if v.Star == nil {
		return nil
	}
	length2, b := squaredLength(o, v.Star), v.Star.B[0]
	if s.Bias == sim.BiasR2 {
		b /= math.Sqrt(v.R2)
	}
	if !near(length2+b*b, 1) || !near(o.leastLead(v.Star), v.StarMargin) {
		return fmt.Errorf("ŵ* has squared length %g and margin %g", length2+b*b, o.leastLead(v.Star))
	}
	if proved := v.StarR2 / (v.StarMargin * v.StarMargin); proved > v.Bound*(1+1e-7) {
		return fmt.Errorf("ŵ* proves only a bound of %g", proved)
	}
	if again, _ := Analyze(data.Select(v.Support), s, job.Unpaced); !near(again.Margin, v.Margin) {
		return fmt.Errorf("the support alone has margin %g", again.Margin)
	}
	return nil
}

func checkCrossing(o *oracle, v Verdict) error {
	// A repeat at the origin cancels under any weights, so none can be derived.
	if few := o.data.Select(v.Crossing); few.Len() == 2 && few.Labels[0] != few.Labels[1] &&
		slices.Equal(few.Point(0), few.Point(1)) && v.Weights[0] == v.Weights[1] {
		return nil
	}
	weights := o.crossingWeights(v)
	if weights == nil {
		return errors.New("the crossing does not cancel")
	}
	for j, exact := range weights {
		want := approx(exact)
		if o.hasBias {
			want *= 2
		}
		if exact.Sign() <= 0 || j < len(v.Weights) && !near(v.Weights[j], want) {
			return fmt.Errorf("weight %d is exactly %g", j, want)
		}
	}
	return nil
}

func squaredLength(o *oracle, m *sim.Model) (sum float64) {
	for _, w := range m.W {
		sum += sim.Dot(w, w)
	}
	if o.s.Multiclass != "" {
		return 2 * sum
	}
	for i := 0; m.W == nil && i < len(m.Alpha); i++ {
		sum += m.Alpha[i] * float64(o.data.Labels[i]) * (approx(o.score(m, i, 0)) - m.B[0])
	}
	return sum
}

var largerCases = []struct {
	name string
	data sim.Data
	s    sim.Settings
	want Answer
}{
	{"plane", cloud(1, 500, 2, 2, 0), with(), Separable},
	{"noisy plane", cloud(2, 500, 2, 2, 0.1), with(), NotSeparable},
	{"20 features", cloud(3, 100, 20, 2, 0), with(bias(sim.BiasR2)), Separable},
	{"15 noisy features", cloud(4, 100, 15, 2, 1), with(), NotSeparable},
	{"dependent features", oneHot(cloud(5, 100, 16, 2, 1)), with(), NotSeparable},
	{"noisy cubic", cloud(6, 300, 2, 2, 0.2), with(degree(3)), NotSeparable},
	{"far noisy cubic", moved(cloud(7, 100, 2, 2, 0.5), far), with(degree(3)), NotSeparable},
	{"kernel", cloud(8, 100, 2, 2, 0), with(polynomial(3, 1)), Separable},
	{"noisy kernel", cloud(9, 200, 2, 2, 0.3), with(polynomial(4, 0.5), bias(sim.BiasNone)), NotSeparable},
	{"8 classes", cloud(10, 200, 3, 8, 0), with(machine), Separable},
	{"8 classes, no bias", cloud(11, 200, 3, 8, 0), with(machine, bias(sim.BiasNone)), Separable},
	{"8 noisy classes", cloud(12, 200, 2, 8, 0.2), with(machine), NotSeparable},
}

func TestLargerCasesHaveSoundEvidence(t *testing.T) {
	for _, c := range largerCases {
		v := mustAnalyze(t, c.data, c.s)
		if err := checkEvidence(c.data, c.s, v, true); err != nil || v.Answer != c.want {
			t.Errorf("%s: answer %d, want %d: %v", c.name, v.Answer, c.want, err)
		}
	}
}

// Whenever the budget runs out, what has been claimed must still be true.
func TestRunningOutNeverGuesses(t *testing.T) {
	for _, c := range largerCases {
		full := mustAnalyze(t, c.data, c.s)
		for limit := int64(1); ; limit += 1 + limit/2 {
			work := newBudget(job.Unpaced)
			work.limit(limit)
			v, err := analyze(c.data, c.s, work)
			if err != nil || v.Answer != TooLarge && v.Answer != c.want ||
				v.Margin != 0 && !near(v.Margin, full.Margin) || v.Bound != 0 && !near(v.Bound, full.Bound) {
				t.Fatalf("%s with work %d: %+v, %v", c.name, limit, v, err)
			}
			if work.ok() {
				if v.Answer != c.want || !reflect.DeepEqual(v.Crossing, full.Crossing) || v.Bound != full.Bound {
					t.Errorf("%s: the budget changed the verdict", c.name)
				}
				break
			}
		}
	}
}

func TestStopping(t *testing.T) {
	for _, c := range largerCases {
		for allowed := 0; ; allowed += 1 + allowed/2 {
			calls := 0
			_, err := Analyze(c.data, c.s, func() bool { calls++; return calls <= allowed })
			if calls <= allowed && err == nil {
				break
			}
			if calls != allowed+1 || !errors.Is(err, job.ErrStopped) {
				t.Fatalf("%s: stopped at call %d of %d: %v", c.name, allowed+1, calls, err)
			}
		}
	}
}
