package view

import (
	"cmp"
	"slices"
	"strconv"

	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

func (p *Page) set(name, text string) { p.reportEdit(p.Lab.Set(name, text)) }

// settingsHead holds the few settings of the first screen.
func (p *Page) settingsHead() *m.Node {
	if p.hidden("settings") {
		return nil
	}
	s := &p.Lab.Settings
	top := m.El("div", m.ID("forms"), m.Class("segments wide"), m.A("role", "radiogroup"), m.A("aria-label", p.t("setting.form")))
	for _, form := range []sim.Form{sim.Primal, sim.Dual} {
		top.Add(segment("form", "form-"+string(form), s.Form == form, func() { p.set("form", string(form)) },
			m.A("title", p.t("setting.form."+string(form)+".help")), p.t("setting.form."+string(form))))
	}
	if s.Multiclass != "" {
		top = p.control(experiment.FieldNamed("multiclass")).Add(m.A("aria-label", p.t("setting.multiclass")))
	}
	return m.El("div", m.ID("settings"), top,
		m.El("div", m.Class("row"), m.If(len(p.t("algorithm."+cmp.Or(p.Lab.Algorithm(), "custom"))) > 24, m.Class("long")),
			p.algorithmMenu(),
			m.El("label", m.Class("rate"), m.A("title", p.t("setting.rate.help")), m.El("span", m.A("aria-hidden", "true"), "η ="),
				p.control(experiment.FieldNamed("rate")).Add(m.A("aria-label", p.t("setting.rate")), m.A("size", strconv.Itoa(len(num.Plain(s.Rate)))))),
			m.If(!p.hidden("more"), button("more", func() { p.moreOpen = !p.moreOpen }, m.Class("quiet drop"), m.Bool("aria-expanded", p.moreOpen), p.t("more.title")))))
}

func (p *Page) algorithmMenu() *m.Node {
	l := p.Lab
	var choices []choice
	for _, a := range lab.Algorithms {
		if a.Applies(&l.Settings) {
			choices = append(choices, choice{a.Name, p.t("algorithm." + a.Name)})
		}
	}
	current, help := l.Algorithm(), ""
	if current == "" {
		choices = append(choices, choice{"", p.t("algorithm.custom")})
	} else {
		help = p.t("algorithm." + current + ".help")
	}
	return menu("algorithm", current, choices, func(name string) {
		if at := slices.IndexFunc(lab.Algorithms, func(a lab.Algorithm) bool { return a.Name == name }); at >= 0 {
			p.reportEdit(l.Choose(lab.Algorithms[at]))
		}
	}, m.A("aria-label", p.t("algorithm.label")), m.A("title", help))
}

// chooseOrder is the order menu's entry for picking points by hand.
const chooseOrder = "choose"

// control is the menu or the text box that follows from a setting's declaration.
func (p *Page) control(f *experiment.Field) *m.Node {
	l, id := p.Lab, "setting-"+f.Name
	value, set := f.Text(&l.Settings), func(text string) { p.set(f.Name, text) }
	var choices []choice
	for _, word := range f.Choices {
		if word != "" {
			choices = append(choices, choice{word, p.t("setting." + f.Name + "." + word)})
		}
	}
	switch f.Name {
	case "degree":
		for degree := 1; degree <= sim.MaxDegree && sim.CheckSize(l.Data.Len(), sim.CountFeatures(l.Data.Dim, degree)) == nil; degree++ {
			choices = append(choices, choice{strconv.Itoa(degree), p.t("setting.degree."+strconv.Itoa(min(degree, 4)), degree)})
		}
	case "order":
		choices, set = append(choices, choice{chooseOrder, p.t("setting.order.choose")}), p.setOrder
		if l.Tool == lab.Choose {
			value = chooseOrder
		}
	}
	if choices != nil {
		return menu(id, value, choices, set)
	}
	return textBox(id, value, set, m.If(value == "", m.A("placeholder", p.t("setting."+f.Name+".unset"))))
}

func (p *Page) setOrder(order string) {
	if order == chooseOrder {
		p.useTool(lab.Choose)
		p.showTab("step")
		p.Host.Focus("plot")
		return
	}
	if p.Lab.Tool == lab.Choose {
		p.Lab.Tool = lab.Place
	}
	p.set("order", order)
}

// settingGroups arranges the settings under More. A test holds that none is left out.
var settingGroups = []struct {
	name     string
	settings []string
}{
	{"boundary", []string{"degree", "kernel"}},
	{"rule", []string{"rule", "schedule", "margin", "bias", "tie", "keep"}},
	{"order", []string{"order", "start", "picks", "seed"}},
	{"start", []string{"w0", "b0"}},
	{"numbers", []string{"arithmetic", "maxPasses", "maxUpdates"}},
}

func (p *Page) moreSettings() *m.Node {
	l := p.Lab
	view := m.El("div", m.ID("view-more"), m.Class("view form"), m.A("role", "group"), m.A("aria-label", p.t("more.title")))
	if name := l.Algorithm(); name != "" {
		view.Add(m.El("p", m.Class("help"), p.t("algorithm."+name+".help")))
	}
	for _, group := range settingGroups {
		var rows []any
		for _, name := range group.settings {
			switch f := experiment.FieldNamed(name); {
			case name == "kernel":
				rows = append(rows, p.kernelRows()...)
			case f.Applies(&l.Settings):
				rows = append(rows, labelled(p.t("setting."+name), p.control(f), p.t("setting."+name+".help")))
			}
		}
		view.Add(m.If(len(rows) > 0, heading(p.t("more."+group.name)), rows))
	}
	notations := []choice{{"wb", p.t("notation.wb")}, {"augmented", p.t("notation.augmented")}}
	notation := map[bool]string{false: "wb", true: "augmented"}[l.Augmented]
	return view.Add(p.pointSettings(), heading(p.t("more.view")),
		labelled(p.t("notation.label"), menu("notation", notation, notations, func(v string) { l.Augmented = v == "augmented" }), p.t("notation.help")),
		m.If(min(l.Axes[0], l.Axes[1]) >= 0, checkBox("same-scale", p.t("view.sameScale"), !l.Stretch, func(same bool) {
			l.Stretch = !same
			l.Fit()
		})),
		p.displaySettings(),
		button("more-done", func() {
			p.moreOpen = false
			p.Host.Focus("more")
		}, p.t("more.done")))
}

func (p *Page) kernelRows() []any {
	l := p.Lab
	if l.Settings.Multiclass != "" {
		return nil
	}
	if l.Settings.Form != sim.Dual {
		return []any{m.El("p", m.Class("help"), p.t("kernel.needsDual"))}
	}
	k := l.Settings.Kernel
	choices := []choice{{"", p.t("kernel.none")}, {string(sim.Polynomial), p.t("kernel.polynomial")}, {string(sim.RBF), p.t("kernel.rbf")}}
	rows := []any{labelled(p.t("setting.kernel"), menu("setting-kernel", string(k.Type), choices, func(kind string) {
		if kind == string(sim.RBF) {
			kind += ":" + num.Plain(l.SuggestedGamma())
		}
		p.set("kernel", kind)
	}), p.t("setting.kernel.help"))}
	parameter := func(name, value, before, after string) {
		box := textBox("kernel-"+name, value, func(text string) { p.set("kernel", string(k.Type)+":"+before+text+after) })
		rows = append(rows, labelled(p.t("kernel."+name), box, p.t("kernel."+name+".help")))
	}
	switch degree, c := strconv.Itoa(k.Degree), num.Plain(k.C); k.Type {
	case sim.Polynomial:
		parameter("degree", degree, "", ":"+c)
		parameter("c", c, degree+":", "")
	case sim.RBF:
		parameter("gamma", num.Plain(k.Gamma), "", "")
	}
	return rows
}
