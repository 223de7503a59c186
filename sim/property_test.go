package sim

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"perceptronlab/sim/job"
)

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// randomData draws from a coarse grid, so that ties and repeated points are common.
func randomData(random *rand.Rand, n, dim int, labels ...int) Data {
	data, unit := Data{Dim: dim}, oneOf(random, 1.0, 10)
	for range n {
		for range dim {
			data.X = append(data.X, float64(random.IntN(9)-4)/unit)
		}
		data.Labels = append(data.Labels, oneOf(random, labels...))
	}
	return data
}

// randomExact draws any meaningful combination that exact arithmetic covers.
func randomExact(random *rand.Rand) (Data, Settings) {
	s, n, dim := Defaults(), 1+random.IntN(7), 1+random.IntN(3)
	s.Rate, s.Bias = oneOf(random, 1, 0.1, 0.25, 3), oneOf(random, BiasOne, BiasR2, BiasNone)
	s.Order, s.Keep = oneOf(random, Cyclic, Restart, Batch, Shuffle, RandomMistake), oneOf(random, KeepLast, KeepPocket, KeepAverage)
	s.Degree, s.Seed, s.MaxPasses = oneOf(random, 1, 1, 2, 3), random.IntN(100), 8
	if s.Order == Cyclic || s.Order == Restart {
		s.Start = 1 + random.IntN(n)
	}
	for range random.IntN(3) {
		s.Picks = append(s.Picks, 1+random.IntN(n))
	}
	if random.IntN(4) == 0 {
		s.Multiclass = oneOf(random, Argmax, TopRival, AllViolators, AllOthers)
		return randomData(random, n, dim, 1, 2, 3, 4), s
	}
	s.Tie, s.Margin, s.B0 = oneOf(random, TieMistake, TiePositive, TieNegative), oneOf(random, 0, 0, 0.1, 1, 0.005), oneOf(random, 0, 0, -0.3)
	switch random.IntN(4) {
	case 0:
		s.W0 = randomData(random, 1, CountFeatures(dim, s.Degree), 1).X
	case 1:
		s.Form = Dual
	case 2:
		s.Form, s.Degree, s.Kernel = Dual, 1, Kernel{Type: Polynomial, Degree: s.Degree, C: oneOf(random, 0, 1, 0.5)}
	}
	return randomData(random, n, dim, Green, Yellow), s
}

func newRun(data Data, s Settings) *Run {
	return NewRun(data, s, nil, func(job.Pace) bool { return false })
}

func traceOf(run *Run) (trace []*Update) {
	run.Solve(job.Unpaced)
	run.NewPlayer().Trace(1, job.Unpaced, func(u *Update) bool {
		u.After.Alpha = slices.Clone(u.After.Alpha)
		trace = append(trace, u)
		return true
	})
	return trace
}

// rowsOf lays a model out as the reference does.
func rowsOf(m *Model) (rows [][]float64) {
	if m.Alpha != nil {
		return [][]float64{append(slices.Clone(m.Alpha), m.B[0])}
	}
	for at, w := range m.W {
		rows = append(rows, append(slices.Clone(w), m.B[at]))
	}
	return rows
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-12*max(1, math.Abs(b)) }

func TestEveryExactCombinationEqualsTheReference(t *testing.T) {
	for seed := range uint64(1500) {
		data, s := randomExact(rand.New(rand.NewPCG(seed, 0)))
		want, run := newReference(data, s), newRun(data, s)
		status := want.train()
		got, trace := run.Result(job.Unpaced), traceOf(run)
		answer, errors := want.answer()
		if got.Arithmetic != Exact || got.Status != status || got.Passes != want.passes || got.Errors != errors || len(trace) != want.updates ||
			!slices.EqualFunc(slices.Concat(rowsOf(got.Answer)...), slices.Concat(answer...), near) {
			t.Fatalf("seed %d, %+v %+v:\ngot  %+v\nwant %s, %d updates, %d passes, %d errors, %v",
				seed, data, s, got.Result(), status, want.updates, want.passes, errors, answer)
		}
		for k, u := range trace {
			if !slices.Equal(u.Points, want.points[k]) || !reflect.DeepEqual(rowsOf(u.After), want.trace[k]) {
				t.Fatalf("seed %d, update %d: got %v %v, want %v %v", seed, k+1, u.Points, rowsOf(u.After), want.points[k], want.trace[k])
			}
		}
	}
}

func TestPrimalEqualsDual(t *testing.T) {
	for seed := range uint64(500) {
		data, s := randomExact(rand.New(rand.NewPCG(seed, 1)))
		if s.Multiclass != "" {
			continue
		}
		s.Form, s.W0, s.Kernel = Primal, nil, Kernel{}
		primal := traceOf(newRun(data, s))
		s.Form = Dual
		byGram := newReference(data, s)
		byGram.train()
		dual := traceOf(newRun(data, s))
		if len(primal) != byGram.updates || len(dual) != byGram.updates {
			t.Fatalf("seed %d: %d primal and %d dual updates, but %d by the Gram matrix", seed, len(primal), len(dual), byGram.updates)
		}
		for k, u := range primal {
			w := make([]float64, len(u.After.W[0]))
			for i, alpha := range dual[k].After.Alpha {
				AddScaled(w, alpha*float64(data.Labels[i]), u.After.Features.Append(nil, data.Point(i)))
			}
			if !slices.Equal(u.Points, byGram.points[k]) || !slices.EqualFunc(w, u.After.W[0], near) || u.After.B[0] != dual[k].After.B[0] {
				t.Fatalf("seed %d, update %d: w = %v, but Σαyx = %v", seed, k+1, u.After.W[0], w)
			}
		}
	}
}

// randomLong draws a run that is long enough to reach every tuned search and
// to leave checkpoints, in either arithmetic.
func randomLong(random *rand.Rand) (Data, Settings) {
	_, s := randomExact(random)
	s.Multiclass, s.W0, s.Picks, s.Degree, s.MaxPasses = "", nil, nil, 1, 400
	s.Arithmetic = oneOf(random, Exact, Exact, Float64)
	if random.IntN(2) == 0 {
		s.Order, s.Keep, s.Kernel = Cyclic, KeepLast, Kernel{}
	}
	if random.IntN(5) == 0 {
		s.Rule, s.Margin, s.Bias, s.Rate = Relaxation, 0.5, BiasOne, 0.1
	}
	data := randomData(random, 20+random.IntN(60), oneOf(random, 2, 2, 3, 9, 20), Green)
	for i := range data.Labels {
		if x := data.Point(i); x[0] < x[1] != (i%23 == 5) {
			data.Labels[i] = Yellow
		}
	}
	if random.IntN(6) == 0 {
		machine := Defaults()
		machine.Multiclass, machine.Arithmetic, machine.MaxPasses = oneOf(random, Argmax, TopRival, AllViolators, AllOthers), s.Arithmetic, 100
		return randomData(random, data.Len(), data.Dim, 1, 2, 3), machine
	}
	return data, s
}

func TestTunedSearchesMakeThePlainUpdates(t *testing.T) {
	sprinters := map[reflect.Type]int{}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 2))
		data, s := randomLong(random)
		tuned, plain := newTrainer(newProblem(data, &s, nil, s.Arithmetic == Exact, job.Unpaced)), newTrainer(newProblem(data, &s, nil, s.Arithmetic == Exact, job.Unpaced))
		plain.problem.plain = true
		for plain.status == Running {
			goal := oneOf(random, AfterUpdate(plain.Updates+1+random.IntN(400)), AfterCheck(plain.Checks+1+random.IntN(900)), AfterPass(plain.Finished+1+random.IntN(9)))
			tuned.advance(goal, job.Unpaced)
			plain.advance(goal, job.Unpaced)
			if got, want := tuned.clone(), plain.clone(); !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d:\ntuned %+v\nplain %+v", seed, got, want)
			}
		}
		sprinters[reflect.TypeOf(tuned.problem.sprinter)]++
	}
	if min(sprinters[reflect.TypeFor[*planeSprinter]()], sprinters[reflect.TypeFor[*gramSprinter]()]) < 15 {
		t.Errorf("too few runs sprinted: %v", sprinters)
	}
}

// Far from the origin the weights grow large, so that the plane's sprinter leaves most points out.
func TestSkippingFarPointsMakesThePlainUpdates(t *testing.T) {
	skipping := 0
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 4))
		data, s := slowData(random, 100+random.IntN(200), 2), Defaults()
		s.Form, s.Tie, s.Margin, s.Rate = oneOf(random, Primal, Dual), oneOf(random, TieMistake, TiePositive), oneOf(random, 0, 0, 50.0), oneOf(random, 1, 0.3)
		s.Arithmetic, s.MaxPasses = oneOf(random, Exact, Float64), 8000
		tuned, plain := newRun(data, s), newRun(data, s)
		plain.begin(s.Arithmetic == Exact, job.Unpaced)
		plain.problem.plain = true
		if got, want := tuned.Result(job.Unpaced), plain.Result(job.Unpaced); !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d:\ntuned %+v\nplain %+v", seed, got.Result(), want.Result())
		}
		if 2*len(tuned.problem.sprinter.(*planeSprinter).near) < data.Len() {
			skipping++
		}
	}
	if skipping < 3 {
		t.Errorf("only %d runs left most points out", skipping)
	}
}

func TestSeekingEqualsPlayingForwards(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 3))
		run := newRun(randomLong(random))
		run.begin(run.settings.Arithmetic == Exact, job.Unpaced)
		run.history.workStride, run.history.most = 2000, 16
		// Solving in the smallest slices must change nothing either.
		for solving := job.New(func(pace job.Pace) { run.Solve(pace) }); !solving.Run(func() bool { return false }); {
			continue
		}
		trace, player := traceOf(newRun(run.data, run.settings)), run.NewPlayer()
		for range min(len(trace), 30) {
			k := random.IntN(len(trace))
			got := player.Frame(AfterUpdate(k+1), job.Unpaced)
			if got.Place != trace[k].Place || !reflect.DeepEqual(rowsOf(got.Model), rowsOf(trace[k].After)) || !slices.Equal(got.Update.Points, trace[k].Points) {
				t.Fatalf("seed %d, update %d: sought %+v, played %+v", seed, k+1, got.Place, trace[k].Place)
			}
			if k > 0 && !reflect.DeepEqual(rowsOf(got.Update.Before), rowsOf(trace[k-1].After)) {
				t.Fatalf("seed %d, update %d: the weights before it are not those after the last", seed, k+1)
			}
		}
	}
}
