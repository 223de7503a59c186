package sim

import (
	"math"
	"math/rand/v2"
	"testing"

	"perceptronlab/sim/job"
)

// slowData is separable but far enough from the origin for the run to be long.
func slowData(random *rand.Rand, n, dim int) Data {
	data := Data{Dim: dim}
	for range n {
		side := 0.0
		for k := range dim {
			v := math.Round(3000*random.Float64()) / 10
			data.X, side = append(data.X, v), side+float64(1-2*(k%2))*v
		}
		data.Labels = append(data.Labels, map[bool]int{true: Green, false: Yellow}[side > 80.05])
	}
	return data
}

// BenchmarkTunedAgainstPlain gives the time of a long run by each search.
func BenchmarkTunedAgainstPlain(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		name   string
		data   Data
		passes int
	}{{"2000x2", slowData(random, 2000, 2), 5000}, {"xor", xor, 200_000}, {"200x60", slowData(random, 200, 60), 20_000}} {
		for _, search := range []string{"tuned", "plain"} {
			b.Run(c.name+"/"+search, func(b *testing.B) {
				var place Place
				for b.Loop() {
					run := newRun(c.data, with(func(s *Settings) { s.MaxPasses = c.passes }))
					run.begin(true, job.Unpaced)
					run.problem.plain = search == "plain"
					run.Solve(job.Unpaced)
					place, _ = run.Solved()
				}
				b.ReportMetric(float64(place.Updates), "updates")
				b.ReportMetric(float64(place.Checks), "checks")
			})
		}
	}
}
