package view

import (
	m "perceptronlab/markup"
	"perceptronlab/sim/experiment"
)

// ScoreHost is what lessons and practice ask of the browser.
type ScoreHost interface{}

type learnState struct{}

// hides reports whether an exercise keeps a part of the page out of sight.
func (*learnState) hides(string) bool { return false }

// locks reports whether an exercise keeps the points as they are.
func (*learnState) locks() bool { return false }

// OpenLearning takes the lesson or exercise from an address, once the lab has opened the rest of it.
func (p *Page) OpenLearning(experiment.Params) {}

// LearningParams returns the part of an address that holds the lesson or exercise.
func (p *Page) LearningParams() experiment.Params { return nil }

func (p *Page) lessonsButton() *m.Node { return nil }

func (p *Page) lessonCard() *m.Node { return nil }
