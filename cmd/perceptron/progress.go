package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"time"

	"perceptronlab/sim/export"
)

const (
	// quietFor keeps short work from flashing a line.
	quietFor    = 500 * time.Millisecond
	redrawEvery = 100 * time.Millisecond
)

// progress is the job.Pace of the command line. It watches for Ctrl-C, and on
// a terminal it keeps one line up to date.
type progress struct {
	// terminal is nil if standard error is anything else.
	terminal io.Writer
	describe func() string
	due      time.Time
	// shown is the width of the line on the screen.
	shown int

	interrupt context.Context
	release   context.CancelFunc
}

func newProgress(stderr io.Writer) *progress {
	p := &progress{}
	if file, ok := stderr.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			p.terminal = file
		}
	}
	return p
}

// begin starts a stage of work. A nil describe shows nothing, as output needs.
func (p *progress) begin(describe func() string) {
	p.clear()
	p.describe, p.due = describe, time.Now().Add(quietFor)
	if p.interrupt == nil {
		p.interrupt, p.release = signal.NotifyContext(context.Background(), os.Interrupt)
		// A second Ctrl-C then ends the process, even one that is stuck on a full pipe.
		context.AfterFunc(p.interrupt, p.release)
	}
}

func (p *progress) pace() bool {
	if p.terminal != nil && p.describe != nil && time.Now().After(p.due) {
		p.draw(p.describe())
		p.due = time.Now().Add(redrawEvery)
	}
	return p.interrupt.Err() == nil
}

// draw overwrites the line with spaces rather than escape codes, which older
// Windows consoles would print.
func (p *progress) draw(line string) {
	width := export.Width(line)
	_, _ = fmt.Fprint(p.terminal, "\r", line, strings.Repeat(" ", max(0, p.shown-width)), "\r")
	p.shown = width
}

func (p *progress) clear() {
	if p.shown > 0 {
		p.draw("")
	}
}

// close gives Ctrl-C its default meaning until the next begin.
func (p *progress) close() {
	p.clear()
	if p.interrupt != nil {
		p.release()
		p.interrupt = nil
	}
}
