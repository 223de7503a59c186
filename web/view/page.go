// Package view is the page as a function of the lab: Render returns a tree of
// markup whose handlers call the lab's commands. It never touches the browser,
// so it runs in native tests, and the packager draws the page's shell with it.
package view

import (
	"perceptronlab/assets"
	m "perceptronlab/markup"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/lab"
)

// Host is what a page asks of the browser.
type Host interface {
	// Focus moves the keyboard to the element with the id, and Reveal scrolls
	// the panel to it. Both take effect once the page is next drawn.
	Focus(id string)
	Reveal(id string)

	FileHost
	ShareHost
}

// Environment is what the browser tells a page. The host may change it at any time.
type Environment struct {
	Dark, ReducedMotion, Touch, Embedded bool
	// NoCanvas draws the plot as SVG, for want of WebGL.
	NoCanvas bool
	// BrowserLanguage is the best of assets.Languages for the user, or "".
	BrowserLanguage string
	// Restart reopens an embed as its course page set it. It is nil unless a reload brought edits back.
	Restart func()
}

// Page is the whole interface of one lab.
type Page struct {
	Lab  *lab.Lab
	Plot scene.Plotter
	Text *assets.Catalogue
	Host Host
	Environment
	Options Options

	// scene is the plot as last drawn.
	scene *scene.Scene
	// tab names the view in the panel.
	tab string
	// The parts that open on request.
	headerOpen, toolsOpen, transportOpen, moreOpen bool
	// dialog draws the open dialog, or is nil.
	dialog func() *m.Node
	notice notice
	// clock is the time in seconds that the page has been animating.
	clock   float64
	speech  speech
	gesture gesture
	keys    keyboard
	table   tableState
	gram    lab.Task[*sim.Settings, *heatMap]
	thumbs  map[string]*lab.Task[scene.Theme, *m.Node]

	theory theoryState
	data   dataState
	share  shareState
	learn  learnState
}

// New returns a page on an empty lab.
func New(host Host) *Page {
	l := lab.New(assets.OpenPreset)
	return &Page{Lab: l, Plot: scene.Plotter{Lab: l, Theme: scene.Light}, Text: assets.Messages(assets.English), Host: host, tab: tabs[0].name}
}

// Tick moves the page on by so many seconds.
func (p *Page) Tick(seconds float64) {
	p.clock += seconds
	p.Lab.Tick(seconds)
	p.keepSpraying(seconds)
}

// Animating reports whether the page changes with time alone.
func (p *Page) Animating() bool {
	return p.Lab.Playing || p.Plot.Gliding() || p.gesture.kind == spraying
}

// Scene lays the plot out, so many seconds after the last time. Call it before Render.
func (p *Page) Scene(seconds float64) *scene.Scene {
	p.Plot.Theme, p.Plot.Glides = p.theme(), !p.ReducedMotion
	p.Plot.Cursor, p.Plot.Brush = p.cursor()
	p.Lab.Overlay = p.overlay()
	p.followLearning()
	p.scene = p.Plot.Draw(seconds)
	return p.scene
}

// Render returns the page.
func (p *Page) Render() *m.Node {
	side := p.side()
	return m.El("div", m.ID("app"), p.appearance(), p.dropTarget(),
		m.If(p.Embedded, m.Class("embedded")),
		p.header(),
		m.El("main", m.ID("main"), m.If(side == nil, m.Class("alone")),
			m.El("section", m.ID("stage"), m.Class("card"), m.A("aria-label", p.t("stage.label")),
				p.instructions(), p.toolbar(), p.plotFrame(), p.transport(), p.status()),
			side),
		p.noticeBox(),
		p.announcer(),
		p.openDialog())
}

// Shortcut handles a key pressed anywhere in the document.
func (p *Page) Shortcut(e *m.Event) {
	switch {
	case e.Typing || e.Alt || p.dialog != nil:
		return
	case !e.Command:
		// Plain keys work everywhere only in projector mode, since they must be possible to switch off (WCAG 2.1.4).
		e.Consume = p.Options.Projector && p.projectorKey(e.Key)
		return
	case p.locked():
		return
	case e.Key == "y", (e.Key == "z" || e.Key == "Z") && e.Shift:
		p.Lab.Redo()
	case e.Key == "z" || e.Key == "Z":
		p.Lab.Undo()
	default:
		return
	}
	e.Consume = true
}

func (p *Page) header() *m.Node {
	if p.hidden("header") {
		return m.El("header", m.Class("unseen"), m.El("h1", p.t("app.name")))
	}
	return m.El("header", m.ID("header"), m.If(p.headerOpen, m.Class("open")),
		m.El("h1", p.t("app.name")),
		m.El("div", m.ID("menus"), p.examplesButton(), p.lessonsButton(), p.dataButton(), m.El("span", m.Class("spacer")), p.languageMenu()),
		p.shareButton(),
		disclosure("menu-toggle", p.t("header.menu"), &p.headerOpen, icon(menuIcon)).Add(m.Class("narrow-only")))
}
