package main

import (
	"encoding/json"
	"strings"

	"perceptronlab/sim/export"
	"perceptronlab/sim/num"
)

// field prints one line of a readable result.
func (a *app) field(name, value string) {
	a.printf("%-12s %s\n", export.Harmless(name), export.Harmless(value))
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
