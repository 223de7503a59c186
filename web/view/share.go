package view

import m "perceptronlab/markup"

// ShareHost is what sharing asks of the browser.
type ShareHost interface{}

type shareState struct{}

func (p *Page) shareButton() *m.Node { return nil }
