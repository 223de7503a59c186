package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
)

// Frame is one moment of a run, in the units and the numbering of the data.
type Frame struct {
	Place
	Status Status
	// InPass counts the updates of the present pass, or of the one just ended.
	InPass int
	// Arithmetic is the kind really used.
	Arithmetic Arithmetic
	// Trained counts the training points.
	Trained int
	// R2 is R², and C the constant in the update of b.
	R2, C float64

	// Model holds the current weights, and Wrong lists the training points that
	// they get wrong, ignoring the margin. Loss is Jp = Σ −y·f over those
	// points; with c classes, the lead of the best rival stands for −y·f.
	Model *Model
	Wrong []int
	Loss  float64

	// Answer is what Settings.Keep asks for, and Errors counts its wrong points.
	// It is Model itself when the last weights are kept.
	Answer *Model
	Errors int
	// Pocketed is the update that made the pocket weights.
	Pocketed int

	// Checked is the point of the last check, and Scores its scores under
	// Model. Checked is -1 at the start, and if all points were checked at once.
	Checked int
	Scores  []float64
	// Update is the last update, or nil. It was the last check if the two agree on Checks.
	Update *Update
}

// Update is one update of a run.
type Update struct {
	// Place is the moment just after it. Passes is 0 for a pick.
	Place
	// Points are the mistakes that it corrected: one, except in a batch. Steps
	// holds the step size s of each.
	Points []int
	Steps  []float64
	// Rivals are the rows that lost, when one point of c classes was corrected.
	Rivals []int
	After  *Model
	// Before, and the Scores of the first point under it, are nil in a trace.
	Before *Model
	Scores []float64
}

func (t *trainer) frame() *Frame {
	p := t.problem
	f := &Frame{
		Place: t.Place, Status: Running, InPass: t.Updates - t.passStart, Arithmetic: Float64, Trained: p.n, Checked: -1,
		R2: num.Unscale(p.r2, 2*p.featurePlaces), C: num.Unscale(p.c, 2*p.featurePlaces),
		Model: p.model(&t.now, 1), Wrong: p.mistakes(&t.now, 0),
	}
	if p.exact {
		f.Arithmetic = Exact
	}
	for at, i := range f.Wrong {
		f.Loss -= Lead(p.scores(&t.now, i), p.data.Labels[p.id[i]])
		f.Wrong[at] = p.id[i]
	}
	f.Loss = num.Unscale(f.Loss, p.scorePlaces())
	f.Answer, f.Errors = f.Model, len(f.Wrong)
	if answer, divisor := t.answer(); answer != &t.now {
		f.Answer, f.Errors = p.model(answer, divisor), len(p.mistakes(answer, 0))
	}
	if t.pocket != nil {
		f.Pocketed = t.pocket.update
	}
	if t.Checks > 0 && t.checked >= 0 {
		f.Checked, f.Scores = p.id[t.checked], p.trueScores(&t.now, t.checked)
	}
	return f
}

// describeNextUpdate makes the next check, which must be an update. It returns
// nil if pace stopped it.
func (t *trainer) describeNextUpdate(pace job.Pace) *Update {
	before := t.now.clone()
	if !t.advance(AfterUpdate(t.Updates+1), pace) {
		return nil
	}
	model := t.problem.model(&before, 1)
	u := t.lastUpdateMade(slices.Clone(model.Alpha))
	u.Before, u.Scores = model, t.problem.trueScores(&before, t.moves[0].point)
	return u
}

// lastUpdateMade describes the update that the trainer has just made. It takes
// over alpha, the Model.Alpha from before the update, and brings it up to date.
func (t *trainer) lastUpdateMade(alpha []float64) *Update {
	p := t.problem
	u := &Update{Place: t.Place, After: p.model(&weights{w: t.now.w, b: t.now.b}, 1)}
	u.After.Alpha = alpha
	for _, m := range t.moves {
		if alpha != nil {
			alpha[p.id[m.point]] = num.Unscale(t.now.alpha[m.point], p.stepPlaces)
		}
		s := m.sy
		if p.rows == 1 {
			s *= p.y[m.point]
		} else if m.row != p.class[m.point] {
			u.Rivals = append(u.Rivals, m.row)
			continue
		}
		u.Points, u.Steps = append(u.Points, p.id[m.point]), append(u.Steps, num.Unscale(s, p.stepPlaces))
	}
	if len(u.Points) > 1 {
		u.Rivals = nil
	}
	return u
}

func (p *problem) trueScores(v *weights, i int) []float64 {
	return unscaled(p.scores(v, i), p.scorePlaces(), 1)
}

// model returns v/divisor in the units and the numbering of the data.
func (p *problem) model(v *weights, divisor float64) *Model {
	m := &Model{
		B: unscaled(v.b, p.scorePlaces(), divisor), Exact: p.exact && divisor == 1,
		Data: p.data, Settings: p.settings, Features: p.features,
	}
	if p.d > 0 {
		m.W = slices.Collect(slices.Chunk(unscaled(v.w, p.weightPlaces(), divisor), p.d))
	}
	if v.alpha != nil {
		m.Alpha = make([]float64, p.data.Len())
		for i, alpha := range v.alpha {
			if alpha != 0 {
				m.Alpha[p.id[i]] = unscale(alpha, p.stepPlaces, divisor)
			}
		}
	}
	return m
}

func unscaled(values []float64, places int, divisor float64) []float64 {
	out := make([]float64, len(values))
	for k, v := range values {
		out[k] = unscale(v, places, divisor)
	}
	return out
}

// unscale returns v/(divisor·10^places). A single division keeps 0.3/3 at 0.1.
func unscale(v float64, places int, divisor float64) float64 {
	if divisor == 1 {
		return num.Unscale(v, places)
	}
	return v/(divisor*math.Pow10(places)) + 0
}

// Result is a frame as the command line and the page's API give it.
type Result struct {
	Status     Status      `json:"status"`
	Updates    int         `json:"updates"`
	Passes     int         `json:"passes"`
	Errors     int         `json:"errors"`
	W          []float64   `json:"w,omitzero"`
	B          *float64    `json:"b,omitzero"`
	Alpha      []float64   `json:"alpha,omitzero"`
	Weights    [][]float64 `json:"weights,omitzero"`
	Arithmetic Arithmetic  `json:"arithmetic"`
}

// Result returns the run's answer at this moment.
func (f *Frame) Result() Result {
	r := Result{Status: f.Status, Updates: f.Updates, Passes: f.Passes, Errors: f.Errors, Alpha: f.Answer.Alpha, Arithmetic: f.Arithmetic}
	r.W, r.B, r.Weights = f.Answer.Published()
	return r
}

// Published returns the weights as results and traces show them: w and b, or b
// alone with a kernel, or with c classes a row a class with the bias last.
func (m *Model) Published() (w []float64, b *float64, rows [][]float64) {
	if len(m.B) > 1 {
		for row, bias := range m.B {
			rows = append(rows, append(slices.Clip(m.W[row]), bias))
		}
		return nil, nil, rows
	}
	if m.W != nil {
		w = m.W[0]
	}
	return w, &m.B[0], nil
}
