package lab

import (
	"slices"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
)

// MostPins is the number of runs that can be pinned.
const MostPins = 3

// Pin is a set of settings that is run on the lab's points, whatever they become.
type Pin struct {
	Settings sim.Settings
	// End is the last moment of its run, and Tally the test of its answer. While
	// Working they are those for earlier points, or End is nil.
	End   *sim.Frame
	Tally Tally
	// Err says why the settings have no meaning for these points.
	Err error

	// on is the experiment that run belongs to, and done says that it has been dealt with.
	on   experiment.Experiment
	run  *sim.Run
	done bool
	chore
}

// Working reports whether the pin's run is under way, and how many updates it has made.
func (p *Pin) Working() (updates int, working bool) {
	if p.done {
		return 0, false
	}
	place, _ := p.run.Solved()
	return place.Updates, true
}

// Pins returns the pinned runs, and brings them up to date with the points.
func (l *Lab) Pins() []*Pin {
	for _, p := range l.pins {
		same := sameSlice(p.on.Data.X, l.Data.X) && sameSlice(p.on.Data.Labels, l.Data.Labels) && p.on.Test == l.Test
		if !same || !p.done && p.job.Done() {
			p.begin(l)
		}
	}
	return l.pins
}

func (p *Pin) begin(l *Lab) {
	p.abandon()
	p.on = l.Experiment
	e := l.Experiment
	if e.Settings = p.Settings; (p.Settings.Multiclass == "") != (l.Settings.Multiclass == "") {
		e.Relabel()
	}
	e.Reconcile()
	if p.Err, p.done = e.Check(), false; p.Err != nil {
		p.End, p.done = nil, true
		return
	}
	p.run = e.NewRun()
	p.start(l, func(pace job.Pace) {
		if end := p.run.Result(pace); end != nil {
			if t := tally(end.Answer, e.Testing(), pace); pace() {
				p.End, p.Tally, p.done = end, t, true
			}
		}
	})
}

// CanPin reports whether there is room for the present settings, and they are not pinned yet.
func (l *Lab) CanPin() bool {
	return len(l.pins) < MostPins && !slices.ContainsFunc(l.pins, func(p *Pin) bool { return pinText(&p.Settings) == pinText(&l.Settings) })
}

// Pin pins the present settings, if CanPin.
func (l *Lab) Pin() {
	if l.CanPin() {
		l.pins = append(l.pins, &Pin{Settings: l.Settings})
	}
}

// Unpin drops a pin, and stops its run.
func (l *Lab) Unpin(pin *Pin) {
	pin.abandon()
	l.pins = slices.DeleteFunc(slices.Clone(l.pins), func(p *Pin) bool { return p == pin })
}

// UsePin makes a pin's settings the lab's own.
func (l *Lab) UsePin(pin *Pin) (dropped []string, err error) {
	return l.Edit("", func(e *experiment.Experiment) error {
		e.Settings = pin.Settings
		e.Relabel()
		return nil
	})
}

// pinText writes settings as form:primal~order:batch. The form is always
// there, since an address has no empty values.
func pinText(s *sim.Settings) string {
	var pairs []string
	for _, f := range experiment.Fields {
		if f.Name == "form" || !f.IsDefault(s) {
			pairs = append(pairs, f.Name+":"+f.Text(s))
		}
	}
	return strings.Join(pairs, "~")
}

func readPin(text string) (s sim.Settings, ok bool) {
	s = sim.Defaults()
	for pair := range strings.SplitSeq(text, "~") {
		name, value, _ := strings.Cut(pair, ":")
		if f := experiment.FieldNamed(name); f == nil || f.Set(&s, value) != nil {
			return s, false
		}
	}
	return s, !slices.ContainsFunc(experiment.Fields, func(f experiment.Field) bool { return !f.Applies(&s) && !f.IsDefault(&s) })
}

func (l *Lab) theoryParams() (params experiment.Params) {
	for _, p := range l.pins {
		params = params.With("pin", pinText(&p.Settings))
	}
	return params
}

func (l *Lab) readTheoryParams(params experiment.Params) (problem error) {
	for _, pair := range params {
		if pair[0] != "pin" {
			continue
		}
		if s, ok := readPin(pair[1]); ok && len(l.pins) < MostPins {
			l.pins = append(l.pins, &Pin{Settings: s})
		} else {
			problem = fault.New("link.badValue", "pin", fault.Excerpt(pair[1]))
		}
	}
	return problem
}
