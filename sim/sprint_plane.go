package sim

import "math"

// planeSprinter keeps the three weights of a line in registers. It rounds just
// as the plain rule does, so it serves both kinds of arithmetic.
type planeSprinter struct {
	// signed holds y·(x₁, x₂, 1) for each point, and then a stride of points that are never wrong.
	signed [][3]float64
	moves  []planeMove
	// spareAlpha takes the place of α in the primal form, which saves a branch.
	spareAlpha []float64
}

type planeMove struct {
	w0, w1, b float64
	// threshold is the highest y·f that is a mistake.
	threshold float64
}

// planeStride is the number of points tested in one turn of the loop. Every
// jump is costly in Go's WebAssembly, so there should be few.
const planeStride = 8

func newPlaneSprinter(p *problem) *planeSprinter {
	s := &planeSprinter{make([][3]float64, 0, p.n+planeStride), make([]planeMove, 0, p.n), make([]float64, p.n)}
	for i, y := range p.y {
		x, v := p.point(i), p.moveOf(i)
		move := planeMove{v.w[0], v.w[1], v.b[0], p.margin}
		if p.forgives(i) {
			move.threshold = -math.SmallestNonzeroFloat64
		}
		s.signed, s.moves = append(s.signed, [3]float64{y * x[0], y * x[1], y}), append(s.moves, move)
	}
	for range planeStride {
		s.signed = append(s.signed, [3]float64{math.NaN()})
	}
	return s
}

func (s *planeSprinter) run(t *trainer, passes int) lap {
	signed, moves, alpha := s.signed, s.moves, t.now.alpha
	if alpha == nil {
		alpha = s.spareAlpha
	}
	alpha = alpha[:len(moves)]
	w0, w1, b, rate, margin := t.now.w[0], t.now.w[1], t.now.b[0], t.problem.rate, t.problem.margin
	n, updates, before, checks, last, most := len(moves), 0, -1, 0, 0, passes*len(moves)
	for ; checks < most && updates != before; checks += n {
		before = updates
		for i := 0; i < n; i++ {
			var f float64
			for {
				z := (*[planeStride][3]float64)(signed[i : i+planeStride])
				if f = float64(w0*z[0][0]) + float64(w1*z[0][1]) + float64(b*z[0][2]); f <= margin {
					break
				}
				if f, i = float64(w0*z[1][0])+float64(w1*z[1][1])+float64(b*z[1][2]), i+1; f <= margin {
					break
				}
				if f, i = float64(w0*z[2][0])+float64(w1*z[2][1])+float64(b*z[2][2]), i+1; f <= margin {
					break
				}
				if f, i = float64(w0*z[3][0])+float64(w1*z[3][1])+float64(b*z[3][2]), i+1; f <= margin {
					break
				}
				if f, i = float64(w0*z[4][0])+float64(w1*z[4][1])+float64(b*z[4][2]), i+1; f <= margin {
					break
				}
				if f, i = float64(w0*z[5][0])+float64(w1*z[5][1])+float64(b*z[5][2]), i+1; f <= margin {
					break
				}
				if f, i = float64(w0*z[6][0])+float64(w1*z[6][1])+float64(b*z[6][2]), i+1; f <= margin {
					break
				}
				if f, i = float64(w0*z[7][0])+float64(w1*z[7][1])+float64(b*z[7][2]), i+1; f <= margin {
					break
				}
				if i++; i >= n {
					break
				}
			}
			if uint(i) < uint(n) && f <= moves[i].threshold {
				move := &moves[i]
				w0, w1, b = w0+move.w0, w1+move.w1, b+move.b
				alpha[i] += rate
				updates, last = updates+1, checks+i+1
			}
		}
	}
	t.now.w[0], t.now.w[1], t.now.b[0] = w0, w1, b
	return lap{passes: checks / n, updates: updates, inLastPass: updates - before, lastUpdate: last}
}
