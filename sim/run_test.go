package sim

import (
	"encoding/json"
	"testing"

	"perceptronlab/sim/job"
)

var (
	liHang = Data{Dim: 2, X: []float64{3, 3, 4, 3, 1, 1}, Labels: []int{1, 1, -1}}
	square = []float64{0, 0, 0, 1, 1, 0, 1, 1}
	and    = Data{Dim: 2, X: square, Labels: []int{-1, -1, -1, 1}}
	xor    = Data{Dim: 2, X: square, Labels: []int{-1, 1, 1, -1}}
)

func with(change func(*Settings)) Settings {
	s := Defaults()
	change(&s)
	return s
}

func TestTextbookAnswers(t *testing.T) {
	for name, c := range map[string]struct {
		data     Data
		settings Settings
		want     string
	}{
		"Li Hang, example 2.2": {liHang, with(func(s *Settings) { s.Form = Dual }),
			`{"status":"converged","updates":7,"passes":6,"errors":0,"w":[1,1],"b":-3,"alpha":[2,0,5],"arithmetic":"exact"}`},
		"AND by hand": {and, with(func(s *Settings) { s.Rate = 0.1 }),
			`{"status":"converged","updates":18,"passes":9,"errors":0,"w":[0.3,0.2],"b":-0.4,"arithmetic":"exact"}`},
		"AND in float64": {and, with(func(s *Settings) { s.Rate, s.Arithmetic = 0.1, Float64 }),
			`{"status":"converged","updates":8,"passes":4,"errors":0,"w":[0.2,0.1],"b":-0.20000000000000004,"arithmetic":"float64"}`},
		"XOR": {xor, Defaults(),
			`{"status":"cycling","updates":8,"passes":2,"errors":4,"w":[0,0],"b":0,"arithmetic":"exact"}`},
		"XOR with a quadratic kernel": {xor, with(func(s *Settings) {
			s.Form, s.Bias, s.Kernel = Dual, BiasNone, Kernel{Type: Polynomial, Degree: 2, C: 1}
		}),
			`{"status":"converged","updates":21,"passes":8,"errors":0,"b":0,"alpha":[7,5,5,4],"arithmetic":"exact"}`},
		"a mean is rounded once": {Data{Dim: 1, X: []float64{0.3, 0, 0}, Labels: []int{1, 1, 1}}, with(func(s *Settings) {
			s.Keep, s.Start, s.Bias, s.Tie, s.MaxPasses = KeepAverage, 2, BiasNone, TieNegative, 1
		}),
			`{"status":"limit","updates":3,"passes":1,"errors":2,"w":[0.1],"b":0,"arithmetic":"exact"}`},
		"a kernel's large scores are no large weights": {Data{Dim: 1, X: []float64{1e12, -1e12}, Labels: []int{1, -1}}, with(func(s *Settings) {
			s.Form, s.Kernel = Dual, Kernel{Type: Polynomial, Degree: 5}
		}),
			`{"status":"converged","updates":1,"passes":2,"errors":0,"b":1,"alpha":[1,0],"arithmetic":"float64"}`},
		"four updates": {liHang, with(func(s *Settings) { s.MaxUpdates = 4 }),
			`{"status":"limit","updates":4,"passes":3,"errors":2,"w":[0,0],"b":-2,"arithmetic":"exact"}`},
		"no points": {Data{Dim: 2}, Defaults(),
			`{"status":"converged","updates":0,"passes":0,"errors":0,"w":[0,0],"b":0,"arithmetic":"exact"}`},
	} {
		if got, _ := json.Marshal(newRun(c.data, c.settings).Result(job.Unpaced).Result()); string(got) != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", name, got, c.want)
		}
	}
}

func TestEndings(t *testing.T) {
	relax := func(rate float64, order Order) Settings {
		return with(func(s *Settings) { s.Rule, s.Margin, s.Rate, s.Order = Relaxation, 1, rate, order })
	}
	for name, c := range map[string]struct {
		data     Data
		settings Settings
		want     Status
	}{
		"a limit overrides cycling":    {xor, with(func(s *Settings) { s.MaxPasses = 50 }), Limit},
		"random order does not cycle":  {xor, with(func(s *Settings) { s.Order = RandomMistake }), NotSeparable},
		"η/k does not cycle":           {xor, with(func(s *Settings) { s.Schedule = Inverse }), NotSeparable},
		"relaxation onto the margin":   {liHang, relax(1, Cyclic), Stalled},
		"relaxation short of it":       {liHang, relax(0.5, Cyclic), Stalled},
		"relaxation past it":           {liHang, relax(1.9, Cyclic), Converged},
		"batch relaxation overshoots":  {xor, relax(3, Batch), Diverged},
		"one point in both, by kernel": {Data{Dim: 1, X: []float64{1, 1}, Labels: []int{1, -1}}, with(func(s *Settings) { s.Form, s.Kernel = Dual, Kernel{Type: RBF, Gamma: 1} }), Cycling},
	} {
		run := NewRun(c.data, c.settings, nil, func(job.Pace) bool { return c.data.Len() != liHang.Len() })
		if got := run.Result(job.Unpaced); got.Status != c.want {
			t.Errorf("%s: got %s after %d passes, want %s", name, got.Status, got.Passes, c.want)
		}
	}
}

func TestOverflowGivesTheFloat64Run(t *testing.T) {
	data := Data{Dim: 2, X: []float64{3.0000001, 3, 3, 3.1, 1, 3}, Labels: []int{1, -1, 1}}
	run := newRun(data, Defaults())
	got, _ := json.Marshal(run.Result(job.Unpaced).Result())
	want, _ := json.Marshal(newRun(data, with(func(s *Settings) { s.Arithmetic = Float64 })).Result(job.Unpaced).Result())
	if !run.Overflowed || string(got) != string(want) {
		t.Errorf("overflowed %v:\ngot  %s\nwant %s", run.Overflowed, got, want)
	}
}

func TestHistoryIsBounded(t *testing.T) {
	run := newRun(xor, with(func(s *Settings) { s.MaxUpdates = 3_000_000 }))
	run.begin(true, job.Unpaced)
	run.history.most = 32
	run.Solve(job.Unpaced)
	if h := run.history; len(h.checkpoints) > 33 || len(h.passEnds) > mostPassEnds {
		t.Errorf("%d checkpoints and %d pass ends", len(h.checkpoints), len(h.passEnds))
	}
	if f := run.NewPlayer().Frame(AfterUpdate(2_000_002), job.Unpaced); f.Passes != 500_001 || f.Model.W[0][1] != 1 {
		t.Errorf("update 2,000,002 is in pass %d with w = %v", f.Passes, f.Model.W)
	}
}

func TestProbeIsExactOnTheLine(t *testing.T) {
	m := newRun(and, with(func(s *Settings) { s.Rate = 0.1 })).Result(job.Unpaced).Model
	if scores, label := m.Probe([]float64{0.2, 1.7}); scores[0] != 0 || label != 0 {
		t.Errorf("got f = %v and label %d, want 0 and none", scores, label)
	}
	if _, label := newRun(liHang, Defaults()).Result(job.Unpaced).Model.Probe([]float64{5, -5}); label != Yellow {
		t.Errorf("(5, −5) got label %d", label)
	}
}
