// Package job lets long work be written as a plain loop, yet run in slices.
//
// The page has one thread, so nothing may hold it for longer than a frame.
// A long function takes a Pace and calls it often. The page runs that function
// as a Job, which Pace suspends when the frame's time is spent. The command
// line passes a Pace that shows progress and watches for Ctrl-C.
package job

import (
	"errors"
	"iter"
)

// Pace is called by long work after every millisecond or less of computing.
// It may suspend the caller. When it returns false the work is no longer
// wanted: return at once, and expect false from every later call.
type Pace func() bool

// ErrStopped is returned by work whose Pace returned false.
var ErrStopped = errors.New("stopped")

// Unpaced is the Pace of work that runs to its end in one go.
func Unpaced() bool { return true }

// Meter returns a function for tight loops. It is told how many multiply-adds
// (or work of like cost) were just done, and calls p only when enough have
// added up.
func (p Pace) Meter() func(work int) bool {
	const stride = 100_000
	done, wanted := 0, true
	return func(work int) bool {
		if done += work; done >= stride && wanted {
			done, wanted = 0, p()
		}
		return wanted
	}
}

// Job is a suspended piece of work. A nil Job is finished.
type Job struct {
	resume func() (struct{}, bool)
	stop   func()
	more   func() bool
	done   bool
}

// New returns a Job that has not begun.
func New(work func(Pace)) *Job {
	j := &Job{}
	j.resume, j.stop = iter.Pull(func(yield func(struct{}) bool) {
		work(func() bool { return !j.done && (j.more() || yield(struct{}{})) })
	})
	return j
}

// Run works until the job ends or more returns false, and reports whether it ended.
func (j *Job) Run(more func() bool) bool {
	if j.Done() {
		return true
	}
	j.more = more
	_, suspended := j.resume()
	j.done = !suspended
	return j.done
}

// Done reports whether the job has ended or been stopped.
func (j *Job) Done() bool { return j == nil || j.done }

// Stop abandons the job. It must not be called from the job's own work.
func (j *Job) Stop() {
	if !j.Done() {
		j.done = true
		j.stop()
	}
}
