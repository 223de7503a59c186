package web

import (
	"strconv"
	"strings"
	"syscall/js"
	"time"

	"perceptronlab/assets"
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
)

// address keeps the page's state after the # of its address, so that a reload loses nothing.
type address struct {
	// keeper is the AddressKeeper of static/js/address.js.
	keeper js.Value
	// kept is the state last handed to the keeper, and run the experiment's run at that time.
	kept string
	run  *sim.Run
	// opening counts the addresses being read. The state is out of date until it is 0.
	opening int
	store   store
}

// workOnLeaving is how long a page that is going away may take to pack its last edit.
const workOnLeaving = 500 * time.Millisecond

func (a *app) openFirstAddress(then func()) {
	d, p := &a.address, a.page
	d.keeper = a.boot.Get("address")
	a.listen(window, "hashchange", func(js.Value) { a.reopen(d.keeper.Call("follow")) })
	leave := callback(func(js.Value) { a.keepAddressNow() })
	window.Call("addEventListener", "pagehide", leave)
	// The engine answers this event by reloading, so it must be caught on its way down.
	window.Call("addEventListener", "webglcontextlost", leave, true)

	start := d.keeper.Call("start")
	first := start.Get("fragment").String()
	a.openAddress(first, func(err error) {
		if err != nil {
			// There is no state to spare yet, and the refusal should be in the link's language.
			_ = p.SetOptions(experiment.ParseParams("#" + first))
			// The default preset always loads.
			_ = p.Lab.LoadPreset(experiment.DefaultPreset)
		} else if p.NoCanvas {
			p.Inform("notice.noCanvas")
		}
		p.Lab.ForgetEdits()
		if start.Get("edited").Truthy() && p.Embedded {
			p.Restart = func() {
				a.reopen(d.keeper.Call("restart"))
				a.Focus("plot")
			}
		}
		if !start.Get("resumed").Truthy() {
			// An address stays as it was given until something changes.
			a.afterPatch = append(a.afterPatch, func() { d.kept, _ = a.state() })
		}
		window.Call("queueMicrotask", callback(func(js.Value) { then() }))
	})
}

// reopen opens an address in a page that is running. After a refusal, the address goes back to the state.
func (a *app) reopen(fragment js.Value) {
	a.openAddress(fragment.String(), func(error) { a.address.kept, a.page.Restart = "", nil })
}

// openAddress loads what an address holds. If it is refused, nothing changes.
func (a *app) openAddress(fragment string, then func(refusal error)) {
	params := experiment.ParseParams("#" + fragment)
	a.address.opening++
	open := func(stored js.Value) {
		var e experiment.Experiment
		var err error
		a.later(func(pace job.Pace) { e, err = a.readAddress(params, stored, pace) }, func() {
			a.address.opening--
			if a.page.Report(err); err == nil {
				a.page.Report(a.page.Open(e, params))
			}
			then(err)
		})
	}
	if id := params.Get("stored"); id != "" {
		a.settle(a.boot.Get("store").Call("load", id), func(stored js.Value, ok bool) {
			if !ok {
				stored = js.Undefined()
			}
			open(stored)
		})
	} else {
		open(js.Undefined())
	}
}

// readAddress reads a link, or one of the two forms for data that a link cannot
// hold: json= alone in a baked page, or with its points in the browser's store.
func (a *app) readAddress(params experiment.Params, stored js.Value, pace job.Pace) (e experiment.Experiment, err error) {
	document, id := params.Get("json"), params.Get("stored")
	if document == "" {
		return experiment.FromLink(params, assets.OpenPreset, pace)
	}
	if e, err = experiment.Read(document, pace); err != nil {
		return e, fault.New("link.damaged")
	}
	if id != "" {
		if !stored.Truthy() {
			return e, fault.New("address.notStored")
		}
		e.Data = a.address.store.read(id, stored, pace)
	}
	return e, e.Check()
}

// state returns what belongs after the #, if that is known yet and there is such a thing.
func (a *app) state() (fragment string, known bool) {
	p, s := a.page, &a.address.store
	if a.storeData(); s.status == storing {
		return "", false
	}
	if s.status == stored {
		params := experiment.Params{{"v", strconv.Itoa(experiment.Version)}, {"stored", s.id}}
		return append(append(params, p.StateParams(p.Options)...), [2]string{"json", s.withoutPoints(p.Lab)}).String(), true
	}
	fragment, ready, err := p.Fragment(p.Options)
	if err != nil && !s.warned {
		s.warned = true
		p.Inform("address.notKept")
		a.askForFrame()
	}
	return fragment, ready && err == nil
}

// PageAddress implements view.ShareHost.
func (a *app) PageAddress() string {
	base, _, _ := strings.Cut(window.Get("location").Get("href").String(), "#")
	return base
}

func (a *app) keepAddress() {
	if l := a.page.Lab; !l.InGesture() && (!l.Playing || l.Run != a.address.run) {
		a.handOverState()
		a.askForWork()
	}
}

func (a *app) keepAddressNow() {
	// With no time to spare, each piece of work takes one short turn, so a long run cannot crowd the link out.
	a.deadline = time.Time{}
	for end := time.Now().Add(workOnLeaving); !a.handOverState() && a.page.Lab.Busy() && time.Now().Before(end); {
		a.page.Lab.Work()
	}
}

// handOverState reports whether there is nothing more to wait for.
func (a *app) handOverState() bool {
	d := &a.address
	if !a.dom.mounted() || d.opening > 0 {
		return true
	}
	fragment, known := a.state()
	if known && fragment != d.kept {
		d.keeper.Call("keep", fragment, a.page.Lab.CanUndo())
		d.kept = fragment
	}
	if known {
		d.run = a.page.Lab.Run
	}
	return known
}
