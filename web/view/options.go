package view

import (
	"cmp"
	"slices"
	"strings"

	"perceptronlab/assets"
	m "perceptronlab/markup"
	"perceptronlab/render/scene"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
)

// Options are the parts of an address that shape the page, not the experiment.
type Options struct {
	// Hide lists the parts of the page that are left out.
	Hide []string
	// Language is the tag of one of assets.Languages, and Theme is "light" or
	// "dark". Either follows the browser when it is "".
	Language, Theme string
	// Note is a line of instructions.
	Note string
	// Lock keeps the points as they are.
	Lock, Autoplay, Projector bool
	// shared marks the options of a link for someone else, which leaves one's own answers out.
	shared bool
}

const (
	longestNote   = 500
	projectorZoom = 1.6
)

// optionSwitch is an option that is on or off, by its name in an address.
type optionSwitch struct {
	name string
	on   *bool
}

func (o *Options) switches() []optionSwitch {
	return []optionSwitch{{"lock", &o.Lock}, {"autoplay", &o.Autoplay}, {"projector", &o.Projector}}
}

// SetOptions takes the options from an address. A value that cannot be read is
// passed over, and reported.
func (p *Page) SetOptions(params experiment.Params) (problem error) {
	accept := func(name string, understood bool) bool {
		if value := params.Get(name); value != "" && !understood {
			problem = fault.New("link.badValue", name, fault.Excerpt(value))
		}
		return understood
	}
	note := []rune(strings.TrimSpace(params.Get("note")))
	o := Options{
		Hide:     strings.FieldsFunc(params.Get("hide"), func(r rune) bool { return r == ',' || r == ' ' }),
		Language: assets.MatchLanguage(params.Get("lang")),
		Note:     string(note[:min(len(note), longestNote)]),
	}
	accept("lang", o.Language != "")
	if theme := params.Get("theme"); accept("theme", theme == "light" || theme == "dark" || theme == "auto") && theme != "auto" {
		o.Theme = theme
	}
	for _, s := range o.switches() {
		value := params.Get(s.name)
		*s.on = value == "1" || value == "true"
		accept(s.name, *s.on || value == "0" || value == "false")
	}
	p.Options = o
	p.followLanguage()
	return problem
}

// Params returns the part of an address that holds the options.
func (o Options) Params() experiment.Params {
	params := experiment.Params{}.With("hide", strings.Join(o.Hide, ",")).With("lang", o.Language).With("theme", o.Theme)
	for _, s := range o.switches() {
		if *s.on {
			params = params.With(s.name, "1")
		}
	}
	return params.With("note", o.Note)
}

func (p *Page) followLanguage() {
	if language := cmp.Or(p.Options.Language, p.BrowserLanguage, assets.English); language != p.Text.Language {
		p.Text = assets.Messages(language)
	}
}

func (p *Page) hidden(part string) bool {
	return slices.Contains(p.Options.Hide, part) || p.learn.hides(part)
}

// locked reports whether the points may not be changed.
func (p *Page) locked() bool { return p.Options.Lock || p.learn.locks() }

func (p *Page) theme() scene.Theme {
	theme := scene.Light
	if p.Options.Theme == "dark" || p.Options.Theme == "" && p.Dark {
		theme = scene.Dark
	}
	if p.Options.Projector {
		theme.Zoom = projectorZoom
	}
	return theme
}

// appearance returns the attributes of the page's root that the style sheet goes by.
func (p *Page) appearance() []any {
	return []any{m.A("data-theme", p.Options.Theme), m.If(p.Options.Projector, m.Class("projector"))}
}

func (p *Page) instructions() *m.Node {
	// An exercise has its own way to start again.
	restored := p.Restart != nil && !p.learn.locks()
	if p.Options.Note == "" && !restored {
		return nil
	}
	return m.El("div", m.ID("instructions"),
		m.If(p.Options.Note != "", m.El("p", m.A("dir", "auto"), p.Options.Note)),
		m.If(restored, m.El("p", m.Class("help"), p.t("address.restored"), p.t("sentence.space"),
			button("restart", p.Restart, m.Class("link"), p.t("address.restart")))))
}

func languageChoices() (choices []choice) {
	for _, language := range assets.Languages {
		choices = append(choices, choice{language.Tag, language.Name})
	}
	return choices
}

func (p *Page) languageMenu() *m.Node {
	if p.hidden("language") {
		return nil
	}
	n := menu("language", p.Text.Language, languageChoices(), func(tag string) {
		p.Options.Language = tag
		p.followLanguage()
	}, m.Class("quiet"), named(p.t("option.language")))
	for at, option := range n.Children {
		option.Add(m.A("lang", assets.Languages[at].Tag))
	}
	return n
}

func (p *Page) displaySettings() []any { return p.displayControls("display", &p.Options) }

// displayControls serves both this page's options and those of a link being made.
func (p *Page) displayControls(id string, o *Options) []any {
	themes := []choice{{"", p.t("option.theme.auto")}, {"light", p.t("option.theme.light")}, {"dark", p.t("option.theme.dark")}}
	return []any{
		labelled(p.t("option.theme"), menu(id+"-theme", o.Theme, themes, func(theme string) { o.Theme = theme }), ""),
		checkBox(id+"-projector", p.t("option.projector"), o.Projector, func(on bool) { o.Projector = on }),
	}
}
