package table

import (
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/job"
)

// Scale judges the sizes of a data set's features.
type Scale struct {
	// Uneven says that one feature's range is many times another's, so that on
	// equal axes the points would look like a line.
	Uneven bool
	// Far says that the values are so large that a bias which moves by η would lag behind w.
	Far bool
}

// Measure returns the Scale of the data. Constant features have no range to compare.
func Measure(data sim.Data, pace job.Pace) (s Scale) {
	const unevenRatio, farValue = 6, 30
	if data.Len() == 0 {
		return s
	}
	low, high, meter := slices.Clone(data.Point(0)), slices.Clone(data.Point(0)), pace.Meter()
	for i := 0; i < data.Len() && meter(4*data.Dim); i++ {
		for k, v := range data.Point(i) {
			if v < low[k] {
				low[k] = v
			} else if v > high[k] {
				high[k] = v
			}
		}
	}
	var ranges []float64
	for k := range low {
		if s.Far = s.Far || max(high[k], -low[k]) > farValue; high[k] > low[k] {
			ranges = append(ranges, high[k]-low[k])
		}
	}
	s.Uneven = len(ranges) > 1 && slices.Max(ranges) > unevenRatio*slices.Min(ranges)
	return s
}
