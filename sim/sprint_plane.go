package sim

import (
	"math"
	"sort"
)

// planeSprinter keeps the three weights of a line in registers. Late in a run
// they wander in a small box, and few points can be wrong anywhere in it, so it
// tests only those. It rounds just as the plain rule does, so it serves both
// kinds of arithmetic.
type planeSprinter struct {
	all []planePoint
	// near lists the points that weights in the box could get wrong. tests has
	// their signed coordinates, and then a stride of points that are never wrong.
	near  []int
	tests [][3]float64

	centre, radius [3]float64
	leastRadius    [3]float64
	// age counts the passes made in the box.
	age int
	// spareAlpha takes the place of α in the primal form, which saves a branch.
	spareAlpha []float64
}

type planePoint struct {
	// signed is y·(x₁, x₂, 1), and move what an update adds to (w₁, w₂, b).
	signed, move [3]float64
	// threshold is the highest y·f that is a mistake.
	threshold float64
}

// planeStride is the number of points tested in one turn of the loop. Every
// jump is costly in Go's WebAssembly, so there should be few.
const planeStride = 8

func newPlaneSprinter(p *problem) *planeSprinter {
	s := &planeSprinter{all: make([]planePoint, p.n), spareAlpha: make([]float64, p.n), radius: [3]float64{-1}}
	s.near, s.tests = make([]int, p.n), make([][3]float64, p.n+planeStride)
	for i, y := range p.y {
		x, v := p.point(i), p.moveOf(i)
		s.all[i] = planePoint{[3]float64{y * x[0], y * x[1], y}, [3]float64{v.w[0], v.w[1], v.b[0]}, p.margin}
		if p.forgives(i) {
			s.all[i].threshold = -math.SmallestNonzeroFloat64
		}
	}
	// The box is at least one move wide. A bias that moves little gets more room, which costs few points.
	s.leastRadius = [3]float64{p.rate * p.extent[0], p.rate * p.extent[1], p.rate * max(p.c, p.r2/50)}
	return s
}

func (s *planeSprinter) outside(k int, weight float64) bool {
	return math.Abs(weight-s.centre[k]) > s.radius[k]
}

// box puts a new box round the weights. Finding its points costs several
// passes, so a side that was soon crossed moves out. The others draw in.
func (s *planeSprinter) box(v [3]float64, margin float64) {
	var reach [3]float64
	for k := range v {
		if s.outside(k, v[k]) && s.age < 100 {
			s.radius[k] *= 1.3
		} else {
			s.radius[k] *= 0.95
		}
		s.radius[k] = max(s.radius[k], s.leastRadius[k])
		// The excess covers every rounding in a score, here and in the search.
		reach[k] = s.radius[k] + 1e-12*(s.radius[k]+math.Abs(v[k]))
	}
	near, tests, count := s.near[:len(s.all)], s.tests[:len(s.all)+planeStride], 0
	for i := range s.all {
		z := &s.all[i].signed
		least := v[0]*z[0] + v[1]*z[1] + v[2]*z[2] - reach[0]*math.Abs(z[0]) - reach[1]*math.Abs(z[1]) - reach[2]
		// Each point is written, and kept by its sign bit, since a branch here could not be predicted.
		test := &tests[count]
		near[count], test[0], test[1], test[2] = i, z[0], z[1], z[2]
		count += int(math.Float64bits(least-margin-0x1p-1000) >> 63)
	}
	for k := range planeStride {
		tests[count+k][0] = math.NaN()
	}
	s.centre, s.age, s.near = v, 0, near[:count]
}

// planeLap is a lap under way.
type planeLap struct {
	lap
	v [3]float64
	// next is the point to check next, and before the updates that came before this pass.
	next, before int
}

func (s *planeSprinter) run(t *trainer, passes int) lap {
	alpha := t.now.alpha
	if alpha == nil {
		alpha = s.spareAlpha
	}
	l := planeLap{v: [3]float64{t.now.w[0], t.now.w[1], t.now.b[0]}}
	for done := false; !done; {
		if s.age > 1000 || s.outside(0, l.v[0]) || s.outside(1, l.v[1]) || s.outside(2, l.v[2]) {
			s.box(l.v, t.problem.margin)
		}
		from := l.passes
		done = s.search(&l, passes, t.problem, alpha)
		s.age += l.passes - from
	}
	t.now.w[0], t.now.w[1], t.now.b[0] = l.v[0], l.v[1], l.v[2]
	return l.lap
}

// search goes on with a lap until it is done, or until the weights leave the box.
func (s *planeSprinter) search(l *planeLap, passes int, p *problem, alpha []float64) (done bool) {
	all, near, tests, margin := s.all, s.near, s.tests, p.margin
	w0, w1, b := l.v[0], l.v[1], l.v[2]
	i := sort.Search(len(near), func(i int) bool { return near[i] >= l.next })
	for {
		for ; i < len(near); i++ {
			var f float64
			for {
				z := (*[planeStride][3]float64)(tests[i : i+planeStride])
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
				if i++; i >= len(near) {
					break
				}
			}
			if uint(i) < uint(len(near)) && f <= all[near[i]].threshold {
				at := near[i]
				point := &all[at]
				w0, w1, b = w0+point.move[0], w1+point.move[1], b+point.move[2]
				alpha[at] += p.rate
				l.updates, l.lastUpdate = l.updates+1, l.passes*p.n+at+1
				if s.outside(0, w0) || s.outside(1, w1) || s.outside(2, b) {
					l.v, l.next = [3]float64{w0, w1, b}, at+1
					return false
				}
			}
		}
		i, l.passes, l.inLastPass, l.before = 0, l.passes+1, l.updates-l.before, l.updates
		if l.passes == passes || l.inLastPass == 0 {
			l.v = [3]float64{w0, w1, b}
			return true
		}
	}
}
