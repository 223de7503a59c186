package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"perceptronlab/sim/geometry"
)

func defineAnalyze(*pflag.FlagSet) func(*app) error { return (*app).analyze }

// analysis is a verdict in JSON, with points numbered as in the file.
type analysis struct {
	// Separable is nil if neither answer was proved.
	Separable *bool   `json:"separable"`
	Margin    float64 `json:"margin,omitzero"`
	R2        float64 `json:"r2"`
	Bound     float64 `json:"bound,omitzero"`
	Support   []int   `json:"support,omitempty"`
	Crossing  []int   `json:"crossing,omitempty"`
}

func (a *app) analyze() error {
	e, err := a.load()
	if err != nil {
		return err
	}
	a.progress.begin(func() string { return words.Text("cli.progress.analyzing") })
	v, err := e.Analyze(a.progress.pace)
	if err != nil {
		return err
	}
	a.progress.begin(nil)
	r := analysis{Margin: v.Margin, R2: v.R2, Bound: v.Bound, Support: numbered(v.Support)}
	// With c classes a point is listed once for each of its rivals.
	r.Crossing = slices.Compact(numbered(v.Crossing))
	if v.Answer == geometry.Separable || v.Answer == geometry.NotSeparable {
		r.Separable = new(v.Answer == geometry.Separable)
	}
	if a.format == "json" {
		return a.printJSON(r)
	}
	a.printAnalysis(&v, r)
	return nil
}

func (a *app) printAnalysis(v *geometry.Verdict, r analysis) {
	const digits = 10
	answers := map[geometry.Answer]string{
		geometry.Separable: "cli.verdict.yes", geometry.NotSeparable: "cli.verdict.no",
		geometry.TooClose: "cli.verdict.tooClose", geometry.TooLarge: "cli.verdict.tooLarge",
	}
	answer := answers[v.Answer]
	if v.OneClass {
		answer = "cli.verdict.oneClass"
	}
	a.field(words.Text("cli.field.separable"), words.Text(answer))
	a.field("r2", brief(r.R2, digits))
	points := func(numbers []int) string {
		return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
	}
	switch {
	case len(r.Crossing) > 0:
		a.field(words.Text("cli.field.crossing"), words.Text("cli.crossing", points(r.Crossing)))
	case v.MarginUnknown:
		a.field(words.Text("cli.field.margin"), words.Text("cli.unmeasured"))
	case r.Margin > 0:
		a.field(words.Text("cli.field.margin"), brief(r.Margin, digits))
		a.field(words.Text("cli.field.support"), words.Text("cli.support", points(r.Support)))
	}
	switch {
	case r.Bound > 0:
		a.field(words.Text("cli.field.bound"), words.Text("cli.bound", brief(r.Bound, digits)))
	case v.BoundUnknown:
		a.field(words.Text("cli.field.bound"), words.Text("cli.unmeasured"))
	case r.Margin > 0:
		a.field(words.Text("cli.field.bound"), words.Text("cli.noBound"))
	}
}
