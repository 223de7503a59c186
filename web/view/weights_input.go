package view

import (
	"math"
	"slices"
	"strings"

	m "perceptronlab/markup"
	"perceptronlab/render/scene"
	"perceptronlab/sim/lab"
)

// tryAt moves the slice's two weights to a pixel.
func (p *Page) tryAt(s *scene.Slice, at scene.Point) {
	if l := p.Lab; !l.Stale && len(lab.Weights(l.Frame.Model)) == len(lab.Weights(s.Model)) {
		weights := lab.Weights(l.Frame.Model)
		place := s.T.Snapped(scene.Point{X: min(max(at.X, 0), spaceWidth), Y: min(max(at.Y, 0), spaceHeight)})
		weights[s.Axes[0]], weights[s.Axes[1]] = place[0], place[1]
		l.Try(weights)
	}
}

func (p *Page) spaceHandlers(s *scene.Slice) []any {
	l, state := p.Lab, &p.theory.weights
	pixel := func(e *m.Event) scene.Point {
		return scene.Point{}.Plus(spaceWidth/max(e.Width, 1), scene.Point{X: e.X, Y: e.Y})
	}
	handle := s.Pixel(lab.Weights(l.ShownModel()))
	light := func(i int) {
		if l.Hovered = i; i >= l.Data.Len() {
			l.Hovered = -1
		}
	}
	release := func(*m.Event) { state.dragging = false }
	return []any{
		m.On("pointerdown", func(e *m.Event) {
			// A finger cannot hover, so its tap on an edge lights the point.
			light(-1)
			if at := pixel(e); e.Touch && at.To(handle).Length() > 24 && s.Nearest(at, 8) >= 0 {
				light(s.Nearest(at, 8))
			} else if e.Buttons == 1 {
				state.dragging, e.Capture = true, true
				p.tryAt(s, at)
			}
		}),
		m.On("pointermove", func(e *m.Event) {
			was := l.Hovered
			if state.dragging && e.Buttons != 0 {
				p.tryAt(s, pixel(e))
				return
			}
			if !e.Touch {
				light(s.Nearest(pixel(e), 6))
			}
			e.Unchanged = was == l.Hovered
		}),
		m.On("pointerup", release), m.On("pointercancel", release),
		m.On("pointerleave", func(e *m.Event) {
			if !e.Touch {
				light(-1)
			}
		}),
		m.On("keydown", func(e *m.Event) {
			if e.Command || e.Alt || !p.spaceKey(s, e) {
				return
			}
			e.Consume = true
			if at := slices.Index(s.Drawn, l.Hovered); strings.EqualFold(e.Key, "n") && len(s.Drawn) > 0 {
				light(s.Drawn[(at+1)%len(s.Drawn)])
			}
			p.say(p.spaceReading(s))
		}),
	}
}

// spaceKey reports whether the key is one of weight space's own.
func (p *Page) spaceKey(s *scene.Slice, e *m.Event) bool {
	l, state := p.Lab, &p.theory.weights
	switch way, isArrow := arrows[e.Key]; {
	case isArrow:
		// One step of the grid that the weights snap to, or several.
		k := int(math.Abs(way.Y))
		step := s.T.Scale[k] * math.Pow10(-s.T.Places(k))
		if !e.Shift {
			step *= scene.RoundStep(max(6/step, 1))
		}
		l.Hovered = -1
		p.tryAt(s, s.Pixel(lab.Weights(l.ShownModel())).Plus(step, way))
	case e.Key == "+" || e.Key == "=":
		state.zoom(1)
	case e.Key == "-":
		state.zoom(-1)
	case e.Key == "Escape":
		l.Hovered = -1
		l.EndTrial()
	default:
		return strings.EqualFold(e.Key, "n")
	}
	return true
}

// spaceReading tells the half-space that is pointed at, or else the weights on show.
func (p *Page) spaceReading(s *scene.Slice) string {
	l, model := p.Lab, p.Lab.ShownModel()
	w := writer{model.Exact}
	if i := l.Hovered; i >= 0 && i < s.Model.Data.Len() {
		x, y, side := append(s.Model.Features.Decimals(s.Model.Data.Point(i)), 1), float64(s.Model.Data.Labels[i]), writer{}.sum()
		for k, v := range x[:shownOf(len(x))] {
			side.variable(y*v, weightName(k, len(x)))
		}
		if shownOf(len(x)) < len(x) {
			side.signed(1, "…").signed(y, "b")
		}
		return p.t("weights.needs", i+1, side.String())
	}
	if l.Trying() {
		return p.t("weights.tried", w.vector(model.W[0]), w.number(model.B[0]), len(l.TrialWrong()))
	}
	return p.t("weights.now", w.vector(model.W[0]), w.number(model.B[0]), len(l.Frame.Wrong))
}
