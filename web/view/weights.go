package view

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	m "perceptronlab/markup"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

// weightsState is how weight space is being looked at.
type weightsState struct {
	// axes are places in lab.Weights, and hold only while there are count weights.
	axes  [2]int
	count int
	// zooms counts doublings of the scale.
	zooms    int
	dragging bool

	slice lab.Task[scene.Slicing, *scene.Slice]
	// backdrop is the drawing of drawn, which is too long to write out for every frame.
	drawn    *scene.Slice
	backdrop *m.Node
}

const (
	spaceWidth, spaceHeight = 376.0, 250.0
	fewestZooms, mostZooms  = -3, 16
)

// weightName names a place in lab.Weights.
func weightName(k, count int) string {
	if k == count-1 {
		return "b"
	}
	return "w" + num.Subscript(k+1)
}

func (p *Page) weightsView() []any {
	l, state, model := p.Lab, &p.theory.weights, p.Lab.Frame.Model
	weights := lab.Weights(model)
	switch {
	case model.W == nil:
		return []any{p.prose("weights.kernel"), writer{model.Exact}.equations(model), p.glossary("kernel", "alpha", "w")}
	case weights == nil:
		return []any{p.prose("weights.machine", len(model.W)), writer{model.Exact}.equations(model), p.glossary("machine", "w")}
	case model.Data.Len() == 0:
		return []any{p.prose("weights.empty"), p.glossary("weightSpace")}
	}
	if state.count != len(weights) {
		state.axes, state.count, state.zooms = [2]int{0, 1}, len(weights), 0
	}
	course := l.Course(nil)
	if course != nil && len(course.Samples[0].Weights) != len(weights) {
		course = nil
	}
	slice := state.drawn
	if !l.Stale {
		key := p.slicing(course)
		slice = state.slice.Latest(l, key, key.Cut)
	}
	if slice == nil || len(lab.Weights(slice.Model)) != len(weights) {
		return []any{p.aside("status.starting")}
	}
	if slice != state.drawn {
		state.drawn, state.backdrop = slice, slice.Scene.SVG()
	}
	return []any{
		p.weightControls(),
		m.El("div", m.ID("space"), m.A("role", "application"), m.A("tabindex", "0"), m.A("aria-label", p.t("weights.label")),
			m.A("aria-describedby", "space-slice space-region space-keys"), p.spaceHandlers(slice),
			m.El("div", m.A("aria-hidden", "true"), state.backdrop, slice.Path(l, course).SVG(),
				m.El("span", m.Class("across"), weightName(slice.Axes[0], state.count)), m.El("span", m.Class("up"), weightName(slice.Axes[1], state.count)))),
		p.sliceNotes(slice, course),
		p.glossary("weightSpace", "halfSpace", "region", "slice", "jp", "margin", "w", "b"),
	}
}

func (p *Page) slicing(course *lab.Course) scene.Slicing {
	f, state := p.Lab.Frame, &p.theory.weights
	var path [][]float64
	if course != nil {
		for _, s := range course.Samples {
			path = append(path, s.Weights)
		}
	}
	window := scene.WeightWindow(append(path, lab.Weights(f.Model)), state.axes, math.Exp2(float64(state.zooms)))
	// The weights of coordinates share a unit. The bias and those of products may be far larger or smaller.
	ratio := (window.High[0] - window.Low[0]) / (window.High[1] - window.Low[1])
	stretch := max(state.axes[0], state.axes[1]) >= f.Model.Data.Dim && max(ratio, 1/ratio) > 4
	theme := p.theme()
	// The drawing already grows with the panel.
	theme.Zoom = math.Sqrt(theme.Zoom)
	return scene.Slicing{Model: f.Model, Run: p.Lab.Run, Axes: state.axes, T: scene.NewTransform(window, spaceWidth, spaceHeight, stretch), Theme: theme}
}

func (p *Page) weightControls() *m.Node {
	state := &p.theory.weights
	choices := make([]choice, state.count)
	for k := range choices {
		choices[k] = choice{strconv.Itoa(k), weightName(k, state.count)}
		if model := p.Lab.Frame.Model; k >= model.Data.Dim && k < state.count-1 {
			choices[k].text += " (" + featureName(model.Features, k) + ")"
		}
	}
	row := m.El("div", m.ID("space-controls"), m.Class("row"))
	for k, key := range []string{"weights.across", "weights.up"} {
		id := "space-axis-" + strconv.Itoa(k)
		row.Add(m.El("label", m.A("for", id), p.t(key)), menu(id, strconv.Itoa(state.axes[k]), choices, func(value string) {
			chosen, _ := strconv.Atoi(value)
			if chosen == state.axes[1-k] {
				state.axes[1-k] = state.axes[k]
			}
			state.axes[k] = chosen
			p.Lab.EndTrial()
		}))
	}
	return row.Add(m.El("span", m.Class("spacer")),
		button("space-out", func() { state.zoom(-1) }, m.Class("quiet square"), named(p.t("weights.zoomOut")), icon(minusIcon)),
		button("space-in", func() { state.zoom(1) }, m.Class("quiet square"), named(p.t("weights.zoomIn")), icon(plusIcon)))
}

func (s *weightsState) zoom(by int) { s.zooms = min(max(s.zooms+by, fewestZooms), mostZooms) }

// sliceNotes says just what the picture shows, and what it leaves out.
func (p *Page) sliceNotes(s *scene.Slice, course *lab.Course) []any {
	l, weights := p.Lab, lab.Weights(s.Model)
	var fixed []string
	for k, v := range weights {
		if !slices.Contains(s.Axes[:], k) && len(fixed) < 3 {
			fixed = append(fixed, weightName(k, len(weights))+noBreak+"="+noBreak+writer{s.Model.Exact}.number(v))
		}
	}
	if more := len(weights) - 2 - len(fixed); more > 0 {
		fixed = append(fixed, p.t("list.more", more))
	}
	slice := "weights.slice"
	if len(fixed) == 0 || len(fixed) == 1 && l.Settings.Bias == sim.BiasNone && max(s.Axes[0], s.Axes[1]) == 1 {
		slice = "weights.whole"
	}
	region := "weights.noRegion"
	switch margin := l.Settings.Margin > 0; {
	case s.Clears && margin:
		region = "weights.region.margin"
	case s.Solvable:
		region = "weights.region"
	}
	space := p.t("sentence.space")
	parts := []any{
		p.aside(slice, strings.Join(fixed, p.t("list.separator"))).Add(m.ID("space-slice")),
		m.El("p", m.ID("space-reading"), m.Class("reading"), p.spaceReading(s)),
		m.If(l.Trying(), actions(
			m.If(!p.hidden("settings"), button("space-start", func() {
				p.reportEdit(l.StartFromShown())
				p.Host.Focus("space")
			}, p.t("weights.start"))),
			button("space-reset", func() {
				l.EndTrial()
				p.Host.Focus("space")
			}, m.Class("quiet"), p.t("weights.reset")))),
		p.aside("weights.keys").Add(m.ID("space-keys"), m.If(l.Trying(), m.Class("unseen"))),
		p.marginSlider(),
		p.aside(region).Add(m.ID("space-region"), m.If(s.Spacing > 0, space, p.t("weights.contours", compact(s.Spacing, 1))),
			m.If(len(s.Drawn) < l.Frame.Trained, space, p.t("weights.someEdges", len(s.Drawn), l.Frame.Trained))),
	}
	if course != nil && course.Stride > 1 {
		parts = append(parts, p.aside("weights.sampled", course.Stride))
	}
	return parts
}

// marginSlider sets the run's margin, up to about what a few updates do to a score.
func (p *Page) marginSlider() *m.Node {
	const steps = 20
	l := p.Lab
	if p.hidden("settings") {
		return nil
	}
	step := scene.RoundStep(min(max(l.Settings.Rate*l.Summary.Spread*l.Summary.Spread/5, 1e-30), sim.MaxValue/100))
	least := map[bool]string{true: "1"}[l.Settings.Rule == sim.Relaxation]
	return m.El("div", m.ID("space-margin-row"), m.Class("row"), m.El("label", m.A("for", "space-margin"), p.t("setting.margin")),
		m.El("input", m.ID("space-margin"), m.A("type", "range"), m.A("min", cmp.Or(least, "0")), m.Num("max", steps),
			m.Num("value", math.Round(min(l.Settings.Margin/step, steps))), m.A("aria-valuetext", num.Text(l.Settings.Margin)),
			m.On("input", func(e *m.Event) {
				count, _ := num.Parse(e.Value)
				p.reportEdit(l.Edit("margin", func(e *experiment.Experiment) error {
					e.Settings.Margin = num.Round(count*step, 3)
					return nil
				}))
			}),
			m.On("change", func(*m.Event) { l.EndGesture() })),
		m.El("span", m.A("aria-hidden", "true"), "m = "+num.Brief(l.Settings.Margin, 4)))
}
