package sim

// This file is the learning rule. Points are counted in sweep order, and
// numbers are in the problem's units (see units.go).

// score returns f(x) = w·x + b for point i, under one row of weights.
func (p *problem) score(v *weights, row, i int) float64 {
	if v.products != nil {
		return v.products[i] + v.b[0]
	}
	return Dot(v.w[row*p.d:(row+1)*p.d], p.point(i)) + v.b[row]
}

// isMistake reports whether point i calls for an update: y·f(x) ≤ margin.
// With no margin, the tie convention decides f(x) = 0.
func (p *problem) isMistake(v *weights, i int, margin float64) bool {
	if p.rows > 1 {
		return p.settings.predict(p.scores(v, i)) != p.class[i]+1
	}
	y := p.y[i]
	yf := y * p.score(v, 0, i)
	if yf == 0 && margin == 0 {
		return y != p.tieLabel
	}
	return yf <= margin
}

// stepSize returns s, the size of the next update's step on point i.
// See Duda, Hart and Stork, Pattern Classification, sections 5.5 and 5.6.
func (t *trainer) stepSize(i int) float64 {
	p := t.problem
	s := p.rate
	if p.inverse {
		s /= float64(t.Updates + 1)
	}
	if p.relaxation {
		s = s * (p.margin - p.y[i]*p.score(&t.now, 0, i)) / (p.norm2(i) + p.c)
	}
	return s
}

// add is the update. With sy = s·y:
//
//	w ← w + s·y·x     b ← b + s·y·c     αᵢ ← αᵢ + s
//
// See Li Hang, Statistical Learning Methods, algorithms 2.1 and 2.2, and for
// c = R², Cristianini and Shawe-Taylor, An Introduction to Support Vector
// Machines, section 2.1.
func (p *problem) add(v *weights, row, i int, sy float64) {
	AddScaled(v.w[row*p.d:(row+1)*p.d], sy, p.point(i))
	v.b[row] += float64(sy * p.c)
	if v.alpha != nil {
		v.alpha[i] += sy * p.y[i]
	}
	if v.products != nil {
		AddScaled(v.products, sy, p.gramRow(i))
	}
}

// move is one call of add that an update will make.
type move struct {
	row, point int
	sy         float64
}

// plan appends the moves that correct the mistake on point i. With c classes
// the true row gains what its rivals lose (Duda, Hart and Stork, section 5.12).
func (t *trainer) plan(moves []move, i int) []move {
	p, s := t.problem, t.stepSize(i)
	if p.rows == 1 {
		return append(moves, move{0, i, s * p.y[i]})
	}
	own, scores := p.class[i], p.scores(&t.now, i)
	moves = append(moves, move{own, i, s})
	// Under argmax a mistake predicts the best rival, so two rules share it.
	best, rule := highest(scores, own), p.settings.Multiclass
	for row, f := range scores {
		if row != own && (row == best || rule == AllOthers || rule == AllViolators && f >= scores[own]) {
			moves = append(moves, move{row, i, -s})
		}
	}
	return moves
}

// scores returns every row's score for point i. The next call overwrites it.
func (p *problem) scores(v *weights, i int) []float64 {
	for row := range p.scratch {
		p.scratch[row] = p.score(v, row, i)
	}
	return p.scratch
}
