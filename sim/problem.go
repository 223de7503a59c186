package sim

import (
	"math"
	"math/rand/v2"
	"slices"

	"perceptronlab/sim/job"
)

// Each random choice draws on its own stream of the seed.
const (
	shuffleStream = iota + 1
	mistakeStream
)

// problem is an experiment laid out for training: the training points alone,
// in the order of a sweep, as features, in units that keep the sums exact.
type problem struct {
	data     Data
	settings *Settings
	features Features
	units

	// n counts the points, and rows the rows of weights. d is the length of a
	// row, which is 0 with a kernel, and width is that of a point in x.
	n, rows, d, width int
	x                 []float64
	y                 []float64 // ±1, with two classes
	class             []int     // from 0, with c classes
	// id[i] is the place in data of the sweep's point i.
	id    []int
	picks []int

	rate, c, margin     float64
	kernel              Kernel
	start               weights
	inverse, relaxation bool
	// tieLabel is what f = 0 predicts, or 0 for nothing.
	tieLabel float64
	// extent[k] is the largest size of feature k.
	extent []float64
	r2     float64

	gram     gramCache
	sprinter sprinter
	scratch  []float64
	move     weights
	// plain turns the tuned searches off, for the tests that hold them to the rule.
	plain bool
}

// newProblem lays an experiment out. It falls back on float64 if exact
// arithmetic is out of reach from the start.
func newProblem(data Data, settings *Settings, held []bool, exact bool, pace job.Pace) *problem {
	p := &problem{
		data: data, settings: settings, features: NewFeatures(data.Dim, settings.Degree), rows: 1,
		id:      sweepOrder(data.Len(), settings, held),
		inverse: settings.Schedule == Inverse, relaxation: settings.Rule == Relaxation,
	}
	p.n, p.width = len(p.id), p.features.Len()
	if settings.Kernel.Type == "" {
		p.d = p.width
	}
	if settings.Multiclass != "" {
		p.rows = data.Classes()
	} else {
		p.tieLabel = float64(settings.predict([]float64{0}))
	}
	p.scratch = make([]float64, p.rows)
	if exact {
		p.units = exactUnits(data, settings, pace)
	}
	p.layOutPoints(pace)
	p.layOutSettings()
	if p.exact && !(p.rate*p.growth() < exactCeiling && p.reach(&p.start) < exactCeiling) {
		return newProblem(data, settings, held, false, pace)
	}
	return p
}

// sweepOrder lists the training points in the order in which a pass checks them.
func sweepOrder(n int, s *Settings, held []bool) []int {
	order := make([]int, 0, n)
	for _, span := range [][2]int{{s.Start - 1, n}, {0, s.Start - 1}} {
		for i := span[0]; i < span[1]; i++ {
			if held == nil || !held[i] {
				order = append(order, i)
			}
		}
	}
	if s.Order == Shuffle {
		random := rand.New(rand.NewPCG(uint64(s.Seed), shuffleStream))
		random.Shuffle(len(order), func(a, b int) { order[a], order[b] = order[b], order[a] })
	}
	return order
}

func (p *problem) layOutPoints(pace job.Pace) {
	p.x, p.extent = make([]float64, p.n*p.width), make([]float64, p.width)
	p.y, p.class = make([]float64, p.n), make([]int, p.n)
	p.kernel = p.settings.Kernel
	p.kernel.C = p.scaled(p.kernel.C, 2*p.coordinatePlaces)
	unit, lift, extent := math.Pow10(p.coordinatePlaces), p.featureLifts(), p.extent
	coordinates, pointsPerTurn := make([]float64, p.data.Dim), 1+20_000/p.width
	for i, id := range p.id {
		x := p.point(i)
		for k, v := range p.data.Point(id) {
			if p.exact {
				v = math.RoundToEven(v * unit)
			}
			x[k], coordinates[k] = v, v
		}
		if lift != nil {
			for k, v := range p.features.Append(x[:0], coordinates) {
				x[k] = v * lift[k]
			}
		}
		for k, v := range x {
			if size := math.Abs(v); size > extent[k] {
				extent[k] = size
			}
		}
		if norm2 := p.norm2(i); norm2 > p.r2 {
			p.r2 = norm2
		}
		p.y[i], p.class[i] = float64(p.data.Labels[id]), ClassOf(p.data.Labels[id])
		if i%pointsPerTurn == 0 && i > 0 {
			// An abandoned layout is finished all the same: it is quick, and its callers stay simple.
			pace()
		}
	}
}

func (p *problem) layOutSettings() {
	s := p.settings
	switch s.Bias {
	case BiasOne:
		p.c = p.scaled(1, 2*p.featurePlaces)
	case BiasR2:
		p.c = p.r2
	}
	p.rate, p.margin = p.scaled(s.Rate, p.stepPlaces), p.scaled(s.Margin, p.scorePlaces())
	p.start = p.newWeights()
	p.start.b[0] = p.scaled(s.B0, p.scorePlaces())
	for k, w := range s.W0 {
		p.start.w[k] = p.scaled(w, p.weightPlaces())
	}
	if len(s.Picks) > 0 {
		position := make([]int, p.data.Len())
		for i, id := range p.id {
			position[id] = i
		}
		for _, pick := range s.Picks {
			p.picks = append(p.picks, position[pick-1])
		}
	}
}

func (p *problem) point(i int) []float64 { return p.x[i*p.width : (i+1)*p.width] }

// norm2 returns ‖x‖² in the feature space.
func (p *problem) norm2(i int) float64 { return p.kernel.Eval(p.point(i), p.point(i)) }

// weights is everything that an update adds to.
type weights struct {
	w, b []float64
	// alpha is nil in the primal form.
	alpha []float64
	// products[i] is w·xᵢ. It stands in for w with a kernel, and is otherwise nil.
	products []float64
}

func (p *problem) newWeights() weights {
	v := weights{w: make([]float64, p.rows*p.d), b: make([]float64, p.rows)}
	if p.settings.Form == Dual {
		v.alpha = make([]float64, p.n)
	}
	if p.d == 0 {
		v.products = make([]float64, p.n)
	}
	return v
}

func (v *weights) clone() weights {
	return weights{slices.Clone(v.w), slices.Clone(v.b), slices.Clone(v.alpha), slices.Clone(v.products)}
}

func (v *weights) parts() [4][]float64 { return [4][]float64{v.w, v.b, v.alpha, v.products} }
