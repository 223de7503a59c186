package scene

import (
	"math"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/job"
	"perceptronlab/sim/lab"
)

func slicingOf(t *testing.T, link string, axes [2]int) Slicing {
	l := plotOf(t, link, 400, 300).Lab
	window := WeightWindow([][]float64{lab.Weights(l.Frame.Model)}, axes, 1)
	return Slicing{Model: l.Frame.Model, Run: l.Run, Axes: axes, T: NewTransform(window, 120, 90, true), Theme: Light}
}

func TestLossGridEqualsThePlainSum(t *testing.T) {
	for link, axes := range map[string][2]int{"preset=gap": {0, 1}, "preset=noisy": {2, 0}, "preset=rings": {4, 5}, "preset=and": {0, 2}} {
		s := slicingOf(t, link, axes)
		grid, plane, data := newLossGrid(&s.T), s.halfPlanes(), s.Model.Data
		for i := range data.Len() {
			grid.add(plane(i))
		}
		f := grid.field()
		for at, got := range f.Rows[0] {
			weights, model, want := lab.Weights(s.Model), *s.Model, 0.0
			weights[axes[0]], weights[axes[1]] = f.Xs[at%len(f.Xs)], f.Ys[at/len(f.Xs)]
			model.W, model.B = [][]float64{weights[:len(weights)-1]}, weights[len(weights)-1:]
			for i, label := range data.Labels {
				want += max(0, -sim.Lead(model.Scores(data.Point(i)), label))
			}
			if math.Abs(got-want) > 1e-8*(1+want) {
				t.Fatalf("%s at %v: Jp is %v, want %v", link, weights, got, want)
			}
		}
	}
}

func TestOnlySeparablePointsHaveASolutionRegion(t *testing.T) {
	for link, want := range map[string]bool{"preset=figure3": true, "preset=li-hang&margin=2": true, "preset=noisy": false, "preset=xor": false} {
		s := slicingOf(t, link, [2]int{0, 1}).Cut(job.Unpaced)
		if s.Solvable != want || s.Clears != want || len(s.Drawn) > 2*mostEdges {
			t.Errorf("%s: solvable %v, clears %v, %d edges", link, s.Solvable, s.Clears, len(s.Drawn))
		}
	}
}

func TestPointingAtAnEdgeFindsItsPoint(t *testing.T) {
	s := slicingOf(t, "preset=li-hang", [2]int{0, 1}).Cut(job.Unpaced)
	// With b = −3, point 1 at (3, 3) scores 0 where w₁ + w₂ = 1.
	if got := s.Nearest(s.T.Pixel(1, 0), 2); got != 0 {
		t.Errorf("got point %d", got)
	}
	if got := s.Nearest(s.T.Pixel(1, 1), 2); got != -1 {
		t.Errorf("got point %d inside the region", got)
	}
}
