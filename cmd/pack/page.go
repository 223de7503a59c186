package main

import (
	"bytes"
	"encoding/json"
	"html"
	"os"
	"text/template"

	"perceptronlab/assets"
	"perceptronlab/sim/experiment"
	"perceptronlab/web/view"
)

// moduleSource is the ModuleSource of web/static/js/module.js.
type moduleSource struct {
	Size   int    `json:"size"`
	Binary string `json:"binary,omitempty"`
	Script string `json:"script,omitempty"`
}

// pageTags is the HTML that differs between the site and the single file.
type pageTags struct{ Style, Script, Module string }

var bootMessages = []string{"app.name", "boot.loading", "boot.unsupported", "boot.download", "boot.damaged", "boot.blocked", "boot.crashed", "boot.retry"}

func writePage(path string, source moduleSource, tags pageTags) error {
	page, err := template.ParseFiles("web/static/index.html")
	if err != nil {
		return err
	}
	messages, serves := map[string]map[string]string{}, map[string]string{}
	for _, language := range assets.Languages {
		catalogue := assets.Messages(language.Tag)
		messages[language.Tag] = map[string]string{}
		for _, key := range bootMessages {
			messages[language.Tag][key] = catalogue.Text(key)
		}
		for _, tag := range language.Serves {
			serves[tag] = language.Tag
		}
	}
	bootData, err := json.Marshal(map[string]any{"module": source, "messages": messages, "serves": serves})
	if err != nil {
		return err
	}
	firstScreen, err := shell()
	if err != nil {
		return err
	}
	english := assets.Messages(assets.English)
	text := func(key string) string { return html.EscapeString(english.Text(key)) }
	var out bytes.Buffer
	if err := page.Execute(&out, map[string]string{
		"Title": text("app.name"), "Description": text("app.description"), "Loading": text("boot.loading"), "NoScript": text("boot.noScript"),
		"Shell": firstScreen, "BootData": string(bootData), "Style": tags.Style, "Script": tags.Script, "Module": tags.Module,
	}); err != nil {
		return err
	}
	return os.WriteFile(path, out.Bytes(), 0o644)
}

// shell draws the first screen with the page's own views, to be seen while the module loads.
func shell() (string, error) {
	// Drawing the first screen asks nothing of a browser.
	page := view.New(nil)
	page.NoCanvas = true
	// This is the plot's size in a window of 1280 × 720.
	page.Plot.Width, page.Plot.Height = 812, 482
	if err := page.Lab.LoadPreset(experiment.DefaultPreset); err != nil {
		return "", err
	}
	page.Lab.ForgetEdits()
	for page.Lab.Busy() {
		page.Lab.Work()
	}
	page.Scene(0)
	return page.Render().String(), nil
}
