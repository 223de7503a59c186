package table

import (
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/fault"
)

// labelKey is equal for two ways of writing one label: "+1" and "1.0", or
// "Green" and "green". A number has no word.
type labelKey struct {
	word   string
	number float64
}

func keyOf(label string) labelKey {
	label = unguard(trim(label))
	if v, how := readNumber(label); how != notNumber {
		return labelKey{number: v}
	}
	return labelKey{word: fold(label)}
}

// key returns the label in a cell, and false if it is missing.
func (t *Table) key(row, column int) (labelKey, bool) {
	if v := t.Columns[column].values[row]; !math.IsNaN(v) {
		return labelKey{number: v}, true
	}
	cell := t.rows[row].cell(column)
	return keyOf(cell), !isMissing(cell)
}

// keyWork is the cost of key for a cell, in the units of job.Pace.Meter.
func keyWork(cell string) int { return cellWork + 50*len(cell) }

// distinct returns a column's labels, or nil if there are more than MaxLabels.
func (t *Table) distinct(column int, meter func(int) bool) []Label {
	var labels []Label
	index := map[labelKey]int{}
	for i, r := range t.rows {
		if !meter(keyWork(r.cell(column))) {
			return nil
		}
		key, ok := t.key(i, column)
		if !ok {
			continue
		}
		at, seen := index[key]
		if !seen {
			if at = len(labels); at == MaxLabels {
				return nil
			}
			index[key] = at
			labels = append(labels, Label{Name: unguard(r.cell(column)), key: key})
		}
		labels[at].Rows++
	}
	return labels
}

// Classes returns a column's labels in the order that Build gives them when no
// classes are chosen: by class number, green then yellow, or else as first seen.
func (c *Column) Classes() []Label {
	if c.holdsClassNumbers() {
		return slices.SortedFunc(slices.Values(c.Labels), func(a, b Label) int { return int(a.key.number - b.key.number) })
	}
	if len(c.Labels) == 2 && secondIsGreen(c.Labels[0].key, c.Labels[1].key) {
		return []Label{c.Labels[1], c.Labels[0]}
	}
	return slices.Clone(c.Labels)
}

func secondIsGreen(first, second labelKey) bool {
	if first.word == "" && second.word == "" {
		return second.number > first.number
	}
	return slices.Contains(greenWords, second.word) && !slices.Contains(greenWords, first.word) ||
		slices.Contains(yellowWords, first.word) ||
		slices.Contains(greenYellowLetters, [2]string{second.word, first.word})
}

// isYellow decides the class of a table's only label.
func (k labelKey) isYellow() bool {
	return k.word == "" && k.number <= 0 || slices.Contains(yellowWords, k.word) || slices.Contains(falseWords, k.word)
}

func (c *Column) holdsClassNames() bool { return !c.literal && fold(c.Name) == ClassNameHeading }

// holdsClassNumbers reports whether the column says outright which class is which.
func (c *Column) holdsClassNumbers() bool {
	return fold(c.Name) == ClassNumberHeading && c.Labels != nil && !slices.ContainsFunc(c.Labels, func(l Label) bool {
		return l.key.number < 1 || l.key.number > sim.MaxClasses || !isWhole(l.key.number)
	})
}

// plausible reports whether a column has a few values that repeat, and are not measurements.
func (c *Column) plausible() bool {
	n := len(c.Labels)
	return (n == 2 || n > 2 && n <= sim.MaxClasses && n < c.numbers+c.words) && !c.hasFractions()
}

func (c *Column) hasFractions() bool {
	return slices.ContainsFunc(c.Labels, func(l Label) bool { return !isWhole(l.key.number) })
}

// usual reports whether a column is plausible, and holds words or the small
// numbers by which classes commonly go.
func (c *Column) usual() bool {
	return c.plausible() && !slices.ContainsFunc(c.Labels, func(l Label) bool {
		return l.key.number < -1 || l.key.number > float64(len(c.Labels))
	})
}

// headedAsLabel reports whether a column's heading calls it the label: "class",
// "true_label", or a "y" that comes first and so is no second coordinate.
func (t *Table) headedAsLabel(c *Column) bool {
	words := headingWords(c.Name)
	return isLabelHeading(c.Name) || c == &t.Columns[0] && fold(c.Name) == "y" && c.usual() ||
		len(words) > 1 && c.plausible() && slices.Contains([]string{"label", "class", "target"}, words[len(words)-1])
}

// questionLabel sets Doubt and Suggested.
func (t *Table) questionLabel() {
	last := len(t.Columns) - 1
	merit := func(c *Column) int {
		switch {
		case t.headedAsLabel(c) && len(c.Labels) > 0:
			return 3
		case c.usual():
			return 2
		case c.plausible():
			return 1
		}
		return 0
	}
	t.Suggested = last
	for at := range t.Columns[:last] {
		c := &t.Columns[at]
		// A feature of 0s and 1s is no reason to doubt a plausible label.
		rival := c.Kind == Text || t.headedAsLabel(c) || merit(&t.Columns[last]) == 0
		if rival && merit(c) > merit(&t.Columns[t.Suggested]) {
			t.Suggested = at
		}
	}
	if t.Suggested != last {
		t.Doubt = fault.New("table.doubt.better", t.title(last), t.title(t.Suggested))
	} else if merit(&t.Columns[last]) == 0 {
		t.Doubt = fault.New("table.doubt.unlikely", t.title(last))
	}
}

func listLabels(labels []Label) error {
	return list(len(labels), func(at int) error {
		return fault.New("table.labelCount", fault.Excerpt(labels[at].Name), labels[at].Rows)
	})
}
