package sim

import (
	"math"

	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
)

// Model is a classifier at one moment of a run, in the units of the data.
type Model struct {
	// W holds one row of weights for two classes, or one a class. It is nil
	// with a kernel.
	W [][]float64
	// B holds the bias of each row.
	B []float64
	// Alpha holds α for each point of Data. It is nil in the primal form.
	Alpha []float64

	// Data is the training set. A kernel needs it to score a point.
	Data     Data
	Settings *Settings
	Features Features
	// Exact says that the weights are short decimals, free of rounding.
	Exact bool
}

// Scores returns f(x) for each row.
func (m *Model) Scores(x []float64) []float64 { return m.Scorer()(x) }

// Scorer returns Scores for use on many points. Each call overwrites the result
// of the last.
func (m *Model) Scorer() func(x []float64) []float64 {
	scores := make([]float64, len(m.B))
	if m.W == nil {
		m := m.Compact()
		return func(x []float64) []float64 {
			f := 0.0
			for j, alpha := range m.Alpha {
				f += float64(alpha * float64(m.Data.Labels[j]) * m.Settings.Kernel.Eval(m.Data.Point(j), x))
			}
			scores[0] = f + m.B[0]
			return scores
		}
	}
	var features []float64
	return func(x []float64) []float64 {
		if m.Settings.Degree > 1 {
			features = m.Features.Append(features[:0], x)
			x = features
		}
		for row, w := range m.W {
			scores[row] = Dot(w, x) + m.B[row]
		}
		return scores
	}
}

// Work returns the cost of scoring one point, for a job.Pace's Meter.
func (m *Model) Work() int {
	work := 20 + m.Features.Len()*(len(m.W)+1)
	for _, alpha := range m.Alpha {
		if m.W == nil && alpha != 0 {
			work += m.Data.Dim + 10
		}
	}
	return work
}

// Lead returns how far the score of a label's class is ahead of its best rival.
// With two classes that is y·f.
func Lead(scores []float64, label int) float64 {
	if len(scores) == 1 {
		return float64(label) * scores[0]
	}
	return scores[label-1] - scores[highest(scores, label-1)]
}

// Probe returns the scores of x and the label that they predict, or label 0 if
// x is on a boundary where the settings predict none. If the model is exact, a
// point that is on the boundary by hand is on it here.
func (m *Model) Probe(x []float64) (scores []float64, label int) {
	scores = m.Scores(x)
	return scores, m.settle(scores, x)
}

// settle corrects the scores of x if rounding matters, and returns their label.
func (m *Model) settle(scores, x []float64) int {
	if m.Exact && m.W != nil && m.closeCall(scores, x) {
		features := m.Features.Decimals(x)
		for row, w := range m.W {
			scores[row] = num.Affine(w, features, m.B[row])
		}
	}
	return m.Settings.predict(scores)
}

// closeCall reports whether rounding could have decided the prediction.
func (m *Model) closeCall(scores, x []float64) bool {
	if m.Settings.Degree > 1 {
		x = m.Features.Append(nil, x)
	}
	size := 0.0
	for row, w := range m.W {
		size += math.Abs(m.B[row])
		for k := range w {
			size += math.Abs(w[k] * x[k])
		}
	}
	lead := math.Abs(scores[0])
	if len(scores) > 1 {
		best := highest(scores, -1)
		lead = scores[best] - scores[highest(scores, best)]
	}
	return size > 0 && lead <= 1e-12*size
}

// Decimals returns the features of x as they come out by hand: 0.1² is 0.01.
func (f Features) Decimals(x []float64) []float64 {
	features := f.Append(nil, x)
	for k := f.dim; k < len(features); k++ {
		features[k] = num.Round(features[k], 15)
	}
	return features
}

// Gram returns the inner product of points i and j of Data, in the model's
// features or kernel, as it comes out by hand. It is slow: it is for display.
func (m *Model) Gram(i, j int) float64 {
	u, v, k := m.Data.Point(i), m.Data.Point(j), m.Settings.Kernel
	if k.Type == RBF {
		return k.Eval(u, v)
	}
	base := num.Affine(m.Features.Decimals(u), m.Features.Decimals(v), k.C)
	return num.Round(math.Pow(base, float64(max(k.Degree, 1))), 15)
}

// predict returns the label that the scores stand for, or 0 for none.
func (s *Settings) predict(scores []float64) int {
	if s.Multiclass != "" {
		best := highest(scores, -1)
		if s.Multiclass != Argmax && scores[highest(scores, best)] == scores[best] {
			return 0
		}
		return best + 1
	}
	switch f := scores[0]; {
	case f > 0, f == 0 && s.Tie == TiePositive:
		return Green
	case f < 0, s.Tie == TieNegative:
		return Yellow
	}
	return 0
}

// highest returns the first row with the highest score, leaving out one row.
func highest(scores []float64, except int) int {
	best := -1
	for row, f := range scores {
		if row != except && (best < 0 || f > scores[best]) {
			best = row
		}
	}
	return best
}

// CountErrors returns the number of points that the model gets wrong. It
// reports false if pace stopped it.
func (m *Model) CountErrors(data Data, pace job.Pace) (int, bool) {
	score, work, spend := m.Scorer(), 2*m.Work(), pace.Meter()
	errors := 0
	for i, label := range data.Labels {
		if x := data.Point(i); m.settle(score(x), x) != label {
			errors++
		}
		if !spend(work) {
			return 0, false
		}
	}
	return errors, true
}

// Compact returns the same classifier, holding only the points whose α is not 0.
func (m *Model) Compact() *Model {
	out := *m
	out.Alpha = nil
	var used []int
	for i, alpha := range m.Alpha {
		if alpha != 0 {
			used, out.Alpha = append(used, i), append(out.Alpha, alpha)
		}
	}
	out.Data = m.Data.Select(used)
	return &out
}
