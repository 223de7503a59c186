package main

import (
	"encoding/json"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/export"
	"perceptronlab/sim/num"
)

// field prints one line of a readable result.
func (a *app) field(name, value string) {
	const nameWidth = 12
	name = export.Harmless(name)
	a.printf("%s%s %s\n", name, strings.Repeat(" ", max(0, nameWidth-export.Width(name))), export.Harmless(value))
}

// statusName is the status as JSON has it, or its translation.
func statusName(status sim.Status) string {
	if words.Language == english.Language {
		return string(status)
	}
	return words.Text("ending." + string(status))
}

func (a *app) printJSON(value any) error {
	return json.NewEncoder(a.stdout).Encode(value)
}

// vector keeps the ASCII minus, so that it can be pasted into a program.
func vector(values []float64) string {
	texts := make([]string, len(values))
	for at, v := range values {
		texts[at] = num.Plain(v)
	}
	return "(" + strings.Join(texts, ", ") + ")"
}

func brief(v float64, digits int) string { return num.Plain(num.Round(v, digits)) }

// numbered turns points counted from 0 into the user's numbers.
func numbered(points []int) []int {
	numbers := make([]int, len(points))
	for at, i := range points {
		numbers[at] = i + 1
	}
	return numbers
}
