package lab

import (
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/generate"
)

// editPoints makes an edit to the points, which then are no longer the generator's.
func (l *Lab) editPoints(gesture string, change func(*experiment.Experiment)) error {
	_, err := l.Edit(gesture, func(e *experiment.Experiment) error {
		e.Generator = generate.Spec{}
		change(e)
		return nil
	})
	return err
}

func (l *Lab) label(class int) int { return sim.LabelOf(class, l.Settings.Multiclass != "") }

// AddPoints appends points of one class, counted from 0, and selects the last.
func (l *Lab) AddPoints(gesture string, class int, points ...[]float64) error {
	err := l.editPoints(gesture, func(e *experiment.Experiment) {
		e.Data.X = slices.Concat(e.Data.X, slices.Concat(points...))
		e.Data.Labels = slices.Concat(e.Data.Labels, slices.Repeat([]int{l.label(class)}, len(points)))
	})
	if err == nil {
		l.Selected = l.Data.Len() - 1
	}
	return err
}

// MovePoint gives point i new coordinates, and selects it.
func (l *Lab) MovePoint(gesture string, i int, x []float64) (err error) {
	if !slices.Equal(x, l.Data.Point(i)) {
		err = l.editPoints(gesture, func(e *experiment.Experiment) {
			e.Data.X = slices.Clone(e.Data.X)
			copy(e.Data.Point(i), x)
		})
	}
	l.Selected = i
	return err
}

// Dragging is the gesture that moves one point, and nothing else.
const Dragging = "move"

// Dragged returns the point that is being dragged, or -1. For as long as the
// other points stay as they are, it returns the same key.
func (l *Lab) Dragged() (point int, key any) {
	if h := &l.edits; h.gesture == Dragging && l.Selected >= 0 {
		return l.Selected, [2]any{&h.undo[len(h.undo)-1].Data.X[0], l.Selected}
	}
	return -1, l.Run
}

// SetClass puts point i in a class, counted from 0, and selects it.
func (l *Lab) SetClass(i, class int) error {
	err := l.editPoints("", func(e *experiment.Experiment) {
		e.Data.Labels = slices.Clone(e.Data.Labels)
		e.Data.Labels[i] = l.label(class)
	})
	l.Selected = i
	return err
}

// RemovePoints deletes the listed points.
func (l *Lab) RemovePoints(gesture string, points ...int) error {
	if len(points) == 0 {
		return nil
	}
	gone := make([]bool, l.Data.Len())
	for _, i := range points {
		gone[i] = true
	}
	kept := make([]int, 0, len(gone))
	for i := range gone {
		if !gone[i] {
			kept = append(kept, i)
		}
	}
	return l.Rearrange(gesture, kept)
}

// Rearrange keeps only the listed points, in the order listed. The picks and
// the starting point go on naming the same points.
func (l *Lab) Rearrange(gesture string, order []int) error {
	return l.editPoints(gesture, func(e *experiment.Experiment) {
		number := make([]int, e.Data.Len()+2)
		for at, i := range order {
			number[i+1] = at + 1
		}
		s := &e.Settings
		if s.Start > 1 {
			s.Start = max(number[s.Start], 1)
		}
		s.Picks = nil
		for _, pick := range l.Settings.Picks {
			if number[pick] > 0 {
				s.Picks = append(s.Picks, number[pick])
			}
		}
		e.Data = e.Data.Select(order)
	})
}

// Clear removes every point, and keeps the settings.
func (l *Lab) Clear() error {
	if l.Data.Len() == 0 {
		return nil
	}
	return l.editPoints("", func(e *experiment.Experiment) {
		e.Data, e.Names = sim.Data{Dim: min(e.Data.Dim, 2)}, experiment.Names{}
	})
}

// Generate replaces the points with those of a generator.
func (l *Lab) Generate(gesture string, spec generate.Spec) error {
	_, err := l.Edit(gesture, func(e *experiment.Experiment) error {
		if err := spec.Check(); err != nil {
			return err
		}
		e.Generator = spec
		e.Regenerate()
		return nil
	})
	return err
}

// NewPoints draws the generator's points again, from the next seed.
func (l *Lab) NewPoints() error {
	spec := l.Generator
	spec.Seed++
	return l.Generate("", spec)
}

// Pick checks point i next. The picks beyond the moment on show are forgotten,
// and so are any passes.
func (l *Lab) Pick(i int) error {
	kept := min(l.Position(ByCheck), len(l.Settings.Picks))
	_, err := l.Edit("", func(e *experiment.Experiment) error {
		e.Settings.Picks = append(slices.Clip(e.Settings.Picks[:kept]), i+1)
		return e.Check()
	})
	if err == nil {
		l.Seek(ByCheck, kept+1)
	}
	return err
}

// ClassCount returns the number of classes that can be placed.
func (l *Lab) ClassCount() int {
	if l.Settings.Multiclass == "" {
		return 2
	}
	return max(l.Data.Classes(), l.classesOffered)
}

// AddClass offers one more class, and chooses it.
func (l *Lab) AddClass() (dropped []string, err error) {
	count := min(l.ClassCount()+1, sim.MaxClasses)
	if l.Settings.Multiclass == "" {
		dropped, err = l.Set("multiclass", string(sim.Argmax))
	}
	if err == nil {
		l.classesOffered, l.Class, l.Tool = count, count-1, Place
	}
	return dropped, err
}

// KeepPair turns a linear machine into a two-class problem on two of its
// classes, numbered from 1.
func (l *Lab) KeepPair(green, yellow int) error {
	return l.editPoints("", func(e *experiment.Experiment) {
		e.Data, e.Names = e.Pair(green, yellow)
		e.Settings.Multiclass, e.Settings.Picks, e.Settings.Start = "", nil, 1
	})
}
