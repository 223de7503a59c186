package view

import (
	"cmp"
	"strings"

	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

// colourName returns the name of a class's colour. Classes count from 0.
func (p *Page) colourName(class int) string { return p.t("class." + num.Count(class+1)) }

// className returns the user's name for a class, or its colour.
func (p *Page) className(class int) string {
	return cmp.Or(p.Lab.Names.Class(class), p.colourName(class))
}

// axisName returns the name of what an axis shows.
func (p *Page) axisName(axis int) string {
	switch {
	case axis == lab.ScoreAxis && p.Lab.Settings.Multiclass != "":
		return p.t("axis.lead")
	case axis == lab.ScoreAxis:
		return p.t("axis.score")
	}
	return cmp.Or(p.Lab.Names.Column(axis), "x"+num.Subscript(axis+1))
}

// pointTag shows a point's number beside its class's mark.
func (p *Page) pointTag(data sim.Data, i int) *m.Node {
	class := sim.ClassOf(data.Labels[i])
	return m.El("span", m.Class("point"), p.Plot.Theme.Swatch(class), m.El("span", m.Class("unseen"), p.colourName(class)+" "), num.Count(i+1))
}

// featureName returns a monomial such as x₁²x₂.
func featureName(f sim.Features, k int) string {
	var name strings.Builder
	for axes := f.Axes(k); len(axes) > 0; {
		power := 1
		for power < len(axes) && axes[power] == axes[0] {
			power++
		}
		if name.WriteString("x" + num.Subscript(axes[0]+1)); power > 1 {
			name.WriteString(num.Superscript(power))
		}
		axes = axes[power:]
	}
	return name.String()
}
