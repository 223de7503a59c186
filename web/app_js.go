// Package web runs a view.Page in the browser. It is the only package that
// talks to JavaScript.
package web

import (
	"syscall/js"
	"time"

	"perceptronlab/render"
	"perceptronlab/web/view"
)

// The time that work may take before a frame is drawn, and between frames.
const (
	workInFrame       = 8 * time.Millisecond
	workWhilePlaying  = 3 * time.Millisecond
	workBetweenFrames = 12 * time.Millisecond
)

var (
	window   = js.Global()
	document = window.Get("document")
)

// app joins a page to the browser. Nothing runs while nothing changes: input
// asks for a frame, and a frame asks for the next only if there is more to do.
type app struct {
	page   *view.Page
	canvas render.Canvas
	dom    *dom
	// boot is what static/js/boot.js hands over.
	boot js.Value

	// deadline ends the present slice of work.
	deadline time.Time
	// lastFrame is when the last frame began, if it asked for this one.
	lastFrame             time.Time
	frameAsked, workAsked bool
	onFrame               js.Func
	workPort              js.Value
	// unpatched says that the page may differ from the DOM, and patching that it is being put right.
	unpatched, patching bool
	// afterPatch holds what must wait until the DOM is up to date.
	afterPatch []func()

	calls   calls
	address address
	files   files
	host    host
	score   score
}

// Run starts the page, and never returns.
func Run() {
	a := &app{boot: window.Get("perceptronBoot")}
	a.page = view.New(a)
	a.page.Lab.More = func() bool { return time.Now().Before(a.deadline) }
	a.dom = &dom{root: document.Call("getElementById", "root"), handle: a.inputIf, catchUp: func() {
		if a.unpatched {
			a.patch()
		}
	}}
	a.onFrame = js.FuncOf(func(js.Value, []js.Value) any {
		a.frameAsked = false
		a.frame()
		return nil
	})
	// A message is the one way to yield to the browser that is not slowed to 4 ms, or to 1 s in a hidden tab.
	channel := window.Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", callback(func(js.Value) { a.workAlone() }))
	a.workPort = channel.Get("port2")

	a.watchEnvironment()
	a.listen(document, "keydown", func(event js.Value) {
		if e := readEvent("keydown", event, document); !event.Get("defaultPrevented").Bool() {
			if a.page.Shortcut(e); e.Consume {
				event.Call("preventDefault")
			}
		}
	})
	a.startFiles()
	a.startHost()
	a.startScore()
	a.page.NoCanvas = !a.boot.Get("hasWebGL").Bool()
	a.openFirstAddress(a.begin)
	if !a.page.NoCanvas && a.canvas.Run() != nil {
		a.input(func() {
			a.page.NoCanvas = true
			a.page.Inform("notice.noCanvas")
		})
	}
	select {}
}

// begin replaces the shell with the page, and tells the loader once it is painted.
func (a *app) begin() {
	a.dom.mount(a.page.Render())
	a.watchPlotSize()
	a.frame()
}

// callback wraps a function that lives as long as the page.
func callback(do func(argument js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		args = append(args, js.Undefined())
		do(args[0])
		return nil
	})
}

// listen calls do for each event, as input to the page.
func (a *app) listen(target js.Value, event string, do func(event js.Value)) {
	target.Call("addEventListener", event, callback(func(e js.Value) { a.input(func() { do(e) }) }))
}

// input runs something that changes the page, and asks for a frame to show it.
func (a *app) input(change func()) {
	a.inputIf(func() bool {
		change()
		return true
	})
}

func (a *app) inputIf(change func() (changed bool)) {
	a.deadline = time.Now().Add(workInFrame)
	if change() {
		a.askForFrame()
	}
	a.askForWork()
}

func (a *app) askForFrame() {
	a.unpatched = true
	if !a.frameAsked {
		a.frameAsked = true
		window.Call("requestAnimationFrame", a.onFrame)
	}
}

func (a *app) askForWork() {
	if !a.workAsked && (a.page.Lab.Busy() && a.inSight() && !a.playingSmoothly() || a.calls.pending()) {
		a.workAsked = true
		a.workPort.Call("postMessage", 0)
	}
}

// playingSmoothly reports whether the run is playing and waits for nothing. What
// else there is to do, such as a slow verdict, then yields to the frame rate.
func (a *app) playingSmoothly() bool { return a.page.Lab.Playing && a.page.Lab.Settled() }

// work does one slice of whatever is waiting, and reports whether the page has changed.
func (a *app) work(slice time.Duration) bool {
	a.deadline = time.Now().Add(slice)
	started := a.startCalls()
	return a.page.Lab.Work() || started
}

func (a *app) workAlone() {
	a.workAsked = false
	if a.work(workBetweenFrames) {
		a.askForFrame()
	}
	a.answerCalls()
	a.keepAddress()
	a.askForWork()
}

func (a *app) frame() {
	if !a.dom.mounted() {
		return
	}
	// A script that loads and then finishes should not wait for a drawing in between.
	if a.calls.aboutToAnswer() {
		a.askForFrame()
		return
	}
	now, seconds := time.Now(), 0.0
	if !a.lastFrame.IsZero() {
		// A page that comes back into sight goes on from where it was.
		seconds = min(now.Sub(a.lastFrame).Seconds(), 0.25)
	}
	a.page.Tick(seconds)
	if a.playingSmoothly() {
		a.work(workWhilePlaying)
	} else {
		a.work(workInFrame)
	}
	a.deadline = time.Now().Add(workInFrame)
	a.paint(seconds)
	a.patch()
	if a.lastFrame = (time.Time{}); a.page.Animating() && a.inSight() {
		a.lastFrame = now
		a.askForFrame()
	}
	a.keepAddress()
	a.askForWork()
}

func (a *app) patch() {
	// Removing or focusing an element fires events, whose handlers may come back here.
	if a.patching {
		return
	}
	a.unpatched, a.patching = false, true
	a.dom.patch(a.page.Render())
	a.patching = false
	pending := a.afterPatch
	a.afterPatch = nil
	for _, do := range pending {
		do()
	}
	a.tellHost()
	a.tellScore()
}

// element returns the element with the id, which may be null.
func element(id string) js.Value { return document.Call("getElementById", id) }

// Focus implements view.Host.
func (a *app) Focus(id string) {
	a.afterPatch = append(a.afterPatch, func() {
		if target := element(id); target.Truthy() {
			target.Call("focus")
		}
	})
}

// Reveal implements view.Host. scrollIntoView would scroll a course page too.
func (a *app) Reveal(id string) {
	a.afterPatch = append(a.afterPatch, func() {
		target := element(id)
		if !target.Truthy() {
			return
		}
		scroller := target.Call("closest", ".scroller, .view, .dialog-body")
		if !scroller.Truthy() {
			return
		}
		const room = 40
		inner, outer := target.Call("getBoundingClientRect"), scroller.Call("getBoundingClientRect")
		above := inner.Get("top").Float() - outer.Get("top").Float() - room
		below := inner.Get("bottom").Float() - outer.Get("bottom").Float() + room
		scroller.Call("scrollBy", 0, min(above, max(below, 0)))
	})
}

// attempt reports whether a call into the browser went through. Sandboxes and
// privacy settings make many of them throw.
func attempt(call func()) (ok bool) {
	defer func() {
		if thrown := recover(); thrown != nil {
			if _, fromBrowser := thrown.(js.Error); !fromBrowser {
				panic(thrown)
			}
		}
	}()
	call()
	return true
}
