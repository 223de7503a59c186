package web

import (
	"slices"
	"strings"
	"syscall/js"

	m "perceptronlab/markup"
)

func (d *dom) addListeners(l *live) {
	for _, handler := range l.Handlers {
		if l.events == nil {
			l.listener = callback(func(event js.Value) { d.dispatch(l, event) })
		}
		if !slices.Contains(l.events, handler.Event) {
			l.events = append(l.events, handler.Event)
			l.value.Call("addEventListener", handler.Event, l.listener, map[string]any{"passive": false})
		}
	}
}

func (d *dom) dispatch(l *live, event js.Value) {
	kind := event.Get("type").String()
	e := readEvent(kind, event, l.value)
	// Handlers belong to the tree as last drawn. An event that comes before the next
	// frame must not reach a control that an earlier one has done away with.
	switch {
	case strings.HasPrefix(kind, "pointer"), kind == "touchmove", kind == "wheel", kind == "scroll":
		// These come too often, and their handlers look only at the present state.
	case kind == "input" && d.typedIn == l:
		// The tree is a keystroke behind the control, and would take that keystroke back.
	default:
		d.catchUp()
	}
	if l.gone {
		return
	}
	if kind == "input" {
		d.typedIn = l
	}
	l.touched = l.touched || kind == "change"
	d.handle(func() (changed bool) {
		for _, handler := range l.Handlers {
			if handler.Event == kind {
				handler.Do(e)
			}
		}
		return !e.Unchanged
	})
	if kind == "change" {
		// Catching up has just put the control back as it was.
		d.catchUp()
	}
	if e.Consume && event.Get("cancelable").Bool() {
		event.Call("preventDefault")
	}
	if e.Capture {
		// The pointer may already be gone.
		attempt(func() { l.value.Call("setPointerCapture", e.Pointer) })
	}
}

func text(v js.Value) string {
	if v.Type() != js.TypeString {
		return ""
	}
	return v.String()
}

func number(v js.Value) float64 {
	if v.Type() != js.TypeNumber {
		return 0
	}
	return v.Float()
}

// readEvent reads only what that kind of event has, since each read crosses into JavaScript.
func readEvent(kind string, event, owner js.Value) *m.Event {
	target := event.Get("target")
	e := &m.Event{
		Target: text(target.Get("id")), Shift: event.Get("shiftKey").Truthy(), Alt: event.Get("altKey").Truthy(),
		Command: event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy(),
	}
	switch {
	case kind == "change", kind == "input", strings.HasPrefix(kind, "key"):
		e.Value, e.Checked = text(target.Get("value")), target.Get("checked").Truthy()
		e.Typing = slices.Contains([]string{"text", "textarea"}, text(target.Get("type")))
		if !event.Get("isComposing").Truthy() {
			e.Key = text(event.Get("key"))
		}
	case kind == "scroll":
		e.ScrollTop, e.Height = owner.Get("scrollTop").Float(), owner.Get("clientHeight").Float()
	case event.Get("clientX").Type() == js.TypeNumber:
		box := owner.Call("getBoundingClientRect")
		e.X, e.Y = event.Get("clientX").Float()-box.Get("left").Float(), event.Get("clientY").Float()-box.Get("top").Float()
		e.Width, e.Height = box.Get("width").Float(), box.Get("height").Float()
		e.Pointer, e.Touch, e.Buttons = int(number(event.Get("pointerId"))), text(event.Get("pointerType")) == "touch", event.Get("buttons").Int()
	}
	if kind == "wheel" {
		pixelsPer := [...]float64{1, 20, 400}[event.Get("deltaMode").Int()]
		e.Wheel = event.Get("deltaY").Float() * pixelsPer
	}
	return e
}
