package web

import (
	"syscall/js"

	"perceptronlab/sim/fault"
	"perceptronlab/sim/progress"
)

// score is what the page has told whoever keeps the student's progress.
type score struct {
	// keeper is the ScoreKeeper of static/js/score.js.
	keeper js.Value
	told   int
	// unread is why a course site's progress was refused, until the student has been told.
	unread error
	// frozen keeps such progress from being overwritten.
	frozen bool
}

func (a *app) startScore() {
	s, p := &a.score, a.page
	s.keeper = a.boot.Get("score")
	resume := func(state js.Value) {
		if err := p.Resume(text(state)); err != nil {
			s.unread, s.frozen = err, progress.IsNewer(err)
		}
	}
	if lms := s.keeper.Call("joinLMS"); lms.Truthy() {
		p.JoinLMS(text(lms.Get("learner")))
		resume(lms.Get("state"))
		return
	}
	// Stored progress that cannot be read is no reason to trouble a visitor.
	_ = p.Remember(text(s.keeper.Call("stored")))
	s.keeper.Call("askHost", callback(func(state js.Value) { a.input(func() { resume(state) }) }))
}

// tellScore passes on the student's progress, if that has changed.
func (a *app) tellScore() {
	s, p := &a.score, a.page
	if err := s.unread; err != nil {
		s.unread = nil
		a.input(func() { p.Report(err) })
	}
	if s.told == p.ProgressChanges() {
		return
	}
	s.told = p.ProgressChanges()
	// Another tab may have stored more since.
	mayStore := !progress.IsNewer(p.Remember(text(s.keeper.Call("stored"))))
	standing := p.Standing()
	if mayStore {
		s.keeper.Call("store", standing.State)
	}
	if !s.frozen && !s.keeper.Call("report", standing.Score, standing.Done, standing.State).Bool() {
		a.input(func() { p.Report(fault.New("saved.refused")) })
	}
}
