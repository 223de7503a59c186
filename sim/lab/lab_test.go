package lab_test

import (
	"fmt"
	"slices"
	"testing"

	"perceptronlab/assets"
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
	"perceptronlab/sim/lab"
)

func settle(l *lab.Lab) *lab.Lab {
	for l.Busy() {
		l.Work()
	}
	return l
}

// opened returns a lab that gets the least time possible in each turn.
func opened(t *testing.T, link string) *lab.Lab {
	t.Helper()
	l, params := lab.New(assets.OpenPreset), experiment.ParseParams(link)
	l.More = func() bool { return false }
	e, err := experiment.FromLink(params, assets.OpenPreset, job.Unpaced)
	if err == nil {
		err = l.Open(e, params)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(l.Close)
	return settle(l)
}

func expect(t *testing.T, l *lab.Lab, want string) {
	t.Helper()
	f := settle(l).Frame
	if got := fmt.Sprint(f.Status, " ", f.Updates, " ", f.Passes, " ", f.Model.W[0], f.Model.B); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestStepping(t *testing.T) {
	l := opened(t, "preset=li-hang")
	expect(t, l, "converged 7 6 [1 1] [-3]")
	l.Back(lab.ByUpdate)
	expect(t, l, "running 6 4 [2 2] [-2]")
	l.Step(lab.ByUpdate)
	expect(t, l, "converged 7 6 [1 1] [-3]")
	l.Seek(lab.ByUpdate, 0)
	// Quick presses all count, though none has been shown yet.
	for range 4 {
		l.Step(lab.ByUpdate)
	}
	expect(t, l, "running 4 3 [0 0] [-2]")
	l.Step(lab.ByCheck)
	expect(t, l, "running 5 4 [3 3] [-1]")
	l.Step(lab.ByPass)
	expect(t, l, "running 6 4 [2 2] [-2]")
	l.Back(lab.ByPass)
	expect(t, l, "running 4 3 [0 0] [-2]")
}

func TestFigure3PlaysInTenToTwentySeconds(t *testing.T) {
	l, frames := opened(t, ""), 0
	for l.Play(); l.Playing; frames++ {
		settle(l).Tick(1.0 / 60)
	}
	if frames < 600 || frames > 1200 || !l.Ended() {
		t.Errorf("played for %d frames", frames)
	}
}

func TestAnEditResolvesAFinishedRunAndRestartsOneUnderWay(t *testing.T) {
	l := opened(t, "preset=li-hang")
	must(t, l.MovePoint("", 2, []float64{-1, -1}))
	expect(t, l, "converged 1 2 [3 3] [1]")
	l.Undo()
	l.Seek(lab.ByUpdate, 3)
	settle(l).Play()
	must(t, l.AddPoints("", 0, []float64{5, 5}))
	if expect(t, l, "running 0 0 [0 0] [0]"); !l.Playing {
		t.Error("the run should still be playing")
	}
}

func TestChangingFormKeepsThePlace(t *testing.T) {
	l := opened(t, "preset=li-hang&at=5")
	_, err := l.Set("form", "dual")
	must(t, err)
	if expect(t, l, "running 5 4 [3 3] [-1]"); !slices.Equal(l.Frame.Model.Alpha, []float64{2, 0, 3}) {
		t.Errorf("α = %v", l.Frame.Model.Alpha)
	}
}

func TestEachRowKeepsItsOwnAlpha(t *testing.T) {
	l := opened(t, "preset=li-hang&form=dual")
	l.Rows(4, 5)
	rows, _ := settle(l).Rows(4, 5)
	if got := fmt.Sprint(rows[0].After.Alpha, rows[1].After.Alpha); got != "[1 0 3] [2 0 3]" {
		t.Errorf("got %s", got)
	}
}

func TestUndoTakesBackAWholeDragAndEvenALoad(t *testing.T) {
	l := opened(t, "preset=li-hang&rate=0.5")
	original := l.JSON(job.Unpaced)
	for x := range 5 {
		must(t, l.MovePoint("drag", 0, []float64{float64(x), 7}))
	}
	dragged := l.JSON(job.Unpaced)
	must(t, l.Clear())
	if l.Settings.Rate != 0.5 {
		t.Error("Clear should keep the settings")
	}
	must(t, l.LoadPreset("cube"))
	for _, step := range []struct {
		do   []func()
		want string
	}{{[]func(){l.Undo, l.Undo}, dragged}, {[]func(){l.Undo}, original}, {[]func(){l.Redo}, dragged}} {
		for _, do := range step.do {
			do()
		}
		if got := settle(l).JSON(job.Unpaced); got != step.want {
			t.Errorf("got %s, want %s", got, step.want)
		}
	}
}

func TestRecolouringCountsTowardsTheMemoryOfUndo(t *testing.T) {
	l := opened(t, "preset=blank")
	must(t, l.AddPoints("", 0, slices.Repeat([][]float64{{0, 0}}, sim.MaxPoints)...))
	for i := range 50 {
		must(t, l.SetClass(i, 1))
	}
	undos := 0
	for ; l.CanUndo(); undos++ {
		l.Undo()
	}
	// Each holds 1.6 MB of labels.
	if undos < 40 || undos > 43 {
		t.Errorf("kept %d edits", undos)
	}
}

func TestARefusedEditChangesNothing(t *testing.T) {
	l := opened(t, "preset=li-hang")
	before := l.Run
	for _, setting := range [][2]string{{"rate", "-1"}, {"w0", "1,2,3"}, {"start", "9"}, {"picks", "4"}} {
		if _, err := l.Set(setting[0], setting[1]); err == nil || l.Run != before {
			t.Errorf("%v: got %v", setting, err)
		}
	}
}

func TestSettingsThatLoseTheirMeaningAreNamed(t *testing.T) {
	l := opened(t, "preset=spirals")
	if dropped, err := l.Set("form", "primal"); err != nil || !slices.Equal(dropped, []string{"kernel"}) {
		t.Errorf("got %v, %v", dropped, err)
	}
}

func TestPicksFollowTheirPoints(t *testing.T) {
	l := opened(t, "preset=li-hang&at=0")
	for _, i := range []int{0, 2, 2, 2, 1, 2, 2, 2, 0, 2, 2} {
		must(t, settle(l).Pick(i))
	}
	expect(t, l, "running 11 0 [2 1] [-5]")
	must(t, l.RemovePoints("", 1))
	if want := []int{1, 2, 2, 2, 2, 2, 2, 1, 2, 2}; !slices.Equal(l.Settings.Picks, want) {
		t.Errorf("got %v, want %v", l.Settings.Picks, want)
	}
}

func TestALongRunCanBeStoppedAndThenRests(t *testing.T) {
	l := opened(t, "preset=xor")
	_, err := l.Set("maxPasses", "1e12")
	for must(t, err); !l.Waiting(); {
		l.Work()
	}
	l.Pause()
	if settle(l).Frame.Status != sim.Running || l.Frame.Updates == 0 {
		t.Errorf("stopped at %+v", l.Frame.Place)
	}
}

func TestGoingOnPastAnEnding(t *testing.T) {
	l := opened(t, "preset=li-hang&maxUpdates=4")
	must(t, l.GoOn())
	expect(t, l, "converged 7 6 [1 1] [-3]")
	l = opened(t, "preset=xor")
	for _, want := range []string{"limit 40 10 [0 0] [0]", "limit 80 20 [0 0] [0]"} {
		must(t, l.GoOn())
		expect(t, l, want)
	}
}

func TestNamedAlgorithmsBehaveAndLeaveTheBiasAlone(t *testing.T) {
	for _, preset := range []string{"figure3", "li-hang", "and", "dhs-1-2", "rings"} {
		l := opened(t, "preset="+preset)
		l.More = job.Unpaced
		bias := l.Settings.Bias
		for _, a := range lab.Algorithms {
			_, err := l.Choose(a)
			must(t, err)
			f := settle(l).Frame
			if len(f.Wrong) > 0 || f.Status != sim.Converged && f.Status != sim.Stalled || l.Algorithm() != a.Name || l.Settings.Bias != bias {
				t.Errorf("%s on %s: %+v with %+v", a.Name, preset, f.Result(), l.Settings)
			}
		}
	}
}

func TestStateSurvivesItsAddress(t *testing.T) {
	const state = "at=point:7&by=pass&speed=4&axes=1,3&view=-1,-2,3,4.5&stretch=1&notation=augmented&probe=0.5,0,1"
	if got := opened(t, "preset=cube&"+state).StateParams().String(); got != state {
		t.Errorf("got %s", got)
	}
}
