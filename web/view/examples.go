package view

import (
	"slices"
	"strconv"

	"perceptronlab/assets"
	m "perceptronlab/markup"
	"perceptronlab/render/scene"
	"perceptronlab/sim/generate"
	"perceptronlab/sim/job"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

func (p *Page) examplesButton() *m.Node {
	if p.hidden("examples") || p.locked() {
		return nil
	}
	name := p.t("examples.own")
	if p.Lab.Preset != "" {
		name = p.presetName(p.Lab.Preset)
	}
	return button("examples", func() { p.show(p.examplesDialog) }, m.Class("drop"), m.A("aria-haspopup", "dialog"),
		m.El("span", m.Class("unseen"), p.t("examples.prefix")), name)
}

func (p *Page) presetName(name string) string { return p.t("preset." + name) }

func (p *Page) openPreset(name string) {
	p.Report(p.Lab.LoadPreset(name))
	p.closeDialog()
}

func (p *Page) examplesDialog() *m.Node {
	var parts []any
	var cards, others *m.Node
	group := ""
	for _, preset := range assets.Presets() {
		open := func() { p.openPreset(preset.Name) }
		if preset.Group == "" {
			if len(others.Children) == 0 {
				others.Add(m.Class("other-pairs"), p.t("examples.otherPairs"))
			}
			others.Add(button("preset-"+preset.Name, open, "ω"+num.Subscript(preset.Classes[0])+", ω"+num.Subscript(preset.Classes[1])))
			continue
		}
		if preset.Group != group {
			group, cards, others = preset.Group, m.El("div", m.Class("cards")), m.El("div")
			parts = append(parts, m.El("h3", p.t("examples."+group)), cards, others)
		}
		cards.Add(button("preset-"+preset.Name, open, m.Class("example"), m.If(preset.Name == p.Lab.Preset, m.A("aria-current", "true")),
			m.El("span", m.Class("thumbnail"), p.thumbnail(preset.Name)),
			m.El("span", m.El("strong", p.presetName(preset.Name)), m.El("span", m.Class("help"), p.t("preset."+preset.Name+".teaches")))))
	}
	return p.modal("examples-dialog", p.t("examples.title"), parts)
}

// thumbnail draws the end of a preset's run.
func (p *Page) thumbnail(name string) *m.Node {
	if p.thumbs == nil {
		p.thumbs = map[string]*lab.Task[scene.Theme, *m.Node]{}
	}
	if p.thumbs[name] == nil {
		p.thumbs[name] = &lab.Task[scene.Theme, *m.Node]{}
	}
	theme := p.Plot.Theme
	theme.Zoom = 1.5
	picture, _ := p.thumbs[name].Get(p.Lab, theme, func(pace job.Pace) *m.Node {
		l := lab.New(assets.OpenPreset)
		l.More = func() bool { return false }
		for err := l.LoadPreset(name); err == nil && l.Busy(); l.Work() {
			if !pace() {
				l.Close()
				return nil
			}
		}
		return scene.Still(scene.Plotter{Lab: l, Width: 240, Height: 180, Theme: theme, Bare: true}).SVG().Add(m.A("aria-hidden", "true"))
	})
	return picture
}

// pointSettings holds the controls of generated data, and of a linear machine's classes.
func (p *Page) pointSettings() []any {
	l := p.Lab
	if p.locked() {
		return nil
	}
	var rows []any
	if spec := l.Generator; spec.Name != "" {
		slider := func(name string, value *float64) *m.Node {
			return labelled(p.t("generator."+name), m.El("input", m.ID("generator-"+name), m.A("type", "range"), m.A("max", "1"), m.A("step", "0.01"),
				m.A("value", num.Plain(*value)), m.On("change", func(*m.Event) { l.EndGesture() }), m.On("input", func(e *m.Event) {
					*value, _ = num.Parse(e.Value)
					p.Report(l.Generate(name, spec))
				})), "")
		}
		rows = append(rows, p.sizeRow(spec), slider("gap", &spec.Gap), slider("noise", &spec.Noise),
			button("more-new-points", func() { p.Report(l.NewPoints()) }, p.t("action.newPoints")))
	}
	if l.Settings.Multiclass != "" {
		rows = append(rows, labelled(p.t("pair.label"), p.pairMenu(), p.t("pair.help")))
	}
	return m.If(rows != nil, heading(p.t("more.points")), rows)
}

func (p *Page) sizeRow(spec generate.Spec) *m.Node {
	sizes := []int{10, 20, 50, 100, 200, 500, 2000, 10_000, 100_000, spec.Size}
	slices.Sort(sizes)
	var choices []choice
	for _, size := range slices.Compact(sizes) {
		choices = append(choices, choice{strconv.Itoa(size), num.Count(size)})
	}
	return labelled(p.t("generator.size"), menu("generator-size", strconv.Itoa(spec.Size), choices, func(size string) {
		spec.Size, _ = strconv.Atoi(size)
		p.Report(p.Lab.Generate("", spec))
	}), "")
}

func (p *Page) pairMenu() *m.Node {
	choices := []choice{{"", p.t("pair.all")}}
	for first := range p.Lab.Data.Classes() {
		for second := first + 1; second < p.Lab.Data.Classes(); second++ {
			choices = append(choices, choice{strconv.Itoa(10*(first+1) + second + 1), p.t("pair.of", p.className(first), p.className(second))})
		}
	}
	return menu("pair", "", choices, func(digits string) {
		if pair, err := strconv.Atoi(digits); err == nil {
			p.Report(p.Lab.KeepPair(pair/10, pair%10))
		}
	})
}
