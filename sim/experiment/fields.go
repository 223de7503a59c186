package experiment

import "perceptronlab/sim"

// Field declares one setting. The file format, the command line's flag, the
// link and the page's control all follow from it, and from the messages
// "setting.<Name>", "setting.<Name>.help" and "setting.<Name>.<choice>".
type Field struct {
	Name string
	// Choices lists the words that a setting of words takes. An empty one means unset.
	Choices []string
	// Min and Max bound a number, or each number of a list. With AboveMin, Min itself is out.
	Min, Max float64
	AboveMin bool

	// at points to the setting: a *string, *float64, *int, *[]float64, *[]int or *sim.Kernel.
	at func(*settings) any
	// ruledOutBy names another setting whose value leaves this one no meaning,
	// or returns "". A nil function rules nothing out.
	ruledOutBy func(*settings) string
}

type settings = sim.Settings

// maxCount keeps counts and seeds exact in JavaScript.
const maxCount = 1e15

// Fields lists the settings. A setting is only ruled out by one that comes before it.
var Fields = []Field{
	{Name: "multiclass", Choices: []string{"", "argmax", "top-rival", "all-violators", "all-others"},
		at: func(s *settings) any { return (*string)(&s.Multiclass) }},
	{Name: "form", Choices: []string{"primal", "dual"},
		at: func(s *settings) any { return (*string)(&s.Form) }, ruledOutBy: twoClassesOnly},
	{Name: "rule", Choices: []string{"perceptron", "relaxation"},
		at: func(s *settings) any { return (*string)(&s.Rule) }, ruledOutBy: twoClassesOnly},
	{Name: "rate", AboveMin: true, Max: sim.MaxValue,
		at: func(s *settings) any { return &s.Rate }},
	{Name: "schedule", Choices: []string{"constant", "inverse"},
		at: func(s *settings) any { return (*string)(&s.Schedule) }},
	{Name: "margin", Max: sim.MaxValue,
		at: func(s *settings) any { return &s.Margin }, ruledOutBy: twoClassesOnly},
	{Name: "tie", Choices: []string{"mistake", "positive", "negative"},
		at: func(s *settings) any { return (*string)(&s.Tie) }, ruledOutBy: twoClassesOnly},
	{Name: "bias", Choices: []string{"one", "r2", "none"},
		at: func(s *settings) any { return (*string)(&s.Bias) }},
	{Name: "order", Choices: []string{"cyclic", "restart", "batch", "shuffle", "random-mistake"},
		at: func(s *settings) any { return (*string)(&s.Order) }},
	{Name: "start", Min: 1, Max: sim.MaxPoints,
		at:         func(s *settings) any { return &s.Start },
		ruledOutBy: func(s *settings) string { return when(s.Order != sim.Cyclic && s.Order != sim.Restart, "order") }},
	{Name: "picks", Min: 1, Max: sim.MaxPoints,
		at: func(s *settings) any { return &s.Picks }},
	{Name: "kernel",
		at:         func(s *settings) any { return &s.Kernel },
		ruledOutBy: func(s *settings) string { return when(s.Form != sim.Dual, "form") }},
	{Name: "degree", Min: 1, Max: sim.MaxDegree,
		at:         func(s *settings) any { return &s.Degree },
		ruledOutBy: func(s *settings) string { return when(s.Kernel.Type != "", "kernel") }},
	{Name: "w0", Min: -sim.MaxValue, Max: sim.MaxValue,
		at:         func(s *settings) any { return &s.W0 },
		ruledOutBy: func(s *settings) string { return when(s.Form == sim.Dual, "form") + twoClassesOnly(s) }},
	{Name: "b0", Min: -sim.MaxValue, Max: sim.MaxValue,
		at: func(s *settings) any { return &s.B0 }, ruledOutBy: twoClassesOnly},
	{Name: "keep", Choices: []string{"last", "pocket", "average"},
		at: func(s *settings) any { return (*string)(&s.Keep) }},
	{Name: "arithmetic", Choices: []string{"exact", "float64"},
		at: func(s *settings) any { return (*string)(&s.Arithmetic) }},
	{Name: "seed", Max: maxCount,
		at: func(s *settings) any { return &s.Seed }},
	{Name: "maxPasses", Min: 1, Max: maxCount,
		at: func(s *settings) any { return &s.MaxPasses }},
	{Name: "maxUpdates", Min: 1, Max: maxCount,
		at: func(s *settings) any { return &s.MaxUpdates }},
}

func twoClassesOnly(s *settings) string { return when(s.Multiclass != "", "multiclass") }

func when(condition bool, name string) string {
	if condition {
		return name
	}
	return ""
}

// FieldNamed returns the setting with the name, or nil.
func FieldNamed(name string) *Field {
	for at := range Fields {
		if Fields[at].Name == name {
			return &Fields[at]
		}
	}
	return nil
}

// Applies reports whether the setting has a meaning beside the others.
func (f *Field) Applies(s *sim.Settings) bool { return f.ruledOutBy == nil || f.ruledOutBy(s) == "" }

// IsDefault reports whether the setting has its default value.
func (f *Field) IsDefault(s *sim.Settings) bool {
	defaults := sim.Defaults()
	return f.Text(s) == f.Text(&defaults)
}
