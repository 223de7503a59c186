package table

import (
	"slices"
	"strings"

	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
)

// Document is whatever a user opened, dropped or pasted.
type Document struct {
	// Table is set if the text was a table. Build the experiment from it.
	Table *Table
	// Experiment is set otherwise.
	Experiment experiment.Experiment
}

// Open reads decoded text as an experiment file, a share link or a table.
func Open(text string, presets experiment.Presets, pace job.Pace) (Document, error) {
	doc, err := OpenUnchecked(text, presets, pace)
	if err == nil && doc.Table == nil {
		err = doc.Experiment.Check()
	}
	return doc, err
}

// OpenUnchecked is Open for a caller that will change the experiment's
// settings and then call its Check.
func OpenUnchecked(text string, presets experiment.Presets, pace job.Pace) (doc Document, err error) {
	if text, err = checkText(text); err != nil {
		return doc, err
	}
	switch bare := unfenced(text); {
	case strings.HasPrefix(bare, "[") && strings.HasPrefix(trim(bare[1:]), "{"):
		err = fault.New("table.foreignJSON")
	case strings.HasPrefix(bare, "{"), slices.ContainsFunc(firstLines(bare), opensObject):
		doc.Experiment, err = experiment.Read(bare, pace)
	case IsLink(bare) && !namesExperiment(bare):
		err = fault.New("table.plainAddress")
	case IsLink(bare):
		// Mail programs wrap long links.
		doc.Experiment, err = experiment.FromLink(experiment.ParseParams(strings.Join(strings.Fields(bare), "")), presets, pace)
	default:
		doc.Table, err = Read(text, pace)
	}
	return doc, err
}

// opensObject finds JSON below a comment or a title, which must be refused as
// JSON: its commas would pass for a table's.
func opensObject(line string) bool {
	rest, found := strings.CutPrefix(line, "{")
	return found && (rest == "" || strings.HasPrefix(trim(rest), `"`))
}

// unfenced trims text, and takes off the fence of a Markdown code block.
func unfenced(text string) string {
	if text = trim(text); strings.HasPrefix(text, "```") {
		_, text = cutLine(text)
		return trim(strings.TrimSuffix(text, "```"))
	}
	return text
}

// IsLink reports whether text is a web address, or the part of a share link
// that holds the experiment.
func IsLink(text string) bool {
	const enough = 1000
	line, rest := cutLine(text[:min(len(text), enough)])
	if scheme, _, found := strings.Cut(line, "://"); found && slices.Contains([]string{"http", "https", "file"}, strings.ToLower(scheme)) {
		// A table's first column may hold addresses, but then more cells follow.
		return namesExperiment(line) || !strings.ContainsAny(line, ",;\t ")
	}
	return rest == "" && !strings.Contains(line, " ") && namesExperiment(line)
}

func namesExperiment(link string) bool {
	return slices.ContainsFunc(experiment.ParseParams(link), func(pair [2]string) bool {
		return pair[1] != "" && (slices.Contains([]string{"v", "e", "preset"}, pair[0]) || experiment.FieldNamed(pair[0]) != nil)
	})
}
