package view

import m "perceptronlab/markup"

type learnState struct{}

func (p *Page) lessonsButton() *m.Node { return nil }

func (p *Page) lessonCard() *m.Node { return nil }
