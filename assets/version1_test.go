package assets

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"perceptronlab/sim/experiment"
	"perceptronlab/sim/generate"
	"perceptronlab/sim/job"
	"perceptronlab/sim/table"
)

var pinNew = flag.Bool("pin", false, "write down what the new lines of links.txt open as")

const version1 = "testdata/version1/"

// describe says what a reader of a link relies on. Six digits allow for processors that round exp differently.
func describe(e *experiment.Experiment) string {
	var settings []string
	for _, f := range experiment.Fields {
		if !f.IsDefault(&e.Settings) {
			settings = append(settings, f.Name+"="+f.Text(&e.Settings))
		}
	}
	points := sha256.Sum256(fmt.Append(nil, e.Data.Dim, e.Data.X, e.Data.Labels, e.Testing().X, e.Names.Columns, e.Names.Classes))
	r := e.NewRun().Result(job.Unpaced).Result()
	answer := r.W
	if r.B != nil {
		answer = append(answer, *r.B)
	}
	for _, row := range r.Weights {
		answer = append(answer, row...)
	}
	return fmt.Sprintf("%d points %x %v: %s, %d updates, %d passes, %d errors, %.6g",
		e.Data.Len(), points[:8], settings, r.Status, r.Updates, r.Passes, r.Errors, answer)
}

func TestVersion1AlwaysOpens(t *testing.T) {
	list, err := os.ReadFile(version1 + "links.txt")
	if err != nil {
		t.Fatal(err)
	}
	lines, covered := strings.Split(string(list), "\n"), map[string]bool{}
	for at, line := range lines {
		if line == "" || strings.HasPrefix(line, "//") {
			continue
		}
		text, want, _ := strings.Cut(line, "\t")
		if file, err := os.ReadFile(version1 + text); err == nil {
			text = string(file)
		}
		doc, err := table.Open(text, OpenPreset, job.Unpaced)
		if err != nil {
			t.Errorf("links.txt:%d: %v", at+1, err)
			continue
		}
		e := &doc.Experiment
		if got := describe(e); want == "" && *pinNew {
			lines[at] += "\t" + got
		} else if got != want {
			t.Errorf("links.txt:%d:\n got %s\nwant %s", at+1, got, want)
		}
		covered["preset "+experiment.ParseParams(text).Get("preset")], covered["generator "+e.Generator.Name] = true, true
		for _, f := range experiment.Fields {
			covered[f.Name+"="+f.Text(&e.Settings)] = true
			covered[f.Name] = covered[f.Name] || !f.IsDefault(&e.Settings)
		}
	}
	for _, name := range whatLinksCanName() {
		if !covered[name] {
			t.Errorf("links.txt has no link with %s: add one, and run go test ./assets -pin", name)
		}
	}
	if *pinNew {
		if err := os.WriteFile(version1+"links.txt", []byte(strings.Join(lines, "\n")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func whatLinksCanName() (names []string) {
	for _, p := range Presets() {
		names = append(names, "preset "+p.Name)
	}
	for _, name := range generate.Names() {
		names = append(names, "generator "+name)
	}
	for _, f := range experiment.Fields {
		names = append(names, f.Name)
		for _, choice := range f.Choices {
			names = append(names, f.Name+"="+choice)
		}
	}
	return names
}
