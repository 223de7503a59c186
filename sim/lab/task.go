package lab

import (
	"slices"

	"perceptronlab/sim/job"
)

// Task is a value that may take longer than a frame to work out. A view asks
// for it each time it is drawn, and Lab.Work carries it on in between. An edit
// abandons the work under way. The zero Task is ready to use.
type Task[K comparable, V any] struct {
	key   K
	value V
	job   *job.Job
	// begun says that key is being worked on, or has been.
	begun bool
}

// runner is a Task of any type.
type runner interface {
	work(more func() bool) (done bool)
	abandon()
}

// Get returns the value for the key, calling compute if the key is new. Until
// that ends, fresh is false and the value is the last one finished. What
// compute returns after its pace has stopped it is thrown away.
func (t *Task[K, V]) Get(l *Lab, key K, compute func(job.Pace) V) (value V, fresh bool) {
	if t.want(l, key, compute) && t.work(l.More) {
		l.tasks = slices.DeleteFunc(l.tasks, func(other runner) bool { return other == runner(t) })
	}
	return t.value, t.job.Done()
}

// Latest is Get for a key that changes with every frame of a run. It finishes
// the work under way before it takes up a new key, or a fast run would never
// see a result.
func (t *Task[K, V]) Latest(l *Lab, key K, compute func(job.Pace) V) V {
	if t.job.Done() {
		t.Get(l, key, compute)
	}
	return t.value
}

func (t *Task[K, V]) want(l *Lab, key K, compute func(job.Pace) V) (isNew bool) {
	if t.begun && t.key == key {
		return false
	}
	t.abandon()
	t.key, t.begun = key, true
	t.job = job.New(func(pace job.Pace) {
		if value := compute(pace); t.begun {
			t.value = value
		}
	})
	l.enlist(t)
	return true
}

func (t *Task[K, V]) work(more func() bool) bool { return t.job.Run(more) }

func (t *Task[K, V]) abandon() {
	if !t.job.Done() {
		t.begun = false
		t.job.Stop()
	}
}

func (l *Lab) enlist(task runner) {
	if !slices.Contains(l.tasks, task) {
		l.tasks = append(l.tasks, task)
	}
}
