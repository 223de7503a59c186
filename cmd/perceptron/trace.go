package main

import (
	"cmp"
	"encoding/json"

	"perceptronlab/sim"
	"perceptronlab/sim/job"
)

// traceRow is one update in JSON. Step and Steps are what the dual adds to α.
type traceRow struct {
	Point   int         `json:"point,omitzero"`
	Points  []int       `json:"points,omitzero"`
	Step    *float64    `json:"step,omitzero"`
	Steps   []float64   `json:"steps,omitzero"`
	W       []float64   `json:"w,omitzero"`
	B       *float64    `json:"b,omitzero"`
	Weights [][]float64 `json:"weights,omitzero"`
}

func newTraceRow(u *sim.Update, s *sim.Settings) traceRow {
	var row traceRow
	row.W, row.B, row.Weights = u.After.Published()
	if s.Order == sim.Batch {
		row.Points, row.Steps = numbered(u.Points), u.Steps
	} else {
		row.Point, row.Step = u.Points[0]+1, &u.Steps[0]
	}
	if s.Form != sim.Dual {
		row.Step, row.Steps = nil, nil
	}
	return row
}

// printTraceJSON writes the result with its two long lists, replaying the run
// once for each, so that neither is ever held in memory.
func (a *app) printTraceJSON(result trainResult, run *sim.Run) error {
	head, err := json.Marshal(result)
	if err != nil {
		return err
	}
	a.printf(`%s,"perPass":[`, head[:len(head)-1])
	player, pace := run.NewPlayer(), a.progress.pace
	last, ok := player.Place(sim.AfterCheck(len(run.Settings().Picks)), pace)
	for pass, separator := 1, ""; ok && pass <= result.Passes; pass, separator = pass+1, "," {
		before := last.Updates
		if last, ok = player.Place(sim.AfterPass(pass), pace); ok {
			a.printf("%s%d", separator, last.Updates-before)
		}
	}
	if !ok {
		return job.ErrStopped
	}
	a.printf(`],"trace":[`)
	separator := "\n"
	ok = player.Trace(1, pace, func(u *sim.Update) bool {
		var row []byte
		if row, err = json.Marshal(newTraceRow(u, run.Settings())); err == nil {
			_, err = a.stdout.WriteString(separator + string(row))
		}
		separator = ",\n"
		return err == nil
	})
	if !ok || err != nil {
		return cmp.Or(err, job.ErrStopped)
	}
	a.printf("\n]}\n")
	return nil
}
