package export

import (
	"cmp"
	"io"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
	"perceptronlab/sim/table"
)

// Points writes the points as CSV that package table reads back to the same
// data. The label is always a number, since a name would not say which class is
// green. Its headings are part of the format, and so are not translated.
func Points(to io.Writer, e experiment.Experiment, pace job.Pace) error {
	var cells []string
	for k := range e.Data.Dim {
		cells = append(cells, csvQuoted(table.GuardHeading(Harmless(columnName(e.Names, k)))))
	}
	named := len(e.Names.Classes) > 0
	if named {
		cells = append(cells, table.ClassNameHeading)
	}
	label := "label"
	if e.Settings.Multiclass != "" {
		label = table.ClassNumberHeading
	}
	out := newSink(to, pace)
	out.line(strings.Join(append(cells, label), ","))
	for i, label := range e.Data.Labels {
		cells = mapped(e.Data.Point(i), num.Plain)
		if named {
			cells = append(cells, csvName(e.Names.Class(sim.ClassOf(label))))
		}
		if !out.line(strings.Join(append(cells, strconv.Itoa(label)), ",")) {
			break
		}
	}
	return out.close()
}

func columnName(names experiment.Names, k int) string {
	return cmp.Or(names.Column(k), "x"+strconv.Itoa(k+1))
}
