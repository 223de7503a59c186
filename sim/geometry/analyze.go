package geometry

import (
	"cmp"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/job"
)

// Analyze decides whether the settings can reach a boundary that has every
// point strictly on its own side. Coordinates mean the decimals as written. The
// data and settings must be valid, and the only error is job.ErrStopped.
func Analyze(data sim.Data, s sim.Settings, pace job.Pace) (Verdict, error) {
	return analyze(data, s, newBudget(pace))
}

func analyze(data sim.Data, s sim.Settings, work *budget) (Verdict, error) {
	a := analysis{problem: newProblem(data, &s, work), settings: &s}
	a.R2 = toFloat(a.r2)
	a.classify()
	a.decide()
	if work.stopped {
		return Verdict{}, job.ErrStopped
	}
	return a.Verdict, nil
}

// analysis is a Verdict in the making.
type analysis struct {
	Verdict
	*problem
	settings *sim.Settings
	// names holds the data's class, from 0, for each of the problem's.
	names []int
}

// classify sets the problem's classes and bias.
func (a *analysis) classify() {
	s := a.settings
	a.class = make([]int, a.data.Len(), a.data.Len()+1)
	var present [sim.MaxClasses]bool
	for i, label := range a.data.Labels {
		a.class[i] = sim.ClassOf(label)
		present[a.class[i]] = true
	}
	a.work.spend(4 * len(a.class))
	switch {
	case s.Bias == sim.BiasOne, s.Bias == sim.BiasR2 && a.r2.Sign() > 0:
		a.bias = freeBias
	case s.B0 != 0:
		// Scaling w makes w·x + b₀ any boundary with the origin on b₀'s side.
		a.bias, a.OriginLabel = freeBias, sim.Green
		if s.B0 < 0 {
			a.OriginLabel = sim.Yellow
		}
		a.class = append(a.class, sim.ClassOf(a.OriginLabel))
		present[sim.ClassOf(a.OriginLabel)] = true
	}
	// A bias can sink a class that has no points. Without one it is still a rival.
	var place [sim.MaxClasses]int
	for class := range a.data.Classes() {
		if present[class] || a.bias == noBias {
			place[class], a.names = len(a.names), append(a.names, class)
		}
	}
	for i, class := range a.class {
		a.class[i] = place[class]
	}
	a.classes = len(a.names)
}

func (a *analysis) decide() {
	if a.data.Len() == 0 || a.classes == 1 {
		a.Answer, a.OneClass = Separable, true
		return
	}
	var out outcome
	if out.crossing = a.simpleCrossing(); out.crossing == nil {
		if a.kernel.Type == sim.RBF && a.work.ok() {
			// The RBF features of distinct points are linearly independent.
			out.separable = true
			a.work.limit(maxRBFWork)
		}
		out = a.solve(out)
	}
	switch {
	case out.crossing != nil:
		a.Answer = NotSeparable
		a.reportCrossing(out.crossing)
	case out.separable:
		a.Answer = Separable
		a.reportMargin(out)
	case !a.work.ok():
		a.Answer = TooLarge
	}
}

// simpleCrossing looks for evidence that is smaller, and far cheaper to find,
// than what the whole problem would give: one point in two classes, or two
// classes that cannot be told apart.
func (a *analysis) simpleCrossing() *guess {
	// In a few dimensions the search costs less than looking for repeats.
	if a.hasKernel() || a.width > 8 {
		if crossing := a.repeatedPoint(); crossing != nil {
			return crossing
		}
	}
	for second := 1; a.classes > 2 && second < a.classes; second++ {
		for first := range second {
			if crossing := a.pairCrossing([2]int{first, second}); crossing != nil {
				return crossing
			}
		}
	}
	return nil
}

func (a *analysis) pairCrossing(classes [2]int) *guess {
	sub := *a.problem
	sub.data, sub.x, sub.class, sub.classes = sim.Data{Dim: a.data.Dim}, nil, nil, 2
	var points []int
	for i := 0; i < len(a.class) && a.work.spend(4); i++ {
		if side := slices.Index(classes[:], a.class[i]); side >= 0 {
			points, sub.class = append(points, i), append(sub.class, side)
		}
	}
	sub.x, sub.data.Labels = make([]float64, 0, len(points)*a.width), sub.class
	for _, i := range points {
		if !a.work.spend(4*a.width + 8) {
			return nil
		}
		sub.x = append(sub.x, a.rounded(i)...)
		if a.degree > 1 {
			sub.data.X = append(sub.data.X, a.data.Point(i)...)
		}
	}
	if len(points) == 0 {
		return nil
	}
	if a.degree == 1 {
		sub.data.X = sub.x
	}
	sub.answerOnly = true
	crossing := sub.solve(outcome{}).crossing
	if crossing != nil {
		for j, c := range crossing.active {
			crossing.active[j] = constraint{points[c.point], classes[c.own], classes[c.rival]}
		}
	}
	return crossing
}

func (a *analysis) reportCrossing(crossing *guess) {
	var order []int
	for j, c := range crossing.active {
		if !a.isOrigin(c.point) {
			order = append(order, j)
		}
	}
	slices.SortStableFunc(order, func(i, j int) int {
		return cmp.Compare(crossing.active[i].point, crossing.active[j].point)
	})
	for _, j := range order {
		c, weight := crossing.active[j], crossing.weights[j]
		if a.bias == freeBias {
			weight *= 2
		}
		a.Crossing, a.Weights = append(a.Crossing, c.point), append(a.Weights, weight)
		if a.settings.Multiclass != "" {
			a.Rivals = append(a.Rivals, a.names[c.rival]+1)
		}
	}
}

func (a *analysis) reportMargin(out outcome) {
	if out.widest == nil || out.widest.margin() < smallestMargin {
		a.MarginUnknown, a.BoundUnknown = true, novikoffApplies(a.settings)
		return
	}
	a.Margin, a.Support = out.widest.margin(), out.widest.points(a.problem)
	a.Boundary = a.model(out.widest, 1)
	if novikoffApplies(a.settings) {
		a.reportBound(out)
	}
}

// smallestMargin is near the least number that float64 holds to full precision.
const smallestMargin = 1e-307
