package web

import "syscall/js"

type files struct {
	// saved is the address of the last download, which holds its content until the next.
	saved js.Value
}

func (a *app) startFiles() {}

// settle calls done with the outcome of a promise, as input to the page.
func (a *app) settle(promise js.Value, done func(value js.Value, ok bool)) {
	var kept, broken js.Func
	outcome := func(ok bool) js.Func {
		return callback(func(value js.Value) {
			kept.Release()
			broken.Release()
			a.input(func() { done(value, ok) })
		})
	}
	kept, broken = outcome(true), outcome(false)
	promise.Call("then", kept, broken)
}

func newBlob(mediaType string, content []byte) js.Value {
	bytes := window.Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(bytes, content)
	return window.Get("Blob").New([]any{bytes}, map[string]any{"type": mediaType})
}

// Save implements view.FileHost.
func (a *app) Save(name, mediaType string, content []byte) {
	a.download(name, newBlob(mediaType, content))
}

func (a *app) download(name string, blob js.Value) {
	if a.files.saved.Truthy() {
		window.Get("URL").Call("revokeObjectURL", a.files.saved)
	}
	a.files.saved = window.Get("URL").Call("createObjectURL", blob)
	link := document.Call("createElement", "a")
	link.Set("href", a.files.saved)
	link.Set("download", name)
	link.Call("click")
}

// Copy implements view.FileHost.
func (a *app) Copy(text string, done func(ok bool)) {
	// Only secure pages have a clipboard.
	clipboard := window.Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		done(false)
		return
	}
	a.settle(clipboard.Call("writeText", text), func(_ js.Value, ok bool) { done(ok) })
}
