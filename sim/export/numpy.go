package export

import (
	_ "embed"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
)

// template holds every line that a script may need. One that ends in "?? a|b !c"
// is kept if a or b holds and c does not, and $name is filled in. text/template
// would add far more to the page's download.
//
//go:embed script.py.txt
var template string

// MaxDrawn is the most updates of a run in random-mistake order for which there
// is a script, since it lists the point drawn for each.
const MaxDrawn = 1_000_000

// NumPy writes a Python script that prints what the experiment gives in float64
// arithmetic. It trains first, to learn the random choices and where the run ends.
func NumPy(to io.Writer, e experiment.Experiment, pace job.Pace) error {
	e.Settings.Arithmetic = sim.Float64
	run := e.NewRun()
	if !run.Solve(pace) {
		return job.ErrStopped
	}
	if len(run.Sweep()) == 0 {
		return fault.New("export.noPoints")
	}
	drawn, err := drawnPoints(run, pace)
	if err != nil {
		return err
	}
	labels := e.Data.Labels
	if e.Settings.Multiclass != "" {
		labels = lessOne(labels)
	}
	lists := map[string][]int{"$labels": labels, "$order": run.Sweep(), "$picks": lessOne(e.Settings.Picks), "$drawn": drawn}
	holds, values := conditions(&e, run), blanks(&e, run)

	out := newSink(to, pace)
	for line := range strings.Lines(template) {
		text, condition, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " ?? ")
		switch list, isList := lists[text]; {
		case !met(condition, holds):
		case text == "$points":
			for i := 0; i < e.Data.Len() && out.err == nil; i++ {
				out.line("    [" + numberList(e.Data.Point(i)) + "],")
			}
		case isList:
			for chunk := range slices.Chunk(list, 20) {
				out.line("    " + strings.Join(mapped(chunk, strconv.Itoa), ", ") + ",")
			}
		default:
			out.line(os.Expand(text, func(name string) string { return values[name] }))
		}
	}
	return out.close()
}

func met(condition string, holds map[string]bool) bool {
	for _, term := range strings.Fields(condition) {
		names, negated := strings.CutPrefix(term, "!")
		if slices.ContainsFunc(strings.Split(names, "|"), func(name string) bool { return holds[name] }) == negated {
			return false
		}
	}
	return true
}

// conditions says which of the template's conditions hold. A setting of words
// goes by its value.
func conditions(e *experiment.Experiment, run *sim.Run) map[string]bool {
	s := &e.Settings
	end, status := run.Solved()
	// Every other ending comes just after an update.
	atPassEnd := status != sim.Diverged && (status != sim.Limit || s.MaxPasses > 0 && end.Finished == s.MaxPasses)
	holds := map[string]bool{
		"columns": len(e.Names.Columns) > 0, "classes": len(e.Names.Classes) > 0,
		"multiclass": s.Multiclass != "", "kernel": s.Kernel.Type != "", "features": s.Degree > 1,
		"margin": s.Margin > 0, "w0": len(s.W0) > 0, "b0": s.B0 != 0, "picks": len(s.Picks) > 0,
		"sweeps": s.Order.Sweeps(), "inOrder": len(run.Sweep()) == e.Data.Len() && slices.IsSorted(run.Sweep()),
		"converged": status == sim.Converged, "maxPasses": atPassEnd && status != sim.Converged, "maxUpdates": !atPassEnd,
	}
	for _, word := range []string{
		string(s.Form), string(s.Rule), string(s.Schedule), string(s.Order), string(s.Keep), string(s.Multiclass),
		string(s.Kernel.Type), "tie:" + string(s.Tie), "bias:" + string(s.Bias),
	} {
		holds[word] = true
	}
	return holds
}

// blanks returns what each $name of the template stands for.
func blanks(e *experiment.Experiment, run *sim.Run) map[string]string {
	s := &e.Settings
	end, status := run.Solved()
	rows := strconv.Itoa(e.Data.Classes())
	values := map[string]string{
		"columns": Harmless(strings.Join(e.Names.Columns, ", ")), "classes": Harmless(strings.Join(e.Names.Classes, ", ")),
		"seed": strconv.Itoa(s.Seed), "degree": strconv.Itoa(s.Degree), "rows": rows,
		"rate": float(s.Rate), "margin": float(s.Margin), "w0": numberList(s.W0), "b0": float(s.B0),
		"kernelC": float(s.Kernel.C), "kernelDegree": strconv.Itoa(s.Kernel.Degree), "gamma": float(s.Kernel.Gamma),
		"passes": strconv.Itoa(end.Passes), "updates": strconv.Itoa(end.Updates), "status": string(status),
		"inner": "dot", "zeros": "w=np.zeros(X.shape[1]), b=0.0",
	}
	switch {
	case s.Multiclass != "":
		values["zeros"] = "w=np.zeros((" + rows + ", X.shape[1])), b=np.zeros(" + rows + ")"
	case s.Kernel.Type != "":
		values["inner"], values["zeros"] = "K", "sums=np.zeros(len(X)), b=0.0"
	}
	if s.Form == sim.Dual {
		values["zeros"] += ", alpha=np.zeros(len(X))"
	}
	if s.Margin > 0 {
		values["withMargin"] = ", margin"
	}
	if s.Keep == sim.KeepAverage {
		values["mean"] = " / checks"
	}
	return values
}

// drawnPoints lists the mistakes that a run in random-mistake order chose.
func drawnPoints(run *sim.Run, pace job.Pace) ([]int, error) {
	if run.Settings().Order != sim.RandomMistake {
		return nil, nil
	}
	if end, _ := run.Solved(); end.Updates > MaxDrawn {
		return nil, fault.New("export.tooManyDrawn", end.Updates, MaxDrawn)
	}
	var drawn []int
	if !run.NewPlayer().Trace(1, pace, func(u *sim.Update) bool {
		if u.Passes > 0 {
			drawn = append(drawn, u.Points[0])
		}
		return true
	}) {
		return nil, job.ErrStopped
	}
	return drawn, nil
}

func lessOne(numbers []int) []int {
	out := make([]int, len(numbers))
	for at, n := range numbers {
		out[at] = n - 1
	}
	return out
}

// float writes v so that Python does not take it for an integer.
func float(v float64) string {
	text := num.Plain(v)
	if strings.ContainsAny(text, ".e") {
		return text
	}
	return text + ".0"
}

func numberList(values []float64) string { return num.List(values, ", ") }
