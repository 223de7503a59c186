package view

import (
	"math"
	"strconv"
	"strings"

	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/geometry"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

// theoryState is how the explaining views are being looked at.
type theoryState struct {
	// beforeWhy is the view that "Why?" goes back to.
	beforeWhy string
	// awaited is the id of an element that gets the focus once the work for it is done.
	awaited string
	charts  chartState
	weights weightsState
	// runs is the number that Repeat makes, or 0 for the usual one.
	runs int
}

// arrive is called as an element is drawn, and goes to it if it is the one awaited.
func (p *Page) arrive(id string) {
	if p.theory.awaited == id {
		p.theory.awaited = ""
		p.Host.Focus(id)
		p.Host.Reveal(id)
	}
}

// verdictBanner keeps one height whatever it says, so that the panel stays put during a drag.
func (p *Page) verdictBanner() *m.Node {
	if p.hidden("verdict") || p.hidden("panel") {
		return nil
	}
	v := p.Lab.ShownVerdict()
	_, fresh := p.Lab.Verdict()
	look, words := p.verdictWords(v)
	measures := ""
	if v != nil && v.Bound > 0 {
		measures = p.t("verdict.bound", compact(v.Margin, 3), mostUpdates(v.Bound))
	} else if v != nil && v.Margin > 0 {
		measures = p.t("verdict.margin", compact(v.Margin, 3))
	}
	open := p.overlay() == lab.VerdictOverlay
	why := button("why", func() {
		if open {
			p.showTab(p.theory.beforeWhy)
			return
		}
		if p.tab != whyTab.name {
			p.theory.beforeWhy = p.tab
		}
		p.showTab(whyTab.name)
	}, m.Class("link"), m.Bool("aria-expanded", open), p.t("verdict.why"))
	return m.El("div", m.ID("verdict"), m.Class(look), m.If(!fresh, m.Class("pending")),
		m.El("p", words, " ", m.El("span", m.If(!p.Options.Projector, measures, " "), m.If(!p.hidden("why") && p.Lab.Data.Len() > 0, why))))
}

func (p *Page) verdictWords(v *geometry.Verdict) (look string, words []any) {
	switch {
	case p.Lab.Data.Len() == 0:
		return "open", p.rich("verdict.empty")
	case v == nil:
		return "open", p.rich("verdict.working")
	case v.OneClass:
		return "open", p.rich("verdict.oneClass")
	case v.Answer == geometry.TooClose:
		return "open", p.rich("verdict.tooClose")
	case v.Answer == geometry.TooLarge:
		return "open", p.rich("verdict.tooLarge")
	case v.Answer == geometry.NotSeparable:
		return "no", p.rich("verdict.no." + p.boundaryKind())
	}
	return "yes", p.rich("verdict.yes." + p.boundaryKind())
}

// boundaryKind names what the settings can split the points with.
func (p *Page) boundaryKind() string {
	switch s := &p.Lab.Settings; {
	case s.Multiclass != "":
		return "machine"
	case s.Kernel.Type != "":
		return "kernel"
	case s.Degree > 1:
		return "features"
	case s.Bias == sim.BiasNone:
		return "unbiased"
	}
	return [...]string{"threshold", "line", "plane"}[min(max(p.Lab.Data.Dim, 1), 3)-1]
}

// mostUpdates returns a bound as a message's argument: a count, or if that is
// too long to read, three digits that are not below it.
func mostUpdates(bound float64) any {
	if bound < 1e7 {
		return int(bound)
	}
	rounded := num.Round(bound, 3)
	if rounded < bound {
		rounded += math.Pow10(int(math.Log10(bound)) - 2)
	}
	return compact(rounded, 3)
}

// compact is num.Brief for where there is little room: it writes very large and small numbers as 5×10⁷.
func compact(v float64, digits int) string {
	if size := math.Abs(v); size == 0 || size >= 1e-3 && size < 1e6 {
		return num.Brief(v, digits)
	}
	digitsText, exponentText, _ := strings.Cut(strconv.FormatFloat(v, 'e', min(digits, 3)-1, 64), "e")
	mantissa, _ := num.Parse(digitsText)
	exponent, _ := strconv.Atoi(exponentText)
	if exponent < 0 {
		return num.Text(mantissa) + "×10⁻" + num.Superscript(-exponent)
	}
	return num.Text(mantissa) + "×10" + num.Superscript(exponent)
}

// evidenceNote says what the explaining views have added to the plot.
func (p *Page) evidenceNote() *m.Node {
	l, entries := p.Lab, []any{}
	entry := func(key, text string) {
		entries = append(entries, m.El("span", m.If(key != "", m.El("i", m.Class("key "+key))), text), " ")
	}
	switch {
	case l.Frame == nil:
		return nil
	case l.Trying():
		entry("current", p.t("legend.trial", len(l.TrialWrong())))
	case l.Data.Dim > 2:
	case l.Overlay == lab.VerdictOverlay:
		if v := l.ShownVerdict(); v != nil && v.Boundary != nil {
			entry("evidence broken", p.t("legend.widest"))
		} else if v != nil && l.Settings.Linear() && l.Hulls(v) != nil {
			entry("evidence", p.t("legend.hulls"))
		}
	case l.Overlay == lab.DistancesOverlay && len(l.Frame.Wrong) > 0 && l.Settings.Linear() && len(l.Frame.Model.W) == 1 && !flat(l.Frame.Model):
		entry("evidence", p.t("legend.distances"))
	}
	if t := l.TestTally(); t.Tested > 0 && !l.Trying() {
		entry("", p.t("legend.test", p.percent(t.Wrong, t.Tested)))
	}
	if len(entries) == 0 {
		return nil
	}
	return chip("evidence", m.Class("legend"), entries)
}

// percent writes a part of a whole as a percentage.
func (p *Page) percent(part, whole int) string {
	return p.t("testing.percent", num.Brief(100*float64(part)/float64(max(whole, 1)), 3))
}

// probedModel is what the probe reads: the run's answer, or the weights that were moved by hand.
func (p *Page) probedModel() *sim.Model {
	if p.Lab.Trying() {
		return p.Lab.ShownModel()
	}
	return p.Lab.Frame.Answer
}

// prose is a paragraph of one message, and aside a quieter one.
func (p *Page) prose(key string, args ...any) *m.Node { return m.El("p", p.rich(key, args...)) }

func (p *Page) aside(key string, args ...any) *m.Node {
	return p.prose(key, args...).Add(m.Class("help"))
}

// figures is a table with a row of headings, whose other rows begin with one. A cell is any part of an element.
func figures(id, name string, headings []any, rows ...[]any) *m.Node {
	head, body := m.El("tr"), m.El("tbody")
	for _, cell := range headings {
		if cell == nil {
			head.Add(m.El("td"))
		} else {
			head.Add(m.El("th", m.A("scope", "col"), cell))
		}
	}
	for _, cells := range rows {
		row := m.El("tr", m.El("th", m.A("scope", "row"), cells[0]))
		for _, cell := range cells[1:] {
			row.Add(m.El("td", cell))
		}
		body.Add(row)
	}
	return scroller(id, name, m.Class("figures"), m.El("table", m.El("thead", head), body))
}
