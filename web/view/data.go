package view

import m "perceptronlab/markup"

// FileHost is what opening and saving files asks of the browser.
type FileHost interface {
	// Save offers content as a download. A sandboxed frame may drop it without a word.
	Save(name, mediaType string, content []byte)
	// Copy puts text on the clipboard, and later tells done whether that was allowed.
	Copy(text string, done func(ok bool))
}

type dataState struct{}

func (p *Page) dataButton() *m.Node { return nil }

func (p *Page) dropTarget() []any { return nil }
