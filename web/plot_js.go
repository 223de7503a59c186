package web

import "syscall/js"

// watchEnvironment keeps the page told of the user's preferences.
func (a *app) watchEnvironment() {
	p := a.page
	p.Embedded = !window.Get("parent").Equal(window.Get("self"))
	for query, setting := range map[string]*bool{
		"(prefers-color-scheme: dark)": &p.Dark, "(prefers-reduced-motion: reduce)": &p.ReducedMotion, "(pointer: coarse)": &p.Touch,
	} {
		media := window.Call("matchMedia", query)
		*setting = media.Get("matches").Bool()
		a.listen(media, "change", func(js.Value) { *setting = media.Get("matches").Bool() })
	}
}

// watchPlotSize redraws at once when the plot is resized, before the browser
// can show the old picture stretched.
func (a *app) watchPlotSize() {
	plot := element("plot")
	measure := func() {
		a.page.Plot.Width, a.page.Plot.Height = plot.Get("clientWidth").Float(), plot.Get("clientHeight").Float()
	}
	measure()
	window.Get("ResizeObserver").New(callback(func(js.Value) {
		measure()
		a.paint(0)
		a.askForFrame()
	})).Call("observe", plot)
	a.canvas.Painted = a.announceReady
}

// paint lays the plot out and has the engine draw it before the browser next paints.
func (a *app) paint(seconds float64) {
	scene := a.page.Scene(seconds)
	if a.page.NoCanvas {
		a.afterPatch = append(a.afterPatch, a.announceReady)
		return
	}
	a.canvas.Show(scene)
	a.boot.Get("engine").Call("frame")
}
