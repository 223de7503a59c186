package experiment

import (
	"bufio"
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
)

// JSON returns the experiment as a document, or "" if pace stopped it. Settings
// at their defaults are left out.
func (e *Experiment) JSON(pace job.Pace) string {
	var out strings.Builder
	if e.write(&out, true, pace) != nil {
		return ""
	}
	return out.String()
}

func (e *Experiment) write(to io.Writer, withPoints bool, pace job.Pace) error {
	out := bufio.NewWriter(to)
	// A bufio.Writer keeps its first error for Flush.
	put := func(text string) { _, _ = out.WriteString(text) }
	put(`{"version":` + strconv.Itoa(Version))
	if withPoints {
		spend := pace.Meter()
		put(`,"points":[`)
		for i := range e.Data.Len() {
			put(when(i > 0, ","))
			separator := "["
			for _, v := range e.Data.Point(i) {
				put(separator)
				put(num.Plain(v))
				separator = ","
			}
			if put("]"); !spend(500 * e.Data.Dim) {
				return job.ErrStopped
			}
		}
		put(`],"labels":[`)
		for i, label := range e.Data.Labels {
			put(when(i > 0, ","))
			if put(strconv.Itoa(label)); !spend(100) {
				return job.ErrStopped
			}
		}
		put("]")
	}
	// With no points, nothing else would say.
	put(optional("dimension", e.Data.Dim, e.Data.Len() == 0 && e.Data.Dim != 2))
	var settings []string
	for at := range Fields {
		if f := &Fields[at]; !f.IsDefault(&e.Settings) {
			settings = append(settings, `"`+f.Name+`":`+f.json(&e.Settings))
		}
	}
	put(`,"settings":{` + strings.Join(settings, ",") + "}")
	put(optional("names", e.Names, len(e.Names.Columns)+len(e.Names.Classes) > 0))
	put(optional("generator", e.Generator, e.Generator.Name != ""))
	put(optional("test", e.Test, e.Test != Test{}))
	put("}")
	return out.Flush()
}

func optional(key string, value any, present bool) string {
	// These hold only strings and finite numbers, which always marshal.
	text, _ := json.Marshal(value)
	return when(present, `,"`+key+`":`+string(text))
}
