// Command perceptron trains and analyses perceptrons from the command line.
// docs/command-line.md is its manual.
package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/pflag"

	"perceptronlab/sim/export"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
)

// The exit codes. The last is the shell's custom for Ctrl-C.
const (
	exitOK = iota
	exitBadInput
	exitUsage
	exitStopped = 130
)

// command is one word that can follow "perceptron". Its help is in the messages
// "cli.<name>.summary" and "cli.<name>.examples".
type command struct {
	name string
	// formats are the values of --format. The first is the default.
	formats []string
	// define declares the command's own flags, and returns its work.
	define func(flags *pflag.FlagSet) func(*app) error
}

var commands = []command{
	{"train", []string{"text", "json", "csv", "latex", "markdown"}, defineTrain},
	{"analyze", []string{"text", "json"}, defineAnalyze},
	{"repeat", []string{"text", "json", "csv"}, defineRepeat},
	{"convert", []string{"json", "csv", "numpy"}, defineConvert},
	{"bake", []string{"html", "scorm"}, defineBake},
	{"key", []string{"csv"}, defineKey},
	{"lesson", []string{"text"}, defineLesson},
}

// app is what a command works with.
type app struct {
	stdin io.Reader
	// stdout keeps its first error for Flush, so writes to it go unchecked.
	stdout   *bufio.Writer
	stderr   io.Writer
	progress *progress
	options
}

func main() {
	words = localeMessages(os.Getenv)
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{stdin: stdin, stdout: bufio.NewWriter(stdout), stderr: stderr, progress: newProgress(stderr)}
	defer a.progress.close()
	err := a.dispatch(args)
	a.progress.clear()
	switch err = cmp.Or(err, a.stdout.Flush()); {
	case err == nil:
		return exitOK
	case errors.Is(err, job.ErrStopped):
		a.say(fault.New("cli.stopped"))
		return exitStopped
	}
	a.say(fault.New("cli.error", err))
	if usage, ok := errors.AsType[usageError](err); ok {
		a.say(fault.New("cli.seeHelp", usage.command))
		return exitUsage
	}
	return exitBadInput
}

// usageError is a mistake in the command line itself.
type usageError struct {
	error
	// command is what to put --help after.
	command string
}

func (u usageError) Unwrap() error { return u.error }

func (a *app) dispatch(args []string) error {
	if len(args) == 0 {
		return usageError{fault.New("cli.noCommand"), "perceptron"}
	}
	if args[0] == "help" && len(args) > 1 {
		args = []string{args[1], "--help"}
	}
	if slices.Contains([]string{"help", "--help", "-h"}, args[0]) {
		a.overview()
		return nil
	}
	at := slices.IndexFunc(commands, func(c command) bool { return c.name == args[0] })
	if at < 0 {
		return usageError{fault.New("cli.unknownCommand", fault.Excerpt(args[0])), "perceptron"}
	}
	c := commands[at]
	own := newFlagSet()
	work := c.define(own)
	groups := a.declare(c, own)
	switch err := a.parse(c, groups, args[1:]); {
	case errors.Is(err, pflag.ErrHelp):
		a.help(c, groups)
		return nil
	case err != nil:
		return usageError{err, "perceptron " + c.name}
	}
	return work(a)
}

// say writes a remark or an error, which may quote the user's file.
func (a *app) say(remark error) {
	a.progress.clear()
	// There is nowhere left to report a failure to.
	_, _ = fmt.Fprintln(a.stderr, export.Harmless(words.Error(remark)))
}

func (a *app) printf(format string, args ...any) {
	_, _ = fmt.Fprintf(a.stdout, format, args...)
}
