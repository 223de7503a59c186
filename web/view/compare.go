package view

import (
	"slices"
	"strconv"
	"strings"

	m "perceptronlab/markup"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

// compareView sets the pinned runs beside the present one.
func (p *Page) compareView() []any {
	l := p.Lab
	pins := l.Pins()
	help := "compare.help"
	if len(pins) == lab.MostPins {
		help = "compare.full"
	} else if !l.CanPin() {
		help = "compare.pinned"
	}
	parts := []any{m.El("div", m.ID("pin-row"), m.Class("offer"),
		button("pin", l.Pin, m.If(!l.CanPin(), m.Class("spent"), m.Bool("aria-disabled", true)), p.t("compare.pin")), p.aside(help))}
	if len(pins) > 0 {
		parts = append(parts, p.pinTable(pins), m.If(l.Axes[0] == lab.ScoreAxis, p.aside("compare.noLines")))
	}
	for _, pin := range pins {
		if pin.Err != nil {
			parts = append(parts, p.aside("compare.unsuited", scene.PinName(slices.Index(pins, pin)), pin.Err))
		}
	}
	return []any{parts, heading(p.t("parting.title")), p.parting(), p.glossary("update", "pass", "error", "float64")}
}

// pinTable has a column for each run, and a row for each count and for each setting on which they differ.
func (p *Page) pinTable(pins []*lab.Pin) *m.Node {
	l := p.Lab
	headings, all := []any{nil, []any{m.El("i", m.Class("key current")), p.t("compare.now")}}, []*sim.Settings{&l.Settings}
	for k, pin := range pins {
		headings, all = append(headings, []any{m.El("i", m.Class("key pin"+strconv.Itoa(k))), scene.PinName(k)}), append(all, &pin.Settings)
	}
	var rows [][]any
	for _, f := range experiment.Fields {
		if slices.ContainsFunc(all, func(s *sim.Settings) bool { return f.Text(s) != f.Text(all[0]) }) {
			row := []any{p.t("setting." + f.Name)}
			for _, s := range all {
				row = append(row, []any{m.Class("words"), p.settingWords(&f, s)})
			}
			rows = append(rows, row)
		}
	}
	count := func(name string, of func(*sim.Frame, lab.Tally) string) {
		row := []any{name, of(l.Frame, l.TestTally())}
		for _, pin := range pins {
			// A run on few points is quick, so its last counts stand in during a drag.
			if _, working := pin.Working(); pin.End == nil || working && !l.InGesture() {
				row = append(row, "…")
			} else {
				row = append(row, of(pin.End, pin.Tally))
			}
		}
		rows = append(rows, row)
	}
	count(p.t("count.update"), func(f *sim.Frame, _ lab.Tally) string { return num.Count(f.Updates) })
	for k, pin := range pins {
		if updates, working := pin.Working(); working && !l.InGesture() {
			rows[len(rows)-1][k+2] = p.countSoFar(updates, false)
		}
	}
	count(p.t("count.pass"), func(f *sim.Frame, _ lab.Tally) string { return num.Count(f.Passes) })
	count(p.t("chart.errors"), func(f *sim.Frame, _ lab.Tally) string { return num.Count(f.Errors) })
	if l.Test != (experiment.Test{}) {
		count(p.t("testing.error"), func(_ *sim.Frame, t lab.Tally) string { return p.percent(t.Wrong, t.Tested) })
	}
	count(p.t("compare.ending"), func(f *sim.Frame, _ lab.Tally) string { return p.t("ending." + string(f.Status)) })
	controls := []any{m.El("span", m.Class("unseen"), p.t("compare.controls")), nil}
	for k, pin := range pins {
		name := scene.PinName(k)
		controls = append(controls, []any{
			m.If(!p.hidden("settings"), button("use-"+name, func() { p.reportEdit(l.UsePin(pin)) }, m.Class("link"), named(p.t("compare.use.name", name)), p.t("compare.use"))),
			button("unpin-"+name, func() {
				l.Unpin(pin)
				p.Host.Focus("pin")
			}, m.Class("quiet square"), named(p.t("compare.unpin", name)), icon(closeIcon))})
	}
	return figures("pins", p.t("compare.table"), headings, append(rows, controls)...)
}

// settingWords returns a setting's value as its control shows it.
func (p *Page) settingWords(f *experiment.Field, s *sim.Settings) string {
	switch text := f.Text(s); {
	case text == "":
		return "–"
	case f.Choices != nil:
		return p.t("setting." + f.Name + "." + text)
	default:
		return strings.NewReplacer(":", " ", ",", ", ").Replace(fault.Excerpt(text))
	}
}

func (p *Page) parting() *m.Node {
	l := p.Lab
	found, line := l.Parting(), m.El("p", m.ID("parting"))
	length, all := l.Length(lab.ByUpdate)
	switch {
	case found == nil:
		return line.Add(p.t("status.starting"))
	case found.Inexact:
		return line.Add(p.t("parting.inexact"))
	case found.Update == 0 && all && found.Compared == length:
		return line.Add(p.t("parting.never"))
	case found.Update == 0:
		return line.Add(p.t("parting.notYet", found.Compared))
	}
	space := p.t("sentence.space")
	return line.Add(p.rich("parting.at", found.Update), space,
		m.If(found.Point >= 0, p.t("parting.cause", found.Point+1, found.Leads[0], found.Leads[1]), space),
		p.t("parting.moral"), " ", button("to-parting", func() { l.Seek(lab.ByUpdate, found.Update) }, m.Class("link"), p.t("parting.go", found.Update)))
}
