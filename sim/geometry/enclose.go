package geometry

import (
	"math"
	"slices"

	"perceptronlab/sim"
)

// enclose proves, in float64 alone, that Mλ = (1, 0, …, 0) has a positive
// solution, and returns it rounded. It returns nil if M is not square, or the
// proof fails. Each entry of M may carry the error of a rounded monomial.
//
// Let X be a rough inverse of M, and x its first column. If ‖I − XM‖∞ ≤ θ < 1,
// then M is invertible and ‖λ − x‖∞ ≤ ‖x‖∞·θ/(1 − θ).
func enclose(system [][]float64, work *budget) []float64 {
	size := len(system)
	if size == 0 || size != len(system[0]) {
		return nil
	}
	sums := make([]float64, size)
	for r, row := range system {
		for _, v := range row {
			sums[r] += math.Abs(v)
		}
		work.spend(size)
	}
	inverse := invert(system, sums, work)
	if inverse == nil {
		return nil
	}
	roundoff := float64(size+2*sim.MaxDegree+2) * 0x1p-52
	theta, solution, residual := 0.0, make([]float64, size), make([]float64, size)
	for r, row := range inverse {
		clear(residual)
		residual[r] = -1
		bound := roundoff
		for c, v := range row {
			if !work.spend(size) {
				return nil
			}
			sim.AddScaled(residual, v, system[c])
			bound += float64(roundoff * math.Abs(v) * sums[c])
		}
		for _, v := range residual {
			bound += math.Abs(v)
		}
		theta, solution[r] = max(theta, bound), row[0]
	}
	if theta < 1e-4 && slices.Min(solution) > 2*theta*slices.Max(solution) {
		return solution
	}
	return nil
}

// invert is Gauss–Jordan elimination in place. It judges pivots against their
// rows' sizes, since features may differ in scale by any amount.
func invert(matrix [][]float64, sizes []float64, work *budget) [][]float64 {
	n := len(matrix)
	rows, sizes, swaps := make([][]float64, n), slices.Clone(sizes), make([]int, n)
	for r, row := range matrix {
		rows[r] = slices.Clone(row)
		work.spend(2 * n)
	}
	for c := range n {
		best := c
		for r := c + 1; r < n; r++ {
			if math.Abs(rows[r][c])/sizes[r] > math.Abs(rows[best][c])/sizes[best] {
				best = r
			}
		}
		rows[c], rows[best], sizes[best], swaps[c] = rows[best], rows[c], sizes[c], best
		lead, pivot := rows[c], rows[c][c]
		if !(math.Abs(pivot) > 0) {
			return nil
		}
		lead[c] = 1
		for k := range lead {
			lead[k] /= pivot
		}
		for r, row := range rows {
			if !work.spend(n + callCost) {
				return nil
			}
			if share := row[c]; r != c {
				row[c] = 0
				sim.AddScaled(row, -share, lead)
			}
		}
	}
	for _, row := range rows {
		for c := n - 1; c >= 0; c-- {
			row[c], row[swaps[c]] = row[swaps[c]], row[c]
		}
		work.spend(2 * n)
	}
	return rows
}
