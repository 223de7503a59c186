package view

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	m "perceptronlab/markup"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/num"
	"perceptronlab/sim/repeat"
)

// testView chooses the test points, and scores the answer on them.
func (p *Page) testView() []any {
	l := p.Lab
	var tests []experiment.Test
	for _, share := range []float64{0, 0.1, 0.2, 0.3, 0.5} {
		tests = append(tests, experiment.Test{Share: share})
	}
	if l.Generator.Name != "" {
		tests = append(tests, experiment.Test{Fresh: 100}, experiment.Test{Fresh: 1000}, experiment.Test{Fresh: 10_000})
	}
	if !slices.Contains(tests, l.Test) {
		tests = append(tests, l.Test)
	}
	choices := []choice{{"0", p.t("testing.none")}}
	for at, test := range tests[1:] {
		text := p.t("testing.share", num.Round(100*test.Share, 10))
		if test.Fresh > 0 {
			text = p.t("testing.fresh", test.Fresh)
		}
		choices = append(choices, choice{strconv.Itoa(at + 1), text})
	}
	chooser := menu("test-points", strconv.Itoa(slices.Index(tests, l.Test)), choices, func(value string) {
		at, _ := strconv.Atoi(value)
		p.reportEdit(l.Edit("", func(e *experiment.Experiment) error {
			e.Test = tests[at]
			return nil
		}))
	}, m.Flag("disabled", p.locked()))
	parts := []any{labelled(p.t("testing.label"), chooser, p.t("testing.help")), m.If(l.Generator.Name == "", p.aside("testing.noGenerator"))}
	if t := l.TestTally(); t.Tested > 0 {
		box := func(name string, wrong, of int) *m.Node {
			return m.El("div", m.El("dt", name), m.El("dd", m.El("strong", p.percent(wrong, of)), " ", p.t("testing.count", wrong, of)))
		}
		parts = append(parts, m.El("dl", m.ID("test-counts"), m.Class("counts"),
			box(p.t("testing.training"), l.Frame.Errors, l.Frame.Trained), box(p.t("testing.error"), t.Wrong, t.Tested)), p.aside("testing.moment"))
	} else if l.Test.Share > 0 {
		parts = append(parts, p.aside("testing.tooFew"))
	}
	return append(parts, p.glossary("error", "testError"))
}

// repeatView runs the experiment with many seeds.
func (p *Page) repeatView() []any {
	l, glossary := p.Lab, p.glossary("seed", "update", "testError", "deviation")
	if !l.SeedMatters() {
		return []any{p.prose("repeats.same"),
			m.If(!p.hidden("settings"), actions(button("repeat-go", func() { p.set("order", string(sim.Shuffle)) }, p.t("repeats.shuffle")))), glossary}
	}
	runs, r := cmp.Or(p.theory.runs, 100), l.Repeats()
	var choices []choice
	for _, count := range []int{10, 100, 1000, 10_000} {
		choices = append(choices, choice{strconv.Itoa(count), p.t("repeats.runs", count)})
	}
	toggle := button("repeat-go", func() { p.Report(l.Repeat(runs)) }, m.Class("primary"), p.t("repeats.go"))
	if r != nil && r.Running() {
		toggle = button("repeat-go", r.Stop, p.t("action.stop"))
	}
	help := "repeats.help"
	if l.Generator.Name != "" {
		help = "repeats.help.generated"
	}
	controls := actions(toggle, menu("repeat-runs", strconv.Itoa(runs), choices, func(v string) { p.theory.runs, _ = strconv.Atoi(v) }, named(p.t("repeats.label"))))
	if r == nil {
		return []any{controls, p.aside(help), glossary}
	}
	s := r.Summary()
	var endings []string
	for _, status := range slices.Sorted(maps.Keys(s.Endings)) {
		endings = append(endings, p.t("repeats.ending", p.t("ending."+string(status)), s.Endings[status]))
	}
	parts := []any{
		controls.Add(m.If(r.Running(), m.El("progress", m.A("aria-label", p.t("repeats.label")), m.Num("max", float64(r.Asked())), m.Num("value", float64(s.Runs))))),
		m.El("p", m.ID("repeat-state"), m.If(!r.Running(), m.A("aria-live", "polite")),
			p.rich("repeats.made", s.Runs, r.Asked()), p.t("sentence.space"), strings.Join(endings, p.t("list.separator"))),
	}
	if r.Err != nil {
		parts = append(parts, p.prose("repeats.failed", r.Err))
	}
	if s.Runs > 0 {
		parts = append(parts, p.histogram("repeat-updates", p.t("count.update"), s.Updates, 1, countText))
		if len(s.TestError.Values) == 0 {
			parts = append(parts, p.aside("repeats.untested"))
		} else {
			parts = append(parts, p.histogram("repeat-errors", p.t("testing.error"), s.TestError, 0.05, num.Text))
		}
	}
	return append(parts, glossary)
}

// histogram counts a sample in bins of a round width. The values are counts or
// shares of a count, so bins narrower than the least gap between them would leave
// holes. gap stands in for that where it is smaller.
func (p *Page) histogram(id, title string, s repeat.Spread, gap float64, text func(float64) string) []any {
	const height, mostBins, fewestBins = 92.0, 40, 8
	for at, v := range s.Values[1:] {
		if v > s.Values[at] {
			gap = min(gap, v-s.Values[at])
		}
	}
	step := scene.RoundStep(max((s.Max-s.Min)/mostBins, num.Round(gap, 6)))
	// The nudge keeps a decimal that is on an edge in the bin that starts there.
	bin := func(v float64) int { return int(math.Floor(v/step + 1e-9)) }
	first := bin(s.Min)
	counts := make([]int, max(bin(s.Max)-first+1, fewestBins))
	for _, v := range s.Values {
		counts[bin(v)-first]++
	}
	edge := func(at int) float64 { return num.Round(float64(first+at)*step, 12) }
	slot, base, tallest := chartSpan/float64(len(counts)), height-chartFoot, slices.Max(counts)
	svg := chartFrame(height, m.ID(id), m.A("role", "img"))
	for _, v := range valueTicks(float64(tallest)) {
		svg.Add(valueRule(base-(base-chartTop)*v/float64(tallest), v))
	}
	described := []string{title}
	for at, count := range counts {
		if count > 0 {
			tall, words := max((base-chartTop)*float64(count)/float64(tallest), 1), p.t("repeats.bin", text(edge(at)), text(edge(at+1)), count)
			described = append(described, words)
			svg.Add(m.El("rect", m.Class("bin"), m.El("title", words),
				m.Num("x", chartLeft+slot*float64(at)+0.5), m.Num("y", base-tall), m.Num("width", slot-1), m.Num("height", tall)))
		}
	}
	svg.Add(m.A("aria-label", strings.Join(described, p.t("sentence.space"))), footTicks(edge(0), edge(len(counts)), step, height-3, text))
	brief := func(v float64) string { return num.Brief(v, 3) }
	return []any{heading(title), p.prose("repeats.spread", brief(s.Mean), num.Brief(s.StandardError, 2), brief(s.Deviation), brief(s.Median), brief(s.Min), brief(s.Max)).
		Add(m.ID(id+"-spread"), m.Class("reading")), svg}
}
