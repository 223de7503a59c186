package main

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
	"perceptronlab/sim/repeat"
	"perceptronlab/sim/table"
)

func defineRepeat(flags *pflag.FlagSet) func(*app) error {
	runs := flags.Int("runs", 100, words.Text("cli.flag.runs"))
	test := flags.String("test", "", words.Text("cli.flag.test"))
	return func(a *app) error { return a.repeat(*runs, *test) }
}

func (a *app) repeat(runs int, testFile string) error {
	e, err := a.load()
	if err != nil {
		return err
	}
	test, err := a.loadTest(testFile, e)
	if err != nil {
		return err
	}
	series, err := repeat.New(e, runs, test)
	if err != nil {
		return err
	}
	if !series.Varies() && runs > 1 {
		a.say(fault.New("cli.nothingRandom"))
	}
	a.progress.begin(func() string { return words.Text("cli.progress.repeating", len(series.Outcomes), runs) })
	// The runs that were finished before Ctrl-C are still worth having.
	err = series.Run(a.progress.pace)
	if err != nil && (!errors.Is(err, job.ErrStopped) || len(series.Outcomes) == 0) {
		return err
	}
	a.progress.begin(nil)
	switch a.format {
	case "json":
		return cmp.Or(a.printJSON(summaryJSON(series.Summary())), err)
	case "csv":
		a.printOutcomes(series.Outcomes)
	default:
		a.printSummary(series.Summary())
	}
	return err
}

// loadTest returns the points of --test, labelled as the experiment is.
func (a *app) loadTest(name string, e experiment.Experiment) (sim.Data, error) {
	switch {
	case name == "":
		return sim.Data{}, nil
	case a.standardise:
		return sim.Data{}, fault.New("cli.standardiseTest")
	case name == "-" && a.file == "-":
		return sim.Data{}, fault.New("cli.stdinTwice")
	}
	about := func(remark error) error { return fault.New("cli.aboutTest", remark) }
	test, _, err := a.open(name, about)
	if err == nil {
		err = test.Check()
	}
	if errors.Is(err, job.ErrStopped) {
		return sim.Data{}, err
	} else if err != nil {
		return sim.Data{}, about(err)
	}
	return table.Match(test, e)
}

// summaryJSON gives null for the test error if there are no test points.
func summaryJSON(s repeat.Summary) map[string]any {
	out := map[string]any{"runs": s.Runs, "statuses": s.Endings}
	for name, spread := range map[string]repeat.Spread{"Updates": s.Updates, "TestError": s.TestError} {
		for measure, value := range map[string]float64{
			"mean": spread.Mean, "sd": spread.Deviation, "se": spread.StandardError, "min": spread.Min, "median": spread.Median, "max": spread.Max,
		} {
			if out[measure+name] = nil; len(spread.Values) > 0 {
				out[measure+name] = value
			}
		}
	}
	return out
}

func (a *app) printSummary(s repeat.Summary) {
	var endings []string
	for _, status := range slices.Sorted(maps.Keys(s.Endings)) {
		endings = append(endings, words.Text("repeats.ending", statusName(status), s.Endings[status]))
	}
	a.field(words.Text("cli.field.runs"), words.Text("cli.runs", s.Runs, strings.Join(endings, words.Text("list.separator"))))
	describe := func(s repeat.Spread, digits int) string {
		return words.Text("cli.spread", num.Brief(s.Mean, 4), num.Brief(s.StandardError, 2), num.Brief(s.Deviation, 3),
			brief(s.Min, digits), brief(s.Median, digits), brief(s.Max, digits))
	}
	a.field(words.Text("cli.field.updates"), describe(s.Updates, 15))
	if len(s.TestError.Values) == 0 {
		a.field(words.Text("cli.field.testError"), words.Text("cli.noTest"))
		return
	}
	a.field(words.Text("cli.field.testError"), describe(s.TestError, 4))
}

func (a *app) printOutcomes(outcomes []repeat.Outcome) {
	a.printf("run,status,updates,testError\n")
	for k, o := range outcomes {
		testError := ""
		if share, tested := o.TestError(); tested {
			testError = num.Plain(share)
		}
		a.printf("%d,%s,%d,%s\n", k+1, o.Status, o.Updates, testError)
	}
}
