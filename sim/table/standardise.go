package table

import (
	"math"

	"perceptronlab/sim"
	"perceptronlab/sim/num"
)

// standardPlaces keeps standardised values readable, and within reach of exact arithmetic.
const standardPlaces = 3

// standardise shifts and scales each feature in place to mean 0 and standard
// deviation 1, dividing by n as scikit-learn's StandardScaler does. A constant
// feature becomes 0. It reports false if it was stopped.
func standardise(data sim.Data, meter func(int) bool) bool {
	// Welford's method, which leaves a constant feature no spread from rounding.
	mean, squares := make([]float64, data.Dim), make([]float64, data.Dim)
	for i := 0; i < data.Len() && meter(10*data.Dim); i++ {
		for k, v := range data.Point(i) {
			gap := v - mean[k]
			mean[k] += gap / float64(i+1)
			squares[k] += float64(gap * (v - mean[k]))
		}
	}
	for i := 0; i < data.Len() && meter(30*data.Dim); i++ {
		x := data.Point(i)
		for k := range x {
			if deviation := math.Sqrt(squares[k] / float64(data.Len())); deviation > 0 {
				x[k] = num.Snap((x[k]-mean[k])/deviation, standardPlaces)
			} else {
				x[k] = 0
			}
		}
	}
	return meter(0)
}
