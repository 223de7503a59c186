package table_test

import (
	"strings"
	"testing"

	"perceptronlab/assets"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
	"perceptronlab/sim/table"
)

const document = `{"version":1,"points":[[3,3],[4,3],[1,1]],"labels":[1,1,-1],"settings":{"form":"dual","kernel":{"type":"rbf","gamma":2}}}`

func packedLink(tb testing.TB) string {
	e, _ := experiment.Parse(document, job.Unpaced)
	params, err := e.Link("", assets.OpenPreset, job.Unpaced)
	if err != nil {
		tb.Fatal(err)
	}
	return "https://example.org/lab/#" + params.String()
}

func TestOpen(t *testing.T) {
	link := packedLink(t)
	for text, want := range map[string]string{
		"\ufeff " + document:                    three,
		"```json\n" + document + "\n```\n":      three,
		link + "\n":                             three,
		link[:60] + "\r\n" + link[60:]:          three,
		"#preset=li-hang":                       three,
		"lab.html#lang=en&preset=li-hang":       three,
		"#seed=1\n3,3,1\n4,3,1\n1,1,-1":         "a table",
		"https://example.org/a,3,1\nb,4,-1":     "a table",
		"// saved today\n" + document:           "not valid JSON",
		link[:60]:                               "damaged",
		"https://example.org/iris.csv":          "nothing is downloaded",
		`[{"x": 1, "label": 1}]`:                "not an experiment",
		strings.Replace(document, "-1", "0", 1): "the label 0",
	} {
		doc, err := table.Open(text, assets.OpenPreset, job.Unpaced)
		got := points(doc.Experiment)
		if err != nil {
			got = english.Error(err)
		} else if doc.Table != nil {
			got = "a table"
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
