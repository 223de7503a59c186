package table

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
)

// isLIBSVM reports whether a line begins like "+1 1:0.5". A row of zeros is
// its label alone, so the first line may not show it.
func isLIBSVM(text string) bool {
	for _, line := range firstLines(text) {
		words := strings.Fields(line)
		if len(words) < 2 {
			continue
		}
		// A time of day is a pair too, but plain cells follow it. The last word
		// may have been cut short.
		pairs, _, _ := strings.Cut(strings.Join(words[1:max(2, len(words)-1)], " "), " #")
		return !strings.Contains(words[0], ",") && !slices.ContainsFunc(strings.Fields(pairs), func(pair string) bool {
			_, _, ok := cutPair(pair)
			return !ok && !strings.HasPrefix(pair, "qid:")
		}) && (len(words) != 3 || strings.ContainsAny(words[2], ":#"))
	}
	return false
}

func cutPair(pair string) (index int, value string, ok bool) {
	before, value, found := strings.Cut(pair, ":")
	index, err := strconv.Atoi(before)
	return index, value, found && err == nil && index >= 0 && value != "" && !strings.Contains(value, ":")
}

// readLIBSVM reads rows of "label index:value…". The label becomes the last
// column, so that feature k is column k.
func readLIBSVM(text string, meter func(int) bool) (*grid, error) {
	s := newScanner(text, blanks, meter)
	rows, err := s.all()
	if err != nil {
		return nil, err
	}
	lowest, highest := 1, 0
	for _, r := range rows {
		for _, pair := range r.cells[1:] {
			index, _, ok := cutPair(pair)
			if !ok {
				return nil, fault.New("table.libsvm.pair", r.line, fault.Excerpt(pair))
			}
			lowest, highest = min(lowest, index), max(highest, min(index, sim.MaxFeatures+1))
		}
		if !meter(cellWork * len(r.cells)) {
			return nil, job.ErrStopped
		}
	}
	features := highest - lowest + 1
	if err := sim.CheckSize(len(rows), features); err != nil {
		return nil, err
	}
	g := &grid{rows: rows, width: features + 1, remarks: s.remarks()}
	if lowest == 0 {
		g.remarks = append(g.remarks, fault.New("table.libsvm.fromZero"))
	}
	zeros := slices.Repeat([]string{"0"}, g.width)
	for at, r := range rows {
		cells := make([]string, g.width)
		cells[features] = r.cells[0]
		for _, pair := range r.cells[1:] {
			index, value, _ := cutPair(pair)
			if cells[index-lowest] != "" {
				return nil, fault.New("table.sparse.twice", r.line, index)
			}
			cells[index-lowest] = value
		}
		rows[at] = denseRow(r.line, cells, zeros)
		if !meter(cellWork * g.width) {
			return nil, job.ErrStopped
		}
	}
	return g, nil
}

// denseRow fills the cells that a sparse row left out.
func denseRow(line int, cells, zeros []string) row {
	for at, cell := range cells {
		if cell == "" {
			cells[at] = zeros[at]
		}
	}
	return row{line: line, cells: cells, width: len(cells)}
}
