package export_test

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"

	"perceptronlab/assets"
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/export"
	"perceptronlab/sim/job"
	"perceptronlab/sim/table"
)

var english = assets.Messages(assets.English)

const liHang = `"points":[[3,3],[4,3],[1,1]],"labels":[1,1,-1]`

func parse(tb testing.TB, members string) experiment.Experiment {
	tb.Helper()
	e, err := experiment.Parse(`{"version":1,`+members+`}`, job.Unpaced)
	if err != nil {
		tb.Fatal(english.Error(err))
	}
	return e
}

func trace(t *testing.T, e experiment.Experiment, format export.Format) string {
	t.Helper()
	run := e.NewRun()
	run.Solve(job.Unpaced)
	var out strings.Builder
	if err := export.Trace(&out, run, export.TraceOptions{Format: format, Names: e.Names, Words: english.Text}, job.Unpaced); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestPointsReadBack(t *testing.T) {
	for _, members := range []string{
		liHang,
		`"points":[[1.234,1e-9],[0.30000000000000004,-1e15]],"labels":[-1,-1]`,
		`"points":[[1],[2],[3]],"labels":[-1,1,-1],"names":{"columns":["2019"],"classes":["0","1"]}`,
		`"points":[[5],[2],[7]],"labels":[4,1,2],"settings":{"multiclass":"argmax"},"names":{"classes":["NA","b","","'-d"]}`,
		`"points":[[5],[2]],"labels":[2,1],"settings":{"multiclass":"argmax"}`,
		liHang + `,"names":{"columns":["# a, \"b\"; c","=1+1"],"classes":["@yes","-no"]}`,
		liHang + `,"names":{"columns":["密度","密度"],"classes":["否","是"]}`,
		`"points":[[1,5],[2,3],[3,4]],"labels":[1,-1,1],"names":{"columns":["n","class name"]}`,
	} {
		e := parse(t, members)
		var out strings.Builder
		if err := export.Points(&out, e, job.Unpaced); err != nil {
			t.Fatal(err)
		}
		var back experiment.Experiment
		read, err := table.Read(out.String(), job.Unpaced)
		if err == nil {
			back, _, err = read.Build(read.Defaults(), job.Unpaced)
		}
		if err != nil || !experiment.SameData(back.Data, e.Data) || back.Settings.Multiclass != e.Settings.Multiclass ||
			!reflect.DeepEqual(back.Names.Classes, e.Names.Classes) {
			t.Errorf("%s\nreads back as %+v %+v, %v", out.String(), back.Data, back.Names, err)
		}
	}
}

func TestTraceRows(t *testing.T) {
	const three = `"points":[[1,0],[0,1],[-1,-1]],"labels":[1,2,3],"names":{"classes":["a","b"]},"settings":{"multiclass":"argmax"}`
	for _, c := range []struct {
		members string
		format  export.Format
		want    string
	}{
		{liHang, export.CSV, "update,pass,point,w1,w2,b\n0,,,0,0,0\n1,1,1,3,3,1\n2,1,3,2,2,0\n"},
		{liHang, export.Text, "     7     5      3  (1, 1)  -3\n"},
		{liHang, export.Markdown, "| update | pass | point | w | b |\n|--:|--:|--:|--:|--:|\n| 0 |  |  | (0, 0) | 0 |\n"},
		{liHang + `,"settings":{"form":"dual"}`, export.LaTeX, "7 & 5 & 3 & $(2, 0, 5)$ & $(1, 1)$ & $-3$ \\\\\n\\hline\n\\end{tabular}\n"},
		{liHang + `,"settings":{"form":"dual","kernel":"polynomial"}`, export.CSV, "point,alpha1,alpha2,alpha3,b\n0,,,0,0,0,0\n1,1,1,1,0,0,1\n"},
		{liHang + `,"settings":{"order":"batch"}`, export.CSV, "1,1,1 2 3,6,5,1\n"},
		{liHang + `,"settings":{"picks":[3]}`, export.CSV, "1,pick,3,-1,-1,-1\n"},
		{liHang + `,"settings":{"rate":1e-7}`, export.LaTeX, `$(3\times10^{-7}, 3\times10^{-7})$`},
		{liHang + `,"settings":{"degree":2}`, export.CSV, `"w4 (x1·x2)"`},
		{liHang + `,"settings":{"schedule":"inverse"}`, export.Markdown, "shown to 6 significant digits"},
		{liHang + `,"settings":{"bias":"none","maxUpdates":1001}`, export.Markdown, "|\n\nThese are the first 1,000 of 1,001 updates.\n"},
		{`"generator":{"name":"gap","seed":1,"size":21},"settings":{"form":"dual"}`, export.CSV, `point,"alpha (of that point)"` + ",w1,w2,b\n0,,,,0,0,0\n1,1,1,1,"},
		{three, export.Markdown, "| w (a) | b (a) | w (b) | b (b) | w (class 3) | b (class 3) |"},
		{three, export.CSV, "1,1,2,0,-1,-1,0,1,1,0,0,0\n"},
	} {
		if got := trace(t, parse(t, c.members), c.format); !strings.Contains(got, c.want) {
			t.Errorf("%s as %s: got\n%.600s\nwant a part\n%s", c.members, c.format, got, c.want)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	e := parse(t, liHang+`,"names":{"columns":["=A1|<b>\\x%","\u001b[2J\nprint(1)"],"classes":[" +1","ok"]}`)
	var points, script strings.Builder
	if err := errors.Join(export.Points(&points, e, job.Unpaced), export.NumPy(&script, e, job.Unpaced)); err != nil {
		t.Fatal(err)
	}
	for want, got := range map[string]string{
		`"'=A1|<b>\x%","␛[2J print(1)",class name,label` + "\n" + `3,3,"' +1",1`: points.String(),
		`# Columns: =A1|<b>\x%, ␛[2J print(1)`:                                   script.String(),
		`=A1\|\<b\>\\x%, ␛\[2J print(1)`:                                         trace(t, e, export.Markdown),
		`=A1\textbar{}\textless{}b\textgreater{}\textbackslash{}x\%`:             trace(t, e, export.LaTeX),
		"␛[2J print(1)": trace(t, e, export.Text),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got\n%.300s\nwant a part\n%s", got, want)
		}
	}
}

func TestStopping(t *testing.T) {
	e := parse(t, `"generator":{"name":"rings","seed":1,"size":2000},"settings":{"maxPasses":2}`)
	run := e.NewRun()
	run.Solve(job.Unpaced)
	stop := func() bool { return false }
	for name, err := range map[string]error{
		"points": export.Points(io.Discard, e, stop),
		"script": export.NumPy(io.Discard, e, stop),
		"trace":  export.Trace(io.Discard, run, export.TraceOptions{Format: export.Text, Words: english.Text}, stop),
	} {
		if !errors.Is(err, job.ErrStopped) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func BenchmarkTraceCSV(b *testing.B) {
	const updates = 100_000
	e := parse(b, fmt.Sprintf(`%s,"settings":{"bias":%q,"maxUpdates":%d}`, liHang, sim.BiasNone, updates))
	run := e.NewRun()
	run.Solve(job.Unpaced)
	for b.Loop() {
		if err := export.Trace(io.Discard, run, export.TraceOptions{Format: export.CSV, Words: english.Text}, job.Unpaced); err != nil {
			b.Fatal(err)
		}
	}
}
