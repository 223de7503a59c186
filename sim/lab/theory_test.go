package lab_test

import (
	"math"
	"slices"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

// found asks for a slow value until the lab has no work left.
func found[V any](l *lab.Lab, ask func() V) V {
	for {
		if value := ask(); !l.Busy() {
			return value
		}
		settle(l)
	}
}

func TestCourseStaysBetweenTheLimitsOfTheProof(t *testing.T) {
	for _, link := range []string{"preset=li-hang", "preset=figure3", "preset=gap&rate=0.3", "preset=gap&bias=r2&order=shuffle", "preset=rings", "preset=moons", "preset=spirals"} {
		l := opened(t, link)
		v := found(l, l.ShownVerdict)
		course := found(l, func() *lab.Course { return l.Course(v.Star) })
		if last := course.Samples[len(course.Samples)-1]; last.Update != l.Frame.Updates || last.Wrong != 0 || len(course.Samples) > 242 {
			t.Errorf("%s: %d samples end at %+v", link, len(course.Samples), last)
		}
		for _, s := range course.Samples {
			k, rate := float64(s.Update), l.Settings.Rate
			chain := []float64{k * rate * v.StarMargin, s.Along * (1 + 1e-6), s.Length * (1 + 2e-6), rate * math.Sqrt(k*v.StarR2) * (1 + 3e-6)}
			if !slices.IsSorted(chain) || k > 0 && s.Along <= 0 {
				t.Fatalf("%s, update %d: %v is not rising", link, s.Update, chain)
			}
		}
	}
}

func TestCentringKeepsDecimalsShortAndCanBeUndone(t *testing.T) {
	l := opened(t, "preset=li-hang")
	original := l.Data
	offer := found(l, l.Centring)
	must(t, l.Centre(offer))
	if want := []float64{0.3, 0.7, 1.3, 0.7, -1.7, -1.3}; !slices.Equal(l.Data.X, want) {
		t.Errorf("centred on %v, want %v", l.Data.X, want)
	}
	before, after := l.BeforeCentring(), found(l, l.ShownVerdict)
	if num.Round(before.Verdict.Bound, 9) != 117 || before.Updates != 7 || math.Abs(after.Bound/offer.Bound-1) > 0.1 || l.Frame.Arithmetic != sim.Exact {
		t.Errorf("bound %v in %d updates became %v, not about %v", before.Verdict.Bound, before.Updates, after.Bound, offer.Bound)
	}
	if found(l, l.Centring) != nil {
		t.Error("centred points are offered again")
	}
	if l.Undo(); !slices.Equal(l.Data.X, original.X) || l.BeforeCentring() != nil {
		t.Error("Undo did not bring the points back")
	}
}

func TestHullsOfXORMeetInTheMiddle(t *testing.T) {
	l := opened(t, "preset=xor")
	h := l.Hulls(found(l, l.ShownVerdict))
	if !slices.Equal(h.Points[0], []int{0, 3}) || !slices.Equal(h.Points[1], []int{1, 2}) || !slices.Equal(h.Shared, []float64{0.5, 0.5}) {
		t.Errorf("got %+v", h)
	}
}

func TestPartingIsWhereTheTwoRunsFirstDiffer(t *testing.T) {
	for _, link := range []string{"preset=and&rate=0.1", "preset=and&rate=0.1&arithmetic=float64"} {
		l := opened(t, link)
		// The float64 run ends after 8 updates, and the exact one goes on.
		if p := found(l, l.Parting); p.Update != 9 || p.Point != 2 || p.Leads[0] != 0 || p.Leads[1] <= 0 {
			t.Errorf("%s: got %+v", link, p)
		}
	}
	l := opened(t, "preset=li-hang")
	if p := found(l, l.Parting); p.Update != 0 || p.Compared != 7 || p.Inexact {
		t.Errorf("whole numbers: got %+v", p)
	}
	if l = opened(t, "preset=li-hang&schedule=inverse"); !found(l, l.Parting).Inexact {
		t.Error("η/k was taken for exact")
	}
}

func TestPinsFollowThePointsAndTravelInTheAddress(t *testing.T) {
	l := opened(t, "preset=dhs-1-2")
	l.Pin()
	l.Pin()
	_, err := l.Set("order", "cyclic")
	must(t, err)
	l.Pin()
	again := opened(t, "preset=dhs-1-2&"+l.StateParams().String())
	pins := found(again, again.Pins)
	if len(pins) != 2 || pins[0].End.Updates != 23 || pins[1].End.Updates != settle(l).Frame.Updates {
		t.Fatalf("%s gave %d pins", l.StateParams(), len(pins))
	}
	must(t, again.RemovePoints("", 0, 5))
	if end := found(again, again.Pins)[0].End; end.Trained != 18 || end.Updates != again.Frame.Updates {
		t.Errorf("the pin has %d points and %d updates", end.Trained, end.Updates)
	}
	for _, bad := range []string{"pin=rate:0", "pin=colour:red", "pin=kernel:rbf:1", "pin=seed:1&pin=seed:2&pin=seed:3&pin=seed:4"} {
		if l.Open(l.Experiment, experiment.ParseParams(bad)) == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
}

func TestTrialWeightsCanStartTheRun(t *testing.T) {
	l := opened(t, "preset=li-hang&form=dual")
	l.Overlay = lab.TrialOverlay
	l.Try([]float64{1, -1, -0.5})
	if wrong := found(l, l.TrialWrong); !slices.Equal(wrong, []int{0}) || l.Frame.Model.W[0][1] != 1 {
		t.Errorf("wrong %v, and the run has %v", wrong, l.Frame.Model.W)
	}
	_, err := l.StartFromShown()
	must(t, err)
	if expect(t, l, "running 0 0 [1 -1] [-0.5]"); l.Trying() {
		t.Error("the trial outlived the edit")
	}
}

func TestRepeatsCanBeStoppedAndGoWithAnEdit(t *testing.T) {
	l := opened(t, "preset=random-line")
	must(t, l.Repeat(1000))
	for l.Repeats().Summary().Runs < 3 {
		l.Work()
	}
	l.Repeats().Stop()
	if r := settle(l).Repeats(); r.Running() || r.Summary().Runs > 4 || r.Err != nil {
		t.Errorf("went on to %d runs, with error %v", r.Summary().Runs, r.Err)
	}
	must(t, l.Repeat(20))
	if s := settle(l).Repeats().Summary(); s.Endings[sim.Converged] != 20 || len(s.TestError.Values) != 20 {
		t.Errorf("got %+v", s)
	}
	if must(t, l.NewPoints()); l.Repeats() != nil {
		t.Error("the series outlived its experiment")
	}
}
