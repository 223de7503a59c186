package main

import (
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/pflag"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
)

// options are the arguments that every command takes.
type options struct {
	file, format string
	json         bool

	label, encoding   string
	features, classes []string
	standardise       bool

	// settings holds a flag for each of experiment.Fields.
	settings *pflag.FlagSet
}

// group is some flags under one heading of the help.
type group struct {
	heading string
	flags   *pflag.FlagSet
}

func newFlagSet() *pflag.FlagSet {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	flags.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.Replace(flagName(name), "standardize", "standardise", 1))
	})
	return flags
}

// flagName turns "maxPasses" into "max-passes".
func flagName(setting string) string {
	var name strings.Builder
	for _, r := range setting {
		if unicode.IsUpper(r) {
			name.WriteByte('-')
		}
		name.WriteRune(unicode.ToLower(r))
	}
	return name.String()
}

// declare adds the shared flags to a command's own.
func (o *options) declare(c command, own *pflag.FlagSet) []group {
	own.StringVar(&o.format, "format", c.formats[0], words.Text("cli.flag.format", strings.Join(c.formats, ", ")))
	own.BoolVar(&o.json, "json", false, words.Text("cli.flag.json"))

	tables := newFlagSet()
	tables.StringVar(&o.label, "label", "", words.Text("cli.flag.label"))
	tables.StringSliceVar(&o.features, "features", nil, words.Text("cli.flag.features"))
	tables.StringSliceVar(&o.classes, "classes", nil, words.Text("cli.flag.classes"))
	tables.BoolVar(&o.standardise, "standardise", false, words.Text("cli.flag.standardise"))
	tables.StringVar(&o.encoding, "encoding", "utf-8", words.Text("cli.flag.encoding"))

	o.settings = newFlagSet()
	for at := range experiment.Fields {
		o.settings.String(experiment.Fields[at].Name, "", settingHelp(&experiment.Fields[at]))
	}
	return []group{{words.Text("cli.help.output"), own}, {words.Text("cli.help.tables"), tables}, {words.Text("cli.help.settings"), o.settings}}
}

func (o *options) parse(c command, groups []group, args []string) error {
	flags := newFlagSet()
	for _, g := range groups {
		flags.AddFlagSet(g.flags)
	}
	err := flags.Parse(args)
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		// pflag's own words name a Go function.
		return fault.New("file.badValue", "--"+bad.GetFlag().Name, fault.Excerpt(bad.GetValue()))
	} else if err != nil {
		return err
	}
	if o.json && flags.Changed("format") && o.format != "json" {
		return fault.New("cli.twoFormats", fault.Excerpt(o.format))
	} else if o.json {
		o.format = "json"
	}
	switch {
	case !slices.Contains(c.formats, o.format):
		return fault.New("setting.choice", "format", fault.Excerpt(o.format), strings.Join(c.formats, ", "))
	case flags.NArg() == 0:
		return fault.New("cli.noFile")
	case flags.NArg() > 1:
		return fault.New("cli.extraFile", fault.Excerpt(flags.Arg(1)))
	}
	o.file = flags.Arg(0)
	// A bad value is refused before a long file is read.
	scratch := sim.Defaults()
	return o.applySettings(&scratch)
}

// applySettings changes the settings that were given as flags.
func (o *options) applySettings(s *sim.Settings) error {
	for _, field := range experiment.Fields {
		if flag := o.settings.Lookup(field.Name); flag.Changed {
			if err := field.Set(s, flag.Value.String()); err != nil {
				return err
			}
		}
	}
	return nil
}

// choosesFromTable reports whether a flag was given that only a table can obey.
func (o *options) choosesFromTable() bool {
	return o.label != "" || o.features != nil || o.classes != nil || o.standardise
}
