package view

import (
	"math"
	"slices"
	"strconv"
	"strings"

	m "perceptronlab/markup"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

// keyboard is the cursor that stands in for a pointer. Its keys work only while
// the plot has the focus.
type keyboard struct {
	// active says that the cursor is in use, and placed that it has a place on the axes.
	active, placed bool
	place          [2]float64
	// point is the one that the cursor last went to, and holding says that it moves with it.
	point   int
	holding bool
	// presses counts the keys used. After a few, the list of keys gets out of the way.
	presses int
}

func (k *keyboard) showsHelp() bool { return k.active && (k.presses < 6 || k.holding) }

// keyReach is how near the cursor must be to a mark to act on it.
const keyReach = 3

func (p *Page) keyHandlers() []any {
	k := &p.keys
	return []any{
		m.On("keydown", p.onKey),
		// Arriving by Tab shows the cursor, and arriving by a click does not.
		m.On("keyup", func(e *m.Event) { k.active = k.active || e.Key == "Tab" }),
		m.On("blur", func(*m.Event) {
			k.active = false
			p.drop()
		}),
	}
}

func (p *Page) keyHelp() string {
	switch {
	case p.keys.holding:
		return "keys.holding"
	case p.tool() == lab.StartLine:
		return "keys.startLine"
	case p.locked():
		return "keys.locked"
	}
	return "keys.all"
}

// keyPixel returns where the cursor is. One that is out of sight comes back to the middle.
func (p *Page) keyPixel() scene.Point {
	k, t := &p.keys, p.Plot.Transform()
	if !k.placed || !t.Shows(t.Pixel(k.place[0], k.place[1]), 0) {
		k.place, k.placed = t.Snapped(p.middle()), true
	}
	return t.Pixel(k.place[0], k.place[1])
}

// keyPoint returns the point at the cursor, or -1. Of several there, it is the one last gone to.
func (p *Page) keyPoint() int {
	if i := p.keys.point; i < p.Lab.Data.Len() && p.Plot.PixelOf(i).To(p.keyPixel()).Length() < 0.5 {
		return i
	}
	return p.pointAt(p.keyPixel(), keyReach)
}

var arrows = map[string]scene.Point{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}

func (p *Page) onKey(e *m.Event) {
	way, isArrow := arrows[e.Key]
	switch {
	case e.Alt || e.Command && !isArrow:
		return
	case isArrow && e.Command:
		p.moveView(p.middle(), p.middle().Plus(-60, way), 1)
	case isArrow && p.tool() == lab.StartLine:
		p.nudgeLine(way)
	case isArrow:
		p.moveCursor(way, e.Shift)
	case !p.runKey(e.Key) && !p.editKey(strings.ToLower(e.Key), e.Shift):
		return
	}
	e.Consume, p.keys.active = true, true
	p.keys.presses++
}

// projectorKey handles what a speaker needs from anywhere, with a remote's two buttons.
func (p *Page) projectorKey(key string) bool {
	if same, ok := map[string]string{"PageUp": ",", "PageDown": ".", ",": ",", ".": ".", "k": "k"}[key]; ok {
		return p.runKey(same)
	}
	switch {
	case key == "e" && p.examplesButton() != nil:
		p.show(p.examplesDialog)
	case key == "f":
		p.Host.Focus("plot")
		p.keys.active = true
	default:
		return false
	}
	return true
}

// runKey handles the keys that play the run and move the view.
func (p *Page) runKey(key string) bool {
	l := p.Lab
	if p.hidden("transport") && slices.Contains([]string{"k", ",", ".", "End", "Home"}, key) {
		return false
	}
	do, ok := map[string]func(){
		"?": func() { p.keys.presses = -1 },
		"k": p.playOrPause, ",": func() { l.Back(l.Unit) }, ".": func() { l.Step(l.Unit) }, "End": l.Finish, "Home": func() { l.Seek(l.Unit, 0) },
		"+": func() { p.zoom(p.keyPixel(), zoomStep) }, "=": func() { p.zoom(p.keyPixel(), zoomStep) },
		"-": func() { p.zoom(p.keyPixel(), 1/zoomStep) }, "0": l.Fit,
	}[key]
	if ok {
		do()
	}
	return ok
}

func (p *Page) editKey(key string, shift bool) bool {
	l, k := p.Lab, &p.keys
	class, notClass := strconv.Atoi(strings.NewReplacer("g", "1", "y", "2").Replace(key))
	switch i := p.keyPoint(); {
	case k.holding && (key == "enter" || key == " " || key == "m" || key == "escape"):
		p.drop()
		p.say(p.t("speech.dropped", p.describeCursor()))
	case key == "n" && l.Data.Len() > 0:
		p.goToPoint(i, shift)
	case key == "enter" || key == " ":
		p.useAtCursor(i, shift)
	case key == "p" && p.offers(lab.Probe):
		p.probe(p.keyPixel())
		p.say(p.probeText())
	case p.locked():
		return false
	case notClass == nil && class >= 1 && class <= l.ClassCount():
		p.useClass(class - 1)
		p.say(p.t("speech.class", p.className(class-1)))
	case key == "m" && i >= 0 && p.offers(lab.Place):
		k.point, k.holding = i, true
		p.say(p.t("speech.holding", i+1))
	case key == "c" && i >= 0:
		p.recolour(i)
		p.say(p.describeCursor())
	case (key == "delete" || key == "backspace") && i >= 0:
		p.Report(l.RemovePoints("", i))
		p.say(p.t("speech.erased", i+1))
	default:
		return false
	}
	return true
}

func (p *Page) useAtCursor(i int, shift bool) {
	l, before := p.Lab, p.Lab.Data.Len()
	if p.tool() == lab.Choose && i >= 0 {
		p.Report(l.Pick(i))
		return
	}
	p.click(p.keyPixel(), keyReach, shift)
	l.EndGesture()
	if l.Data.Len() > before {
		p.keys.point = l.Data.Len() - 1
	}
	p.say(p.describeCursor())
}

func (p *Page) drop() {
	if p.keys.holding {
		p.keys.holding = false
		p.Lab.EndGesture()
	}
}

// goToPoint moves the cursor to the point after, or before, point i.
func (p *Page) goToPoint(i int, backwards bool) {
	k, n := &p.keys, p.Lab.Data.Len()
	p.drop()
	if k.point = (i + 1) % n; backwards {
		k.point = (max(i, 0) + n - 1) % n
	}
	t := p.Plot.Transform()
	p.putCursor(t.Place(p.Plot.PixelOf(k.point)))
}

// moveCursor takes a round step of 15 to 40 pixels, or with fine set, one of the snapping grid.
func (p *Page) moveCursor(way scene.Point, fine bool) {
	t := p.Plot.Transform()
	p.keyPixel()
	place := p.keys.place
	for axis, sign := range [2]float64{way.X, -way.Y} {
		if sign == 0 || p.Lab.Axes[axis] == lab.NoAxis {
			continue
		}
		step := scene.RoundStep(15 / t.Scale[axis])
		if fine {
			step = math.Pow10(-t.Places(axis))
		}
		// The first step lands on a multiple, so that whole numbers are easy to reach.
		place[axis] = num.Snap(sign*(math.Floor(sign*place[axis]/step+1e-6)+1)*step, t.Places(axis))
	}
	p.putCursor(place)
}

// putCursor pans if it must, to keep the cursor in sight.
func (p *Page) putCursor(place [2]float64) {
	const edge = 12
	k, t := &p.keys, p.Plot.Transform()
	at := t.Pixel(place[0], place[1])
	if inside := (scene.Point{X: min(max(at.X, edge), t.Width-edge), Y: min(max(at.Y, edge), t.Height-edge)}); inside != at {
		p.moveView(at, inside, 1)
	}
	k.place, k.placed = place, true
	if k.holding {
		p.moveTo(k.point, p.keyPixel())
	} else if p.tool() == lab.Probe {
		p.probe(p.keyPixel())
	}
	p.say(p.describeCursor())
}

// nudgeLine turns the starting line with left and right, and slides it with up and down.
func (p *Page) nudgeLine(way scene.Point) {
	ends := p.Plot.StartHandles()
	across := ends[0].To(ends[1]).Unit().Turned()
	p.aim([2]scene.Point{ends[0].Plus(12*(way.Y-way.X), across), ends[1].Plus(12*(way.Y+way.X), across)})
	p.Lab.EndGesture()
	p.say(writer{true}.vector(p.Lab.Settings.W0) + ", " + num.Text(p.Lab.Settings.B0))
}

// describeCursor says where the cursor is, and what is there.
func (p *Page) describeCursor() string {
	l := p.Lab
	if i := p.keyPoint(); i >= 0 {
		return p.t("speech.point", i+1, p.className(sim.ClassOf(l.Data.Labels[i])), writer{true}.vector(l.Data.Point(i)))
	}
	if p.tool() == lab.Probe {
		return p.probeText()
	}
	return writer{false}.vector(p.keys.place[:min(l.Data.Dim, 2)])
}
