package geometry

import (
	"math"
	"math/big"

	"perceptronlab/sim"
	"perceptronlab/sim/num"
)

// oracle answers small problems in fractions and by brute force. It shares no
// code with the solver.
type oracle struct {
	data sim.Data
	s    sim.Settings
	// origin is the label of one more point, at the origin, or 0.
	origin  int
	hasBias bool
}

func newOracle(data sim.Data, s sim.Settings) *oracle {
	o := &oracle{data: data, s: s}
	o.hasBias = s.Bias == sim.BiasOne || s.Bias == sim.BiasR2 && o.r2().Sign() > 0
	if !o.hasBias && s.B0 != 0 {
		o.hasBias, o.origin = true, int(math.Copysign(1, s.B0))
	}
	return o
}

func whole64(v int) *big.Rat       { return big.NewRat(int64(v), 1) }
func times(a, b *big.Rat) *big.Rat { return new(big.Rat).Mul(a, b) }
func plus(a, b *big.Rat) *big.Rat  { return new(big.Rat).Add(a, b) }

func approx(v *big.Rat) float64 {
	rounded, _ := v.Float64()
	return rounded
}

func (o *oracle) features(i int) (out []*big.Rat) {
	f := sim.NewFeatures(o.data.Dim, o.s.Degree)
	for k := range f.Len() {
		product := whole64(1)
		for _, axis := range f.Axes(k) {
			product = times(product, num.Rat(o.data.Point(i)[axis]))
		}
		out = append(out, product)
	}
	return out
}

func (o *oracle) kernel(i, j int) *big.Rat {
	sum := new(big.Rat)
	if max(i, j) == o.data.Len() {
		return sum
	}
	v := o.features(j)
	for k, u := range o.features(i) {
		sum = plus(sum, times(u, v[k]))
	}
	if o.s.Kernel.Type == "" {
		return sum
	}
	power := whole64(1)
	for range o.s.Kernel.Degree {
		power = times(power, plus(sum, num.Rat(o.s.Kernel.C)))
	}
	return power
}

func (o *oracle) r2() *big.Rat {
	largest := new(big.Rat)
	for i := range o.data.Len() {
		if k := o.kernel(i, i); k.Cmp(largest) > 0 {
			largest = k
		}
	}
	return largest
}

// demand is a point with 1 for its own class and −1 for one rival.
type demand struct {
	point int
	signs [sim.MaxClasses]int
}

func newDemand(point, own, rival int) demand {
	d := demand{point: point}
	d.signs[own], d.signs[rival] = 1, -1
	return d
}

// demands returns all of them, and the classes that take part.
func (o *oracle) demands() (all []demand, classes []int) {
	labels := o.data.Labels
	if o.origin != 0 {
		labels = append(labels[:len(labels):len(labels)], o.origin)
	}
	for class := range o.data.Classes() {
		present := !o.hasBias
		for _, label := range labels {
			present = present || sim.ClassOf(label) == class
		}
		if present {
			classes = append(classes, class)
		}
	}
	for i, label := range labels {
		for _, rival := range classes {
			if own := sim.ClassOf(label); own != rival {
				all = append(all, newDemand(i, own, rival))
			}
		}
	}
	return all, classes
}

// length2 returns 1/γ², or nil if there is no boundary. It tries every subset
// of the demands as the tight ones. If augmented, the bias counts as a weight.
func (o *oracle) length2(augmented bool) *big.Rat {
	all, classes := o.demands()
	if classes = classes[1:]; augmented || !o.hasBias {
		classes = nil
	}
	// Each row holds a demand's score per unit of each α, then of each bias.
	scores := make([][]*big.Rat, len(all))
	for j, a := range all {
		for _, b := range all {
			k, sum := o.kernel(a.point, b.point), 0
			if augmented {
				k = plus(k, whole64(1))
			}
			for class, sign := range a.signs {
				sum += sign * b.signs[class]
			}
			scores[j] = append(scores[j], times(k, big.NewRat(int64(sum), 2)))
		}
		for _, class := range classes {
			scores[j] = append(scores[j], whole64(a.signs[class]))
		}
	}
	for subset := 1; subset < 1<<len(all); subset++ {
		if total := optimum(scores, subset); total != nil {
			return total
		}
	}
	return nil
}

// optimum returns Σα if the subset meets the Karush–Kuhn–Tucker conditions.
func optimum(scores [][]*big.Rat, subset int) *big.Rat {
	n := len(scores)
	var unknowns []int
	for j := range scores[0] {
		if j >= n || subset>>j&1 == 1 {
			unknowns = append(unknowns, j)
		}
	}
	system := make([][]*big.Rat, len(unknowns))
	for r, i := range unknowns {
		for _, j := range unknowns {
			entry := new(big.Rat)
			if min(i, j) < n {
				entry = scores[min(i, j)][max(i, j)]
			}
			system[r] = append(system[r], entry)
		}
		system[r] = append(system[r], whole64(min(1, max(0, n-i))))
	}
	x, total := gauss(system), new(big.Rat)
	if x == nil {
		return nil
	}
	for r, j := range unknowns {
		if j < n {
			if total = plus(total, x[r]); x[r].Sign() < 0 {
				return nil
			}
		}
	}
	for _, row := range scores {
		score := new(big.Rat)
		for r, j := range unknowns {
			score = plus(score, times(x[r], row[j]))
		}
		if score.Cmp(whole64(1)) < 0 {
			return nil
		}
	}
	return total
}

// gauss returns the one solution of a system whose rows end with their right
// sides, or nil if it has none or many.
func gauss(system [][]*big.Rat) (x []*big.Rat) {
	n := len(system[0]) - 1
	for c := range n {
		at := c
		for at < len(system) && system[at][c].Sign() == 0 {
			at++
		}
		if at >= len(system) {
			return nil
		}
		system[c], system[at] = system[at], system[c]
		for r, row := range system {
			if r == c || row[c].Sign() == 0 {
				continue
			}
			share := new(big.Rat).Quo(row[c], system[c][c])
			for k := c; k <= n; k++ {
				row[k] = new(big.Rat).Sub(row[k], times(share, system[c][k]))
			}
		}
	}
	for r, row := range system {
		if r < n {
			x = append(x, new(big.Rat).Quo(row[n], row[r]))
		} else if row[n].Sign() != 0 {
			return nil
		}
	}
	return x
}

// crossingWeights returns the exact weights, summing to 1, under which a
// verdict's crossing cancels, or nil. The origin's, if it needs one, comes last.
func (o *oracle) crossingWeights(v Verdict) []*big.Rat {
	var listed []demand
	for j, i := range v.Crossing {
		own := sim.ClassOf(o.data.Labels[i])
		rival := 1 - own
		if v.Rivals != nil {
			rival = v.Rivals[j] - 1
		}
		listed = append(listed, newDemand(i, own, rival))
	}
	if x := o.cancel(listed); x != nil || o.origin == 0 {
		return x
	}
	own := sim.ClassOf(o.origin)
	return o.cancel(append(listed, newDemand(o.data.Len(), own, 1-own)))
}

func (o *oracle) cancel(listed []demand) []*big.Rat {
	var system [][]*big.Rat
	equation := func(right int, entry func(d demand) *big.Rat) {
		var row []*big.Rat
		for _, d := range listed {
			row = append(row, entry(d))
		}
		system = append(system, append(row, whole64(right)))
	}
	equation(1, func(demand) *big.Rat { return whole64(1) })
	for class := range o.data.Classes() - 1 {
		if o.hasBias {
			equation(0, func(d demand) *big.Rat { return whole64(d.signs[class]) })
		}
		for _, other := range listed {
			equation(0, func(d demand) *big.Rat { return times(whole64(d.signs[class]), o.kernel(d.point, other.point)) })
		}
	}
	return gauss(system)
}

// score returns a model's score for a point, free of rounding.
func (o *oracle) score(m *sim.Model, i, class int) *big.Rat {
	exact := func(v float64) *big.Rat { return new(big.Rat).SetFloat64(v) }
	if o.s.Multiclass == "" && class == 1 {
		return new(big.Rat)
	}
	sum := exact(m.B[class])
	switch {
	case i == o.data.Len():
	case m.W != nil:
		for k, x := range o.features(i) {
			sum = plus(sum, times(x, exact(m.W[class][k])))
		}
	default:
		for j, alpha := range m.Alpha {
			if alpha != 0 {
				sum = plus(sum, times(o.kernel(i, j), exact(alpha*float64(o.data.Labels[j]))))
			}
		}
	}
	return sum
}

// leastLead returns the least y·f, or lead over a rival, of all the points.
func (o *oracle) leastLead(m *sim.Model) float64 {
	all, _ := o.demands()
	least := math.Inf(1)
	for _, d := range all {
		lead := new(big.Rat)
		for class, sign := range d.signs {
			if sign != 0 {
				lead = plus(lead, times(whole64(sign), o.score(m, d.point, class)))
			}
		}
		least = min(least, approx(lead))
	}
	return least
}
