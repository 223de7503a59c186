package sim

import "slices"

// Features maps a point to its monomials of degree 1 up to some degree, lowest
// degree first. In 2D, degree 2 gives x₁, x₂, x₁², x₁x₂, x₂².
// See Duda, Hart and Stork, Pattern Classification, section 5.3.
type Features struct {
	dim int
	// Each monomial past the coordinates is an earlier one times a coordinate.
	products []struct{ earlier, axis int }
}

// CountFeatures returns the length of NewFeatures(dim, degree), or some number
// above MaxFeatures if there are more than that.
func CountFeatures(dim, degree int) int {
	withConstant := 1
	for k := 1; k <= degree && withConstant <= MaxFeatures+1; k++ {
		withConstant = withConstant * (dim + k) / k
	}
	return withConstant - 1
}

// NewFeatures returns the polynomial features of points with dim coordinates.
func NewFeatures(dim, degree int) Features {
	f := Features{dim: dim}
	for earlier, count := 0, CountFeatures(dim, degree); f.Len() < count; earlier++ {
		axes := f.Axes(earlier)
		for axis := axes[len(axes)-1]; axis < dim; axis++ {
			f.products = append(f.products, struct{ earlier, axis int }{earlier, axis})
		}
	}
	return f
}

// Len returns the number of features.
func (f Features) Len() int { return f.dim + len(f.products) }

// Axes returns the coordinates whose product is feature k, in rising order.
func (f Features) Axes(k int) []int {
	if k < f.dim {
		return []int{k}
	}
	p := f.products[k-f.dim]
	return append(f.Axes(p.earlier), p.axis)
}

// Append appends the features of x to out.
func (f Features) Append(out, x []float64) []float64 {
	first := len(out)
	out = append(slices.Grow(out, f.Len()), x...)
	for _, p := range f.products {
		out = append(out, out[first+p.earlier]*x[p.axis])
	}
	return out
}
