// Package experiment reads and writes the one document that is the saved file,
// the content of a link, and the input of the page and the command line.
// docs/format.md describes it.
package experiment

import (
	"perceptronlab/sim"
	"perceptronlab/sim/generate"
)

// Version is the newest format version that this release reads, and the one it writes.
const Version = 1

// Experiment is a data set and an algorithm to run on it. Its slices are
// shared between copies, so they are replaced and never changed in place.
type Experiment struct {
	Data     sim.Data
	Settings sim.Settings
	Names    Names
	// Generator is what drew Data. It is the zero Spec for other data, and once
	// the points have been edited.
	Generator generate.Spec
	Test      Test
}

// Names are the user's own words for the data. Either list may be short or
// hold empty strings, which leave the usual name in place.
type Names struct {
	Columns []string `json:"columns,omitempty"`
	// Classes is in the order of sim.ClassOf: green, yellow, and so on.
	Classes []string `json:"classes,omitempty"`
}

// Test says which points are scored but never trained on. The zero Test has none.
type Test struct {
	// Share is the part of Data that is held out, from 0 up to 0.9.
	Share float64 `json:"share,omitempty"`
	// Fresh is the number of further points drawn from the generator.
	Fresh int `json:"fresh,omitempty"`
}

// New returns an experiment on the data with the default settings.
func New(data sim.Data) Experiment {
	return Experiment{Data: data, Settings: sim.Defaults()}
}

// Column returns the user's name for a coordinate, counted from 0, or "".
func (n Names) Column(k int) string { return entry(n.Columns, k) }

// Class returns the user's name for a class, counted from 0, or "".
func (n Names) Class(k int) string { return entry(n.Classes, k) }

func entry(list []string, k int) string {
	if k < len(list) {
		return list[k]
	}
	return ""
}
