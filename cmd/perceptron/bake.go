package main

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"perceptronlab/assets"
	"perceptronlab/cmd/internal/bundle"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
)

func defineBake(flags *pflag.FlagSet) func(*app) error {
	output := flags.StringP("output", "o", "", words.Text("cli.flag.output"))
	page := flags.String("page", "", words.Text("cli.flag.page"))
	title := flags.String("title", english.Text("app.name"), words.Text("cli.flag.title"))
	return func(a *app) error { return a.bake(*page, *output, *title) }
}

func (a *app) bake(pagePath, output, title string) error {
	if a.format == "scorm" && output == "" {
		return usageError{fault.New("cli.bake.zipNeedsFile"), "perceptron bake"}
	}
	if pagePath == "" {
		// If the program cannot find itself, this looks in the working folder.
		program, _ := os.Executable()
		pagePath = filepath.Join(filepath.Dir(program), bundle.PageName)
	}
	page, err := os.ReadFile(pagePath)
	if err != nil {
		return fault.New("cli.bake.noPage", pagePath)
	}
	params, err := a.paramsToBake()
	if err == nil {
		page, err = bundle.Bake(page, params.String())
	}
	if err == nil && a.format == "scorm" {
		page, err = bundle.SCORM(page, title)
	}
	if err != nil {
		return err
	}
	if output == "" {
		_, err = a.stdout.Write(page)
		return err
	}
	return os.WriteFile(output, page, 0o644)
}

// paramsToBake returns FILE as an address. A link is kept whole, with its options, lesson or exercise.
func (a *app) paramsToBake() (experiment.Params, error) {
	if _, missing := os.Stat(a.file); missing != nil && strings.Contains(a.file, "#") {
		if a.choosesFromTable() {
			return nil, fault.New("cli.notTable")
		}
		a.progress.begin(nil)
		params := experiment.ParseParams(a.file)
		for _, field := range experiment.Fields {
			if flag := a.settings.Lookup(field.Name); flag.Changed {
				params = append(params, [2]string{field.Name, flag.Value.String()})
			}
		}
		_, err := experiment.FromLink(params, assets.OpenPreset, a.progress.pace)
		return params, err
	}
	e, err := a.load()
	if err != nil {
		return nil, err
	}
	if params, err := e.Link("", assets.OpenPreset, a.progress.pace); err == nil {
		return params, nil
	}
	// The page has room for what a link has not.
	document := e.JSON(a.progress.pace)
	if document == "" {
		return nil, job.ErrStopped
	}
	return experiment.Params{{"json", document}}, nil
}
