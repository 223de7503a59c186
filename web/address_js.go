package web

import (
	"strings"
	"syscall/js"
	"time"

	"perceptronlab/assets"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
)

// address keeps the page's state after the # of its address, so that a reload loses nothing.
type address struct {
	// shown is the state that the address stands for.
	shown string
	// written is when it was last changed, and waiting says that a timer will try again.
	written time.Time
	waiting bool
	retry   js.Func
}

// addressInterval keeps within Safari's limit of 100 changes in 30 seconds.
const addressInterval = 350 * time.Millisecond

func (a *app) openFirstAddress(then func()) {
	a.address.retry = callback(func(js.Value) {
		a.address.waiting = false
		a.keepAddress()
	})
	a.listen(window, "hashchange", func(js.Value) { a.openAddress(func(error) {}) })
	a.openAddress(func(err error) {
		if err != nil {
			// The default preset always loads.
			_ = a.page.Lab.LoadPreset(experiment.DefaultPreset)
		}
		a.page.Lab.ForgetEdits()
		a.afterPatch = append(a.afterPatch, func() { a.address.shown, _, _ = a.state() })
		window.Call("queueMicrotask", callback(func(js.Value) { then() }))
	})
}

// openAddress loads what the address holds. If it is refused, the points stay.
func (a *app) openAddress(then func(refusal error)) {
	params := experiment.ParseParams(window.Get("location").Get("hash").String())
	var e experiment.Experiment
	var err error
	a.later(func(pace job.Pace) { e, err = experiment.FromLink(params, assets.OpenPreset, pace) }, func() {
		if a.page.Report(err); err == nil {
			a.page.Report(a.page.Open(e, params))
		}
		a.address.shown = ""
		then(err)
	})
}

// state returns what belongs after the #.
func (a *app) state() (fragment string, ready bool, err error) {
	return a.page.Fragment(a.page.Options)
}

// link returns the address of exactly the present state.
func (a *app) link() (link string, ready bool, err error) {
	fragment, ready, err := a.state()
	base, _, _ := strings.Cut(window.Get("location").Get("href").String(), "#")
	return base + "#" + fragment, ready, err
}

func (a *app) keepAddress() {
	d := &a.address
	if d.waiting || !a.dom.mounted() || a.page.Lab.InGesture() || len(a.calls.queued) > 0 {
		return
	}
	if wait := addressInterval - time.Since(d.written); wait > 0 {
		d.waiting = true
		window.Call("setTimeout", d.retry, wait.Milliseconds()+1)
		return
	}
	fragment, ready, err := a.state()
	if a.askForWork(); ready && err == nil && fragment != d.shown {
		d.shown, d.written = fragment, time.Now()
		attempt(func() { window.Get("history").Call("replaceState", nil, "", "#"+fragment) })
	}
}
