package geometry

import (
	"math"

	"perceptronlab/sim"
)

// poolSize is the most constraints that one scan hands to the solver.
const poolSize = 32

// shortlist keeps the worst constraint in each of poolSize groups of points.
// That is cheaper than keeping the worst of all, and gives a more varied pool.
type shortlist struct {
	worst  [poolSize]constraint
	excess [poolSize]float64
	offers int
}

// offer takes a constraint whose excess is negative.
func (l *shortlist) offer(c constraint, excess float64) {
	l.offers++
	if group := c.point % poolSize; excess < l.excess[group] {
		l.worst[group], l.excess[group] = c, excess
	}
}

func (l *shortlist) constraints() (list []constraint) {
	for group, excess := range l.excess {
		if excess < 0 {
			list = append(list, l.worst[group])
		}
	}
	return list
}

// scan checks every point. It returns some constraints that score clearly under
// 1, and proves that none truly scores under 1 − shortfall. A pass in float64
// settles most points, and only the rest are scored in full precision.
func (p *plane[T]) scan() (violated []constraint, shortfall float64) {
	tolerance := 2 * p.f.float(p.f.quo(p.noise, p.level))
	var list shortlist
	var doubtful []int
	scores, blur := p.screen()
	lowest := math.Inf(1)
	for i, own := range p.class {
		if i%256 == 0 && !p.work.spend(256*4*p.classes) {
			return nil, math.Inf(1)
		}
		rival, lead := nearestRival(scores[i*p.classes:(i+1)*p.classes], own)
		excess := lead - 1
		if excess >= blur {
			continue
		}
		lowest = min(lowest, excess)
		if excess < -blur-tolerance {
			list.offer(constraint{i, own, rival}, excess)
		} else if list.offers == 0 {
			doubtful = append(doubtful, i)
		}
	}
	if list.offers > 0 {
		return list.constraints(), blur - lowest + p.slack
	}
	return p.settle(doubtful, tolerance)
}

func nearestRival(scores []float64, own int) (rival int, lead float64) {
	rival = -1
	for class, score := range scores {
		if class != own && (rival < 0 || score > scores[rival]) {
			rival = class
		}
	}
	return rival, scores[own] - scores[rival]
}

// settle is scan in full precision, for the listed points. That is slow, so it
// stops once it has plenty for the solver to do.
func (p *plane[T]) settle(points []int, tolerance float64) (violated []constraint, shortfall float64) {
	// Stepping by a prime above sim.MaxPoints visits every point, in an order
	// that samples sorted data fairly.
	const stride = 2_654_435_761
	var list shortlist
	for range points {
		if list.offers >= 2*poolSize || !p.work.spend(callCost*p.classes) {
			return list.constraints(), math.Inf(1)
		}
		p.cursor = int((int64(p.cursor) + stride) % int64(len(points)))
		i := points[p.cursor]
		scores := p.scores(p.vector(i))
		for rival := range p.classes {
			if c := (constraint{i, p.class[i], rival}); rival != c.own {
				excess := p.excess(scores, c)
				shortfall = max(shortfall, -excess)
				if excess < -tolerance {
					list.offer(c, excess)
				}
			}
		}
	}
	// The last term covers the rounding of each excess to float64.
	return list.constraints(), shortfall + p.slack + float64(shortfall*0x1p-50)
}

// screen returns every point's score for every class in float64, and a bound on
// the error of the difference of two. The bound is +Inf if they are of no use.
func (p *plane[T]) screen() (scores []float64, blur float64) {
	if len(p.screened) != len(p.class)*p.classes {
		p.screened = make([]float64, len(p.class)*p.classes)
	}
	size := 0.0
	for r := range p.b {
		b := p.f.float(p.b[r])
		if p.hasKernel() {
			p.screenKernel(r, floats(p.f, p.shares[r]), b)
			size = max(size, float64(p.f.float(p.total)*p.f.float(p.scale))+math.Abs(b))
		} else {
			size = max(size, p.screenLinear(r, floats(p.f, p.w[r]), b))
		}
		if len(p.class) > p.data.Len() {
			p.screened[p.data.Len()*p.classes+r] = b
		}
	}
	if !p.tame || !(size < 1e300) {
		clear(p.screened)
		return p.screened, math.Inf(1)
	}
	return p.screened, p.errorFactor() * 0x1p-53 * (size + 1)
}

// screenLinear fills in row r, and returns a bound on the sum of the sizes of
// any score's terms.
func (p *problem) screenLinear(r int, w []float64, b float64) (size float64) {
	const batch = 16
	for i := range p.data.Len() {
		if i%batch == 0 && !p.work.spend(batch*(p.width+4)) {
			break
		}
		p.screened[i*p.classes+r] = dot(p.rounded(i), w) + b
	}
	// A feature may have underflowed on its way, but never by this much.
	const underflow = 1e-190
	for k, v := range w {
		size += float64(math.Abs(v) * (p.reach[k] + underflow))
	}
	return size + math.Abs(b)
}

// maxCached limits the kernel values that are kept from one scan to the next.
const maxCached = 4 << 20

// screenKernel fills in row r. Most active points were active at the last scan
// too, so it keeps their columns of the Gram matrix while there is room.
func (p *plane[T]) screenKernel(r int, shares []float64, b float64) {
	n := p.data.Len()
	sums, kept := make([]float64, n), make(map[int][]float64, len(p.active))
	var spare []float64
	for j, m := range p.active {
		if p.isOrigin(m.point) || !p.work.spend(n) {
			continue
		}
		column := p.columns[m.point]
		if column == nil {
			column, spare = p.gramColumn(m.point, spare), nil
		}
		sim.AddScaled(sums, shares[j], column)
		if (len(kept)+1)*n <= maxCached {
			kept[m.point] = column
		} else {
			delete(p.columns, m.point)
			spare = column
		}
	}
	p.columns = kept
	for i, sum := range sums {
		p.screened[i*p.classes+r] = sum + b
	}
}

// gramColumn returns K(x, ·) for one point, in column unless that is nil.
func (p *problem) gramColumn(point int, column []float64) []float64 {
	if column == nil {
		column = make([]float64, p.data.Len())
	}
	cost := p.width + 12
	if p.kernel.Type == sim.RBF {
		cost += 12
	}
	for i := 0; i < len(column) && p.work.spend(cost); i++ {
		column[i] = p.kernel.Eval(p.rounded(point), p.rounded(i))
	}
	return column
}
