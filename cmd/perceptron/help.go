package main

import (
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
)

const helpWidth = 100

func (a *app) overview() {
	a.printf("%s\n\n", words.Text("cli.help.intro"))
	for _, c := range commands {
		a.printf("  %-9s %s\n", c.name, words.Text("cli."+c.name+".summary"))
	}
	a.printf("\n%s\n\n%s\n", words.Text("cli.help.file"), words.Text("cli.help.examples"))
	for _, c := range commands {
		first, _, _ := strings.Cut(words.Text("cli."+c.name+".examples"), "\n")
		a.printf("  %s\n", first)
	}
	a.printf("\n%s\n", words.Text("cli.help.more"))
}

func (a *app) help(c command, groups []group) {
	a.printf("%s\n\n%s\n%s\n\n", words.Text("cli."+c.name+".summary"), words.Text("cli.help.usage", c.name), words.Text("cli.help.file"))
	a.printf("%s\n  %s\n", words.Text("cli.help.examples"), strings.ReplaceAll(words.Text("cli."+c.name+".examples"), "\n", "\n  "))
	for _, g := range groups {
		a.printf("\n%s\n%s", g.heading, g.flags.FlagUsagesWrapped(helpWidth))
	}
}

// settingHelp describes a setting's flag. pflag shows the word in backquotes as its value.
func settingHelp(field *experiment.Field) string {
	var parts []string
	if key := "setting." + field.Name + ".help"; words.Has(key) {
		parts = append(parts, words.Text(key))
	}
	switch key := "cli.value." + field.Name; {
	case words.Has(key):
		parts = append(parts, words.Text(key))
	case field.Choices != nil:
		parts = append(parts, words.Text("cli.help.choices", strings.Trim(strings.Join(field.Choices, ", "), ", ")))
	default:
		parts = append(parts, words.Text("cli.help.number"))
	}
	defaults := sim.Defaults()
	if text := field.Text(&defaults); text != "" {
		parts = append(parts, words.Text("cli.help.default", text))
	}
	return strings.Join(parts, " ")
}
