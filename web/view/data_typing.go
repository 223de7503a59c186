package view

import (
	"math"
	"slices"
	"strconv"
	"strings"

	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/num"
	"perceptronlab/sim/table"
)

// sheet is the state of the table of points.
type sheet struct {
	open bool
	// The first point and the first coordinate on show.
	firstRow, firstColumn int
	// followed is the selected point that the table last turned to.
	followed int
	// at is the coordinate with the caret, or else the first of the new point.
	at cell
	// draft holds what is typed of the new point, by coordinate.
	draft map[int]string
	// edit is text typed over a coordinate, and not yet taken.
	edit cellEdit
	// err says why the cell wrong was not taken.
	err   error
	wrong cell
	// signed says that the last key in a class menu was a sign, so that "−1" is one entry.
	signed bool
}

// cell is a place in the table of points.
type cell struct{ point, column int }

const (
	// newPoint is the row in which the next point is typed.
	newPoint    = -1
	classColumn = -1
	cellPrefix  = "cell-"
)

func (c cell) id() string {
	return cellPrefix + strconv.Itoa(c.point+1) + "-" + strconv.Itoa(c.column+1)
}

type cellEdit struct {
	cell
	text string
	// run dates the edit: under another, its point may be a different one.
	run *sim.Run
}

// wholeNumber reads a count from 1 up.
func wholeNumber(text string) (int, bool) {
	v, ok := num.Parse(ungrouped(text))
	return int(min(v, math.MaxInt32)), ok && v >= 1 && v == math.Trunc(v)
}

func (p *Page) hasCell(c cell) bool { return c.point < p.Lab.Data.Len() && c.column < p.Lab.Data.Dim }

func (p *Page) cellText(c cell) string {
	switch s := &p.data.sheet; {
	case c.point == newPoint:
		return s.draft[c.column]
	case s.edit.cell == c && s.edit.run == p.Lab.Run:
		return s.edit.text
	}
	return num.Plain(p.Lab.Data.Point(c.point)[c.column])
}

func (p *Page) typeInCell(c cell, text string) {
	s := &p.data.sheet
	if s.err = nil; c.point != newPoint {
		s.edit = cellEdit{c, text, p.Lab.Run}
		return
	}
	if s.draft == nil {
		s.draft = map[int]string{}
	}
	s.draft[c.column] = text
}

// commitCell takes the text typed over a coordinate. Text that is no number stays, to be corrected.
func (p *Page) commitCell() (ok bool) {
	l, s := p.Lab, &p.data.sheet
	edit := s.edit
	if edit.run != l.Run || !p.hasCell(edit.cell) {
		return true
	}
	x := slices.Clone(l.Data.Point(edit.point))
	if x[edit.column], s.err = table.Number(edit.text); s.err == nil {
		s.err = l.MovePoint("", edit.point, x)
	}
	if s.wrong = edit.cell; s.err != nil {
		return false
	}
	s.edit = cellEdit{}
	p.keepInSight(edit.point)
	return true
}

// keepInSight fits the view if point i is outside it, or if the points are lost in it.
func (p *Page) keepInSight(i int) {
	const edge, emptiness = 12, 6
	l, t, fitted := p.Lab, p.Plot.Transform(), p.Lab.FittedWindow()
	lost := l.Data.Len() > 1
	for k, axis := range l.Axes {
		lost = lost && (axis < 0 || emptiness*(fitted.High[k]-fitted.Low[k]) < l.Window.High[k]-l.Window.Low[k])
	}
	if lost || l.Axes[0] < 0 || !t.Shows(p.Plot.PixelOf(i), -edge) {
		l.Fit()
	}
}

func (p *Page) goToCell(c cell) {
	if c.point != newPoint {
		p.Lab.Selected = c.point
	}
	p.Host.FocusNow(c.id())
}

// rowAfter returns the row so many below row i. The new point's row is the last.
func (p *Page) rowAfter(i, by int) int {
	n := p.Lab.Data.Len()
	if i == newPoint {
		i = n
	}
	if i = max(i+by, 0); i >= n {
		return newPoint
	}
	return i
}

func (p *Page) onCellKey(c cell, e *m.Event) {
	s := &p.data.sheet
	by := map[string]int{"ArrowUp": -1, "ArrowDown": 1, "Enter": 1}[e.Key]
	switch {
	case e.Key == "Escape":
		s.edit, s.err = cellEdit{}, nil
	case by == 0 || !p.hasCell(c):
		e.Unchanged = true
		return
	case e.Key == "Enter" && c.point == newPoint:
		p.enterDraft()
	case !p.commitCell():
	case !e.Alt:
		p.goToCell(cell{p.rowAfter(c.point, by), c.column})
	case p.shiftPoint(c.point, by):
		p.goToCell(cell{c.point + by, c.column})
	}
	e.Consume = true
}

// onClassKey lets a class be typed as it is written in an exercise: +1, −1, 0, 2, g or y.
func (p *Page) onClassKey(i int, e *m.Event) {
	s, key := &p.data.sheet, strings.ToLower(e.Key)
	signed := s.signed
	s.signed = key == "-" || key == "+"
	class, notClass := strconv.Atoi(key)
	if p.Lab.Settings.Multiclass == "" {
		class, notClass = strconv.Atoi(strings.NewReplacer("+", "1", "g", "1", "-", "2", "0", "2", "y", "2").Replace(key))
	}
	switch {
	case e.Command || e.Alt:
		return
	case key == "enter" && i == newPoint:
		p.enterDraft()
	case key == "enter":
		p.goToCell(cell{p.rowAfter(i, 1), s.firstColumn})
	case signed && key == "1":
	case notClass == nil && class >= 1 && class <= p.Lab.ClassCount():
		p.setClass(i, class-1)
	default:
		return
	}
	e.Consume = true
}

func (p *Page) setClass(i, class int) {
	if l := p.Lab; i == newPoint {
		l.Class = class
	} else if i < l.Data.Len() && sim.ClassOf(l.Data.Labels[i]) != class {
		p.Report(l.SetClass(i, class))
	}
}

func (p *Page) typed(k int) string { return strings.TrimSpace(p.data.sheet.draft[k]) }

func (p *Page) draftBegun() bool {
	for k := range p.data.sheet.draft {
		if k < p.Lab.Data.Dim && p.typed(k) != "" {
			return true
		}
	}
	return false
}

// firstGap returns the first coordinate that the new point still needs, or -1.
// With too many to show at once, those left empty are 0.
func (p *Page) firstGap() int {
	if p.Lab.Data.Dim > sheetColumns && p.draftBegun() {
		return -1
	}
	for _, k := range p.shownColumns() {
		if p.typed(k) == "" {
			return k
		}
	}
	return -1
}

// enterDraft goes to the next empty coordinate of the new point, or adds the point and begins another.
func (p *Page) enterDraft() {
	s := &p.data.sheet
	if !p.commitCell() {
		return
	}
	// This also draws the last keys typed, without which emptying the row would be no change to draw.
	gap := p.firstGap()
	if p.goToCell(cell{newPoint, max(gap, s.firstColumn)}); gap < 0 && p.addDraft() {
		p.goToCell(cell{newPoint, s.firstColumn})
	}
}

func (p *Page) addDraft() (ok bool) {
	l, s := p.Lab, &p.data.sheet
	x := make([]float64, l.Data.Dim)
	for k := range x {
		if p.typed(k) == "" {
			continue
		}
		if x[k], s.err = table.Number(p.typed(k)); s.err != nil {
			s.wrong, s.firstColumn = cell{newPoint, k}, k
			p.goToCell(s.wrong)
			return false
		}
	}
	if s.wrong, s.err = (cell{newPoint, classColumn}), l.AddPoints("", l.Class, x); s.err != nil {
		return false
	}
	s.draft = nil
	p.keepInSight(l.Selected)
	p.say(p.t("speech.point", l.Data.Len(), p.className(l.Class), writer{true}.vector(x)))
	return true
}

// flipSign changes the sign of the coordinate with the caret, even before it has digits.
func (p *Page) flipSign() {
	c := p.data.sheet.at
	if !p.hasCell(c) {
		return
	}
	text := strings.TrimSpace(p.cellText(c))
	digits := strings.TrimLeft(text, "+-−")
	if digits == text || text[0] == '+' {
		digits = "-" + digits
	}
	p.typeInCell(c, digits)
	p.goToCell(c)
}

func (p *Page) canShift(i, by int) bool { return min(i, i+by) >= 0 && max(i, i+by) < p.Lab.Data.Len() }

func (p *Page) shiftPoint(i, by int) (moved bool) {
	if !p.commitCell() || !p.canShift(i, by) {
		return false
	}
	err := p.Lab.Swap(i, i+by)
	if p.Report(err); err == nil {
		p.say(p.t("sheet.moved", i+1, i+by+1))
	}
	return err == nil
}

// deletePoint leaves the keyboard on the row that takes the point's place.
func (p *Page) deletePoint(i int) {
	l := p.Lab
	if i >= l.Data.Len() {
		return
	}
	p.commitCell()
	p.Report(l.RemovePoints("", i))
	p.say(p.t("speech.erased", i+1))
	if p.data.sheet.err = nil; l.Data.Len() == 0 {
		p.Host.Focus("sheet-add")
	} else {
		p.Host.Focus(rowID(min(i, l.Data.Len()-1)) + "-delete")
	}
}
