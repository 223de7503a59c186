package scene

import (
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/job"
	"perceptronlab/sim/lab"
)

// Field holds scores on a grid of places on the plot's axes. Between them it is
// taken as linear, so a linear model needs only the four corners.
type Field struct {
	Xs, Ys []float64
	// Rows holds each row's scores, with x running fastest.
	Rows [][]float64
	// Unit is the value that stands for a score of 1.
	Unit float64
}

// cellPixels is the spacing of the grid under a curved boundary.
const cellPixels = 5

// sampling says which Field is wanted.
type sampling struct {
	model *sim.Model
	t     Transform
	axes  [2]int
	// through has the coordinates that the axes do not show.
	through *lab.Summary
}

func evenly(low, high float64, count int) []float64 {
	values := make([]float64, count)
	for k := range values {
		values[k] = low + (high-low)*float64(k)/float64(count-1)
	}
	return values
}

// NewField returns a grid of zeros, nx by ny, that covers the plot with a
// little to spare so that no line ends in sight.
func NewField(t *Transform, nx, ny, rows int) *Field {
	low, high := t.Place(Point{-8, t.Height + 8}), t.Place(Point{t.Width + 8, -8})
	f := &Field{Xs: evenly(low[0], high[0], nx), Ys: evenly(low[1], high[1], ny), Unit: 1}
	for range rows {
		f.Rows = append(f.Rows, make([]float64, nx*ny))
	}
	return f
}

func (s sampling) sample(pace job.Pace) *Field {
	settings, nx, ny := s.model.Settings, 2, 2
	if !settings.Linear() {
		cell := max(cellPixels, math.Sqrt(s.t.Width*s.t.Height/20_000))
		nx, ny = int(s.t.Width/cell)+3, int(s.t.Height/cell)+3
	}
	f := NewField(&s.t, nx, ny, len(s.model.B))
	if settings.Kernel.Type == sim.RBF {
		s.sumBumps(f, pace)
	} else {
		s.interpolate(f, max(settings.Degree, settings.Kernel.Degree), pace)
	}
	f.normalise()
	return f
}

// at returns the point of the data's space that lies at a place on the axes.
func (s sampling) at(x, y float64) []float64 {
	point := slices.Clone(s.through.Mean)
	if point[s.axes[0]] = x; s.axes[1] >= 0 {
		point[s.axes[1]] = y
	}
	return point
}

// interpolate fills in a polynomial. One of degree p is fixed by (p+1)² values,
// so the model is scored only there, however many terms it has.
func (s sampling) interpolate(f *Field, degree int, pace job.Pace) {
	nodesX, basisX := lagrange(f.Xs, degree)
	nodesY, basisY := lagrange(f.Ys, degree)
	score, along := s.model.Scorer(), make([][]float64, len(f.Rows))
	for j, y := range nodesY {
		for row := range along {
			along[row] = make([]float64, len(f.Xs))
		}
		for i, x := range nodesX {
			for row, v := range score(s.at(x, y)) {
				addOuter(along[row], []float64{v}, basisX[i])
			}
		}
		for row := range along {
			addOuter(f.Rows[row], basisY[j], along[row])
		}
		if degree > 1 && !pace() {
			return
		}
	}
}

// lagrange returns Chebyshev nodes across the grid, and each node's basis
// polynomial at every line of the grid.
func lagrange(grid []float64, degree int) (nodes []float64, basis [][]float64) {
	low, high := grid[0], grid[len(grid)-1]
	for k := range degree + 1 {
		nodes = append(nodes, low+(high-low)*(1-math.Cos(math.Pi*float64(k)/float64(degree)))/2)
	}
	for k, node := range nodes {
		values := make([]float64, len(grid))
		for at, v := range grid {
			values[at] = 1
			for other, root := range nodes {
				if other != k {
					values[at] *= (v - root) / (node - root)
				}
			}
		}
		basis = append(basis, values)
	}
	return nodes, basis
}

// sumBumps fills in an RBF model. Each Gaussian is one along x times one along
// y, which saves an exponential at every place.
func (s sampling) sumBumps(f *Field, pace job.Pace) {
	m, spend := s.model.Compact(), pace.Meter()
	bump := func(out, grid []float64, centre, height float64) {
		for at, v := range grid {
			out[at] = height * math.Exp(-m.Settings.Kernel.Gamma*(v-centre)*(v-centre))
		}
	}
	alongX, alongY := make([]float64, len(f.Xs)), make([]float64, len(f.Ys))
	for j, alpha := range m.Alpha {
		centre := m.Data.Point(j)
		x, y := centre[s.axes[0]], 0.0
		if s.axes[1] >= 0 {
			y = centre[s.axes[1]]
			bump(alongY, f.Ys, y, 1)
		} else {
			bump(alongY, make([]float64, len(f.Ys)), 0, 1)
		}
		bump(alongX, f.Xs, x, alpha*float64(m.Data.Labels[j])*m.Settings.Kernel.Eval(centre, s.at(x, y)))
		if addOuter(f.Rows[0], alongY, alongX); !spend(len(f.Rows[0])) {
			return
		}
	}
	for at := range f.Rows[0] {
		f.Rows[0][at] += m.B[0]
	}
}

// addOuter adds down[j]·across[i] to a grid.
func addOuter(grid, down, across []float64) {
	for j, v := range down {
		if v != 0 {
			sim.AddScaled(grid[j*len(across):][:len(across)], v, across)
		}
	}
}

// normalise makes the largest value 1, so that two fields can be blended evenly.
func (f *Field) normalise() {
	largest := 0.0
	for _, row := range f.Rows {
		for _, v := range row {
			if size := math.Abs(v); size > largest {
				largest = size
			}
		}
	}
	if largest < 1e-300 {
		return
	}
	f.Unit /= largest
	for _, row := range f.Rows {
		for at := range row {
			row[at] /= largest
		}
	}
}

// blend returns the field that is a part of the way from f to another, or that
// other if their grids differ.
func (f *Field) blend(to *Field, part float64) *Field {
	if f == nil || to == nil || part >= 1 || len(f.Rows) != len(to.Rows) || !slices.Equal(f.Xs, to.Xs) || !slices.Equal(f.Ys, to.Ys) {
		return to
	}
	out := &Field{Xs: f.Xs, Ys: f.Ys, Unit: f.Unit + part*(to.Unit-f.Unit)}
	for row, from := range f.Rows {
		values := make([]float64, len(from))
		sim.AddScaled(values, 1-part, from)
		sim.AddScaled(values, part, to.Rows[row])
		out.Rows = append(out.Rows, values)
	}
	return out
}
