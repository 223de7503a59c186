package main

import (
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/export"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
)

func defineTrain(flags *pflag.FlagSet) func(*app) error {
	trace := flags.Bool("trace", false, words.Text("cli.flag.trace"))
	return func(a *app) error { return a.train(*trace) }
}

// trainResult adds the test points, if there are any, to a run's result.
type trainResult struct {
	sim.Result
	TestPoints int      `json:"testPoints,omitzero"`
	TestError  *float64 `json:"testError,omitzero"`
}

func (a *app) train(trace bool) error {
	e, err := a.load()
	if err != nil {
		return err
	}
	run := e.NewRun()
	a.progress.begin(func() string {
		place, _ := run.Solved()
		return words.Text("cli.progress.training", place.Passes, place.Updates)
	})
	frame := run.Result(a.progress.pace)
	if frame == nil {
		place, _ := run.Solved()
		a.say(fault.New("cli.reached", place.Passes, place.Updates))
		return job.ErrStopped
	}
	result := trainResult{Result: frame.Result()}
	if test := e.Testing(); test.Len() > 0 {
		wrong, ok := frame.Answer.CountErrors(test, a.progress.pace)
		if !ok {
			return job.ErrStopped
		}
		result.TestPoints, result.TestError = test.Len(), new(float64(wrong)/float64(test.Len()))
	}

	a.progress.begin(nil)
	switch {
	case a.format == "json" && trace:
		return a.printTraceJSON(result, run)
	case a.format == "json":
		return a.printJSON(result)
	case a.format != "text":
		return a.printTrace(&e, run)
	case trace:
		if err := a.printTrace(&e, run); err != nil {
			return err
		}
		a.printf("\n")
	}
	a.printResult(&e, run, frame, result)
	return nil
}

func (a *app) printTrace(e *experiment.Experiment, run *sim.Run) error {
	options := export.TraceOptions{Format: export.Format(a.format), Names: e.Names, Words: english.Text}
	if a.format == "text" {
		options.Words = words.Text
	}
	return export.Trace(a.stdout, run, options, a.progress.pace)
}

func (a *app) printResult(e *experiment.Experiment, run *sim.Run, frame *sim.Frame, r trainResult) {
	a.field(words.Text("cli.field.status"), words.Text("cli.status", statusName(r.Status), ending(run, r.Status)))
	a.field(words.Text("cli.field.updates"), num.Count(r.Updates))
	a.field(words.Text("cli.field.passes"), num.Count(r.Passes))
	a.field(words.Text("cli.field.errors"), words.Text("cli.errors", r.Errors, len(run.Sweep())))
	if r.TestError != nil {
		a.field(words.Text("cli.field.testError"), words.Text("cli.testError", brief(*r.TestError, 4), r.TestPoints))
	}
	if names := export.FeatureNames(e.Names, frame.Answer.Features); frame.Answer.W != nil && slices.Max(names) != "" {
		a.field(words.Text("cli.field.features"), "("+strings.Join(names, ", ")+")")
	}
	if r.Alpha != nil {
		a.field("alpha", vector(r.Alpha))
	}
	if r.W != nil {
		a.field("w", vector(r.W))
	}
	if r.B != nil {
		a.field("b", num.Plain(*r.B))
	}
	for class, row := range r.Weights {
		name, last := words.Text("export.class", class+1), len(row)-1
		a.field(name, strings.TrimSpace("w = "+vector(row[:last])+", b = "+num.Plain(row[last])+"  "+e.Names.Class(class)))
	}
	arithmetic := string(r.Arithmetic)
	if r.Arithmetic != e.Settings.Arithmetic {
		arithmetic = words.Text("cli.inexact")
	}
	a.field(words.Text("cli.field.arithmetic"), arithmetic)
}

// ending says why a run ended.
func ending(run *sim.Run, status sim.Status) string {
	if status == sim.Limit && !run.Settings().Limited() {
		return words.Text("cli.ending.budget", sim.BudgetUpdates, int64(sim.BudgetWork/1e9))
	}
	return words.Text("cli.ending."+string(status), run.Repeats(), sim.Patience)
}
