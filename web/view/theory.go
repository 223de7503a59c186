package view

import m "perceptronlab/markup"

type theoryState struct{}

func (p *Page) verdictBanner() *m.Node { return nil }

func (p *Page) evidenceNote() *m.Node { return nil }

func (p *Page) progressCharts() []any { return []any{p.glossary("update", "pass", "error")} }

func (p *Page) weightsView() []any { return nil }

func (p *Page) neuronView() []any { return nil }
