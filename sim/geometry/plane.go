package geometry

import "math"

// plane is the solver's boundary, scaled so that the active constraints score
// about 1. The numbers in alpha and, if it is free, b define it: whatever
// rounding went into them, it is this boundary that is checked.
type plane[T any] struct {
	*solver[T]
	alpha []T
	// total is Σα, which at the optimum is 1/γ².
	total T
	// shares[r][j] is the weight of active point j in row r, and w[r] is their
	// weighted sum. With a kernel there is no w.
	shares, w [][]T
	b         []T
	// slack bounds the error of the difference of two scores.
	slack float64
}

func (s *solver[T]) plane() *plane[T] {
	f := s.f
	p := &plane[T]{solver: s, alpha: make([]T, len(s.active)), b: make([]T, s.rows())}
	for j, weight := range s.weights {
		if f.less(f.of(0), weight) {
			p.alpha[j] = f.quo(weight, s.level)
			p.total = f.add(p.total, p.alpha[j])
		}
	}
	for r := range p.b {
		p.b[r] = f.quo(s.offsets[r], s.level)
		shares := make([]T, len(s.active))
		for j, m := range s.active {
			shares[j] = f.mul(p.alpha[j], f.of(m.coupling(constraint{own: r, rival: s.rows()})))
			if s.bias == unitBias {
				p.b[r] = f.add(p.b[r], shares[j])
			}
		}
		p.shares = append(p.shares, shares)
		if !s.hasKernel() {
			p.w = append(p.w, s.combine(shares))
		}
	}
	size := f.add(f.mul(p.total, s.scale), p.biasSize())
	p.slack = p.errorFactor() * f.float(f.mul(size, s.unit))
	return p
}

func (s *solver[T]) combine(shares []T) []T {
	w := make([]T, s.width)
	for j, m := range s.active {
		if m.x != nil {
			s.f.addScaled(w, shares[j], m.x)
		}
	}
	return w
}

// errorFactor bounds the roundings in the difference of two scores, each of
// which sums an inner product for every active point. The 2% covers the terms
// of second order, and the rounding of the bound itself.
func (p *plane[T]) errorFactor() float64 {
	return 2.04 * (p.roundings() + float64(len(p.active)+8))
}

func (p *plane[T]) biasSize() (size T) {
	for _, b := range p.b {
		if b = abs(p.f, b); !p.f.less(b, size) {
			size = b
		}
	}
	return size
}

// scores returns each class's score for a point with features x.
func (p *plane[T]) scores(x []T) []T {
	f, weights := p.f, p.w
	if p.hasKernel() {
		products := make([]T, len(p.active))
		for j := range p.active {
			products[j] = p.inner(p.active[j].x, x)
		}
		x, weights = products, p.shares
	}
	scores := make([]T, p.classes)
	for r, w := range weights {
		scores[r] = f.add(f.dot(x, w), p.b[r])
	}
	return scores
}

// excess returns how far above 1 a constraint scores, given its point's scores.
func (p *plane[T]) excess(scores []T, c constraint) float64 {
	return p.f.float(p.f.sub(p.f.sub(scores[c.own], scores[c.rival]), p.f.of(1)))
}

// uncertainty bounds the relative error of 1/√total as the widest margin, given
// that no constraint truly scores under 1 − shortfall.
//
// Let P = Σ α·z. The boundary shows that γ ≥ (1 − shortfall)/‖P‖. Summing the
// constraints on the best boundary, whose biases differ by under 2R, shows that
// γ ≤ (‖P‖ + 2R·imbalance)/Σα. And ‖P‖² is Σ α·score, less the biases' part.
func (p *plane[T]) uncertainty(shortfall float64) float64 {
	f := p.f
	drift := shortfall
	balance := make([]T, p.classes)
	for j, m := range p.active {
		drift = max(drift, math.Abs(p.excess(p.scores(m.x), m.constraint))+p.slack)
		balance[m.own] = f.add(balance[m.own], p.alpha[j])
		balance[m.rival] = f.sub(balance[m.rival], p.alpha[j])
	}
	tilt := 0.0
	if p.bias == freeBias {
		imbalance := f.mul(p.unit, f.of(float64(2*len(p.active))))
		for _, v := range balance {
			imbalance = f.add(imbalance, f.quo(abs(f, v), p.total))
		}
		reach2 := f.mul(f.mul(imbalance, p.total), f.mul(imbalance, p.scale))
		tilt = f.float(f.mul(imbalance, p.biasSize())) + float64(2*math.Sqrt(f.float(reach2)))
	}
	return float64(1.51*drift) + float64(1.01*tilt)
}
