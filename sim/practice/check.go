package practice

import (
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/num"
)

// What a student is asked to do by hand: a sum of mostTerms products, the
// scores of mostScores classes, and a batch of mostListed points.
const mostTerms, mostScores, mostListed = 6, 4, 6

func sub(i int) string { return num.Subscript(i + 1) }

// rowName names a row's w, b or f, with its class's number if there are several rows.
func rowName(symbol string, model *sim.Model, row int) string {
	if len(model.B) > 1 {
		return symbol + sub(row)
	}
	return symbol
}

func features(model *sim.Model, i int) []float64 { return model.Features.Decimals(model.Data.Point(i)) }

func label(model *sim.Model, i int) float64 { return float64(model.Data.Labels[i]) }

func yes(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}

// tidy takes off the rounding that a slip's or a given's own arithmetic has added.
func tidy(v float64) float64 { return num.Round(v, 12) }

func minus(a, b float64) float64 { return num.Affine([]float64{a, b}, []float64{1, -1}, 0) }

// judged is a point under the weights before a check.
type judged struct {
	scores  []float64
	lead    float64
	mistake bool
}

func (q *Question) judge(i int) (j judged) {
	model := q.Before.Model
	j.scores, _ = model.Probe(model.Data.Point(i))
	for row, f := range j.scores {
		switch {
		case !model.Exact:
		case model.W != nil:
			j.scores[row] = num.Affine(model.W[row], features(model, i), model.B[row])
		default:
			// An exact kernel score is a short decimal, but it was summed in float64.
			j.scores[row] = minus(tidy(f-model.B[0]), -model.B[0])
		}
	}
	j.lead = sim.Lead(j.scores, model.Data.Labels[i])
	// The trainer has the last word, where it has spoken.
	switch margin := model.Settings.Margin; {
	case q.After.Checked == i || model.Settings.Order == sim.Batch && q.After.Passes > 0:
		j.mistake = q.Update != nil && slices.Contains(q.Update.Points, i)
	case margin > 0:
		j.mistake = j.lead <= margin
	default:
		j.mistake = slices.Contains(q.Before.Wrong, i)
	}
	return j
}

// misjudging is a wrong way to tell whether a point is a mistake.
type misjudging struct {
	cause   Cause
	mistake func(judged) bool
}

func (q *Question) misjudgings() []misjudging {
	s, tie := q.Before.Model.Settings, Cause("strict")
	if s.Margin == 0 && s.Tie != sim.TieMistake || s.Multiclass == sim.Argmax {
		tie = "tie"
	}
	list := []misjudging{
		{tie, func(j judged) bool { return j.mistake != (j.lead == s.Margin) }},
		{"margin", func(j judged) bool { return j.mistake && j.lead <= 0 }},
	}
	if s.Multiclass != "" {
		return append(list, misjudging{"highest", func(j judged) bool { return !j.mistake }})
	}
	return append(list,
		misjudging{"label", func(j judged) bool { return j.scores[0] <= s.Margin }},
		misjudging{"reversedTest", func(j judged) bool { return !j.mistake }})
}

func (p *Part) giveMargin(s *sim.Settings) {
	if s.Margin > 0 {
		p.give("m", s.Margin)
	}
}

// checkOne asks for a point's scores, and whether it is a mistake.
func (q *Question) checkOne() (p Part) {
	model, i, j := q.Before.Model, q.Point, q.judge(q.Point)
	if len(model.B) == 1 {
		p.give("y", label(model, i))
	}
	if x := features(model, i); model.Alpha == nil && len(x) <= mostTerms && len(model.B) <= mostScores {
		p.give("x", x...)
	}
	unsigned := math.NaN()
	for row, f := range j.scores {
		name, b := rowName("f", model, row), model.B[row]
		size := math.Abs(f) + math.Abs(b)
		switch {
		case len(model.B) > mostScores:
			p.give(name, f)
			continue
		case model.Alpha != nil:
			unsigned, size = p.giveDualTerms(model, i, minus(f, b))
		case len(model.W[row]) > mostTerms:
			p.give(rowName("w", model, row)+"·x", minus(f, b))
		default:
			p.give(rowName("w", model, row), model.W[row]...)
			for k, x := range features(model, i) {
				size += math.Abs(x * model.W[row][k])
			}
		}
		p.give(rowName("b", model, row), b)
		p.Blanks = append(p.Blanks, Blank{Name: name, Want: f, noise: q.noise(size + math.Abs(b))})
	}
	p.giveMargin(model.Settings)
	verdict := len(p.Blanks)
	p.Blanks = append(p.Blanks, Blank{Point: i, Want: yes(j.mistake)})

	expect := func(cause Cause, mistake float64, score func(f, b float64) float64) {
		p.expect(cause, func(at int) float64 {
			if at == verdict {
				return mistake
			}
			return score(j.scores[at], model.B[at])
		})
	}
	for _, way := range q.misjudgings() {
		expect(way.cause, yes(way.mistake(j)), func(f, _ float64) float64 { return f })
	}
	either := math.NaN()
	expect("scoreBias", either, minus)
	expect("scoreSign", either, func(f, _ float64) float64 { return -f })
	expect("scoreBiasSign", either, func(f, b float64) float64 { return minus(f, 2*b) })
	if !math.IsNaN(unsigned) {
		expect("scoreLabels", either, func(_, b float64) float64 { return unsigned + b })
	}
	return p
}

// giveDualTerms gives the terms of Σ αⱼ yⱼ Gⱼᵢ, or their total if they are many.
// It returns their sum without the labels, or NaN, and the size of the sum.
func (p *Part) giveDualTerms(model *sim.Model, i int, total float64) (unsigned, size float64) {
	var points []int
	for j, alpha := range model.Alpha {
		if alpha != 0 || len(model.Alpha) <= mostTerms {
			points = append(points, j)
		}
	}
	if len(points) == 0 || len(points) > mostTerms {
		p.give("Σ αⱼ yⱼ Gⱼ"+sub(i), total)
		return math.NaN(), math.Abs(total)
	}
	var alphas, labels, products []float64
	for _, j := range points {
		g := model.Gram(j, i)
		alphas, labels, products = append(alphas, model.Alpha[j]), append(labels, label(model, j)), append(products, g)
		unsigned, size = unsigned+model.Alpha[j]*g, size+math.Abs(model.Alpha[j]*g)
	}
	p.give("αⱼ", alphas...)
	p.give("yⱼ", labels...)
	p.give("Gⱼ"+sub(i), products...)
	return unsigned, size
}

// checkAll asks which of a few points are mistakes.
func (q *Question) checkAll(points []int) (p Part) {
	model := q.Before.Model
	if model.W != nil {
		p.give("w", model.W[0]...)
	}
	p.give("b", model.B[0])
	p.giveMargin(model.Settings)
	all := make([]judged, len(points))
	for at, i := range points {
		if all[at] = q.judge(i); model.W != nil {
			p.give("x"+sub(i), features(model, i)...)
		} else {
			p.give("Σ αⱼ yⱼ Gⱼ"+sub(i), minus(all[at].scores[0], model.B[0]))
		}
		p.Blanks = append(p.Blanks, Blank{Point: i, Want: yes(all[at].mistake)})
	}
	for _, way := range q.misjudgings() {
		p.expect(way.cause, func(at int) float64 { return yes(way.mistake(all[at])) })
	}
	p.expect("scoreBias", func(at int) float64 {
		return yes(label(model, points[at])*minus(all[at].scores[0], model.B[0]) <= model.Settings.Margin)
	})
	return p
}
