package view

import m "perceptronlab/markup"

// FileHost is what opening and saving files asks of the browser.
type FileHost interface{}

type dataState struct{}

func (p *Page) dataButton() *m.Node { return nil }

func (p *Page) dropTarget() []any { return nil }
