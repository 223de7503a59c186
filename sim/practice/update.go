package practice

import (
	"math"

	"perceptronlab/sim"
)

// kind is what a blank of an update stands for.
type kind int

const (
	weight kind = iota
	bias
	alpha
	step
)

// change is a blank of an update: a value that goes from old to old + by.
type change struct {
	kind    kind
	old, by float64
	// rival says that it belongs to a class that loses. y is the label that goes with an α.
	rival bool
	y     float64
}

// updating is the second part of a question, in the making.
type updating struct {
	*Question
	Part
	changes []change
}

func (u *updating) ask(name string, c change, want float64) {
	c.by = minus(want, c.old)
	u.changes = append(u.changes, c)
	u.Blanks = append(u.Blanks, Blank{Name: name, Want: want, noise: u.noise(math.Abs(c.old) + math.Abs(c.by))})
}

// update asks for the new weights, or for the first few if they are many.
func (q *Question) update() Part {
	u, before, after := &updating{Question: q}, q.Before.Model, q.After.Model
	s, points := before.Settings, q.Update.Points
	rows, shown := []int{0}, before.Features.Len()
	if s.Multiclass != "" {
		rows, shown = append([]int{before.Data.Labels[points[0]] - 1}, q.Update.Rivals[:min(len(q.Update.Rivals), 1)]...), min(shown, 2)
	} else if shown >= mostTerms {
		shown = 3
	}
	u.giveStep(rows[0], shown)
	if s.Rule == sim.Relaxation && len(points) == 1 {
		u.ask("s", change{kind: step}, q.Update.Steps[0])
	}
	for at, row := range rows {
		if before.Alpha == nil {
			name := rowName("w", before, row)
			u.give(cut(name, shown, before), before.W[row][:shown]...)
			for k, old := range before.W[row][:shown] {
				u.ask(name+sub(k), change{kind: weight, old: old, rival: at > 0}, after.W[row][k])
			}
		}
		for _, i := range points[:min(len(points), len(before.Alpha), 3)] {
			u.give("α"+sub(i), before.Alpha[i])
			u.ask("α"+sub(i), change{kind: alpha, old: before.Alpha[i], y: label(before, i)}, after.Alpha[i])
		}
		if name := rowName("b", before, row); s.Bias != sim.BiasNone {
			u.give(name, before.B[row])
			u.ask(name, change{kind: bias, old: before.B[row], rival: at > 0}, after.B[row])
		}
	}
	u.expectSlips()
	return u.Part
}

// cut names a vector of which only the first few components are shown.
func cut(name string, shown int, model *sim.Model) string {
	if shown < model.Features.Len() {
		return name + "[1…" + string(rune('0'+shown)) + "]"
	}
	return name
}

// giveStep gives what the update adds: its points, or their sum if they are many.
func (u *updating) giveStep(row, shown int) {
	before, after := u.Before.Model, u.After.Model
	s, points, steps := before.Settings, u.Update.Points, u.Update.Steps
	relaxed, primal := s.Rule == sim.Relaxation, before.Alpha == nil
	if !relaxed || len(points) == 1 {
		u.give("η", s.Rate)
	}
	if s.Schedule == sim.Inverse {
		u.give("k", float64(u.After.Updates))
	}
	if s.Bias == sim.BiasR2 {
		u.give("R²", u.After.R2)
	}
	if len(points) > 1 && (len(points) > mostListed || s.Multiclass != "" || relaxed) {
		name, scale := "Σ y", steps[0]
		if relaxed {
			name, scale = "Σ s y", 1
		} else if s.Multiclass != "" {
			name = "Σ ±"
		}
		if primal {
			total := make([]float64, shown)
			for k := range total {
				total[k] = tidy(minus(after.W[row][k], before.W[row][k]) / scale)
			}
			u.give(cut(name+" x", shown, before), total...)
		}
		for at := 0; relaxed && !primal && at < min(len(points), 3); at++ {
			u.give("s"+sub(points[at]), steps[at])
		}
		if u.After.C != 0 {
			u.give(name+map[bool]string{true: "1"}[s.Multiclass != ""], tidy(minus(after.B[row], before.B[row])/scale/u.After.C))
		}
		return
	}
	for _, i := range points {
		name := ""
		if len(points) > 1 {
			name = sub(i)
		}
		if primal {
			u.give(cut("x"+name, shown, before), features(before, i)[:shown]...)
		}
		if s.Multiclass == "" {
			u.give("y"+name, label(before, i))
		}
	}
	if i := points[0]; relaxed {
		u.giveMargin(s)
		u.give("f", u.judge(i).scores[0])
		u.give("‖x‖²", before.Gram(i, i))
	}
}

// expectSlips describes each common error by what it multiplies each change by.
func (u *updating) expectSlips() {
	expect := func(cause Cause, applies func(change) bool, factor float64) {
		u.expect(cause, func(at int) float64 {
			c := u.changes[at]
			if applies(c) {
				return minus(c.old, -tidy(c.by*factor))
			}
			return u.Blanks[at].Want
		})
	}
	all := func(change) bool { return true }
	isBias := func(c change) bool { return c.kind == bias }
	model, points := u.Before.Model, u.Update.Points
	s := model.Settings
	expect("unchanged", all, 0)
	expect("bias", isBias, 0)
	expect("rival", func(c change) bool { return c.rival }, 0)
	expect("alphaSign", func(c change) bool { return c.kind == alpha && c.y < 0 }, -1)
	expect("sign", func(c change) bool { return c.kind <= bias }, -1)
	expect("sign", func(c change) bool { return c.kind != step }, -1)
	expect("sign", func(c change) bool { return c.kind == weight }, -1)
	expect("biasSign", isBias, -1)
	expect("rate", all, 1/s.Rate)
	expect("rate", isBias, 1/s.Rate)
	if s.Bias == sim.BiasR2 && u.After.C != 0 {
		expect("r2", isBias, 1/u.After.C)
	}
	if s.Schedule == sim.Inverse {
		expect("schedule", all, float64(u.After.Updates))
	}
	if len(points) > 1 {
		expect("mean", all, 1/float64(len(points)))
	} else if norm2 := model.Gram(points[0], points[0]); s.Rule == sim.Relaxation && norm2 > 0 {
		expect("divisor", all, (norm2+u.After.C)/norm2)
	}
	u.expect("oldDropped", func(at int) float64 { return u.changes[at].by })
}
