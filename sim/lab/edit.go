package lab

import "perceptronlab/sim/experiment"

// snapshot is what Undo brings back.
type snapshot struct {
	experiment.Experiment
	preset  string
	window  Window
	stretch bool
}

// edits is the history of the experiment.
type edits struct {
	undo, redo []snapshot
	// gesture names the drag or slider that made the last edit, or is "".
	gesture string
}

// The history keeps at most mostUndos snapshots and, past the first few, at
// most undoCells numbers (64 MB).
const (
	mostUndos, fewestUndos = 200, 3
	undoCells              = 8 << 20
)

// Edit changes the experiment. Settings that the change leaves with no meaning
// go back to their defaults, and are returned by name. On an error nothing
// changes. Edits in a row with the same gesture, other than "", are undone as one.
func (l *Lab) Edit(gesture string, change func(*experiment.Experiment) error) (dropped []string, err error) {
	e := l.Experiment
	if err := change(&e); err != nil {
		return nil, err
	}
	asked := e.Settings
	e.Reconcile()
	if err := e.Check(); err != nil {
		return nil, err
	}
	var changed []string
	for _, f := range experiment.Fields {
		if f.Text(&e.Settings) != f.Text(&asked) {
			dropped = append(dropped, f.Name)
		}
		if f.Text(&e.Settings) != f.Text(&l.Settings) {
			changed = append(changed, f.Name)
		}
	}
	// Primal and dual are one run, so a change of form alone keeps the place in it.
	samePoints := sameSlice(e.Data.X, l.Data.X) && sameSlice(e.Data.Labels, l.Data.Labels)
	sameRun := samePoints && e.Test == l.Test && (len(changed) == 0 || len(changed) == 1 && changed[0] == "form")
	preset, goal := l.Preset, l.goal
	if !samePoints && e.Generator.Name == "" {
		preset = ""
	}
	l.remember(gesture)
	l.show(snapshot{Experiment: e, preset: preset}, false)
	if sameRun {
		l.aim(goal)
	} else if e.Data.Len() == 0 {
		// From here on each new point is answered at once.
		l.Finish()
	}
	return dropped, nil
}

// Set changes one setting, given as text.
func (l *Lab) Set(name, text string) (dropped []string, err error) {
	return l.Edit("", func(e *experiment.Experiment) error {
		was := e.Settings
		if err := experiment.FieldNamed(name).Set(&e.Settings, text); err != nil {
			return err
		}
		if e.Settings.Multiclass != was.Multiclass {
			e.Relabel()
		}
		if e.Settings.Rule != was.Rule {
			l.suitRule(e)
		}
		if name == "w0" || name == "start" || name == "picks" {
			// Reconcile would drop a value that does not fit the points, which here is a typing slip.
			return e.Check()
		}
		return nil
	})
}

// EndGesture makes the next edit a step of its own in the history.
func (l *Lab) EndGesture() { l.edits.gesture = "" }

// InGesture reports whether a drag or a slider is changing the experiment.
func (l *Lab) InGesture() bool { return l.edits.gesture != "" }

func (l *Lab) snapshot() snapshot { return snapshot{l.Experiment, l.Preset, l.Window, l.Stretch} }

func (l *Lab) remember(gesture string) {
	h := &l.edits
	if gesture != "" && gesture == h.gesture {
		return
	}
	h.undo, h.redo, h.gesture = append(h.undo, l.snapshot()), nil, gesture
	cells := 0
	for at := len(h.undo) - 1; at > 0; at-- {
		data, earlier := h.undo[at].Data, h.undo[at-1].Data
		if !sameSlice(data.X, earlier.X) {
			cells += len(data.X)
		}
		if !sameSlice(data.Labels, earlier.Labels) {
			cells += data.Len()
		}
		if kept := len(h.undo) - at; kept >= mostUndos || kept >= fewestUndos && cells > undoCells {
			clear(h.undo[:at])
			h.undo = h.undo[at:]
			return
		}
	}
}

// ForgetEdits empties the history.
func (l *Lab) ForgetEdits() { l.edits = edits{} }

// CanUndo reports whether there is an edit to undo.
func (l *Lab) CanUndo() bool { return len(l.edits.undo) > 0 }

// CanRedo reports whether there is an undone edit to make again.
func (l *Lab) CanRedo() bool { return len(l.edits.redo) > 0 }

// Undo takes back the last edit or load.
func (l *Lab) Undo() { l.travel(&l.edits.undo, &l.edits.redo) }

// Redo makes the last undone edit again.
func (l *Lab) Redo() { l.travel(&l.edits.redo, &l.edits.undo) }

func (l *Lab) travel(from, to *[]snapshot) {
	if len(*from) == 0 {
		return
	}
	s := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, l.snapshot())
	l.EndGesture()
	sameSpace := s.Data.Dim == l.Data.Dim
	l.show(s, false)
	if l.Stretch = s.stretch; sameSpace {
		l.Window = s.window
	}
}

// GoOn sets a limit of twice the passes made, which overrides every ending but
// convergence and divergence, and carries on to it.
func (l *Lab) GoOn() error {
	place, _ := l.Run.Solved()
	_, err := l.Edit("", func(e *experiment.Experiment) error {
		e.Settings.MaxPasses, e.Settings.MaxUpdates = max(2*place.Passes, 10), 0
		return nil
	})
	l.Finish()
	return err
}
