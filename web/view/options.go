package view

import (
	"slices"
	"strings"

	m "perceptronlab/markup"
	"perceptronlab/render/scene"
	"perceptronlab/sim/experiment"
)

// Options are the parts of an address that shape the page, not the experiment.
type Options struct {
	// Hide lists the parts of the page that are left out.
	Hide []string
}

// SetOptions takes the options from an address.
func (p *Page) SetOptions(params experiment.Params) {
	p.Options = Options{Hide: strings.FieldsFunc(params.Get("hide"), func(r rune) bool { return r == ',' || r == ' ' })}
}

// Params returns the part of an address that holds the options.
func (o Options) Params() experiment.Params {
	return experiment.Params{}.With("hide", strings.Join(o.Hide, ","))
}

func (p *Page) hidden(part string) bool {
	return slices.Contains(p.Options.Hide, part) || p.learn.hides(part)
}

// locked reports whether the points may not be changed.
func (p *Page) locked() bool { return p.learn.locks() }

func (p *Page) theme() scene.Theme {
	if p.Dark {
		return scene.Dark
	}
	return scene.Light
}

// appearance returns the attributes of the page's root that the style sheet goes by.
func (p *Page) appearance() []any { return nil }

func (p *Page) instructions() *m.Node { return nil }

func (p *Page) languageMenu() *m.Node { return nil }

func (p *Page) displaySettings() []any { return nil }
