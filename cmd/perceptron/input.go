package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"perceptronlab/assets"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/table"
)

// load returns the experiment in FILE, as changed by the flags.
func (a *app) load() (experiment.Experiment, error) {
	e, isTable, err := a.open(a.file, func(remark error) error { return remark })
	if err != nil {
		return e, err
	}
	if !isTable && a.choosesFromTable() {
		return e, fault.New("cli.notTable")
	}
	was := e.Settings.Multiclass
	if err := a.applySettings(&e.Settings); err != nil {
		return e, err
	}
	if e.Settings.Multiclass != was {
		e.Relabel()
	}
	return e, e.Check()
}

// open reads a file, a link or standard input. about wraps each remark, to say
// which file it is about.
func (a *app) open(name string, about func(error) error) (e experiment.Experiment, isTable bool, err error) {
	text, err := a.read(name)
	if err != nil {
		return e, false, err
	}
	a.progress.begin(func() string { return words.Text("cli.progress.reading") })
	doc, err := table.OpenUnchecked(text, assets.OpenPreset, a.progress.pace)
	if f, ok := errors.AsType[*fault.Fault](err); ok && f.Key == "table.encoding" {
		err = fault.New("cli.hint.encoding", err)
	}
	t := doc.Table
	if err != nil || t == nil {
		return doc.Experiment, false, err
	}
	choices, err := a.choices(t)
	if err != nil {
		return e, true, err
	}
	if t.Doubt != nil && a.label == "" && t.Suggested != choices.Label {
		a.say(about(fault.New("cli.hint.suggested", t.Doubt, strconv.Itoa(t.Suggested+1))))
	} else if t.Doubt != nil && a.label == "" {
		a.say(about(fault.New("cli.hint.label", t.Doubt)))
	}
	e, remarks, err := t.Build(choices, a.progress.pace)
	for _, remark := range remarks {
		a.say(about(remark))
	}
	return e, true, err
}

func (o *options) choices(t *table.Table) (c table.Choices, err error) {
	c = t.Defaults()
	c.Classes, c.Standardise = o.classes, o.standardise
	if o.label != "" {
		if c.Label, err = t.Find(o.label); err != nil {
			return c, err
		}
	}
	for _, name := range o.features {
		column, err := t.Find(name)
		if err != nil {
			return c, err
		}
		c.Features = append(c.Features, column)
	}
	return c, nil
}

// read returns the decoded text that an argument stands for.
func (a *app) read(name string) (string, error) {
	encoding, err := htmlindex.Get(a.encoding)
	if err != nil {
		return "", fault.New("cli.unknownEncoding", fault.Excerpt(a.encoding))
	}
	// Only the default handling of Ctrl-C can interrupt a wait for input.
	a.progress.close()
	content, err := a.readBytes(name)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		if table.IsLink(name) {
			return name, nil
		}
		if strings.HasPrefix(name, "#") {
			return "", fault.New("table.plainAddress")
		}
		return "", fault.New("cli.cannotRead", name, failure.Err)
	}
	if err == nil {
		err = table.CheckBytes(content)
	}
	if err == nil {
		content, _, err = transform.Bytes(unicode.BOMOverride(encoding.NewDecoder()), content)
	}
	return string(content), err
}

func (a *app) readBytes(name string) ([]byte, error) {
	source := a.stdin
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		if info, err := file.Stat(); err == nil {
			if err := table.CheckLength(info.Size()); err != nil {
				return nil, err
			}
		}
		source = file
	}
	return io.ReadAll(io.LimitReader(source, table.MaxBytes+1))
}
