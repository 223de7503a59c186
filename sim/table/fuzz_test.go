package table_test

import (
	"strings"
	"testing"

	"perceptronlab/assets"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
	"perceptronlab/sim/table"
)

// checkOutcome holds every reader to one promise: a refusal has a sentence, and
// what is accepted is valid and survives being saved.
func checkOutcome(t *testing.T, e experiment.Experiment, err error) {
	if err != nil {
		if said := english.Error(err); strings.HasPrefix(said, "⟦") {
			t.Errorf("no message for %s", said)
		}
		return
	}
	again, err := experiment.Parse(e.JSON(job.Unpaced), job.Unpaced)
	if err != nil || !experiment.SameData(e.Data, again.Data) {
		t.Errorf("accepted %+v, which does not read back: %v", e, err)
	}
}

func FuzzTable(f *testing.F) {
	for _, r := range layouts {
		f.Add(r.text, uint8(0))
	}
	for text := range refusals {
		f.Add(text, uint8(1))
	}
	f.Fuzz(func(t *testing.T, text string, choice uint8) {
		doc, err := table.Open(text, assets.OpenPreset, job.Unpaced)
		if read := doc.Table; read != nil {
			read.Preview(3)
			last := read.Defaults().Label
			choices := table.Choices{Label: last - int(choice/2)%(last+1), Standardise: choice%2 == 1}
			doc.Experiment, _, err = read.Build(choices, job.Unpaced)
		}
		checkOutcome(t, doc.Experiment, err)
	})
}

func FuzzExperiment(f *testing.F) {
	f.Add(document)
	f.Add(`{"version":1,"generator":{"name":"moons","seed":2,"size":9,"noise":0.1},"test":{"share":0.2},"settings":{"picks":[1]}}`)
	f.Add(`{"version":1,"points":[[1],[2],[3]],"labels":[1,2,3],"names":{"classes":["a"]},"settings":{"multiclass":"argmax","degree":2}}`)
	f.Fuzz(func(t *testing.T, text string) {
		e, err := experiment.Parse(text, job.Unpaced)
		checkOutcome(t, e, err)
	})
}

func FuzzLink(f *testing.F) {
	f.Add(packedLink(f))
	f.Add("#v=1&preset=li-hang&rule=relaxation&margin=1&w0=1,2&picks=3,1")
	f.Add("#form=dual&kernel=polynomial:2:1&multiclass=&lang=en")
	f.Fuzz(func(t *testing.T, link string) {
		e, err := experiment.FromLink(experiment.ParseParams(link), assets.OpenPreset, job.Unpaced)
		checkOutcome(t, e, err)
	})
}
