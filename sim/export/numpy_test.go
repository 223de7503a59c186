//go:build numpy

package export_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/export"
	"perceptronlab/sim/job"
)

// python returns an interpreter that has NumPy.
func python(t *testing.T) string {
	candidates := []string{"python3", "/usr/bin/python3", "python"}
	if chosen := os.Getenv("PYTHON"); chosen != "" {
		candidates = []string{chosen}
	}
	for _, name := range candidates {
		if exec.Command(name, "-c", "import numpy").Run() == nil {
			return name
		}
	}
	t.Fatalf("none of %q can import numpy: install it, or set PYTHON", candidates)
	return ""
}

// samples lists values for the settings that are not words. The empty one is the default.
var samples = map[string][]string{
	"multiclass": {"", "", "", "", "", "", "", "argmax", "top-rival", "all-violators", "all-others"},
	"rate":       {"", "0.1", "1.7", "30"}, "margin": {"", "0.5"}, "start": {"", "4"}, "picks": {"", "5,2,5"},
	"kernel": {"", "polynomial:3:0.5", "rbf:0.7"}, "degree": {"", "", "2", "3"}, "w0": {"", "0.3,-1"}, "b0": {"", "-0.2"},
	"seed": {"1", "2", "3"}, "maxPasses": {"7", "40"}, "maxUpdates": {"", "", "1", "9"},
}

// randomExperiment draws every setting, on a coarse grid where ties are common.
func randomExperiment(t *testing.T, random *rand.Rand) experiment.Experiment {
	for {
		e := experiment.New(sim.Data{Dim: 2})
		for _, field := range experiment.Fields {
			values := samples[field.Name]
			if values == nil {
				values = field.Choices
			}
			if err := field.Set(&e.Settings, values[random.IntN(len(values))]); err != nil {
				t.Fatal(err)
			}
		}
		classes, separable := 2, random.IntN(2) == 0
		if e.Settings.Multiclass != "" {
			classes = 3
		}
		for i := range 9 {
			x, class := random.IntN(7)-3, i%classes
			if separable {
				x = 4*class - 3 + random.IntN(3)
			}
			e.Data.X = append(e.Data.X, float64(x)/10, float64(random.IntN(7)-3)/2)
			e.Data.Labels = append(e.Data.Labels, sim.LabelOf(class, classes > 2))
		}
		e.Test.Share = []float64{0, 0, 0.2}[random.IntN(3)]
		if e.Reconcile(); e.Check() == nil {
			return e
		}
	}
}

func TestScriptsGiveTheFloat64Result(t *testing.T) {
	const xor = `"points":[[0,0],[0,1],[1,0],[1,1]],"labels":[-1,1,1,-1]`
	experiments := []experiment.Experiment{
		parse(t, xor),
		parse(t, xor+`,"settings":{"order":"random-mistake"}`),
		parse(t, xor+`,"settings":{"rule":"relaxation","margin":1,"rate":50}`),
		parse(t, liHang+`,"settings":{"rule":"relaxation","margin":1,"rate":0.5}`),
		parse(t, liHang+`,"names":{"columns":["a\nraise SystemExit","$rate ?? b"]}`),
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		experiments = append(experiments, randomExperiment(t, random))
	}
	scripts := make([]string, len(experiments))
	for at, e := range experiments {
		var script strings.Builder
		if err := export.NumPy(&script, e, job.Unpaced); err != nil {
			t.Fatal(err)
		}
		scripts[at] = script.String()
	}
	endings := map[sim.Status]int{}
	for at, printed := range runScripts(t, scripts) {
		e := experiments[at]
		e.Settings.Arithmetic = sim.Float64
		want := e.NewRun().Result(job.Unpaced).Result()
		endings[want.Status]++
		if got := readResult(t, printed); !agree(got, want, e.Settings.Kernel.Type == sim.RBF) {
			t.Errorf("%s\ngot %v\nwant %v", e.JSON(job.Unpaced), flatten(got), flatten(want))
		}
	}
	if len(endings) != 6 {
		t.Errorf("not every ending was tried: %v", endings)
	}
}

// runScripts runs them all in one process, since starting Python takes longer than they do.
func runScripts(t *testing.T, scripts []string) []string {
	const driver = "import json, sys\nfor script in json.load(sys.stdin.buffer):\n    exec(script, {})\n    print('---')"
	input, _ := json.Marshal(scripts)
	var complaints strings.Builder
	command := exec.Command(python(t), "-c", driver)
	command.Stdin, command.Stderr = strings.NewReader(string(input)), &complaints
	output, err := command.Output()
	printed := strings.Split(string(output), "---")
	if printed = printed[:len(printed)-1]; err != nil || len(printed) != len(scripts) {
		t.Fatalf("%v: %s\n%s", err, complaints.String(), scripts[min(len(printed), len(scripts)-1)])
	}
	return printed
}

func readResult(t *testing.T, printed string) (r sim.Result) {
	var members []string
	for line := range strings.Lines(strings.TrimSpace(printed)) {
		name, value, _ := strings.Cut(line, ":")
		members = append(members, fmt.Sprintf("%q:%s", name, value))
	}
	if err := json.Unmarshal([]byte("{"+strings.Join(members, ",")+"}"), &r); err != nil {
		t.Fatalf("%v in %s", err, printed)
	}
	return r
}

func flatten(r sim.Result) []float64 {
	all := append([]float64{float64(r.Updates), float64(r.Passes), float64(r.Errors)}, r.W...)
	if r.B != nil {
		all = append(all, *r.B)
	}
	for _, row := range r.Weights {
		all = append(all, row...)
	}
	return append(all, r.Alpha...)
}

// agree asks for every bit, except where exp is involved: libraries differ in its last digit.
func agree(got, want sim.Result, usesExp bool) bool {
	a, b := flatten(got), flatten(want)
	if len(a) != len(b) {
		return false
	}
	for k := range a {
		if a[k] != b[k] && (!usesExp || math.Abs(a[k]-b[k]) > 1e-9*max(1, math.Abs(b[k]))) {
			return false
		}
	}
	return true
}
