package experiment_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"perceptronlab/assets"
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
)

var english = assets.Messages(assets.English)

func liHang(rest string) string {
	return `{"version":1,"points":[[3,3],[4,3],[1,1]],"labels":[1,1,-1]` + rest + `}`
}

func settings(members string) string { return liHang(`,"settings":{` + members + `}`) }

func TestRefusalsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		``:               "empty or cut short",
		liHang("")[:30]:  "cut short",
		`[1]`:            "JSON object",
		liHang("") + "x": "more text",
		"{\n\"version\":1,\n\"points\":[[1,1] [2,2]]}":      "line 3",
		`{"future":1,"version":2}`:                          "version 2",
		`{"points":[],"labels":[]}`:                         "“version” is missing",
		liHang(`,"settings":{"rate":1,"rate":2}`):           "“rate” is given twice",
		liHang(`,"labels":[]`):                              "“labels” is given twice",
		liHang(`,"colour":1`):                               "colour",
		liHang(`,"names":{"rows":[]}`):                      "names.rows",
		liHang(`,"test":{"fresh":10}`):                      "generator",
		`{"version":1,"points":[[1,null]],"labels":[1]}`:    "Point 1 is [1,null]",
		`{"version":1,"points":[[1e999]],"labels":[1]}`:     "1e999",
		`{"version":1,"points":[[1e16]],"labels":[1]}`:      "too large",
		`{"version":1,"points":[[1],[1,2]],"labels":[1,1]}`: "Point 2 has 2 coordinates",
		`{"version":1,"points":[[1]],"labels":[1,1]}`:       "1 point but 2 labels",
		`{"version":1,"points":[[1]],"labels":[0]}`:         "label 0",
		`{"version":1,"generator":{"name":"x","size":5}}`:   "“x”",
		settings(`"rtae":1`):                                "rtae",
		settings(`"rate":0`):                                "“rate” must be above 0",
		settings(`"rate":true`):                             "“rate” must be a number",
		settings(`"order":"random"`):                        "random-mistake",
		settings(`"start":4`):                               "point 4",
		settings(`"picks":[1.5]`):                           "whole number",
		settings(`"maxPasses":0`):                           "maxPasses",
		settings(`"w0":[1]`):                                "needs 2",
		settings(`"form":"dual","w0":[1,1]`):                "“w0” has no meaning when “form” is dual",
		settings(`"kernel":{"type":"rbf"}`):                 "“kernel” has no meaning when “form” is primal",
		settings(`"kernel":{"type":"rbf","c":1}`):           "kernel.c",
		settings(`"order":"batch","start":2`):               "“start” has no meaning",
		settings(`"rule":"relaxation"`):                     "margin",
		settings(`"multiclass":"argmax"`):                   "class numbers",
		`{"version":1,"points":[[0]],"labels":[1],"settings":{"rule":"relaxation","margin":1,"bias":"none"}}`: "point 1 at the origin",
	} {
		if _, err := experiment.Parse(text, job.Unpaced); err == nil || !strings.Contains(english.Error(err), want) {
			t.Errorf("%s: got %v, want a message with %q", text, err, want)
		}
	}
}

func open(link string) (experiment.Experiment, error) {
	return experiment.FromLink(experiment.ParseParams(link), assets.OpenPreset, job.Unpaced)
}

func linkTo(e *experiment.Experiment, preset string) string {
	params, _ := e.Link(preset, assets.OpenPreset, job.Unpaced)
	return "index.html#" + params.String()
}

func TestFilesAndLinksReadBackWhole(t *testing.T) {
	values := map[string][]string{
		"rate": {"0.1", "1e-7"}, "margin": {"0.5"}, "start": {"2"}, "picks": {"1,3,3"}, "degree": {"2"}, "w0": {"-1,0.5"}, "b0": {"−2"},
		"kernel": {"rbf:0.25", "polynomial:3:0", ""}, "seed": {"0", "77"}, "maxPasses": {"9"}, "maxUpdates": {"4"},
	}
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		preset := assets.Presets()[random.IntN(len(assets.Presets()))]
		e := preset.Experiment()
		for _, f := range experiment.Fields[1:] {
			if choices := slices.Concat(f.Choices, values[f.Name]); random.IntN(3) == 0 {
				if err := f.Set(&e.Settings, choices[random.IntN(len(choices))]); err != nil {
					t.Fatal(err)
				}
			}
		}
		if seed%2 == 0 {
			e.Names.Columns, e.Test.Share = []string{"<密度> & \"x\""}, 0.25
		}
		if e.Reconcile(); e.Check() != nil {
			continue
		}
		fromFile, fileErr := experiment.Parse(e.JSON(job.Unpaced), job.Unpaced)
		fromLink, linkErr := open(linkTo(&e, preset.Name))
		if want := e.JSON(job.Unpaced); fromFile.JSON(job.Unpaced) != want || fromLink.JSON(job.Unpaced) != want {
			t.Fatalf("seed %d: %+v came back as %+v (%v) and %+v (%v)", seed, e.Settings, fromFile.Settings, fileErr, fromLink.Settings, linkErr)
		}
	}
}

func TestAnEmptyExperimentKeepsItsDimension(t *testing.T) {
	empty := experiment.New(sim.Data{Dim: 3})
	if e, err := open(linkTo(&empty, "")); err != nil || e.Data.Dim != 3 {
		t.Errorf("got %d dimensions, %v", e.Data.Dim, err)
	}
}

func TestLinksAreCompact(t *testing.T) {
	e, _ := open("#preset=figure3&form=dual")
	if got := linkTo(&e, "figure3"); got != "index.html#v=1&preset=figure3&form=dual" {
		t.Errorf("got %s", got)
	}
	e.Generator.Seed++
	if e.Regenerate(); len(linkTo(&e, "figure3")) > 250 {
		t.Errorf("generated points should travel as their seed: %s", linkTo(&e, "figure3"))
	}
	e.Generator.Size = 50
	e.Regenerate()
	if clicked := experiment.New(e.Data); len(linkTo(&clicked, "")) > 1000 {
		t.Errorf("50 points take %d characters", len(linkTo(&clicked, "")))
	}
}

func TestEveryCutOfALinkIsRefused(t *testing.T) {
	e, _ := experiment.Parse(settings(`"rate":0.5`), job.Unpaced)
	link := linkTo(&e, "")
	for end := len("index.html#v=1"); end < len(link); end++ {
		if _, err := open(link[:end]); err == nil || !strings.Contains(english.Error(err), "damaged") {
			t.Fatalf("%s: got %v", link[:end], err)
		}
	}
}

func TestLinkThatInflatesIsRefused(t *testing.T) {
	var packed bytes.Buffer
	compressor := zlib.NewWriter(&packed)
	_, _ = compressor.Write(bytes.Repeat([]byte(" "), 20<<20))
	_ = compressor.Close()
	if _, err := open("#e=" + base64.RawURLEncoding.EncodeToString(packed.Bytes())); err == nil || !strings.Contains(english.Error(err), "8 MB") {
		t.Errorf("got %v", err)
	}
}

func TestHeldOutPointsAreNotTrainedOn(t *testing.T) {
	e, _ := open("#preset=gap&form=dual")
	e.Test.Share = 0.25
	train, _ := e.Training()
	if train.Len() != 150 || e.Testing().Len() != 50 {
		t.Fatalf("%d training and %d test points", train.Len(), e.Testing().Len())
	}
	alone := experiment.New(train)
	got, want := e.NewRun().Result(job.Unpaced), alone.NewRun().Result(job.Unpaced)
	if got.Place != want.Place || !reflect.DeepEqual(got.Model.W, want.Model.W) {
		t.Errorf("got %+v, want %+v", got.Result(), want.Result())
	}
}

func TestFigure3HasThePublishedRun(t *testing.T) {
	e, _ := open("")
	run := e.NewRun()
	f, before, perPass := run.Result(job.Unpaced), 0, []int{}
	for _, end := range run.PassEnds() {
		perPass, before = append(perPass, end.Updates-before), end.Updates
	}
	if got := fmt.Sprint(f.Status, " ", f.Arithmetic, perPass); got != "converged exact[2 3 3 2 2 2 2 2 2 2 2 2 2 2 1 0]" {
		t.Errorf("got %s", got)
	}
	if slices.Index(e.Data.Labels, sim.Yellow) != 1000 {
		t.Error("want 1,000 green points first")
	}
}
