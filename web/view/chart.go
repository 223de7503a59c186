package view

import (
	"math"
	"sort"
	"strconv"
	"unicode/utf8"

	m "perceptronlab/markup"
	"perceptronlab/render/scene"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

// chartState is shared by the charts, so that pointing at one reads them all.
type chartState struct {
	// pointed is the update under the pointer, if pointing.
	pointed  int
	pointing bool
	// otherReach flips how far the proof's picture reaches, and tableOpen shows the numbers.
	otherReach, tableOpen bool
}

// chart plots values against the number of the update.
type chart struct {
	id, title string
	height    float64
	// reach is the update at the right edge.
	reach  float64
	curves []curve
	// read tells a sample's values.
	read func(lab.Sample) string
}

// curve is a line of a chart: a value of each sample, or else a function of k.
type curve struct {
	class, name string
	of          func(lab.Sample) float64
	limit       func(k float64) float64
}

// A chart's width, and the room around its plot, in the units of its viewBox.
const (
	chartWidth, chartLeft, chartTop, chartFoot = 376.0, 44.0, 8.0, 16.0
	chartSpan                                  = chartWidth - chartLeft - 5
)

func chartText(x, y float64, anchor, words string) *m.Node {
	return m.El("text", m.Num("x", x), m.Num("y", y), m.A("text-anchor", anchor), words)
}

func chartFrame(height float64, parts ...any) *m.Node {
	return m.El("svg", m.Class("chart"), m.A("viewBox", "0 0 "+m.Length(chartWidth)+" "+m.Length(height)), parts)
}

func segmentLine(class string, from, to scene.Point) *m.Node {
	return m.El("line", m.Class(class), m.Num("x1", from.X), m.Num("y1", from.Y), m.Num("x2", to.X), m.Num("y2", to.Y))
}

// valueTicks returns a few round values from 0 to the top of a chart, whole ones if that is whole.
func valueTicks(top float64) []float64 {
	if top == math.Trunc(top) {
		return scene.Ticks(0, top, max(top/4, 1))
	}
	return scene.Ticks(0, top, top/4)
}

// valueRule is a level line across a chart, with its value.
func valueRule(y, value float64) []*m.Node {
	return []*m.Node{
		segmentLine("rule", scene.Point{X: chartLeft, Y: y}, scene.Point{X: chartLeft + chartSpan, Y: y}),
		chartText(chartLeft-5, y+3.5, "end", compact(value, 3)),
	}
}

// footTicks labels a chart's horizontal axis.
func footTicks(low, high, leastGap, y float64, text func(float64) string) (labels []*m.Node) {
	width := 7 * float64(utf8.RuneCountInString(text(num.Round(high, 2)))+3)
	for _, v := range scene.Ticks(low, high, max((high-low)*max(width, 45)/chartWidth, leastGap)) {
		x, anchor := chartLeft+chartSpan*(v-low)/(high-low), "middle"
		if x+3.5*float64(utf8.RuneCountInString(text(v))) > chartWidth {
			anchor = "end"
		}
		labels = append(labels, chartText(x, y, anchor, text(v)))
	}
	return labels
}

func countText(v float64) string {
	if v >= 1e9 {
		return compact(v, 3)
	}
	return num.Count(int(v))
}

// points returns a curve as updates and values.
func (c *curve) points(samples []lab.Sample, reach float64) (points []scene.Point) {
	const steps = 40
	for k := 0.0; c.of == nil && k <= steps; k++ {
		// A square root bends most near 0.
		x := reach * k * k / steps / steps
		points = append(points, scene.Point{X: x, Y: c.limit(x)})
	}
	for at := 0; c.of != nil && at < len(samples); at++ {
		points = append(points, scene.Point{X: float64(samples[at].Update), Y: c.of(samples[at])})
	}
	return points
}

func (c *chart) picture(samples []lab.Sample, now int, read lab.Sample) *m.Node {
	top, lines := 0.0, make([][]scene.Point, len(c.curves))
	for at := range c.curves {
		lines[at] = c.curves[at].points(samples, c.reach)
		for _, point := range lines[at] {
			if point.Y > top {
				top = min(point.Y, 1e300)
			}
		}
	}
	if top < 1e-200 {
		top = 1
	}
	base := c.height - chartFoot
	pixel := func(x, y float64) scene.Point {
		if !(y > 0) {
			y = 0
		}
		return scene.Point{X: chartLeft + chartSpan*min(x/c.reach, 1), Y: base - (base-chartTop)*min(y/top, 1)}
	}
	svg, labels := chartFrame(c.height, m.A("aria-hidden", "true")), footTicks(0, c.reach, 1, c.height-3, countText)
	for _, v := range valueTicks(top) {
		svg.Add(valueRule(pixel(0, v).Y, v))
	}
	svg.Add(segmentLine("now", pixel(float64(now), 0), pixel(float64(now), top)))
	for at, curve := range c.curves {
		var path []byte
		for _, point := range lines[at] {
			p := pixel(point.X, point.Y)
			path = append(path, m.Length(p.X)+","+m.Length(p.Y)+" "...)
		}
		if svg.Add(m.El("polyline", m.Class("curve "+curve.class), m.A("points", string(path)))); curve.of != nil {
			dot := pixel(float64(read.Update), curve.of(read))
			svg.Add(m.El("circle", m.Class("dot "+curve.class), m.Num("cx", dot.X), m.Num("cy", dot.Y), m.Num("r", 3)))
		}
	}
	return svg.Add(labels)
}

// drawChart makes the chart a slider over the samples: pointing reads one, and a click or a key goes there.
func (p *Page) drawChart(c chart, samples []lab.Sample) []any {
	l, state, last := p.Lab, &p.theory.charts, len(samples)-1
	upTo := func(update int) int {
		return max(sort.Search(len(samples), func(at int) bool { return samples[at].Update > update })-1, 0)
	}
	under := func(e *m.Event) int {
		k := min((e.X/max(e.Width, 1)*chartWidth-chartLeft)/chartSpan*c.reach, float64(samples[last].Update))
		at := upTo(int(k))
		if at < last && 2*k > float64(samples[at].Update+samples[at+1].Update) {
			at++
		}
		return samples[at].Update
	}
	current := samples[upTo(l.Frame.Updates)]
	read := current
	if state.pointing {
		read = samples[upTo(state.pointed)]
	}
	legend := m.El("p", m.Class("legend help"))
	for _, curve := range c.curves {
		legend.Add(m.El("span", m.El("i", m.Class("key "+curve.class)), curve.name), " ")
	}
	slider := m.El("div", m.ID(c.id), m.Class("course"), m.A("role", "slider"), m.A("tabindex", "0"), m.A("aria-label", c.title),
		m.A("aria-valuemin", "0"), m.A("aria-valuemax", strconv.Itoa(samples[last].Update)), m.A("aria-valuenow", strconv.Itoa(current.Update)),
		m.A("aria-valuetext", c.read(current)),
		m.On("pointermove", func(e *m.Event) {
			e.Unchanged = e.Touch || state.pointing && state.pointed == under(e)
			state.pointed, state.pointing = under(e), !e.Touch
		}),
		m.On("pointerleave", func(*m.Event) { state.pointing = false }),
		m.On("click", func(e *m.Event) { l.Seek(lab.ByUpdate, under(e)) }),
		m.On("keydown", func(e *m.Event) {
			at := upTo(l.Position(lab.ByUpdate))
			moves := map[string]int{"ArrowLeft": -1, "ArrowDown": -1, "ArrowRight": 1, "ArrowUp": 1, "PageDown": -10, "PageUp": 10, "Home": -last, "End": last}
			if move, ok := moves[e.Key]; ok {
				l.Seek(lab.ByUpdate, samples[min(max(at+move, 0), last)].Update)
				state.pointing, e.Consume = false, true
			}
		}),
		c.picture(samples, l.Frame.Updates, read))
	return []any{heading(c.title), m.El("p", m.ID(c.id+"-reading"), m.Class("reading"), c.read(read)), slider, m.If(len(c.curves) > 1, legend)}
}
