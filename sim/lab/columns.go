package lab

import (
	"slices"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/generate"
)

// SetDim gives every point so many coordinates, by dropping the last or adding zeros.
func (l *Lab) SetDim(dim int) (dropped []string, err error) {
	if err := sim.CheckSize(l.Data.Len(), dim); err != nil || dim == l.Data.Dim {
		return nil, err
	}
	return l.Edit("", func(e *experiment.Experiment) error {
		data := sim.Data{Dim: dim, X: make([]float64, e.Data.Len()*dim), Labels: e.Data.Labels}
		for i := range data.Len() {
			copy(data.Point(i), e.Data.Point(i))
		}
		e.Data, e.Generator = data, generate.Spec{}
		e.Names.Columns = named(e.Names.Columns[:min(len(e.Names.Columns), dim)], dim, "")
		return nil
	})
}

// NameColumn names a coordinate, counted from 0. An empty name brings back the usual one.
func (l *Lab) NameColumn(k int, name string) error {
	return l.rename(experiment.Names{Columns: named(l.Names.Columns, k, name), Classes: l.Names.Classes})
}

// NameClass is NameColumn for a class.
func (l *Lab) NameClass(class int, name string) error {
	return l.rename(experiment.Names{Columns: l.Names.Columns, Classes: named(l.Names.Classes, class, name)})
}

func (l *Lab) rename(names experiment.Names) error {
	_, err := l.Edit("", func(e *experiment.Experiment) error {
		e.Names = names
		return nil
	})
	return err
}

// named returns a copy of a list with one name changed, and no empty names at its end.
func named(names []string, at int, name string) []string {
	names = slices.Concat(names, make([]string, max(at+1-len(names), 0)))
	names[at] = strings.TrimSpace(name)
	for len(names) > 0 && names[len(names)-1] == "" {
		names = names[:len(names)-1]
	}
	return names
}

// Swap exchanges the places of points i and j in the order, and selects j.
func (l *Lab) Swap(i, j int) error {
	order := make([]int, l.Data.Len())
	for at := range order {
		order[at] = at
	}
	order[i], order[j] = j, i
	err := l.Rearrange("", order)
	l.Selected = j
	return err
}
