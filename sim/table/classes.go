package table

import (
	"math"
	"slices"
	"strconv"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
)

// chooseClasses sets b.classes and b.multiclass.
func (b *builder) chooseClasses() error {
	column := &b.Columns[b.Label]
	switch {
	case b.Classes != nil:
		if err := b.findClasses(); err != nil {
			return err
		}
	case column.Kind == Mixed && column.numbers > column.words:
		for i, r := range b.rows {
			if math.IsNaN(column.values[i]) && !isMissing(r.cell(b.Label)) {
				return fault.New("table.wordAmongLabels", fault.Excerpt(r.cell(b.Label)), r.line, b.title(b.Label))
			}
		}
	case column.Labels == nil || len(column.Labels) > sim.MaxClasses:
		return fault.New("table.tooManyLabels", b.title(b.Label), sim.MaxClasses)
	case len(column.Labels) > 2 && len(column.Labels) == column.numbers && column.hasFractions():
		return fault.New("table.measurementsAsLabels", b.title(b.Label))
	case column.holdsClassNumbers():
		b.multiclass = true
		for _, l := range column.Labels {
			class := int(l.key.number) - 1
			b.classes = append(b.classes, make([]Label, max(0, class+1-len(b.classes)))...)
			b.classes[class] = l
		}
	case len(column.Labels) == 1 && column.Labels[0].key.isYellow():
		b.classes = []Label{{}, column.Labels[0]}
	default:
		b.classes = column.Classes()
	}
	b.multiclass = b.multiclass || len(b.classes) > 2
	for at := range b.classes {
		b.classes[at].Rows = 0
	}
	return nil
}

// findClasses looks for each chosen class among the rows, since the column may
// have too many labels to list.
func (b *builder) findClasses() error {
	if n := len(b.Classes); n < 2 || n > sim.MaxClasses {
		return fault.New("table.classCount", sim.MaxClasses)
	}
	for _, name := range b.Classes {
		found := Label{key: keyOf(name)}
		if slices.ContainsFunc(b.classes, func(l Label) bool { return l.key == found.key }) {
			return fault.New("table.classTwice", fault.Excerpt(name))
		}
		for i := 0; i < b.Len() && found.Name == ""; i++ {
			cell := b.rows[i].cell(b.Label)
			if key, ok := b.key(i, b.Label); ok && key == found.key {
				found.Name = unguard(cell)
			}
			if !b.meter(keyWork(cell)) {
				return job.ErrStopped
			}
		}
		if labels := b.Columns[b.Label].Labels; found.Name == "" && labels != nil {
			return fault.New("table.noSuchClass.among", fault.Excerpt(name), b.title(b.Label), listLabels(labels))
		} else if found.Name == "" {
			return fault.New("table.noSuchClass", fault.Excerpt(name), b.title(b.Label))
		}
		b.classes = append(b.classes, found)
	}
	return nil
}

// selfEvident reports whether every label is the number by which its class
// goes anyway.
func (b *builder) selfEvident() bool {
	for class, l := range b.classes {
		if l.Name != "" && l.key != (labelKey{number: float64(sim.LabelOf(class, b.multiclass))}) {
			return false
		}
	}
	return true
}

func (b *builder) classNames() []string {
	names := make([]string, len(b.classes))
	named := slices.IndexFunc(b.Columns, func(c Column) bool { return c.holdsClassNames() })
	for class, l := range b.classes {
		if !b.selfEvident() {
			names[class] = l.Name
		} else if named >= 0 && named != b.Label {
			names[class] = unguard(b.firstRows[class].cell(named))
		}
	}
	return unlessEmpty(names)
}

// describeClasses says which label became which class. The counts of rows show
// up a misspelt label.
func (b *builder) describeClasses() {
	present := slices.DeleteFunc(slices.Clone(b.classes), func(l Label) bool { return l.Rows == 0 })
	switch {
	case len(present) == 1:
		b.remark(fault.New("table.oneClass", fault.Excerpt(present[0].Name)))
	case b.multiclass:
		b.remark(fault.New("table.classes", len(present), listLabels(present)))
	case !b.selfEvident():
		b.remark(fault.New("table.greenYellow", listLabels(present[:1]), listLabels(present[1:])))
	}
}

// Match returns the points of test, labelled as train labels the classes of the
// same names. Read alone, two files may each make a different class green.
func Match(test, train experiment.Experiment) (sim.Data, error) {
	data := test.Data
	if data.Dim != train.Data.Dim {
		return data, fault.New("table.match.features", data.Dim, train.Data.Dim)
	}
	for k, name := range test.Names.Columns {
		same := func(other string) bool { return name != "" && fold(other) == fold(name) }
		if !same(train.Names.Column(k)) && slices.ContainsFunc(train.Names.Columns, same) {
			return data, fault.New("table.match.order", fault.Excerpt(name))
		}
	}
	multiclass := train.Settings.Multiclass != ""
	trained := map[labelKey]int{}
	for class := range train.Data.Classes() {
		trained[keyOf(className(train, class))] = sim.LabelOf(class, multiclass)
	}
	labels := map[int]int{}
	data.Labels = make([]int, test.Data.Len())
	for i, own := range test.Data.Labels {
		if labels[own] == 0 {
			name := className(test, sim.ClassOf(own))
			if labels[own] = trained[keyOf(name)]; labels[own] == 0 {
				return data, fault.New("table.match.class", fault.Excerpt(name))
			}
		}
		data.Labels[i] = labels[own]
	}
	return data, nil
}

func className(e experiment.Experiment, class int) string {
	if name := e.Names.Class(class); name != "" {
		return name
	}
	return strconv.Itoa(sim.LabelOf(class, e.Settings.Multiclass != ""))
}
