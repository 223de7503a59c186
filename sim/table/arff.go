package table

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
)

var (
	arffHeader = dialect{separators: " \t,{}", runs: true, quotes: `"'`, escapes: true}
	arffData   = dialect{separators: ",\t", quotes: `"'`, escapes: true}
)

func isARFF(text string) bool {
	return slices.ContainsFunc(firstLines(text), func(line string) bool {
		keyword := strings.ToLower(strings.Fields(line)[0])
		return keyword == "@relation" || keyword == "@attribute"
	})
}

// readARFF reads Weka's format, with dense or sparse rows.
func readARFF(text string, meter func(int) bool) (*grid, error) {
	s := newScanner(text, arffHeader, meter)
	g := &grid{}
	// zeros holds what a sparse row means by leaving each attribute out.
	var zeros []string
	for keyword := ""; keyword != "@data"; {
		r, ok := s.scan()
		if s.err != nil {
			return nil, s.err
		}
		if !ok {
			return nil, fault.New("table.arff.noData")
		}
		switch keyword = strings.ToLower(r.cells[0]); {
		case keyword == "@attribute" && len(r.cells) > 2 && !strings.EqualFold(r.cells[2], "relational"):
			g.names, zeros = append(g.names, r.cells[1]), append(zeros, arffZero(r.cells[2]))
		case keyword != "@relation" && (keyword != "@data" || g.names == nil):
			return nil, fault.New("table.arff.header", r.line, r.excerpt())
		}
		if g.width = len(g.names); g.width > maxWidth {
			return nil, sim.CheckSize(0, g.width)
		}
	}
	for text, line := s.text, s.line; text != ""; line++ {
		var content string
		content, text = cutLine(text)
		r, err := arffRow(trim(content), line, zeros, meter)
		if err == nil && r.cells != nil {
			g.rows = append(g.rows, r)
			err = checkGrid(len(g.rows), g.width)
		}
		if err != nil {
			return nil, err
		}
	}
	return g, nil
}

// arffZero returns the value that stands for 0 in an attribute, given the
// first word of its type. In a list of values, that is the first.
func arffZero(kind string) string {
	if slices.Contains([]string{"numeric", "real", "integer", "string", "date"}, strings.ToLower(kind)) {
		return "0"
	}
	return kind
}

// arffRow reads one line of data. It returns the zero row for a blank line or a comment.
func arffRow(content string, line int, zeros []string, meter func(int) bool) (row, error) {
	if !meter(cellWork * len(zeros)) {
		return row{}, job.ErrStopped
	}
	sparse := strings.HasPrefix(content, "{")
	d := arffData
	if sparse {
		d = arffHeader
	}
	s := newScanner(content, d, meter)
	s.line = line
	r, ok := s.scan()
	switch {
	case s.err != nil:
		return row{}, s.err
	case sparse:
		return arffSparseRow(r.cells, line, zeros)
	case ok && (r.width < len(zeros) || len(r.cells) > len(zeros)):
		return row{}, fault.New("table.ragged", line, r.excerpt(), r.width, len(zeros))
	}
	return r, nil
}

func arffSparseRow(words []string, line int, zeros []string) (row, error) {
	cells := make([]string, len(zeros))
	for pair := range slices.Chunk(words, 2) {
		index, err := strconv.Atoi(pair[0])
		if err != nil || index < 0 || index >= len(cells) || len(pair) < 2 {
			return row{}, fault.New("table.arff.pair", line, fault.Excerpt(strings.Join(pair, " ")), len(cells)-1)
		}
		if cells[index] != "" {
			return row{}, fault.New("table.sparse.twice", line, index)
		}
		cells[index] = pair[1]
	}
	return denseRow(line, cells, zeros), nil
}
