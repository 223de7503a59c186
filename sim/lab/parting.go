package lab

import (
	"cmp"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/job"
)

// Parting compares the run in exact arithmetic with the run in float64.
type Parting struct {
	// Inexact says that exact arithmetic is out of reach, so that there is nothing to compare.
	Inexact bool
	// Update is the first that the two runs do not share, or 0 if they agree on
	// all the Compared ones.
	Update, Compared int
	// Point is one that the runs judged differently then, or -1. Leads holds its
	// y·f by hand and in float64.
	Point int
	Leads [2]float64
}

// partingWork limits the updates compared, times the numbers that describe each.
const partingWork = 20_000_000

// Parting compares the two arithmetics as far as the run is solved. It returns nil until that is done.
func (l *Lab) Parting() *Parting {
	if l.Stale {
		return nil
	}
	key, e, size := l.courseKey(nil), l.Experiment, 200+l.Frame.Model.Features.Len()
	s := &e.Settings
	// Neither α nor the pocket changes an update, and both cost time.
	if s.Keep = sim.KeepLast; s.Kernel.Type == "" {
		s.Form = sim.Primal
	}
	if s.Kernel.Type != "" || !s.Order.Sweeps() {
		size += l.Data.Len()
	}
	compared := min(key.length, partingWork/size)
	// One more shows whether the other run goes on where this one ends.
	s.MaxUpdates = min(compared+1, cmp.Or(s.MaxUpdates, sim.Never))
	return l.parting.Latest(l, key, func(pace job.Pace) *Parting {
		var players [2]*sim.Player
		var traces [2][]correction
		for k, arithmetic := range []sim.Arithmetic{sim.Exact, sim.Float64} {
			s.Arithmetic = arithmetic
			run := e.NewRun()
			if end := run.Result(pace); end == nil || end.Arithmetic != arithmetic {
				return &Parting{Inexact: true}
			}
			players[k] = run.NewPlayer()
			players[k].Trace(1, pace, func(u *sim.Update) bool {
				traces[k] = append(traces[k], correction{u.Checks, u.Points, u.Rivals})
				return true
			})
		}
		p, shared := &Parting{Compared: compared, Point: -1}, 0
		for shared < min(len(traces[0]), len(traces[1])) && traces[0][shared].equals(traces[1][shared]) {
			shared++
		}
		if shared < max(len(traces[0]), len(traces[1])) {
			p.Update = shared + 1
			p.blame(players, traces, pace)
		}
		return p
	})
}

// correction is what an update did, apart from its numbers.
type correction struct {
	check          int
	points, rivals []int
}

func (c correction) equals(o correction) bool {
	return c.check == o.check && slices.Equal(c.points, o.points) && slices.Equal(c.rivals, o.rivals)
}

// blame looks, among the points that either run corrected at the parting, for
// one that rounding moved across the test for a mistake.
func (p *Parting) blame(players [2]*sim.Player, traces [2][]correction, pace job.Pace) {
	var models [2]*sim.Model
	var suspects []int
	for k, player := range players {
		f := player.Frame(sim.AfterUpdate(p.Update-1), pace)
		// Only explicit weights are scored here exactly as the trainer scores them.
		if f == nil || f.Model.W == nil {
			return
		}
		if models[k] = f.Model; p.Update <= len(traces[k]) {
			suspects = append(suspects, traces[k][p.Update-1].points...)
		}
	}
	for _, i := range suspects {
		for k, m := range models {
			scores, _ := m.Probe(m.Data.Point(i))
			p.Leads[k] = sim.Lead(scores, m.Data.Labels[i])
		}
		if margin := models[0].Settings.Margin; cmp.Compare(p.Leads[0], margin) != cmp.Compare(p.Leads[1], margin) {
			p.Point = i
			return
		}
		if !pace() {
			return
		}
	}
}
