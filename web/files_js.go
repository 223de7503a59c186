package web

import (
	"math"
	"syscall/js"

	"perceptronlab/sim/job"
)

type files struct {
	// saved is the address of the last download, which holds its content until the next.
	saved js.Value
	// chooser is the input that asks for a file.
	chooser js.Value
}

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
	if a.files.saved.Truthy() {
		window.Get("URL").Call("revokeObjectURL", a.files.saved)
	}
	a.files.saved = window.Get("URL").Call("createObjectURL", newBlob(mediaType, content))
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

// Rasterise implements view.FileHost.
func (a *app) Rasterise(address string, width, height int, done func(png []byte)) {
	// after passes on the value of a promise that is kept.
	after := func(promise js.Value, next func(js.Value)) {
		a.settle(promise, func(value js.Value, ok bool) {
			if !ok || !attempt(func() { next(value) }) {
				done(nil)
			}
		})
	}
	picture := window.Get("Image").New()
	picture.Set("src", address)
	after(picture.Call("decode"), func(js.Value) {
		canvas := window.Get("OffscreenCanvas").New(width, height)
		canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true}).Call("drawImage", picture, 0, 0, width, height)
		after(canvas.Call("convertToBlob"), func(blob js.Value) {
			after(blob.Call("arrayBuffer"), func(buffer js.Value) {
				png := make([]byte, buffer.Get("byteLength").Int())
				js.CopyBytesToGo(png, window.Get("Uint8Array").New(buffer))
				done(png)
			})
		})
	})
}

// Slowly implements view.FileHost.
func (a *app) Slowly(work func(job.Pace), then func()) { a.later(work, then) }

// FocusNow implements view.FileHost.
func (a *app) FocusNow(id string) {
	was := document.Get("activeElement")
	a.Focus(id)
	a.patch()
	switch target := element(id); {
	case !target.Truthy() || !target.Get("select").Truthy():
	case target.Equal(was):
		target.Call("setSelectionRange", math.MaxInt32, math.MaxInt32)
	default:
		target.Call("select")
	}
}
