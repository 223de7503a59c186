package view

import (
	"perceptronlab/assets"
	"perceptronlab/sim/progress"
)

// Standing is how far the student has come.
type Standing struct {
	// Score runs from 0 to 1, and Done says that nothing is left to answer.
	Score float64
	Done  bool
	// State is the progress, for Resume.
	State string
}

// ProgressChanges goes up each time that there is a new Standing to keep.
func (p *Page) ProgressChanges() int { return p.learn.changes }

// Standing returns the score on what the page was opened for, and all progress.
func (p *Page) Standing() Standing {
	s := &p.learn
	if s.progress.Open = ""; s.lesson != nil {
		s.progress.Open = s.lesson.link.Get("lesson")
	}
	ids := []string{s.scored}
	if s.scored == "" {
		ids = nil
		for _, l := range assets.Lessons() {
			ids = append(ids, l.Name)
		}
	}
	standing := Standing{Done: true, State: s.progress.Encode(s.scored)}
	for _, id := range ids {
		r := s.progress.Get(id)
		standing.Score, standing.Done = standing.Score+r.Score/float64(len(ids)), standing.Done && r.Done
	}
	return standing
}

// JoinLMS says that the page runs in an LMS, for the student with the id. Call it before Open.
func (p *Page) JoinLMS(learner string) { p.learn.inLMS, p.learn.learner = true, learner }

// Remember adds progress that this browser has kept to what the page has.
func (p *Page) Remember(state string) error {
	saved, err := progress.Parse(state)
	if err == nil {
		saved.Merge(p.learn.progress)
		p.learn.progress = saved
	}
	return err
}

// Resume is Remember for progress from a course site, which may come at any
// time. Unless the student has already begun, it also goes to where they left off.
func (p *Page) Resume(state string) error {
	s := &p.learn
	if err := p.Remember(state); err != nil {
		return err
	}
	if s.resume = s.progress.Open; s.changes > 0 {
		// What was reported before this came in may have been too low.
		s.changes++
	}
	switch g, d := s.lesson, s.drill; {
	case d != nil:
		d.resumed = true
	case g != nil && !g.placed:
		p.goToStep(g.savedStep(&s.progress))
	case g == nil && s.opened && s.changes == 0 && !p.Lab.CanUndo():
		p.resumeLesson()
	}
	return nil
}

func (p *Page) resumeLesson() {
	name := p.learn.resume
	if p.learn.resume = ""; name == "" || p.hidden("lessons") {
		return
	}
	for _, l := range assets.Lessons() {
		if l.Name == name {
			p.keepOwnWork()
			p.openLesson(l, nil)
		}
	}
}
