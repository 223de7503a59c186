package view

import (
	"strings"

	m "perceptronlab/markup"
)

// show opens a dialog, in place of any other. draw is called for each frame, and uses modal.
func (p *Page) show(draw func() *m.Node) { p.dialog, p.headerOpen = draw, false }

func (p *Page) closeDialog() { p.dialog = nil }

func (p *Page) openDialog() *m.Node {
	if p.dialog == nil {
		return nil
	}
	return p.dialog()
}

// modal is the frame of a dialog. The browser keeps the keyboard inside it.
func (p *Page) modal(id, title string, parts ...any) *m.Node {
	return m.El("dialog", m.ID(id), m.A("aria-labelledby", id+"-title"),
		m.On("close", func(*m.Event) { p.closeDialog() }),
		m.On("mousedown", func(e *m.Event) {
			if e.Target == id && (e.X < 0 || e.Y < 0 || e.X > e.Width || e.Y > e.Height) {
				p.closeDialog()
			}
		}),
		m.El("div", m.Class("dialog-head"),
			m.El("h2", m.ID(id+"-title"), title),
			button(id+"-close", p.closeDialog, m.Class("quiet square"), named(p.t("dialog.close")), icon(closeIcon))),
		m.El("div", m.ID(id+"-body"), m.Class("dialog-body"), parts))
}

// notice is a message about the last thing that the user did.
type notice struct {
	// text is worded when it is drawn, so that it follows the language.
	text    func() string
	isError bool
}

// Report shows an error until it is dismissed or something else is reported. A
// nil error clears the last one.
func (p *Page) Report(err error) {
	p.notice = notice{}
	if err != nil {
		p.notice = notice{func() string { return p.Text.Error(err) }, true}
	}
}

// Inform shows a message that is no error.
func (p *Page) Inform(key string, args ...any) {
	p.notice = notice{text: func() string { return p.t(key, args...) }}
}

// reportEdit tells how an edit went: why it was refused, or what it switched off.
func (p *Page) reportEdit(dropped []string, err error) {
	if p.Report(err); len(dropped) > 0 {
		for at, name := range dropped {
			dropped[at] = p.t("setting." + name)
		}
		p.Inform("notice.dropped", strings.Join(dropped, p.t("list.separator")), len(dropped))
	}
}

// noticeBox is always there, since a screen reader only hears changes to a live region that it knows.
func (p *Page) noticeBox() *m.Node {
	box := m.El("div", m.ID("notice"), m.A("role", "alert"))
	if n := p.notice; n.text != nil {
		box.Add(m.El("div", m.Class("notice"), m.If(n.isError, m.Class("error")),
			m.El("p", n.text()),
			button("notice-close", func() { p.Report(nil) }, m.Class("quiet square"), named(p.t("notice.dismiss")), icon(closeIcon))))
	}
	return box
}

// speech is what only a screen reader is told.
type speech struct {
	text string
	// at is the page's clock when it was said.
	at float64
}

func (p *Page) say(text string) { p.speech = speech{text, p.clock} }

// announcer also follows a run that is playing, slowly enough to be understood.
// The status sentence is silent meanwhile.
func (p *Page) announcer() *m.Node {
	const secondsBetween = 4
	if l := p.Lab; l.Playing && !l.Stale && p.clock-p.speech.at >= secondsBetween {
		p.say(p.t("speech.playing", l.Frame.Updates, len(l.Frame.Wrong)))
	}
	return m.El("div", m.ID("announcer"), m.Class("unseen"), m.A("aria-live", "polite"), p.speech.text)
}
