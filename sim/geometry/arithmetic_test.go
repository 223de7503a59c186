package geometry

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
)

// Every proof of separability rests on these error bounds.
func TestDoubleKeepsItsErrorBounds(t *testing.T) {
	work := newBudget(job.Unpaced)
	d, w := double{work}, wide{work, 512}
	exact := func(v pair) *big.Float { return w.add(w.of(v.hi), w.of(v.lo)) }
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		v := random.NormFloat64() * math.Pow10(random.IntN(200)-185)
		a, b, c := d.decimal(v), d.decimal(random.NormFloat64()), d.decimal(4*random.ExpFloat64())
		check := func(name string, got pair, want, size *big.Float, roundings float64) {
			if err := math.Abs(w.float(w.quo(w.sub(exact(got), want), size))); !(err <= math.Ldexp(roundings, -d.bits())) {
				t.Fatalf("%s with %v, %v, %v: error %g", name, a, b, c, err)
			}
		}
		relative := func(name string, got pair, want *big.Float) { check(name, got, want, want, 1) }
		written := w.fresh().SetRat(num.Rat(v))
		check("decimal", a, written, written, decimalRoundings)
		check("decay", d.decay(c), w.decay(exact(c)), w.of(1), decayRoundings)
		relative("sub", d.sub(b, c), w.sub(exact(b), exact(c)))
		relative("mul", d.mul(a, b), w.mul(exact(a), exact(b)))
		relative("quo", d.quo(a, b), w.quo(exact(a), exact(b)))
		if got := d.decay(c).hi; !near(got, math.Exp(-c.hi)) {
			t.Fatalf("exp(−%g) = %g", c.hi, got)
		}
	}
}

func TestPrimes(t *testing.T) {
	for _, p := range primes {
		if !big.NewInt(p).ProbablyPrime(0) || math.MaxInt64/(p*p) < 2*maxActive {
			t.Errorf("%d will not do", p)
		}
	}
}

func TestProofsOfCrossing(t *testing.T) {
	for _, c := range []struct {
		name            string
		system          []row
		exact, enclosed row
	}{
		{"square", []row{{1, 1}, {1, -3}}, row{0.75, 0.25}, row{0.75, 0.25}},
		{"negative weight", []row{{1, 1}, {1, 3}}, nil, nil},
		{"barely negative", []row{{1, 1}, {1, 1e18}}, nil, nil},
		{"barely positive", []row{{1, 1}, {-1, 1e18}}, row{1, 1e-18}, nil},
		{"zero weight", []row{{1, 1}, {0, 5}}, row{1, 0}, nil},
		{"singular", []row{{1, 1}, {2, 2}}, nil, nil},
		{"repeated equation", []row{{1, 1}, {1, -3}, {-2, 6}}, row{0.75, 0.25}, nil},
		{"inconsistent", []row{{1, 1}, {1, -3}, {1, -2}}, nil, nil},
		{"consistent only modulo the prime", []row{{1, 1}, {1, -3}, {float64(primes[0]), 0}}, nil, nil},
	} {
		work := newBudget(job.Unpaced)
		system := make([][]*big.Int, len(c.system))
		for r, values := range c.system {
			for _, v := range values {
				system[r] = append(system[r], whole(v, 0))
			}
		}
		if got := solveExactly(system, primes[0], work); !slices.EqualFunc(got, c.exact, near) || !work.ok() {
			t.Errorf("%s: exactly %v, want %v", c.name, got, c.exact)
		}
		if got := enclose(c.system, work); !slices.EqualFunc(got, c.enclosed, near) {
			t.Errorf("%s: enclosed %v, want %v", c.name, got, c.enclosed)
		}
	}
}
