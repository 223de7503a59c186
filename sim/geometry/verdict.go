// Package geometry proves whether labelled points can be separated, and finds
// the widest margin and Novikoff's bound. docs/verdict.md gives the mathematics.
//
// One solver (solver.go) looks for the point of a convex hull that is nearest
// the origin. Nothing that it finds is trusted: a boundary is checked against
// every point with error bounds (scan.go), and a crossing is proved on its few
// points (crossing.go). If neither check passes, the search goes on with more
// digits (solve.go).
package geometry

import "perceptronlab/sim"

// Answer says whether some boundary, of the kind that the settings can reach,
// has every point strictly on its own side.
type Answer int

// The answers. Separable and NotSeparable are proved.
const (
	TooClose Answer = iota // the numbers cannot decide
	Separable
	NotSeparable
	TooLarge // the work budget ran out before either was proved
)

// Verdict is an Answer with its evidence. It holds no infinity and no NaN.
// Points are counted from 0.
type Verdict struct {
	Answer Answer
	// R2 is the largest ‖x‖², in the chosen features or kernel.
	R2 float64

	// OneClass says that there are no points, or that the bias alone puts them
	// all on their side. The answer is Separable, with no other evidence.
	OneClass bool
	// MarginUnknown says that the answer is Separable, but that the margin is
	// too small or too costly to measure. There is no other evidence.
	MarginUnknown bool
	// OriginLabel is the label of b₀'s sign when the bias is stuck at a b₀ ≠ 0,
	// and otherwise 0. The origin then counts as one more point with that
	// label, though Support and Crossing do not list it.
	OriginLabel int

	// Margin is the widest margin, through the origin if there is no bias. For
	// a linear machine it is the least lead over a rival, divided by √2·‖W‖.
	Margin float64
	// Boundary has that margin, and y·f, or the lead, is 1 on the nearest
	// points. It is nil if rounding it to float64 would ruin it.
	Boundary *sim.Model
	// Support lists the points that fix Boundary, in rising order.
	Support []int

	// Bound is Novikoff's bound on the updates. It is 0 where the theorem does
	// not apply, and where BoundUnknown is set.
	Bound float64
	// BoundUnknown says that the theorem applies, but that the bound is beyond
	// float64 or too costly to measure.
	BoundUnknown bool
	// BoundMargin is the γ̂ of (R² + 1)/γ̂², or the γ of (2R/γ)² or (R/γ)².
	BoundMargin float64
	// Star is the separator ŵ* of the proof. It has unit length as (w, b), or
	// as (w, b/R) for the R² bias. It is nil if Bound is 0, and wherever
	// rounding would ruin it.
	Star *sim.Model
	// StarMargin and StarR2 are the γ̂ and R̂² that go with Star: after k
	// updates, ŵ·ŵ* ≥ k·η·γ̂ and ‖ŵ‖² ≤ k·η²·R̂².
	StarMargin, StarR2 float64

	// Crossing lists, in rising order, points that are inseparable on their own.
	Crossing []int
	// Weights has a positive weight for each of Crossing, with Σ weight·y·x = 0.
	// With a bias, each of the two classes' weights sum to 1, so both hulls
	// hold their weighted mean. With none, all the weights sum to 1.
	Weights []float64
	// Rivals is set for a linear machine: the class that each of Crossing is
	// weighed against. If more than two classes take part, a point may be
	// listed once for each rival, and with a bias all the weights sum to 2.
	Rivals []int
}
