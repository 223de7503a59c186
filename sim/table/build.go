package table

import (
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
)

// Choices say which parts of a Table make the experiment. Start from Defaults.
type Choices struct {
	Label int
	// Features are columns, in the order wanted. Nil means Table.Features(Label),
	// with a remark on each column that it leaves out.
	Features []int
	// Classes are the labels to keep: green, yellow, and so on. Nil keeps them
	// all, in the order of Column.Classes.
	Classes []string
	// Standardise gives each feature mean 0 and standard deviation 1.
	Standardise bool
}

// Defaults returns the choices that take the last column as the label.
func (t *Table) Defaults() Choices { return Choices{Label: len(t.Columns) - 1} }

// Features returns the columns that are features by default beside a label.
func (t *Table) Features(label int) []int { return t.columns(label, Numbers, Mixed) }

func (t *Table) columns(except int, kinds ...Kind) []int {
	var columns []int
	for at, c := range t.Columns {
		if at != except && slices.Contains(kinds, c.Kind) {
			columns = append(columns, at)
		}
	}
	return columns
}

// builder holds the state of one Build.
type builder struct {
	*Table
	Choices
	meter   func(int) bool
	remarks []error
	// classes is in the order of sim.ClassOf. One that no row has may be the zero Label.
	classes    []Label
	multiclass bool
	// firstRows holds the first row kept of each class.
	firstRows map[int]row
}

// Build makes an experiment with the default settings. The remarks say all
// that reading and building left out or interpreted. Table.Doubt is not among them.
func (t *Table) Build(c Choices, pace job.Pace) (e experiment.Experiment, remarks []error, err error) {
	b := &builder{Table: t, Choices: c, meter: pace.Meter(), remarks: slices.Clone(t.remarks), firstRows: map[int]row{}}
	if err := b.chooseFeatures(); err != nil {
		return e, nil, err
	}
	if err := b.chooseClasses(); err != nil {
		return e, nil, err
	}
	data, err := b.collect()
	if err != nil {
		return e, nil, err
	}
	if c.Standardise {
		if !standardise(data, b.meter) {
			return e, nil, job.ErrStopped
		}
		b.remark(fault.New("table.standardised", standardPlaces))
	}
	e = experiment.New(data)
	if b.multiclass {
		e.Settings.Multiclass = sim.Argmax
	}
	e.Names = experiment.Names{Columns: b.columnNames(), Classes: b.classNames()}
	b.describeClasses()
	return e, b.remarks, nil
}

func (b *builder) remark(remark error) { b.remarks = append(b.remarks, remark) }

func (b *builder) chooseFeatures() error {
	chosen := map[int]bool{}
	for _, at := range append([]int{b.Label}, b.Choices.Features...) {
		switch {
		case at < 0 || at >= len(b.Columns):
			return fault.New("table.columnRange", at+1, len(b.Columns))
		case chosen[at] && at == b.Label:
			return fault.New("table.labelAsFeature", b.title(at))
		case chosen[at]:
			return fault.New("table.featureTwice", b.title(at))
		case b.Columns[at].Kind == Empty:
			return fault.New("table.columnEmpty", b.title(at))
		}
		chosen[at] = true
	}
	if b.Choices.Features == nil {
		b.Choices.Features = b.Table.Features(b.Label)
		b.remarkOnColumns()
	}
	if len(b.Choices.Features) == 0 {
		return fault.New("table.noFeatures", b.title(b.Label))
	}
	return nil
}

// remarkOnColumns names the columns that the default features leave out, and
// those that they perhaps should.
func (b *builder) remarkOnColumns() {
	say := func(key string, columns []int, keep func(*Column) bool) {
		columns = slices.DeleteFunc(columns, func(at int) bool { return !keep(&b.Columns[at]) })
		if len(columns) > 0 {
			b.remark(fault.New(key, len(columns), b.titles(columns)))
		}
	}
	say("table.textColumns", b.columns(b.Label, Text), func(c *Column) bool { return !c.holdsClassNames() })
	say("table.emptyColumns", b.columns(b.Label, Empty), func(c *Column) bool { return c.Name != "" })
	say("table.rowNumberColumns", b.columns(b.Label, RowNumbers), func(*Column) bool { return true })
	say("table.labelColumns", b.Table.Features(b.Label), b.headedAsLabel)
	say("table.suspectColumns", b.columns(b.Label, Numbers), func(c *Column) bool {
		const tooLongForChance = 6
		return b.Len() >= tooLongForChance && c.countsUp() || len(c.Name) > 1 && isRowNumberHeading(c.Name)
	})
}

// collect gathers the rows of the chosen classes that have every value in use.
func (b *builder) collect() (sim.Data, error) {
	data := sim.Data{Dim: len(b.Choices.Features)}
	data.X = make([]float64, 0, b.Len()*data.Dim)
	var incomplete []int
	others := 0
	for i, r := range b.rows {
		if !b.meter(keyWork(r.cell(b.Label)) + 20*data.Dim) {
			return data, job.ErrStopped
		}
		key, complete := b.key(i, b.Label)
		class := slices.IndexFunc(b.classes, func(l Label) bool { return l.Name != "" && l.key == key })
		if complete && class < 0 {
			others++
			continue
		}
		for _, at := range b.Choices.Features {
			v := b.Columns[at].values[i]
			if !(math.Abs(v) <= sim.MaxValue) {
				if !isMissing(r.cell(at)) {
					return data, b.badCell(i, at)
				}
				complete = false
			}
			data.X = append(data.X, v)
		}
		if !complete {
			data.X = data.X[:data.Len()*data.Dim]
			incomplete = append(incomplete, r.line)
			continue
		}
		if b.classes[class].Rows++; b.classes[class].Rows == 1 {
			b.firstRows[class] = r
		}
		data.Labels = append(data.Labels, sim.LabelOf(class, b.multiclass))
	}
	if data.Len() == 0 {
		return data, fault.New("table.allIncomplete")
	}
	if others > 0 {
		b.remark(fault.New("table.otherClasses", others))
	}
	if n := len(incomplete); n > 0 {
		b.remark(fault.New("table.incomplete", n, list(n, func(at int) error { return fault.New("table.row", incomplete[at]) })))
	}
	return data, sim.CheckSize(data.Len(), data.Dim)
}

// badCell says why a cell that is not missing gave no usable number.
func (t *Table) badCell(row, column int) error {
	cell := t.rows[row].cell(column)
	where := []any{fault.Excerpt(cell), t.rows[row].line, t.title(column)}
	switch {
	case !math.IsNaN(t.Columns[column].values[row]):
		return fault.New("table.tooLarge", where...)
	case isNumber(cell):
		return fault.New("table.ambiguous", where...)
	}
	return fault.New("table.notNumber", where...)
}

func (b *builder) columnNames() []string {
	names := make([]string, len(b.Choices.Features))
	for k, at := range b.Choices.Features {
		names[k] = b.Columns[at].Name
	}
	return unlessEmpty(names)
}

func unlessEmpty(names []string) []string {
	if slices.ContainsFunc(names, func(name string) bool { return name != "" }) {
		return names
	}
	return nil
}
