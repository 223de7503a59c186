package table

import (
	"math"
	"slices"

	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
)

// survey reads every cell's number, and finds what each column holds.
func survey(g *grid, meter func(int) bool) (*Table, error) {
	t := &Table{Columns: make([]Column, g.width), rows: g.rows, remarks: g.remarks}
	for at := range t.Columns {
		t.Columns[at].values = make([]float64, len(g.rows))
		if at < len(g.names) {
			t.Columns[at].Name, t.Columns[at].literal = unguardHeading(g.names[at])
		}
		meter(len(g.rows))
	}
	// examples holds the first cell written in each notation.
	var examples [notations]string
	var unsure []place
	for i, r := range g.rows {
		for at := range t.Columns {
			c, cell := &t.Columns[at], r.cell(at)
			v, how := readNumber(cell)
			if examples[how] == "" {
				examples[how] = cell
			}
			switch {
			case how != notNumber:
				c.numbers++
			case isMissing(cell):
				v = math.NaN()
			default:
				v = math.NaN()
				c.words++
			}
			if c.values[i] = v; how >= pointOrGroup {
				unsure = append(unsure, place{int32(i), int16(at), how})
			}
			if !meter(cellWork + len(cell)) {
				return nil, job.ErrStopped
			}
		}
	}
	t.settleMarks(examples, unsure, g.commaLocale, meter)
	for at := range t.Columns {
		t.Columns[at].Kind = t.Columns[at].kind(g.names != nil)
		t.Columns[at].Labels = t.distinct(at, meter)
	}
	if !meter(0) {
		return nil, job.ErrStopped
	}
	t.questionLabel()
	return t, nil
}

// place is a cell whose mark could be decimal or between thousands. A table
// may be all such cells, so it is kept small.
type place struct {
	row    int32
	column int16
	how    notation
}

// settleMarks decides what 1,234 and 1.234 mean from the table's other numbers.
// A cell that stays ambiguous loses its value, so that Build refuses it if its
// column is used.
func (t *Table) settleMarks(examples [notations]string, unsure []place, commaLocale bool, meter func(int) bool) {
	has := func(how notation) bool { return examples[how] != "" }
	points, commas := has(point) || has(groupedPoint), has(comma) || has(groupedComma)
	if !points && !has(pointOrGroup) && commaLocale {
		commas = true
	}
	var decimal, group [notations]bool
	decimal[comma], decimal[groupedComma], group[groupedComma], group[groupedPoint] = true, true, true, true
	decimal[commaOrGroup], group[commaOrGroup] = commas && !points, points && !commas
	group[pointOrGroup] = has(groupedComma) && !points && slices.Contains([]byte(examples[groupedComma]), '.')
	pointIsDecimal := points || !commas

	for _, p := range unsure {
		meter(10)
		switch v := &t.Columns[p.column].values[p.row]; {
		case group[p.how]:
			*v = math.Round(*v * 1000)
		case !decimal[p.how] && (p.how == commaOrGroup || !pointIsDecimal):
			*v = math.NaN()
		}
	}
	example := func(among [notations]bool) string {
		for how, cell := range examples {
			if among[how] && cell != "" {
				return fault.Excerpt(cell)
			}
		}
		return ""
	}
	if cell := example(decimal); cell != "" {
		t.remarks = append(t.remarks, fault.New("table.decimalCommas", cell))
	}
	if cell := example(group); cell != "" {
		t.remarks = append(t.remarks, fault.New("table.thousands", cell))
	}
}

// kind classifies a surveyed column. Without a row of headings nothing is taken
// for a row number, since typed points often count up too.
func (c *Column) kind(headed bool) Kind {
	switch {
	case c.numbers+c.words == 0:
		return Empty
	case c.numbers == 0, c.holdsClassNames():
		return Text
	case c.words > 0:
		return Mixed
	case headed && !c.literal && isRowNumberHeading(c.Name) && c.countsUp():
		return RowNumbers
	}
	return Numbers
}

func (c *Column) countsUp() bool {
	for at, v := range c.values {
		if v != c.values[0]+float64(at) {
			return false
		}
	}
	return len(c.values) > 1 && isWhole(c.values[0])
}
