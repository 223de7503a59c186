package practice

import (
	"math/rand/v2"
	"slices"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
)

// Links that have been handed out rely on every detail of this file, and tests pin it.

// Seed returns a student's name or id as it is used: case and spacing do not count.
func Seed(student string) string { return strings.ToLower(strings.Join(strings.Fields(student), " ")) }

// digest is FNV-1a, taken a word at a time.
type digest uint64

func (d *digest) add(word uint64) { *d = (*d ^ *d>>32 ^ digest(word)) * 0x100000001b3 }

func (d *digest) addText(text string) {
	for _, r := range text + "\n" {
		d.add(uint64(r))
	}
}

// Template returns what the problems of a set have in common: no points, and
// the settings that do not depend on any.
func Template(s sim.Settings) experiment.Experiment {
	s.Picks, s.Start, s.MaxPasses, s.MaxUpdates = nil, 1, 0, 0
	e := experiment.Experiment{Data: sim.Data{Dim: 2}, Settings: s}
	e.Reconcile()
	return e
}

// Problem returns a student's own experiment, which runs with the settings:
// four points with small whole coordinates. It looks for one that lasts for all
// the questions and updates on half of them, or on all if each is a whole pass,
// so that every student has the same amount of work.
func (x Exercise) Problem(settings sim.Settings, student string, pace job.Pace) (best experiment.Experiment) {
	const attempts = 400
	var d digest
	d.addText(Seed(x.Set))
	d.addText(Seed(student))
	source := rand.NewPCG(uint64(d), 1)
	e := Template(settings)
	wanted, least := (x.Count+1)/2, sim.Never
	if !settings.Order.Sweeps() {
		wanted = x.Count
	}
	for attempt := 0; attempt < attempts && least > 0 && (attempt == 0 || pace()); attempt++ {
		e.Data = draw(source, &settings)
		questions, updates := Questions(&e, 0, x.Count, job.Unpaced), 0
		for _, q := range questions {
			updates += len(q.Parts) - 1
		}
		if flaws := MostQuestions*(x.Count-len(questions)) + max(updates-wanted, wanted-updates); flaws < least {
			best, least = e, flaws
		}
	}
	return best
}

// draw returns distinct points, none at the origin, that hidden weights label
// with every class. So they are separable.
func draw(source *rand.PCG, s *sim.Settings) sim.Data {
	const points, reach = 4, 4
	whole := func(most uint64) float64 { return float64(source.Uint64()%(2*most+1)) - float64(most) }
	classes := 2
	if s.Multiclass != "" {
		classes = 3
	}
	for {
		rows := make([][3]float64, classes)
		for class := range rows {
			if rows[class] = [3]float64{whole(3), whole(3), whole(5)}; s.Bias == sim.BiasNone {
				rows[class][2] = 0
			}
		}
		data, places, used := sim.Data{Dim: 2}, map[[2]float64]bool{{}: true}, map[int]bool{}
		for range points {
			x, scores := [2]float64{whole(reach), whole(reach)}, make([]float64, classes)
			for class, w := range rows {
				scores[class] = w[0]*x[0] + w[1]*x[1] + w[2]
			}
			if class := slices.Index(scores, slices.Max(scores)); !places[x] && sim.Lead(scores, class+1) > 0 {
				places[x], used[class] = true, true
				data.X, data.Labels = append(data.X, x[:]...), append(data.Labels, sim.LabelOf(class, classes > 2))
			}
		}
		if data.Len() == points && len(used) == classes {
			return data
		}
	}
}
