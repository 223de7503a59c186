package sim

import (
	"reflect"
	"runtime"
	"testing"

	"perceptronlab/sim/job"
)

// On the page the run is solved on while a Player is suspended.
func TestAFrameOutlivesAnOverflowDuringItsReplay(t *testing.T) {
	data := Data{Dim: 2, X: []float64{3.001, 3, 3, 3.001, 1, 3}, Labels: []int{1, -1, 1}}
	settings := with(func(s *Settings) { s.Order, s.Rate, s.MaxUpdates = Restart, 19_999_999, 200_000 })
	want := newRun(data, settings).Result(job.Unpaced)
	for suspendedAt := 1; ; suspendedAt++ {
		run := newRun(data, settings)
		run.Solve(func() bool { return run.solved.Updates < 20_000 })
		if run.Overflowed {
			t.Fatal("overflowed too soon")
		}
		turns := 0
		got := run.NewPlayer().Frame(End(), func() bool {
			if turns++; turns == suspendedAt {
				run.Solve(job.Unpaced)
			}
			return true
		})
		if turns < suspendedAt {
			if suspendedAt < 3 {
				t.Error("the replay is too short to be suspended in both its parts")
			}
			return
		}
		if !run.Overflowed || !reflect.DeepEqual(got, want) {
			t.Errorf("suspended at turn %d: got %+v, want %+v", suspendedAt, got.Result(), want.Result())
		}
	}
}

func TestADualTraceDoesNotCopyAlphaForEachUpdate(t *testing.T) {
	const n = 5000
	data := Data{Dim: 1, X: make([]float64, n), Labels: make([]int, n)}
	for i := range n {
		data.Labels[i] = LabelOf(i%2, false)
	}
	run := newRun(data, with(func(s *Settings) { s.Form, s.MaxPasses = Dual, 1 }))
	run.Solve(job.Unpaced)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	updates := 0
	run.NewPlayer().Trace(1, job.Unpaced, func(u *Update) bool {
		updates++
		return u.After.Alpha[u.Points[0]] == 1
	})
	runtime.ReadMemStats(&after)
	if each := (after.TotalAlloc - before.TotalAlloc) / n; updates != n || each > 2000 {
		t.Errorf("%d updates took %d bytes each", updates, each)
	}
}

// With one point a check is a whole pass, which a sprint would make without noting its moves.
func TestTheLastUpdateOfALongRunOnOnePoint(t *testing.T) {
	data := Data{Dim: 2, X: []float64{1, 0}, Labels: []int{1}}
	u := newRun(data, with(func(s *Settings) { s.Margin = 999_999 })).Result(job.Unpaced).Update
	if u.Updates != 500_000 || u.Points[0] != 0 || u.Scores[0] != 999_998 || u.After.B[0] != 500_000 {
		t.Errorf("got %+v", u)
	}
}
