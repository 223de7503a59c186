package sim

import (
	"math"

	"perceptronlab/sim/fault"
)

// The limits on an experiment. Within them no sum or product can overflow.
const (
	MaxPoints   = 200_000
	MaxFeatures = 2_000
	// MaxCells limits points × features, polynomial features included.
	MaxCells   = 5_000_000
	MaxClasses = 8
	MaxDegree  = 8
	// MaxValue limits the size of a coordinate and of a numeric setting.
	MaxValue = 1e15
)

// The labels of a two-class problem.
const (
	Green  = 1
	Yellow = -1
)

// Data is a list of labelled points. It is shared, so it is never changed in
// place: an edit makes a new one. Code counts points from 0, and users from 1.
type Data struct {
	// Dim is the number of coordinates of each point.
	Dim int
	// X holds the coordinates, one point after another.
	X []float64
	// Labels are Green and Yellow, or class numbers from 1 under Settings.Multiclass.
	Labels []int
}

// Len returns the number of points.
func (d Data) Len() int { return len(d.Labels) }

// Point returns the coordinates of point i.
func (d Data) Point(i int) []float64 { return d.X[i*d.Dim : (i+1)*d.Dim : (i+1)*d.Dim] }

// Select returns the listed points, in the order listed.
func (d Data) Select(points []int) Data {
	out := Data{Dim: d.Dim, X: make([]float64, 0, len(points)*d.Dim), Labels: make([]int, len(points))}
	for at, i := range points {
		out.X = append(out.X, d.Point(i)...)
		out.Labels[at] = d.Labels[i]
	}
	return out
}

// Classes returns the highest class number in use, and at least 2.
func (d Data) Classes() int {
	classes := 2
	for _, label := range d.Labels {
		classes = max(classes, label)
	}
	return classes
}

// ClassOf returns a label's class counted from 0: green is 0 and yellow is 1.
func ClassOf(label int) int {
	if label == Yellow {
		return 1
	}
	return label - 1
}

// LabelOf is the inverse of ClassOf.
func LabelOf(class int, multiclass bool) int {
	if class == 1 && !multiclass {
		return Yellow
	}
	return class + 1
}

// CheckSize refuses a number of points or features that is past the limits.
func CheckSize(points, features int) error {
	switch {
	case points > MaxPoints:
		return fault.New("data.tooManyPoints", MaxPoints)
	case features > MaxFeatures:
		return fault.New("data.tooManyFeatures", MaxFeatures)
	case points*features > MaxCells:
		return fault.New("data.tooManyCells", points, features, MaxCells)
	}
	return nil
}

// Check refuses data that is past the limits or wrongly labelled.
func (d Data) Check(multiclass bool) error {
	if err := CheckSize(d.Len(), d.Dim); err != nil {
		return err
	}
	for at, v := range d.X {
		if !(math.Abs(v) <= MaxValue) {
			return fault.New("data.tooLarge", at/d.Dim+1, v)
		}
	}
	for i, label := range d.Labels {
		if multiclass && (label < 1 || label > MaxClasses) {
			return fault.New("data.classLabel", i+1, label, MaxClasses)
		}
		if !multiclass && label != Green && label != Yellow {
			return fault.New("data.binaryLabel", i+1, label)
		}
	}
	return nil
}
