// Package generate draws seeded data sets in two dimensions.
//
// A link may hold a Spec in place of its points, so what a Spec draws must
// never change. The tests pin it.
package generate

// Spec names a data set. The zero Spec names none.
type Spec struct {
	Name string `json:"name"`
	Seed int    `json:"seed"`
	// Size is the number of points.
	Size int `json:"size"`
	// Gap, from 0 to 1, widens the empty space between the classes.
	Gap float64 `json:"gap,omitempty"`
	// Noise, from 0 to 1, blurs the classes into one another.
	Noise float64 `json:"noise,omitempty"`
}
