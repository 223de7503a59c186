package view

import (
	"slices"
	"strings"

	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

func (p *Page) progressView() []any {
	f := p.Lab.Frame
	count := func(term string, value int, unit lab.Unit) *m.Node {
		box := m.El("div", p.explained(term), m.El("dt", p.t("count."+term)))
		number := m.El("dd", m.El("strong", num.Count(value)))
		if length, all := p.Lab.Length(unit); unit != "" && all && length > value {
			number.Add(" ", p.t("count.of", length))
		}
		return box.Add(number)
	}
	return []any{
		m.El("dl", m.Class("counts"), count("update", f.Updates, lab.ByUpdate), count("pass", f.Passes, lab.ByPass), count("error", f.Errors, "")),
		p.passChart(),
		p.progressCharts(),
	}
}

// bar stands for the passes after one moment up to another.
type bar struct{ from, to sim.Place }

func (b bar) mean() float64 {
	return float64(b.to.Updates-b.from.Updates) / float64(b.to.Passes-b.from.Passes)
}

// passBars has a bar for each pass, or for each of so many equal groups of them.
func passBars(run *sim.Run, most int) (bars []bar) {
	ends := run.PassEnds()
	from := sim.Place{Updates: run.PickedUpdates()}
	for group := range slices.Chunk(ends, 1+len(ends)/most) {
		bars, from = append(bars, bar{from, group[len(group)-1]}), group[len(group)-1]
	}
	if last, _ := run.Solved(); last.Passes > from.Passes {
		bars = append(bars, bar{from, last})
	}
	return bars
}

// passChart shows the updates in each pass. A click goes to the end of that pass.
func (p *Page) passChart() []any {
	const width, top, base, height, mostBars, mostNumbered = 376.0, 14.0, 54.0, 70.0, 94, 24
	l := p.Lab
	bars := passBars(l.Run, mostBars)
	if len(bars) == 0 || l.Frame == nil {
		return nil
	}
	tallest, counts := 0.0, make([]string, len(bars))
	for at, b := range bars {
		tallest, counts[at] = max(tallest, b.mean()), num.Brief(b.mean(), 3)
	}
	slot := min(width/float64(len(bars)), 40)
	text := func(x, y float64, anchor, words string) *m.Node {
		return m.El("text", m.Num("x", x), m.Num("y", y), m.A("text-anchor", anchor), words)
	}
	chart := m.El("svg", m.ID("pass-chart"), m.Class("chart"), m.A("viewBox", "0 0 "+m.Length(width)+" "+m.Length(height)), m.A("role", "img"),
		m.A("aria-label", p.t("progress.described", strings.Join(counts, ", "))))
	numbered := len(bars) <= mostNumbered && 7*float64(len(num.Brief(tallest, 3))) < slot
	labelEvery := int(7.5*float64(len(num.Count(bars[len(bars)-1].to.Passes))+3)/slot) + 1
	for at, b := range bars {
		x, tall := slot*float64(at), max((base-top)*b.mean()/max(tallest, 1), 1)
		title := p.t("progress.pass", b.to.Passes, b.to.Updates-b.from.Updates)
		if b.to.Passes > b.from.Passes+1 {
			title = p.t("progress.passes", b.from.Passes+1, b.to.Passes, b.to.Updates-b.from.Updates)
		}
		state := "done"
		if now := l.Frame.Passes; now <= b.from.Passes {
			state = "ahead"
		} else if now <= b.to.Passes && !l.Ended() {
			state = "now"
		}
		chart.Add(m.El("g", m.Class("bar "+state), m.Click(func() { l.Seek(lab.ByCheck, b.to.Checks) }), m.El("title", title),
			m.El("rect", m.Class("reach"), m.Num("x", x), m.Num("width", slot), m.Num("height", height)),
			m.El("rect", m.Num("x", x+0.1*slot), m.Num("y", base-tall), m.Num("width", 0.8*slot), m.Num("height", tall), m.Num("rx", min(2, slot/8))),
			m.If(numbered, text(x+slot/2, base-tall-4, "middle", counts[at]))))
		if label := num.Count(b.from.Passes + 1); at%labelEvery == 0 && x+7*float64(len(label)) < width {
			if slot > 7*float64(len(label)) {
				chart.Add(text(x+slot/2, height-4, "middle", label))
			} else {
				chart.Add(text(x, height-4, "start", label))
			}
		}
	}
	if !numbered {
		chart.Add(text(0, 10, "start", p.t("progress.tallest", num.Brief(tallest, 3))))
	}
	title := "progress.perPass"
	if bars[0].to.Passes > 1 {
		title = "progress.meanPerPass"
	}
	return []any{heading(p.t(title)), chart}
}
