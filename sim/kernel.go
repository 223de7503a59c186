package sim

import "math"

// KernelType names a family of kernels.
type KernelType string

// The kernels.
const (
	Polynomial KernelType = "polynomial" // (u·v + C)^Degree
	RBF        KernelType = "rbf"        // exp(−Gamma·‖u − v‖²)
)

// Kernel is an inner product in some feature space. The zero Kernel is u·v.
type Kernel struct {
	Type   KernelType
	Degree int
	C      float64
	Gamma  float64
}

// Eval returns K(u, v).
func (k *Kernel) Eval(u, v []float64) float64 {
	switch k.Type {
	case Polynomial:
		base, power := Dot(u, v)+k.C, 1.0
		for range k.Degree {
			power *= base
		}
		return power
	case RBF:
		distance2 := 0.0
		for at := range u {
			gap := u[at] - v[at]
			distance2 += float64(gap * gap)
		}
		return math.Exp(-k.Gamma * distance2)
	}
	return Dot(u, v)
}

// Dot returns u·v, summed left to right. Here and throughout the package,
// float64(x*y) stops Go from fusing the multiply with the add on arm64, which
// would round differently from a plain loop elsewhere.
func Dot(u, v []float64) float64 {
	v = v[:len(u)]
	sum := 0.0
	for k, a := range u {
		sum += float64(a * v[k])
	}
	return sum
}
