package sim

// gramCells limits the Gram rows kept at once, to 64 MB.
const gramCells = 8 << 20

// gramCache holds the rows of the Gram matrix that a kernel's updates have needed.
type gramCache struct {
	rows  [][]float64
	cells int
}

// gramRow returns K(xᵢ, xⱼ) for every j.
func (p *problem) gramRow(i int) []float64 {
	g := &p.gram
	if g.rows == nil {
		g.rows = make([][]float64, p.n)
	}
	if g.rows[i] != nil {
		return g.rows[i]
	}
	if g.cells += p.n; g.cells > gramCells {
		clear(g.rows)
		g.cells = p.n
	}
	row, x := make([]float64, p.n), p.point(i)
	for j := range row {
		row[j] = p.kernel.Eval(x, p.point(j))
	}
	g.rows[i] = row
	return row
}

// AddScaled adds s·row to sum. It is unrolled for the same reason as skip2D.
func AddScaled(sum []float64, s float64, row []float64) {
	i := 0
	for ; i+16 <= len(sum); i += 16 {
		a, r := (*[16]float64)(sum[i:]), (*[16]float64)(row[i:])
		a[0] += float64(s * r[0])
		a[1] += float64(s * r[1])
		a[2] += float64(s * r[2])
		a[3] += float64(s * r[3])
		a[4] += float64(s * r[4])
		a[5] += float64(s * r[5])
		a[6] += float64(s * r[6])
		a[7] += float64(s * r[7])
		a[8] += float64(s * r[8])
		a[9] += float64(s * r[9])
		a[10] += float64(s * r[10])
		a[11] += float64(s * r[11])
		a[12] += float64(s * r[12])
		a[13] += float64(s * r[13])
		a[14] += float64(s * r[14])
		a[15] += float64(s * r[15])
	}
	for ; i+4 <= len(sum); i += 4 {
		a, r := (*[4]float64)(sum[i:]), (*[4]float64)(row[i:])
		a[0] += float64(s * r[0])
		a[1] += float64(s * r[1])
		a[2] += float64(s * r[2])
		a[3] += float64(s * r[3])
	}
	for ; i < len(sum); i++ {
		sum[i] += float64(s * row[i])
	}
}
