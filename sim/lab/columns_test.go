package lab_test

import (
	"errors"
	"fmt"
	"testing"

	"perceptronlab/sim"
)

func TestColumnsNamesAndOrder(t *testing.T) {
	l := opened(t, "preset=li-hang")
	expect := func(err error, want string) {
		t.Helper()
		if got := fmt.Sprint(l.Data, l.Names); err != nil || got != want {
			t.Fatalf("got %s, %v; want %s", got, err, want)
		}
	}
	_, err := l.SetDim(3)
	expect(errors.Join(err, l.NameColumn(2, " mass "), l.NameClass(0, "owl")), "{3 [3 3 0 4 3 0 1 1 0] [1 1 -1]} {[  mass] [owl]}")
	_, err = l.SetDim(1)
	expect(errors.Join(err, l.Swap(1, 2), l.NameClass(0, "")), "{1 [3 1 4] [1 -1 1]} {[] []}")
	if _, err := l.SetDim(sim.MaxFeatures + 1); err == nil {
		t.Error("took more features than the limit")
	}
	for range 3 {
		l.Undo()
	}
	expect(nil, "{3 [3 3 0 4 3 0 1 1 0] [1 1 -1]} {[  mass] [owl]}")
}
