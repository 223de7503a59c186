package scene

import (
	"math"
	"slices"

	"perceptronlab/sim/num"
)

// Regions is a plot divided by which row of a Field is highest.
type Regions struct {
	// Areas holds each row's area, as convex polygons.
	Areas [][][]Point
	// Borders are the lines between the areas.
	Borders [][]Point
}

// Sides divides the plot between the classes. With two, area 0 is where f > 0
// and area 1 where f < 0. Where every score is 0 there are no areas.
func (f *Field) Sides(t *Transform) Regions {
	if num.AllZero(f.Rows...) {
		return Regions{}
	}
	if len(f.Rows) > 1 {
		return f.divide(t, f.Rows)
	}
	return f.divide(t, [][]float64{f.Rows[0], make([]float64, len(f.Rows[0]))})
}

// Band returns the area where |f| is below a score, and its borders.
func (f *Field) Band(t *Transform, score float64) (area, borders [][]Point) {
	values := f.Rows[0]
	above, below := make([]float64, len(values)), make([]float64, len(values))
	for at, v := range values {
		above[at], below[at] = v-score*f.Unit, -v-score*f.Unit
	}
	r := f.divide(t, [][]float64{make([]float64, len(values)), above, below})
	return r.Areas[0], r.Borders
}

// divide fills runs of cells that one row wins outright, and cuts the others
// into two triangles, on which every score is linear.
func (f *Field) divide(t *Transform, rows [][]float64) Regions {
	nx := len(f.Xs)
	winner := make([]uint8, len(rows[0]))
	for row := 1; row < len(rows); row++ {
		for at, v := range rows[row] {
			if v > rows[winner[at]][at] {
				winner[at] = uint8(row)
			}
		}
	}
	d := divider{rows: rows, Regions: Regions{Areas: make([][][]Point, len(rows))}}
	pixel := func(at int) Point { return t.Pixel(f.Xs[at%nx], f.Ys[at/nx]) }
	for first := 0; first+nx < len(winner); first += nx {
		for at, last := first, first+nx-1; at < last; {
			end, row := at, winner[at]
			for end < last && winner[end+nx] == row && winner[end+1] == row && winner[end+1+nx] == row {
				end++
			}
			if end > at {
				d.Areas[row] = append(d.Areas[row], []Point{pixel(at), pixel(end), pixel(end + nx), pixel(at + nx)})
				at = end
				continue
			}
			for _, corners := range [][3]int{{at, at + 1, at + 1 + nx}, {at, at + nx, at + 1 + nx}} {
				d.triangle(corners, [3]Point{pixel(corners[0]), pixel(corners[1]), pixel(corners[2])})
			}
			at++
		}
	}
	d.Borders = chain(d.Borders)
	return d.Regions
}

type divider struct {
	Regions
	rows [][]float64
}

// vertex is a corner of a piece of a triangle.
type vertex struct {
	// mix weighs the triangle's three corners.
	mix [3]float64
	// rival is the row across the edge that leaves this corner, or -1.
	rival int
}

func (d *divider) triangle(corners [3]int, pixels [3]Point) {
	for row, own := range d.rows {
		piece := []vertex{{[3]float64{1, 0, 0}, -1}, {[3]float64{0, 1, 0}, -1}, {[3]float64{0, 0, 1}, -1}}
		for rival, other := range d.rows {
			if rival != row && len(piece) > 0 {
				lead := [3]float64{own[corners[0]] - other[corners[0]], own[corners[1]] - other[corners[1]], own[corners[2]] - other[corners[2]]}
				piece = cut(piece, lead, rival, row < rival)
			}
		}
		if len(piece) < 3 {
			continue
		}
		polygon := make([]Point, len(piece))
		for at, v := range piece {
			polygon[at] = Point{}.Plus(v.mix[0], pixels[0]).Plus(v.mix[1], pixels[1]).Plus(v.mix[2], pixels[2])
		}
		d.Areas[row] = append(d.Areas[row], polygon)
		for at, v := range piece {
			if v.rival > row {
				d.Borders = append(d.Borders, []Point{polygon[at], polygon[(at+1)%len(piece)]})
			}
		}
	}
}

// cut keeps the part of a convex piece where the lead over a rival is positive,
// or zero if this row wins ties (Sutherland and Hodgman's clipping).
func cut(piece []vertex, lead [3]float64, rival int, winsTies bool) (kept []vertex) {
	leadAt := func(v vertex) float64 { return v.mix[0]*lead[0] + v.mix[1]*lead[1] + v.mix[2]*lead[2] }
	inside := func(lead float64) bool { return lead > 0 || lead == 0 && winsTies }
	for at, from := range piece {
		to := piece[(at+1)%len(piece)]
		a, b := leadAt(from), leadAt(to)
		if inside(a) {
			kept = append(kept, from)
		}
		if inside(a) != inside(b) {
			crossing := vertex{rival: from.rival}
			if inside(a) {
				crossing.rival = rival
			}
			for k := range crossing.mix {
				crossing.mix[k] = from.mix[k] + a/(a-b)*(to.mix[k]-from.mix[k])
			}
			kept = append(kept, crossing)
		}
	}
	return kept
}

// chain joins segments that meet into polylines, so that dashes run evenly.
func chain(segments [][]Point) (lines [][]Point) {
	key := func(p Point) [2]int64 { return [2]int64{int64(math.Round(p.X * 256)), int64(math.Round(p.Y * 256))} }
	touching, used := map[[2]int64][]int{}, make([]bool, len(segments))
	for at, s := range segments {
		if used[at] = key(s[0]) == key(s[1]); !used[at] {
			touching[key(s[0])], touching[key(s[1])] = append(touching[key(s[0])], at), append(touching[key(s[1])], at)
		}
	}
	extend := func(line []Point) []Point {
		for {
			end := key(line[len(line)-1])
			at := slices.IndexFunc(touching[end], func(at int) bool { return !used[at] })
			if at < 0 {
				return line
			}
			next := touching[end][at]
			used[next] = true
			far := segments[next][0]
			if key(far) == end {
				far = segments[next][1]
			}
			line = append(line, far)
		}
	}
	for at, s := range segments {
		if !used[at] {
			used[at] = true
			line := extend(slices.Clone(s))
			slices.Reverse(line)
			lines = append(lines, extend(line))
		}
	}
	return lines
}
