package sim

import (
	"math/big"
	"math/rand/v2"
	"slices"

	"perceptronlab/sim/num"
)

// reference is the trainer written the slow and obvious way, in fractions. Its
// dual form really does score by α and the Gram matrix.
type reference struct {
	data Data
	s    Settings
	x    [][]*big.Rat
	c    *big.Rat
	// v holds each row's weights (or α, in the dual) and then its bias.
	v, sum, pocket [][]*big.Rat
	pocketErrors   int

	checks, updates, passes int
	points                  [][]int
	trace                   [][][]float64
}

func mul(a, b *big.Rat) *big.Rat  { return new(big.Rat).Mul(a, b) }
func plus(a, b *big.Rat) *big.Rat { return new(big.Rat).Add(a, b) }
func whole(n int) *big.Rat        { return big.NewRat(int64(n), 1) }

func cloneRows(rows [][]*big.Rat) (out [][]*big.Rat) {
	for _, row := range rows {
		out = append(out, slices.Clone(row))
	}
	return out
}

func monomials(x []float64, degree, from int) (out []*big.Rat) {
	if degree == 0 {
		return []*big.Rat{whole(1)}
	}
	for k := from; k < len(x); k++ {
		for _, rest := range monomials(x, degree-1, k) {
			out = append(out, mul(num.Rat(x[k]), rest))
		}
	}
	return out
}

func ratDot(u, v []*big.Rat) *big.Rat {
	sum := whole(0)
	for k := range u {
		sum = plus(sum, mul(u[k], v[k]))
	}
	return sum
}

func newReference(data Data, s Settings) *reference {
	r := &reference{data: data, s: s, x: make([][]*big.Rat, data.Len()), c: whole(0)}
	for i := range r.x {
		for degree := 1; degree <= s.Degree; degree++ {
			r.x[i] = append(r.x[i], monomials(data.Point(i), degree, 0)...)
		}
		if s.Bias == BiasR2 && r.gram(i, i).Cmp(r.c) > 0 {
			r.c = r.gram(i, i)
		}
	}
	if s.Bias == BiasOne {
		r.c = whole(1)
	}
	rows, width := 1, len(r.x[0])
	if s.Multiclass != "" {
		rows = data.Classes()
	}
	if s.Form == Dual {
		width = data.Len()
	}
	for range rows {
		r.v = append(r.v, slices.Repeat([]*big.Rat{whole(0)}, width+1))
	}
	r.sum = cloneRows(r.v)
	for k, w := range s.W0 {
		r.v[0][k] = num.Rat(w)
	}
	r.v[0][width] = num.Rat(s.B0)
	r.pocket, r.pocketErrors = cloneRows(r.v), r.errors(r.v)
	return r
}

func (r *reference) gram(i, j int) *big.Rat {
	dot := ratDot(r.x[i], r.x[j])
	if r.s.Kernel.Type == "" {
		return dot
	}
	power := whole(1)
	for range r.s.Kernel.Degree {
		power = mul(power, plus(dot, num.Rat(r.s.Kernel.C)))
	}
	return power
}

func (r *reference) f(row []*big.Rat, i int) *big.Rat {
	sum := row[len(row)-1]
	if r.s.Form == Primal {
		return plus(sum, ratDot(r.x[i], row))
	}
	for j, y := range r.data.Labels {
		sum = plus(sum, mul(mul(row[j], whole(y)), r.gram(j, i)))
	}
	return sum
}

// signs returns how a mistake on point i changes each row, or nil if it is right.
func (r *reference) signs(v [][]*big.Rat, i int, margin float64) []int {
	y := r.data.Labels[i]
	if r.s.Multiclass == "" {
		side := mul(whole(y), r.f(v[0], i)).Cmp(num.Rat(margin))
		favoured := margin == 0 && (r.s.Tie == TiePositive && y == 1 || r.s.Tie == TieNegative && y == -1)
		if side > 0 || side == 0 && favoured {
			return nil
		}
		return []int{y}
	}
	own, predicted, rival := y-1, 0, -1
	compare := func(a, b int) int { return r.f(v[a], i).Cmp(r.f(v[b], i)) }
	for row := range v {
		if compare(row, predicted) > 0 {
			predicted = row
		}
		if row != own && (rival < 0 || compare(row, rival) > 0) {
			rival = row
		}
	}
	if r.s.Multiclass == Argmax && predicted == own || compare(rival, own) < 0 {
		return nil
	}
	signs := make([]int, len(v))
	for row := range v {
		if map[Multiclass]bool{Argmax: row == predicted, TopRival: row == rival, AllViolators: compare(row, own) >= 0, AllOthers: true}[r.s.Multiclass] {
			signs[row] = -1
		}
	}
	signs[own] = 1
	return signs
}

func (r *reference) errors(v [][]*big.Rat) (count int) {
	for i := range r.x {
		if r.signs(v, i, 0) != nil {
			count++
		}
	}
	return count
}

// check is one check, which updates on all the mistakes among the points at once.
func (r *reference) check(points ...int) (updated bool) {
	before, eta := cloneRows(r.v), num.Rat(r.s.Rate)
	var wrong []int
	for _, i := range points {
		signs := r.signs(before, i, r.s.Margin)
		if signs != nil {
			wrong = append(wrong, i)
		}
		for at, sign := range signs {
			row, step := r.v[at], mul(eta, whole(sign))
			row[len(row)-1] = plus(row[len(row)-1], mul(step, r.c))
			if r.s.Form == Dual {
				row[i] = plus(row[i], eta)
				continue
			}
			for k, x := range r.x[i] {
				row[k] = plus(row[k], mul(step, x))
			}
		}
	}
	r.checks++
	for at, row := range r.v {
		for k := range row {
			r.sum[at][k] = plus(r.sum[at][k], row[k])
		}
	}
	if wrong != nil {
		r.updates++
		r.points, r.trace = append(r.points, wrong), append(r.trace, floats(r.v, 1))
		if errors := r.errors(r.v); errors < r.pocketErrors {
			r.pocket, r.pocketErrors = cloneRows(r.v), errors
		}
	}
	return wrong != nil
}

func (r *reference) train() Status {
	order, random := sweepOrder(len(r.x), &r.s, nil), rand.New(rand.NewPCG(uint64(r.s.Seed), mistakeStream))
	for _, pick := range r.s.Picks {
		r.check(pick - 1)
	}
	for r.passes < r.s.MaxPasses {
		r.passes++
		before := r.updates
		switch r.s.Order {
		case Batch:
			r.check(order...)
		case RandomMistake:
			wrong := slices.DeleteFunc(slices.Clone(order), func(i int) bool { return r.signs(r.v, i, r.s.Margin) == nil })
			if len(wrong) > 0 {
				wrong = []int{wrong[random.IntN(len(wrong))]}
			}
			r.check(wrong...)
		default:
			for _, i := range order {
				if r.check(i) && r.s.Order == Restart {
					break
				}
			}
		}
		if r.updates == before {
			return Converged
		}
	}
	return Limit
}

func (r *reference) answer() (rows [][]float64, errors int) {
	switch r.s.Keep {
	case KeepPocket:
		return floats(r.pocket, 1), r.pocketErrors
	case KeepAverage:
		return floats(r.sum, r.checks), r.errors(r.sum)
	}
	return floats(r.v, 1), r.errors(r.v)
}

func floats(rows [][]*big.Rat, divisor int) [][]float64 {
	out := make([][]float64, len(rows))
	for at, row := range rows {
		for _, v := range row {
			f, _ := mul(v, big.NewRat(1, int64(divisor))).Float64()
			out[at] = append(out[at], f)
		}
	}
	return out
}
