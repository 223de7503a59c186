package assets

import (
	_ "embed"
	"encoding/json"
	"strings"
	"sync"

	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
)

//go:embed presets.json
var presetFile []byte

// Preset is an example that a link can name. Saved links rely on it, so once
// released it never changes. Its words are the messages "preset.<Name>" and
// "preset.<Name>.teaches".
type Preset struct {
	Name string
	// Group is its heading in the examples menu. One with none is reached from
	// another example, as the pairs of a data set's classes are.
	Group string
	// Source is its experiment's JSON. If Classes is set, it is instead those
	// classes of the preset named Of.
	Source  json.RawMessage `json:"experiment"`
	Of      string
	Classes []int

	built *experiment.Experiment
}

// Presets lists the presets in the order of the menu.
var Presets = sync.OnceValue(func() []*Preset {
	var list []*Preset
	if err := json.Unmarshal(presetFile, &list); err != nil {
		panic("presets.json: " + err.Error())
	}
	return list
})

// OpenPreset returns the experiment of the named preset. It is an experiment.Presets.
func OpenPreset(name string) (experiment.Experiment, error) {
	var names []string
	for _, p := range Presets() {
		if p.Name == name {
			return p.Experiment(), nil
		}
		names = append(names, p.Name)
	}
	return experiment.Experiment{}, fault.New("preset.unknown", fault.Excerpt(name), strings.Join(names, ", "))
}

// Experiment returns the preset's experiment. It panics if the shipped file is
// malformed, which the tests rule out.
func (p *Preset) Experiment() experiment.Experiment {
	if p.built == nil {
		e, err := experiment.Parse(string(p.Source), job.Unpaced)
		if err == nil && p.Of != "" {
			var whole experiment.Experiment
			whole, err = OpenPreset(p.Of)
			e.Data, e.Names = whole.Pair(p.Classes[0], p.Classes[1])
		}
		if err != nil {
			panic("preset " + p.Name + ": " + err.Error())
		}
		p.built = &e
	}
	return *p.built
}
