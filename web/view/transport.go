package view

import (
	"strconv"

	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

func (p *Page) playOrPause() {
	if l := p.Lab; l.Playing || p.computing() {
		l.Pause()
	} else {
		p.speech.at = p.clock
		l.Play()
	}
}

// computing reports whether a run is taking long enough to be seen on its way.
func (p *Page) computing() bool { return p.Lab.Waiting() && !p.Lab.Playing }

func (p *Page) transport() *m.Node {
	if p.hidden("transport") {
		return nil
	}
	l := p.Lab
	play := button("play", p.playOrPause, m.Class("primary"), icon(playIcon), p.t("run.play"))
	if l.Playing || p.computing() {
		play = button("play", p.playOrPause, m.Class("primary"), icon(pauseIcon), p.t("run.pause"))
	}
	atStart, atEnd := l.Frame != nil && l.Frame.Checks == 0, l.Frame != nil && l.Frame.Status != sim.Running
	var units, speeds []choice
	for _, unit := range []lab.Unit{lab.ByCheck, lab.ByUpdate, lab.ByPass} {
		units = append(units, choice{string(unit), p.t("run.by." + string(unit))})
	}
	for _, speed := range lab.Speeds {
		text := num.Text(speed) + "×"
		if speed == lab.FlatOut {
			text = p.t("run.flatOut")
		}
		speeds = append(speeds, choice{num.Plain(speed), text})
	}
	return m.El("div", m.ID("transport"), m.Class("row"), m.If(p.transportOpen, m.Class("open")),
		play,
		button("back", func() { l.Back(l.Unit) }, m.If(atStart, m.Class("spent")), p.t("run.back")),
		button("step", func() { l.Step(l.Unit) }, m.If(atEnd, m.Class("spent")), p.t("run.step")),
		button("finish", l.Finish, m.Class("wide-or-open"), m.If(atEnd, m.Class("spent")), p.t("run.finish")),
		p.scrubber(),
		menu("unit", string(l.Unit), units, func(unit string) { l.Unit = lab.Unit(unit) }, m.Class("quiet wide-or-open"), named(p.t("run.unit"))),
		menu("speed", num.Plain(l.Speed), speeds, func(speed string) { l.Speed, _ = num.Parse(speed) }, m.Class("quiet wide-or-open"), named(p.t("run.speed"))),
		disclosure("transport-toggle", p.t("run.other"), &p.transportOpen, icon(dotsIcon)).Add(m.Class("narrow-only")))
}

func (p *Page) scrubber() *m.Node {
	l := p.Lab
	length, _ := l.Length(l.Unit)
	at := min(l.Position(l.Unit), length)
	if l.AtEnd() {
		at = length
	}
	seek := func(e *m.Event) {
		count, _ := num.Parse(e.Value)
		l.Seek(l.Unit, int(count))
	}
	// The filled part of the track is a progress element, since no style attribute may size it.
	return m.El("div", m.ID("scrubber-track"),
		m.El("progress", m.A("aria-hidden", "true"), m.A("max", strconv.Itoa(max(length, 1))), m.A("value", strconv.Itoa(at))),
		m.El("input", m.ID("scrubber"), m.A("type", "range"), m.A("max", strconv.Itoa(length)), m.A("value", strconv.Itoa(at)), m.On("input", seek),
			m.A("aria-label", p.t("run.place")), m.A("aria-valuetext", p.t("run.at."+string(l.Unit), at, length))))
}

// stepper repeats Back and Step beside the working, where a phone has scrolled them out of sight.
func (p *Page) stepper() *m.Node {
	if p.hidden("transport") {
		return nil
	}
	l := p.Lab
	length, _ := l.Length(l.Unit)
	return m.El("div", m.ID("stepper"), m.Class("row"),
		button("earlier", func() { l.Back(l.Unit) }, m.Class("square"), named(p.t("run.earlier")), "‹"),
		m.El("span", m.Class("spacer help"), num.Count(min(l.Position(l.Unit), length))+" / "+num.Count(length)),
		button("later", func() { l.Step(l.Unit) }, m.Class("square"), named(p.t("run.later")), "›"))
}
