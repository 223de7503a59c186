package web

import (
	"syscall/js"

	"perceptronlab/assets"
	"perceptronlab/sim"
)

// host is what the page knows of, and has told, the document and the page around it.
type host struct {
	// adapter is the HostPage of static/js/host.js.
	adapter js.Value
	resting bool

	language, preview string
	run               *sim.Run
	updates           int
	status            sim.Status
}

// patienceForFrame is how many milliseconds to wait for the first frame before drawing it unasked.
const patienceForFrame = 500

func (a *app) startHost() {
	h, p := &a.host, a.page
	h.adapter = a.boot.Get("host")
	p.BrowserLanguage = assets.MatchLanguage(a.boot.Get("language").String())
	h.adapter.Call("watchSight", callback(func(inSight js.Value) {
		a.input(func() { h.resting = !inSight.Bool() })
	}))
	// Browsers give no frames to an embed that is off screen, yet it must become ready.
	var nudge js.Func
	nudge = callback(func(js.Value) {
		if !a.calls.ready {
			a.frame()
			window.Call("setTimeout", nudge, patienceForFrame)
		}
	})
	window.Call("setTimeout", nudge, patienceForFrame)
}

// tellHost passes on what has changed since the page was last drawn.
func (a *app) tellHost() {
	h, p, l := &a.host, a.page, a.page.Lab
	if h.language != p.Text.Language {
		h.language = p.Text.Language
		document.Get("documentElement").Set("lang", h.language)
		document.Set("title", p.Text.Text("app.name"))
	}
	if link := p.PreviewLink(); link != h.preview {
		if h.preview = link; link != "" {
			h.adapter.Call("navigate", element("share-preview"), link)
		}
	}
	if !p.Embedded || l.Stale {
		return
	}
	if h.run != l.Run {
		h.run, h.updates = l.Run, -1
		h.adapter.Call("announce", "change", map[string]any{"points": l.Data.Len()})
	}
	if f := l.Frame; l.Settled() && (f.Updates != h.updates || f.Status != h.status) {
		h.updates, h.status = f.Updates, f.Status
		moment := map[string]any{"updates": f.Updates, "status": string(f.Status)}
		if h.adapter.Call("announce", "update", moment); f.Status != sim.Running {
			h.adapter.Call("announce", "end", moment)
		}
	}
}

// inSight reports whether the lab should play and work unasked.
func (a *app) inSight() bool { return !a.host.resting || !a.calls.ready }
