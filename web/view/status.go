package view

import (
	"slices"

	m "perceptronlab/markup"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/lab"
)

// status is the sentence that says what just happened, with a way to go on.
func (p *Page) status() *m.Node {
	if p.hidden("status") {
		return nil
	}
	l, live := p.Lab, "polite"
	if l.Playing || l.InGesture() || !l.Settled() {
		live = "off"
	}
	return m.El("p", m.ID("status-line"), m.El("span", m.ID("status"), m.A("role", "status"), m.A("aria-live", live), p.sentence()), " ", p.wayOn())
}

func (p *Page) sentence() []any {
	l, f := p.Lab, p.Lab.Frame
	switch {
	case l.Data.Len() == 0 && p.offers(lab.Place):
		return p.rich("status.empty")
	case l.Data.Len() == 0:
		return p.rich("status.empty.locked")
	case f == nil || f.Model.Data.Len() == 0:
		return p.rich("status.starting")
	case l.Waiting():
		return p.rich("status.working", f.Updates, f.Passes)
	case f.Status != sim.Running:
		return p.ending(f)
	case f.Checks == 0 && p.tool() == lab.Choose:
		return p.rich("status.choose")
	case f.Checks == 0 && flat(f.Model):
		return p.rich("status.start")
	case f.Checks == 0:
		return p.rich("status.start.given", len(f.Wrong))
	}
	wrong := p.t("status.noneWrong")
	if len(f.Wrong) > 0 {
		wrong = p.t("status.wrongNow", len(f.Wrong))
	}
	return []any{p.event(f), p.t("sentence.space"), wrong}
}

// event tells the last step of a run under way.
func (p *Page) event(f *sim.Frame) []any {
	l := p.Lab
	length, all := l.Length(lab.ByUpdate)
	what, key := "status.line", "status.update"
	if s := f.Model.Settings; !s.Linear() || s.Multiclass != "" || f.Model.Data.Dim != 2 {
		what = "status.boundary"
	}
	if !all || p.tool() == lab.Choose {
		key = "status.update.open"
	}
	switch {
	case l.Unit == lab.ByPass && f.Passes > 0 && f.Finished == f.Passes:
		return p.rich("status.pass", f.Passes, f.InPass)
	case !scene.UpdateOnShow(l) && f.Passes == 0:
		return p.rich("status.right.picked", f.Checked+1)
	case !scene.UpdateOnShow(l):
		return p.rich("status.right", f.Checked+1, f.Passes)
	}
	u := f.Update
	cause := p.t("status.cause.wrong", u.Points[0]+1, p.t(what))
	switch lead := sim.Lead(u.Scores, f.Model.Data.Labels[u.Points[0]]); {
	case len(u.Points) > 1:
		cause = p.t("status.cause.batch", len(u.Points), p.t(what))
	case lead > 0:
		cause = p.t("status.cause.margin", u.Points[0]+1, p.t(what))
	case lead == 0:
		cause = p.t("status.cause.tie", u.Points[0]+1)
	}
	return []any{p.rich(key, u.Updates, length), p.t("sentence.space"), cause}
}

func oneClass(data sim.Data) bool {
	return !slices.ContainsFunc(data.Labels, func(label int) bool { return label != data.Labels[0] })
}

func (p *Page) ending(f *sim.Frame) []any {
	s, data := f.Model.Settings, f.Model.Data
	errors := p.t("status.errors."+string(s.Keep), f.Errors)
	switch f.Status {
	case sim.Converged:
		if oneClass(data) && f.Errors == 0 {
			return p.rich("status.oneClass", f.Updates, f.Passes)
		}
		if f.Errors == 0 {
			errors = p.t("status.allRight", f.Trained)
		}
	case sim.Cycling:
		return p.rich("status.cycling", f.Updates, f.Passes, p.Lab.Run.Repeats(), errors)
	case sim.Limit:
		if !s.Limited() {
			return p.rich("status.budget", f.Updates, f.Passes, errors)
		}
	}
	return p.rich("status."+string(f.Status), f.Updates, f.Passes, errors)
}

// wayOn offers what a learner would want next.
func (p *Page) wayOn() *m.Node {
	l := p.Lab
	action := func(key string, do func()) *m.Node { return button("way-on", do, m.Class("link"), p.t(key)) }
	if l.Waiting() {
		return action("action.stop", l.Pause)
	}
	if l.Frame == nil || l.Data.Len() == 0 {
		return nil
	}
	switch status, settable := l.Frame.Status, !p.hidden("settings"); {
	case status == sim.Running:
	case status == sim.Converged && l.Generator.Name != "" && !p.locked():
		return action("action.newPoints", func() { p.Report(l.NewPoints()) })
	case status == sim.Converged && l.Preset == "" && !oneClass(l.Data):
		return action("action.watch", p.playOrPause)
	case status == sim.Converged || !settable:
	case status == sim.Diverged:
		return action("action.smallerRate", func() { p.reportEdit(l.ScaleRate(0.1)) })
	case status == sim.Stalled && l.Settings.Order != sim.Batch && l.Settings.Rate <= 1:
		return action("action.overshoot", func() { p.set("rate", "1.9") })
	default:
		return action("action.goOn", func() { p.Report(l.GoOn()) })
	}
	return nil
}
