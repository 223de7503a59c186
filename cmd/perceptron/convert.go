package main

import (
	"unicode"

	"github.com/spf13/pflag"

	"perceptronlab/sim/export"
	"perceptronlab/sim/job"
)

func defineConvert(*pflag.FlagSet) func(*app) error { return (*app).convert }

func (a *app) convert() error {
	e, err := a.load()
	if err != nil {
		return err
	}
	a.progress.begin(nil)
	switch a.format {
	case "csv":
		return export.Points(a.stdout, e, a.progress.pace)
	case "numpy":
		return export.NumPy(a.stdout, e, a.progress.pace)
	}
	document := e.JSON(a.progress.pace)
	if document == "" {
		return job.ErrStopped
	}
	// JSON leaves the controls above ASCII as they are, and a terminal may obey them.
	for _, r := range document {
		if r > '~' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			a.printf(`\u%04x`, r)
		} else {
			_, _ = a.stdout.WriteRune(r)
		}
	}
	a.printf("\n")
	return nil
}
