package lab

import (
	"math"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/geometry"
	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
)

// Centred is the points moved so that their mean is at about the origin, and
// the bound with the mean exactly there.
type Centred struct {
	Data  sim.Data
	Bound float64
}

// Uncentred is how the run stood before its points were centred.
type Uncentred struct {
	Verdict *geometry.Verdict
	// Updates is the length of the run, or with All unset, of the part solved.
	Updates int
	All     bool
}

// Centring returns the centred points if they would at least halve the bound,
// and otherwise nil.
func (l *Lab) Centring() *Centred {
	v, fresh := l.Verdict()
	if !fresh || v.Bound == 0 {
		return nil
	}
	e, summary := l.Experiment, l.Summary
	c, fresh := l.centred.Get(l, l.Run, func(pace job.Pace) *Centred {
		training, _ := e.Training()
		if bound, _ := geometry.CentredBound(training, e.Settings, pace); bound > 0 && bound <= v.Bound/2 {
			return &Centred{centre(e.Data, summary, pace), bound}
		}
		return nil
	})
	if !fresh {
		return nil
	}
	return c
}

// centre subtracts a rounded mean, so that short decimals stay short and the run stays exact.
func centre(data sim.Data, s *Summary, pace job.Pace) sim.Data {
	moved := sim.Data{Dim: data.Dim, X: make([]float64, len(data.X)), Labels: data.Labels}
	column := make([]float64, data.Len()+1)
	for k := 0; k < data.Dim && pace(); k++ {
		offset := num.Snap(s.Mean[k], 1-int(math.Floor(math.Log10(s.Spread))))
		for i := range data.Len() {
			column[i] = data.Point(i)[k]
		}
		column[data.Len()] = offset
		places, short := num.Places(column...)
		for i, v := range column[:data.Len()] {
			if v -= offset; short {
				v = num.Snap(v, places)
			}
			moved.Point(i)[k] = v
		}
	}
	return moved
}

// Centre replaces the points with those that Centring gave, and runs to the end.
func (l *Lab) Centre(c *Centred) error {
	before := &Uncentred{}
	before.Verdict, _ = l.Verdict()
	before.Updates, before.All = l.Length(ByUpdate)
	err := l.editPoints("", func(e *experiment.Experiment) { e.Data = c.Data })
	if err == nil {
		l.before, l.Probed = before, nil
		l.Fit()
		l.Finish()
	}
	return err
}

// BeforeCentring returns the run as it was, if the last edit centred the points, or nil.
func (l *Lab) BeforeCentring() *Uncentred { return l.before }
