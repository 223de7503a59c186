package repeat

import (
	"errors"
	"math"
	"slices"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/generate"
	"perceptronlab/sim/job"
)

func homework(size int) experiment.Experiment {
	e := experiment.New(sim.Data{})
	e.Generator, e.Settings.Order = generate.Spec{Name: "line", Seed: 1, Size: size}, sim.RandomMistake
	e.Regenerate()
	return e
}

func finished(t *testing.T, e experiment.Experiment, runs int, test sim.Data) *Series {
	t.Helper()
	s, err := New(e, runs, test)
	if err == nil {
		err = s.Run(job.Unpaced)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// The figures are those of Abu-Mostafa's Learning From Data course, homework 1.
func TestLearningFromData(t *testing.T) {
	for _, c := range []struct{ size, fewest, most, least, worst float64 }{
		{10, 7, 15, 0.10, 0.12},
		{100, 80, 160, 0.012, 0.015},
	} {
		got := finished(t, homework(int(c.size)), 1000, sim.Data{}).Summary()
		if u, e := got.Updates.Mean, got.TestError.Mean; u < c.fewest || u > c.most || e < c.least || e > c.worst {
			t.Errorf("N = %v: %v updates and a test error of %v", c.size, u, e)
		}
	}
}

func TestStoppingChangesNoOutcome(t *testing.T) {
	want := finished(t, homework(20), 30, sim.Data{})
	s, _ := New(homework(20), 30, sim.Data{})
	if err := s.Run(func() bool { return len(s.Outcomes) < 10 }); !errors.Is(err, job.ErrStopped) || s.Summary().Runs != 10 {
		t.Fatalf("got %v after %d runs", err, len(s.Outcomes))
	}
	if err := s.Run(job.Unpaced); err != nil || !slices.Equal(s.Outcomes, want.Outcomes) {
		t.Errorf("got %v, %v; want %v", s.Outcomes, err, want.Outcomes)
	}
}

func TestSourcesOfTestPoints(t *testing.T) {
	own := experiment.New(homework(20).Data)
	held := own
	held.Test.Share = 0.25
	for want, s := range map[int]*Series{
		0:           finished(t, own, 1, sim.Data{}),
		5:           finished(t, held, 1, sim.Data{}),
		7:           finished(t, held, 1, homework(7).Data),
		FreshPoints: finished(t, homework(20), 1, sim.Data{}),
	} {
		if got := s.Outcomes[0].Tested; got != want || s.Varies() != (want > 0) {
			t.Errorf("tested on %d points, want %d; varies: %v", got, want, s.Varies())
		}
	}
}

func TestSpread(t *testing.T) {
	s := spreadOf([]float64{9, 1, 2, 4})
	if s.Mean != 4 || s.Median != 3 || s.Min != 1 || s.Max != 9 || math.Abs(s.Deviation-math.Sqrt(38.0/3)) > 1e-12 || s.StandardError != s.Deviation/2 {
		t.Errorf("got %+v", s)
	}
}
