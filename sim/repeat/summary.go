package repeat

import (
	"math"
	"slices"

	"perceptronlab/sim"
)

// Summary describes the runs finished so far.
type Summary struct {
	Runs int
	// Endings counts the runs by status.
	Endings map[sim.Status]int
	Updates Spread
	// TestError has no Values if there are no test points.
	TestError Spread
}

// Spread describes a sample. All but Values is 0 for an empty one.
type Spread struct {
	// Values is the sample in rising order.
	Values []float64
	Mean   float64
	// Deviation is the sample's standard deviation, and StandardError that of its mean.
	Deviation, StandardError float64
	Min, Median, Max         float64
}

// Summary sorts the outcomes, so a caller with many should not ask every frame.
func (s *Series) Summary() Summary {
	endings := map[sim.Status]int{}
	var updates, testErrors []float64
	for _, o := range s.Outcomes {
		endings[o.Status]++
		updates = append(updates, float64(o.Updates))
		if share, tested := o.TestError(); tested {
			testErrors = append(testErrors, share)
		}
	}
	return Summary{Runs: len(s.Outcomes), Endings: endings, Updates: spreadOf(updates), TestError: spreadOf(testErrors)}
}

func spreadOf(values []float64) Spread {
	n := len(values)
	if n == 0 {
		return Spread{}
	}
	slices.Sort(values)
	s := Spread{Values: values, Min: values[0], Median: (values[(n-1)/2] + values[n/2]) / 2, Max: values[n-1]}
	// Summing from the least leaves equal values no spread from rounding.
	above, squares := 0.0, 0.0
	for _, v := range values {
		above += v - s.Min
	}
	s.Mean = s.Min + above/float64(n)
	for _, v := range values {
		squares += float64((v - s.Mean) * (v - s.Mean))
	}
	s.Deviation = math.Sqrt(squares / float64(max(n-1, 1)))
	s.StandardError = s.Deviation / math.Sqrt(float64(n))
	return s
}
