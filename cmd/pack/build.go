package main

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"perceptronlab/assets"
	"perceptronlab/cmd/internal/bundle"
)

const (
	siteDir    = "dist/site"
	singleFile = "dist/" + bundle.PageName
)

// parts are what every form of the page is made from.
type parts struct {
	// module is the gzipped WebAssembly.
	module, script, style []byte
}

func build() error {
	if err := os.RemoveAll(siteDir); err != nil {
		return err
	}
	if err := os.MkdirAll(siteDir, 0o755); err != nil {
		return err
	}
	var p parts
	var moduleErr, scriptErr, styleErr error
	p.module, moduleErr = compileModule()
	p.script, scriptErr = joinScripts()
	p.style, styleErr = join("web/static/css/*.css")
	if err := errors.Join(moduleErr, scriptErr, styleErr); err != nil {
		return err
	}
	if err := errors.Join(p.writeSite(), p.writeSingleFile(), writeSCORM()); err != nil {
		return err
	}
	if err := run([]string{"CGO_ENABLED=0"}, "go", "build", "-trimpath", "-ldflags=-s -w", "-o", "dist/", "./cmd/perceptron"); err != nil {
		return err
	}
	fmt.Printf("Built dist/. The module is %.2f MB gzipped.\n", float64(len(p.module))/1e6)
	return nil
}

// joinScripts makes one classic script, since a page with no origin may not load modules.
func joinScripts() ([]byte, error) {
	root, err := goRoot()
	if err != nil {
		return nil, err
	}
	runtime, runtimeErr := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	ours, err := join("web/static/js/engine.js", "web/static/js/module.js", "web/static/js/address.js",
		"web/static/js/store.js", "web/static/js/host.js", "web/static/js/score.js", "web/static/js/boot.js")
	return fmt.Appendf(runtime, "\n(() => {\n\"use strict\";\n%s})();\n", ours), errors.Join(runtimeErr, err)
}

// join returns the files that match the patterns, one after another.
func join(patterns ...string) (all []byte, err error) {
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		if paths == nil {
			return nil, fmt.Errorf("no %s: run this from the project's root", pattern)
		}
		for _, path := range paths {
			content, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			all = append(append(all, content...), '\n')
		}
	}
	return all, nil
}

func (p *parts) writeSite() error {
	var errs []error
	// A name that holds a hash of the content lets a browser keep the file for good.
	write := func(extension string, content []byte) string {
		hash := sha256.Sum256(content)
		name := fmt.Sprintf("lab-%x.%s", hash[:5], extension)
		errs = append(errs, os.WriteFile(filepath.Join(siteDir, name), content, 0o644))
		return name
	}
	// Some servers would unpack a .gz on the way, and some refuse types that they do not know.
	source := moduleSource{
		Size: len(p.module), Binary: write("bin", p.module),
		Script: write("module.js", fmt.Appendf(nil, "window.perceptronModule = %q;\n", base64.StdEncoding.EncodeToString(p.module))),
	}
	errs = append(errs, writePage(filepath.Join(siteDir, "index.html"), source, pageTags{
		Style:  `<link rel="stylesheet" href="` + write("css", p.style) + `">`,
		Script: `<script src="` + write("js", p.script) + `"></script>`,
	}))
	return errors.Join(errs...)
}

func (p *parts) writeSingleFile() error {
	return writePage(singleFile, moduleSource{Size: len(p.module)}, pageTags{
		Style:  "<style>" + string(p.style) + "</style>",
		Script: "<script>" + string(p.script) + "</script>",
		Module: `<script type="text/plain" id="module">` + base64.StdEncoding.EncodeToString(p.module) + "</script>",
	})
}

func writeSCORM() error {
	page, err := os.ReadFile(singleFile)
	if err != nil {
		return err
	}
	archive, err := bundle.SCORM(page, assets.Messages(assets.English).Text("app.name"))
	if err != nil {
		return err
	}
	return os.WriteFile("dist/perceptron-lab-scorm.zip", archive, 0o644)
}
