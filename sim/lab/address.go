package lab

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/num"
)

// StateParams returns the part of an address that holds the place in the run
// and the view. Whatever is as a link would open anyway is left out.
func (l *Lab) StateParams() experiment.Params {
	var p experiment.Params
	add := func(unusual bool, name, value string) {
		if unusual {
			p = p.With(name, value)
		}
	}
	w := l.Window
	add(!l.AtEnd(), "at", string(l.goal.unit)+":"+strconv.Itoa(l.goal.count))
	add(l.Unit != ByUpdate, "by", string(l.Unit))
	add(l.Speed != 1, "speed", num.Plain(l.Speed))
	add(l.Axes != l.defaultAxes(), "axes", num.List([]int{l.Axes[0] + 1, l.Axes[1] + 1}, ","))
	add(w != l.FittedWindow(), "view", num.List(slices.Concat(w.Low[:], w.High[:]), ","))
	add(l.Stretch, "stretch", "1")
	add(l.Augmented, "notation", "augmented")
	add(l.Probed != nil, "probe", num.List(l.Probed, ","))
	return append(p, l.theoryParams()...)
}

// Open loads e, the experiment of a link, and takes the place and the view from
// the rest of it. A value that cannot be read is passed over, and reported.
func (l *Lab) Open(e experiment.Experiment, params experiment.Params) error {
	preset := cmp.Or(params.Get("preset"), experiment.DefaultPreset)
	if params.Get("e") != "" {
		preset = params.Get("from")
	}
	if _, err := l.presets(preset); err != nil {
		preset = ""
	}
	l.Load(e, preset)
	l.Finish()
	l.Unit, l.Speed, l.Augmented = ByUpdate, 1, false
	var problem error
	for _, name := range []string{"at", "by", "speed", "axes", "view", "stretch", "notation", "probe"} {
		if value := params.Get(name); value != "" && !l.readParam(name, value) {
			problem = fault.New("link.badValue", name, fault.Excerpt(value))
		}
	}
	return cmp.Or(l.readTheoryParams(params), problem)
}

func (l *Lab) readParam(name, value string) bool {
	isUnit := func(unit string) bool { return slices.Contains([]Unit{ByCheck, ByUpdate, ByPass}, Unit(unit)) }
	var v []float64
	for text := range strings.SplitSeq(value, ",") {
		if number, ok := num.Parse(text); ok && max(number, -number) <= 100*sim.MaxValue {
			v = append(v, number)
		}
	}
	switch {
	case name == "at":
		unit, text, named := strings.Cut(value, ":")
		if !named {
			unit, text = string(ByUpdate), value
		}
		count, err := strconv.Atoi(text)
		if err == nil && isUnit(unit) {
			l.Seek(Unit(unit), count)
		}
		return value == "end" || err == nil && isUnit(unit)
	case name == "by" && isUnit(value):
		l.Unit = Unit(value)
	case name == "speed" && len(v) == 1 && slices.Contains(Speeds, v[0]):
		l.Speed = v[0]
	case name == "axes" && len(v) == 2:
		axes := [2]int{int(v[0]) - 1, int(v[1]) - 1}
		l.SetAxes(axes)
		return l.Axes == axes
	case name == "view" && len(v) == 4 && (Window{[2]float64(v), [2]float64(v[2:])}).Valid():
		l.Window = Window{[2]float64(v), [2]float64(v[2:])}
	case name == "stretch" && (value == "0" || value == "1"):
		l.Stretch = value == "1"
	case name == "notation" && (value == "augmented" || value == "wb"):
		l.Augmented = value == "augmented"
	case name == "probe" && len(v) == l.Data.Dim:
		l.Probed = v
	default:
		return false
	}
	return true
}
