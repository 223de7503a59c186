package view

import (
	"cmp"
	"slices"

	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
)

// longestFragment keeps an address under Firefox's limit of 2²⁰ characters, the lowest of any browser.
const longestFragment = 1_000_000

// Open shows an address, whose experiment is e. A value that cannot be read is
// passed over, and reported.
func (p *Page) Open(e experiment.Experiment, params experiment.Params) error {
	problem := cmp.Or(p.SetOptions(params), p.Lab.Open(e, params), p.readTab(params))
	problem = cmp.Or(p.openLearning(params), problem)
	if p.Options.Autoplay && !p.ReducedMotion {
		p.Lab.Play()
	}
	return problem
}

// StateParams returns all of an address but its experiment.
func (p *Page) StateParams(o Options) experiment.Params {
	return slices.Concat(p.Lab.StateParams(), p.tabParams(), o.Params(), p.learningParams(o.shared))
}

// Fragment returns what follows the # in a link to the present state. It means
// nothing until ready. The error says that the data is too large for a link.
func (p *Page) Fragment(o Options) (fragment string, ready bool, err error) {
	params, ready, err := p.Lab.ExperimentLink()
	if !ready || err != nil {
		return "", ready, err
	}
	packed := params.Get("e")
	fragment = slices.DeleteFunc(slices.Concat(params, p.StateParams(o)), func(pair [2]string) bool { return pair[0] == "e" }).String()
	if len(fragment)+len(packed) > longestFragment {
		return "", true, fault.New("address.tooLong")
	}
	if packed != "" {
		// It has a checksum, so with it last a link that is cut short cannot pass for whole.
		fragment += "&e=" + packed
	}
	return fragment, true, nil
}

func (p *Page) readTab(params experiment.Params) error {
	name := cmp.Or(params.Get("tab"), tabs[0].name)
	if !slices.ContainsFunc(slices.Concat(tabs, progressTabs, []tab{whyTab}), func(t tab) bool { return t.name == name }) {
		return fault.New("link.badValue", "tab", fault.Excerpt(name))
	}
	p.showTab(name)
	return nil
}

func (p *Page) tabParams() experiment.Params {
	if p.tab == tabs[0].name {
		return nil
	}
	return experiment.Params{{"tab", p.tab}}
}
