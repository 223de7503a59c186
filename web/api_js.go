package web

import (
	"encoding/json"
	"math"
	"slices"
	"syscall/js"
	"time"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

// calls holds what scripts have asked of the page. Calls start in the order in
// which they were made, but one may be answered before an earlier one that
// takes long: result() can watch a finish().
type calls struct {
	queued, started []*call
	ready           bool
}

type call struct {
	// prepare is the part that may take long. It must not change the lab.
	prepare *job.Job
	// start makes the change, and done says when to answer.
	start func()
	done  func() bool
	// started is when the change was made.
	started time.Time
	// answer is called last.
	answer func()
}

func (c *calls) pending() bool { return len(c.queued)+len(c.started) > 0 }

// aboutToAnswer reports whether a script has been waiting, but not for long.
func (c *calls) aboutToAnswer() bool {
	return len(c.started) > 0 && time.Since(c.started[0].started) < 400*time.Millisecond
}

// later runs prepare in slices, and then then, once every earlier call has started.
func (a *app) later(prepare func(job.Pace), then func()) {
	a.calls.queued = append(a.calls.queued, &call{prepare: job.New(prepare), start: then})
	a.askForWork()
}

func (a *app) startCalls() (started bool) {
	c, l := &a.calls, a.page.Lab
	// A step counts from the moment on show, so the last one must have landed, unless it is far off.
	for len(c.queued) > 0 && (l.Settled() || l.Waiting()) && c.queued[0].prepare.Run(l.More) {
		next := c.queued[0]
		c.queued, started = c.queued[1:], true
		if next.start != nil {
			next.start()
		}
		if next.answer != nil {
			next.started, c.started = time.Now(), append(c.started, next)
			l.Work()
			a.answerCalls()
		}
	}
	return started
}

func (a *app) answerCalls() {
	var due []*call
	a.calls.started = slices.DeleteFunc(a.calls.started, func(c *call) bool {
		done := c.done == nil || c.done()
		if done {
			due = append(due, c)
		}
		return done
	})
	if len(due) > 0 && a.dom.mounted() {
		a.patch()
	}
	for _, c := range due {
		c.answer()
	}
}

// announceReady hands the loader the function behind window.perceptronLab.
func (a *app) announceReady() {
	if a.calls.ready || a.page.Lab.Frame == nil {
		return
	}
	a.calls.ready = true
	a.boot.Call("started", js.FuncOf(func(_ js.Value, args []js.Value) any {
		resolve, reject := args[2], args[3]
		a.call(args[0].String(), text(args[1]), func(document string, err error) {
			if err != nil {
				reject.Invoke(a.page.Text.Error(err))
			} else {
				resolve.Invoke(document)
			}
		})
		return nil
	}))
}

// call carries out a verb of window.perceptronLab. Its argument and its answer are JSON.
func (a *app) call(verb, argument string, reply func(document string, err error)) {
	l := a.page.Lab
	document, err := "", error(nil)
	result := func() string { return marshal(l.Frame.Result()) }
	c := &call{done: func() bool { return err != nil || l.Settled() }, answer: func() {
		if err == nil && document == "" {
			document = result()
		}
		reply(document, err)
	}}
	switch verb {
	case "load":
		var e experiment.Experiment
		c.prepare = job.New(func(pace job.Pace) { e, err = experiment.Parse(argument, pace) })
		c.start = func() {
			if err == nil {
				l.Load(e, "")
				a.page.Report(nil)
			}
		}
		c.done = func() bool {
			// A script may reload the page as soon as it has its answer.
			a.storeData()
			return err != nil || l.Settled() && a.address.store.status != storing
		}
	case "experiment":
		c.prepare, c.done = job.New(func(pace job.Pace) {
			e := l.Experiment
			document = e.JSON(pace)
		}), nil
	case "link":
		c.done = func() (ready bool) {
			var fragment string
			fragment, ready, err = a.page.Fragment(a.page.Options)
			document = marshal(a.PageAddress() + "#" + fragment)
			return ready
		}
	case "step":
		c.start = func() { l.Step(lab.ByUpdate) }
	case "seek":
		k, ok := num.Parse(argument)
		if !ok || k < 0 || k != math.Trunc(k) {
			reply("", fault.New("api.count", fault.Excerpt(argument)))
			return
		}
		c.start = func() { l.Seek(lab.ByUpdate, int(min(k, sim.Never))) }
	case "finish":
		c.start = l.Finish
	case "play":
		c.start, c.done = l.Play, func() bool { return !l.Stale }
	case "pause":
		c.start = l.Pause
	case "result":
		c.done = func() bool { return !l.Stale }
	default:
		reply("", fault.New("api.unknown", fault.Excerpt(verb)))
		return
	}
	a.calls.queued = append(a.calls.queued, c)
	a.askForWork()
}

// marshal is for values of ours that hold no NaN or infinity, which always succeed.
func marshal(value any) string {
	document, _ := json.Marshal(value)
	return string(document)
}
