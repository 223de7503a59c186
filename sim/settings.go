package sim

import "perceptronlab/sim/num"

// Settings are the independent choices that make up an algorithm. Start from
// Defaults. docs/algorithms.md states each choice in full.
type Settings struct {
	Form Form
	Rule Rule
	// Rate is η.
	Rate     float64
	Schedule Schedule
	// Margin, above 0, makes a point a mistake while y·f ≤ Margin.
	Margin float64
	Tie    Tie
	Bias   Bias
	Order  Order
	// Start is the point, counted from 1, at which each sweep begins.
	Start int
	// Picks are points, counted from 1, that are checked in turn before pass 1.
	Picks []int
	// W0 holds the starting weights, one a feature. Empty means zeros.
	W0 []float64
	B0 float64
	// Degree is that of the polynomial features. 1 means the coordinates alone.
	Degree int
	// Kernel is the zero Kernel for the plain inner product.
	Kernel Kernel
	// Multiclass is empty for two classes.
	Multiclass Multiclass
	Keep       Keep
	Arithmetic Arithmetic
	Seed       int
	// MaxPasses and MaxUpdates are 0 when unset.
	MaxPasses, MaxUpdates int
}

// Defaults returns the fixed-increment rule with η = 1, in exact arithmetic.
func Defaults() Settings {
	return Settings{
		Form: Primal, Rule: Perceptron, Rate: 1, Schedule: Constant, Tie: TieMistake, Bias: BiasOne,
		Order: Cyclic, Start: 1, Degree: 1, Keep: KeepLast, Arithmetic: Exact, Seed: 1,
	}
}

// Form says whether a run is told in weights or in α.
type Form string

// The forms. Both make the same updates.
const (
	Primal Form = "primal"
	Dual   Form = "dual"
)

// Rule sets the size s of a step.
type Rule string

// The rules.
const (
	Perceptron Rule = "perceptron" // s = η
	Relaxation Rule = "relaxation" // s = η·(margin − y·f) / (‖x‖² + c)
)

// Schedule says how η changes as the run goes on.
type Schedule string

// The schedules.
const (
	Constant Schedule = "constant"
	Inverse  Schedule = "inverse" // update k uses η/k
)

// Tie says what f = 0 means.
type Tie string

// The tie conventions.
const (
	TieMistake  Tie = "mistake"
	TiePositive Tie = "positive"
	TieNegative Tie = "negative"
)

// Bias sets the c in b ← b + s·y·c.
type Bias string

// The bias conventions.
const (
	BiasOne  Bias = "one"  // c = 1
	BiasR2   Bias = "r2"   // c = R² = max ‖x‖²
	BiasNone Bias = "none" // c = 0
)

// Order says which points a pass checks, and when it updates.
type Order string

// The orders.
const (
	Cyclic        Order = "cyclic"
	Restart       Order = "restart"
	Batch         Order = "batch"
	Shuffle       Order = "shuffle"
	RandomMistake Order = "random-mistake"
)

// Sweeps reports whether the order takes the points one at a time. The others
// score them all at once.
func (o Order) Sweeps() bool { return o != Batch && o != RandomMistake }

// Multiclass names the rows of a linear machine that a mistake subtracts from.
type Multiclass string

// The update rules for c classes.
const (
	Argmax       Multiclass = "argmax"
	TopRival     Multiclass = "top-rival"
	AllViolators Multiclass = "all-violators"
	AllOthers    Multiclass = "all-others"
)

// Keep says which weights are the answer.
type Keep string

// The answers that a run can give.
const (
	KeepLast    Keep = "last"
	KeepPocket  Keep = "pocket"
	KeepAverage Keep = "average"
)

// Arithmetic says how numbers are rounded.
type Arithmetic string

// The kinds of arithmetic.
const (
	Exact   Arithmetic = "exact"
	Float64 Arithmetic = "float64"
)

// Limited reports whether the user has set a limit on the run.
func (s *Settings) Limited() bool { return s.MaxPasses > 0 || s.MaxUpdates > 0 }

// ZeroStart reports whether the run starts from w = 0 and b = 0.
func (s *Settings) ZeroStart() bool { return num.AllZero(s.W0) && s.B0 == 0 }

// Linear reports whether the boundary is flat in the points' own coordinates.
func (s *Settings) Linear() bool { return s.Degree == 1 && s.Kernel.Type == "" }
