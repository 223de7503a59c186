package experiment

import (
	"math/rand/v2"

	"perceptronlab/sim"
)

// heldStream is the stream of the seed that chooses the held-out points.
const heldStream = 20

// Held marks the points that are held out for testing, or is nil if none are.
// Each block of 20 points gives up its share, so that both classes of a sorted
// file are tested and a new point leaves the earlier blocks alone.
func (e *Experiment) Held() []bool {
	if e.Test.Share == 0 {
		return nil
	}
	const block = 20
	random := rand.New(rand.NewPCG(uint64(e.Settings.Seed), heldStream))
	n := e.Data.Len()
	held := make([]bool, n+block)
	due := func(points int) int { return int(e.Test.Share*float64(points) + 0.5) }
	for first := 0; first < n; first += block {
		end := min(first+block, n)
		quota := due(end) - due(first)
		for _, k := range random.Perm(block) {
			if quota > 0 && first+k < end {
				held[first+k] = true
				quota--
			}
		}
	}
	return held[:n]
}

// Training returns the points that are trained on, and the place of each in Data.
func (e *Experiment) Training() (sim.Data, []int) {
	ids := e.pointsWhereHeld(false)
	if len(ids) == e.Data.Len() {
		return e.Data, ids
	}
	return e.Data.Select(ids), ids
}

// Testing returns the test points: held out, or fresh from the generator.
func (e *Experiment) Testing() sim.Data {
	if e.Test.Fresh == 0 {
		return e.Data.Select(e.pointsWhereHeld(true))
	}
	return e.labelled(e.Generator.Fresh(e.Test.Fresh))
}

func (e *Experiment) pointsWhereHeld(wanted bool) []int {
	var ids []int
	held := e.Held()
	for i := range e.Data.Len() {
		if (held != nil && held[i]) == wanted {
			ids = append(ids, i)
		}
	}
	return ids
}

// Regenerate replaces the points with those that Generator draws.
func (e *Experiment) Regenerate() { e.Data = e.labelled(e.Generator.Draw()) }

// Relabel writes the labels in the way that Settings.Multiclass asks for.
func (e *Experiment) Relabel() { e.Data = e.labelled(e.Data) }

func (e *Experiment) labelled(data sim.Data) sim.Data {
	labels := make([]int, data.Len())
	for i, label := range data.Labels {
		labels[i] = sim.LabelOf(sim.ClassOf(label), e.Settings.Multiclass != "")
	}
	data.Labels = labels
	return data
}

// Pair returns two classes of a c-class experiment as a two-class problem: all
// the green points, then all the yellow.
func (e *Experiment) Pair(green, yellow int) (sim.Data, Names) {
	var ids, labels []int
	names := Names{Columns: e.Names.Columns}
	for at, class := range []int{green, yellow} {
		for i, label := range e.Data.Labels {
			if label == class {
				ids, labels = append(ids, i), append(labels, sim.LabelOf(at, false))
			}
		}
		names.Classes = append(names.Classes, e.Names.Class(class-1))
	}
	data := e.Data.Select(ids)
	data.Labels = labels
	return data, names
}
