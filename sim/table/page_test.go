package table_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
	"perceptronlab/sim/table"
)

func keyOfFault(err error) string {
	if f, ok := errors.AsType[*fault.Fault](err); ok {
		return f.Key
	}
	return ""
}

func TestALabelThatIsNotLastIsNeverAFeatureInSilence(t *testing.T) {
	const rows = "\n1,5,0\n0,6,1\n1,7,1\n0,9,0\n"
	for heading, want := range map[string]bool{
		"label,a,b": true, "Class,a,b": true, "TARGET,a,b": true, "true_label,a,b": true, "y,x1,x2": true, "label,a,category": true,
		"x,y,label": false, "a,b,c": false,
	} {
		read, err := table.Read(heading+rows, job.Unpaced)
		if err != nil {
			t.Fatal(err)
		}
		_, remarks, _ := read.Build(read.Defaults(), job.Unpaced)
		if said := slices.ContainsFunc(remarks, func(r error) bool { return keyOfFault(r) == "table.labelColumns" }); said != want {
			t.Errorf("%s: remarks are %v", heading, remarks)
		}
		if asked := read.Suggested == 0; asked != (want && !strings.HasSuffix(heading, "category")) {
			t.Errorf("%s: suggested column %d", heading, read.Suggested+1)
		}
	}
}

func TestNumber(t *testing.T) {
	for text, want := range map[string]float64{" −0,5": -0.5, "１２": 12, "1.234": 1.234, "+2e-3": 0.002} {
		if got, err := table.Number(text); got != want || err != nil {
			t.Errorf("Number(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
	for text, want := range map[string]string{" ": "empty", "-": "notNumber", "3 3": "notNumber", "NaN": "notNumber", "1,234": "ambiguous", "1e999": "tooLarge"} {
		if _, err := table.Number(text); keyOfFault(err) != "table.typed."+want {
			t.Errorf("Number(%q) gave %v, want %s", text, err, want)
		}
	}
}

func TestMeasure(t *testing.T) {
	for want, x := range map[table.Scale][]float64{
		{}: {1, 7, 4, 7}, {Uneven: true}: {1, 0.1, 4, 0.2}, {Far: true}: {-100, 5, -90, 20},
	} {
		if got := table.Measure(sim.Data{Dim: 2, X: x, Labels: []int{1, -1}}, job.Unpaced); got != want {
			t.Errorf("%v: got %+v, want %+v", x, got, want)
		}
	}
}
