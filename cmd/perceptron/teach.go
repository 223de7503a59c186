package main

import (
	"strings"

	"github.com/spf13/pflag"

	"perceptronlab/assets"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/export"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/lesson"
	"perceptronlab/sim/practice"
)

func defineKey(flags *pflag.FlagSet) func(*app) error {
	students := flags.StringArray("student", nil, words.Text("cli.flag.student"))
	class := flags.String("class", "", words.Text("cli.flag.class"))
	return func(a *app) error { return a.key(strings.Join(*students, "\n"), *class) }
}

func (a *app) key(students, classFile string) error {
	x, err := practice.FromLink(experiment.ParseParams(a.file))
	if err != nil {
		return err
	}
	if x.Count == 0 {
		return fault.New("cli.key.notExercise")
	}
	if classFile != "" {
		list, err := a.read(classFile)
		if err != nil {
			return err
		}
		students += "\n" + list
	}
	e, err := a.load()
	if err != nil {
		return err
	}
	a.progress.begin(nil)
	rows, err := x.Key(e, students, english.Text, a.progress.pace)
	a.printf("%s", export.TextCSV(rows))
	return err
}

func defineLesson(*pflag.FlagSet) func(*app) error { return (*app).lesson }

func (a *app) lesson() error {
	text, err := a.read(a.file)
	if err != nil {
		return err
	}
	l, err := lesson.Parse(text, assets.OpenPreset, words.Has)
	if err == nil {
		a.printf("#%s\n", l.Params())
	}
	return err
}
