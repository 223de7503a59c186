package view

import (
	"math"
	"math/rand/v2"

	m "perceptronlab/markup"
	"perceptronlab/render/scene"
	"perceptronlab/sim/lab"
)

// gestureKind is what a press on the plot has turned out to be.
type gestureKind int

const (
	idle gestureKind = iota
	// pressed may yet be a click, a drag of a point or a pan.
	pressed
	dragging
	panning
	pinching
	spraying
	erasing
	probing
	aiming
)

// gesture follows the pointers on the plot.
type gesture struct {
	kind gestureKind
	// pointers holds where each pressed pointer now is.
	pointers map[int]scene.Point
	// from is where the press began, and at where the pointer last was.
	from, at scene.Point
	// hovering says that a mouse is over the plot, and overPoint that it could drag one.
	hovering, overPoint bool
	// point is the one under the press, or -1, and grip leads from the pointer to it.
	point int
	grip  scene.Point
	// handles are those of the starting line, and moving marks the ones that follow the pointer.
	handles [2]scene.Point
	moving  [2]bool
	// owed is the part of a sprayed point not yet placed.
	owed   float64
	random rand.PCG
}

const (
	zoomStep    = 1.5
	brushRadius = 28
	eraseRadius = 9
)

// slack returns how far a pointer may wander and still click, and how far from a mark it may grab.
func slack(e *m.Event) float64 {
	if e.Touch {
		return 10
	}
	return 4
}

func (p *Page) pointerHandlers() []any {
	g := &p.gesture
	return []any{
		m.On("pointerdown", p.onPress), m.On("pointermove", p.onMove), m.On("pointerup", p.onRelease),
		m.On("pointercancel", func(e *m.Event) { p.endGesture(e.Pointer) }),
		m.On("pointerleave", func(*m.Event) { g.hovering = false }),
		m.On("wheel", func(e *m.Event) {
			// In a course page the wheel alone scrolls that page.
			if e.Consume = !p.Embedded || e.Command; e.Consume {
				p.zoom(scene.Point{X: e.X, Y: e.Y}, math.Exp(-min(max(e.Wheel, -150), 150)/400))
			}
		}),
		// So does a swipe, unless it has taken hold of something. A tap is never cancelled by this.
		m.On("touchmove", func(e *m.Event) {
			e.Consume = g.kind != pressed && g.kind != panning || g.kind == pressed && g.point >= 0
		}),
	}
}

func (p *Page) onPress(e *m.Event) {
	g, at := &p.gesture, scene.Point{X: e.X, Y: e.Y}
	if e.Buttons&2 != 0 {
		return
	}
	if g.kind == idle || !e.Touch {
		g.pointers = map[int]scene.Point{}
	}
	g.pointers[e.Pointer], e.Capture, p.keys.active = at, true, false
	if len(g.pointers) > 1 {
		p.Lab.EndGesture()
		g.kind = pinching
		return
	}
	g.kind, g.from, g.at, g.point = pressed, at, at, -1
	switch tool := p.tool(); {
	case e.Buttons&4 != 0 || e.Alt:
		g.kind, e.Consume = panning, true
	case tool == lab.Spray:
		g.kind = spraying
		p.spray(at, 4)
	case tool == lab.Erase:
		g.kind = erasing
		p.erase(at, slack(e), false)
	case tool == lab.Probe:
		g.kind = probing
		p.probe(at)
	case tool == lab.StartLine:
		g.kind, g.handles, g.moving = aiming, p.Plot.StartHandles(), [2]bool{true, true}
		for k, handle := range g.handles {
			g.moving[1-k] = g.moving[1-k] && at.To(handle).Length() > 14+slack(e)
		}
	case tool == lab.Place:
		if g.point = p.pointAt(at, slack(e)); g.point >= 0 {
			g.grip = at.To(p.Plot.PixelOf(g.point))
		}
	}
}

func (p *Page) onMove(e *m.Event) {
	g, at := &p.gesture, scene.Point{X: e.X, Y: e.Y}
	last, held := g.pointers[e.Pointer]
	// A release can go unheard, as when a system dialog takes the mouse.
	if !held || g.kind == idle || e.Buttons == 0 {
		if held {
			p.endGesture(e.Pointer)
		}
		p.hover(e, at)
		return
	}
	if g.kind == pressed {
		if g.from.To(at).Length() <= slack(e) {
			return
		}
		if g.kind = panning; g.point >= 0 {
			g.kind = dragging
		}
	}
	g.pointers[e.Pointer], g.at = at, at
	switch g.kind {
	case dragging:
		p.moveTo(g.point, at.Plus(1, g.grip))
	case panning:
		p.moveView(last, at, 1)
	case pinching:
		for id, other := range g.pointers {
			if id != e.Pointer && len(g.pointers) == 2 {
				before, after := other.To(last), other.To(at)
				p.moveView(other.Plus(0.5, before), other.Plus(0.5, after), max(after.Length(), 20)/max(before.Length(), 20))
			}
		}
	case erasing:
		if g.from.To(at).Length() > slack(e) {
			p.erase(at, eraseRadius, true)
		}
	case probing:
		p.probe(at)
	case aiming:
		for k := range g.handles {
			if g.moving[k] {
				g.handles[k] = g.handles[k].Plus(1, last.To(at))
			}
		}
		p.aim(g.handles)
	}
}

// hover redraws only if something follows the pointer, so that a paused page rests under a moving mouse.
func (p *Page) hover(e *m.Event, at scene.Point) {
	g, tool := &p.gesture, p.tool()
	g.at, g.hovering = at, !e.Touch
	if tool == lab.Probe && !e.Touch {
		p.probe(at)
		return
	}
	was := g.overPoint
	g.overPoint = tool != lab.Spray && p.Lab.Data.Len() <= 5000 && p.pointAt(at, slack(e)) >= 0
	e.Unchanged = was == g.overPoint && tool != lab.Spray
}

func (p *Page) onRelease(e *m.Event) {
	g := &p.gesture
	if _, held := g.pointers[e.Pointer]; held && g.kind == pressed {
		p.click(g.from, slack(e), e.Shift)
	}
	p.endGesture(e.Pointer)
}

func (p *Page) endGesture(pointer int) {
	g := &p.gesture
	if delete(g.pointers, pointer); len(g.pointers) == 0 {
		g.kind = idle
		p.Lab.EndGesture()
	}
}

func (p *Page) keepSpraying(seconds float64) {
	const perSecond = 60
	if g := &p.gesture; g.kind == spraying {
		var count float64
		count, g.owed = math.Modf(g.owed + perSecond*seconds)
		p.spray(g.at, int(count))
	}
}

// pointerLook names the mouse cursor, for the style sheet.
func (p *Page) pointerLook() string {
	switch g, tool := &p.gesture, p.tool(); {
	case g.kind == dragging || g.kind == panning || g.kind == aiming:
		return "grabbing"
	case tool == "" || tool == lab.StartLine || tool == lab.Place && g.overPoint:
		return "grab"
	case g.overPoint && tool != lab.Probe:
		return "pointer"
	}
	return "crosshair"
}

// cursor returns where the plot draws the keyboard's cursor or a brush, and the brush's radius.
func (p *Page) cursor() (*scene.Point, float64) {
	g := &p.gesture
	switch {
	case p.keys.active:
		return new(p.keyPixel()), 0
	case p.tool() == lab.Spray && (g.hovering || g.kind == spraying):
		return &g.at, brushRadius
	}
	return nil, 0
}
