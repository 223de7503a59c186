package sim

import (
	"reflect"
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
