package experiment

import (
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/fault"
)

// MaxTestShare is the most of the data that can be held out.
const MaxTestShare = 0.9

// Check refuses an experiment that is past the limits or has no meaning.
// Field.Set has already checked each setting on its own.
func (e *Experiment) Check() error {
	s := &e.Settings
	if err := e.Data.Check(s.Multiclass != ""); err != nil {
		return err
	}
	for at := range Fields {
		if f := &Fields[at]; !f.Applies(s) && !f.IsDefault(s) {
			other := FieldNamed(f.ruledOutBy(s))
			return fault.New("setting.conflict", f.Name, other.Name, other.Text(s))
		}
	}
	features := sim.CountFeatures(e.Data.Dim, s.Degree)
	if err := sim.CheckSize(e.Data.Len(), features); err != nil {
		return fault.New("setting.degreeTooHigh", s.Degree, err)
	}
	if len(s.W0) > 0 && len(s.W0) != features {
		return fault.New("setting.w0Length", len(s.W0), features)
	}
	for _, check := range []func() error{e.checkTest, e.checkPointNumbers, e.checkRelaxation} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (e *Experiment) checkTest() error {
	switch t := e.Test; {
	case t.Share < 0 || t.Share > MaxTestShare:
		return fault.New("setting.range", "test.share", 0.0, MaxTestShare)
	case t.Fresh < 0 || t.Fresh > sim.MaxPoints:
		return fault.New("setting.wholeRange", "test.fresh", 0, sim.MaxPoints)
	case t.Fresh > 0 && t.Share > 0:
		return fault.New("setting.conflict", "test.fresh", "test.share", t.Share)
	case t.Fresh > 0 && e.Generator.Name == "":
		return fault.New("test.noGenerator")
	}
	return nil
}

func (e *Experiment) checkPointNumbers() error {
	s, n := &e.Settings, e.Data.Len()
	if s.Start > max(n, 1) {
		return fault.New("setting.noSuchPoint", "start", s.Start, n)
	}
	if len(s.Picks) == 0 {
		return nil
	}
	held := e.Held()
	for _, pick := range s.Picks {
		if pick > n {
			return fault.New("setting.noSuchPoint", "picks", pick, n)
		}
		if held != nil && held[pick-1] {
			return fault.New("test.pickHeld", pick)
		}
	}
	return nil
}

// checkRelaxation makes sure of the rule's margin, and of its divisor ‖x‖² + c.
func (e *Experiment) checkRelaxation() error {
	s := &e.Settings
	if s.Rule != sim.Relaxation {
		return nil
	}
	if s.Margin == 0 {
		return fault.New("setting.relaxationMargin")
	}
	if s.Bias == sim.BiasOne {
		return nil
	}
	const tiny = 1e-100
	train, ids := e.Training()
	atOrigin := make([]bool, train.Len())
	for i := range atOrigin {
		atOrigin[i] = s.Kernel.Eval(train.Point(i), train.Point(i)) < tiny
	}
	if i := slices.Index(atOrigin, true); i >= 0 && (s.Bias == sim.BiasNone || !slices.Contains(atOrigin, false)) {
		return fault.New("setting.relaxationDivisor", ids[i]+1)
	}
	return nil
}

// Reconcile puts back to their defaults the settings that an edit has left with
// no meaning, so that the page never has to refuse the edit.
func (e *Experiment) Reconcile() {
	s, n := &e.Settings, e.Data.Len()
	for at := range Fields {
		if f := &Fields[at]; !f.Applies(s) {
			f.Reset(s)
		}
	}
	if len(s.W0) != sim.CountFeatures(e.Data.Dim, s.Degree) {
		s.W0 = nil
	}
	if s.Start > n {
		s.Start = 1
	}
	if e.Generator.Name == "" {
		e.Test.Fresh = 0
	}
	if len(s.Picks) > 0 {
		held := e.Held()
		s.Picks = slices.DeleteFunc(slices.Clone(s.Picks), func(pick int) bool { return pick > n || held != nil && held[pick-1] })
	}
}
