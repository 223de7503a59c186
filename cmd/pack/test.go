package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// test runs the Go tests natively and under WebAssembly, and then the browser tests.
func test() error {
	root, err := goRoot()
	if err != nil {
		return err
	}
	browser, err := prepareTests()
	if err != nil {
		return err
	}
	// Under js/wasm the environment must fit in a few kilobytes, so pass on little of it.
	underNode := fmt.Sprintf("-exec=env -i 'PATH=%s' '%s'", os.Getenv("PATH"), filepath.Join(root, "lib", "wasm", "go_js_wasm_exec"))
	for _, step := range []func() error{
		func() error { return run(nil, "go", "test", "-tags=numpy", "./...") },
		func() error {
			return run(forWASM, "go", "test", underNode, "./assets/...", "./markup/...", "./sim/...", "./render/scene/...", "./web/view/...")
		},
		build,
		func() error { return run([]string{"CHROMIUM=" + browser}, "npx", "playwright", "test") },
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// prepareTests gets the npm packages, NumPy, MkDocs and the browsers. It returns
// Chromium's path, or "" for the one that Playwright downloads.
func prepareTests() (browser string, err error) {
	if _, err := exec.LookPath("npm"); err != nil {
		return "", errors.New("the tests need Node.js 20 or later, with npm")
	}
	if err := run(nil, "npm", "ci", "--no-audit", "--no-fund"); err != nil {
		return "", err
	}
	if _, err := pythonWith("numpy"); err != nil {
		return "", err
	}
	// The first name of each is also Debian's for its package.
	for _, names := range [][]string{{"mkdocs"}, {"firefox-esr", "firefox"}} {
		if onPath(names...) == "" {
			if err := install(names[0]); err != nil {
				return "", fmt.Errorf("the tests need %s on PATH (%w)", names[0], err)
			}
		}
	}
	if findChromium() == "" && install("chromium") != nil {
		return "", run(nil, "npx", "playwright", "install", "chromium")
	}
	return findChromium(), nil
}

// bench prints the table of docs/speed.md.
func bench(sonarFile string) error {
	browser, err := prepareTests()
	if err != nil {
		return err
	}
	python, err := pythonWith("sklearn")
	if err == nil {
		err = build()
	}
	if err != nil {
		return err
	}
	return run([]string{"CHROMIUM=" + browser, "PYTHON=" + python}, "node", "bench/run.js", sonarFile)
}

// pythonWith returns a Python 3 that has the module, which Debian packages under the same name.
func pythonWith(module string) (string, error) {
	const debians = "/usr/bin/python3"
	for _, python := range []string{os.Getenv("PYTHON"), "python3", debians} {
		if exec.Command(python, "-c", "import "+module).Run() == nil {
			return python, nil
		}
	}
	if err := install("python3-" + module); err != nil {
		return "", fmt.Errorf("this needs Python 3 with %s; name it in PYTHON (%w)", module, err)
	}
	return debians, nil
}

func findChromium() string {
	return cmp.Or(os.Getenv("CHROMIUM"), onPath("chromium", "chromium-browser", "google-chrome"))
}

// onPath returns the path of the first of the programs that is installed, or "".
func onPath(names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// install gets Debian packages, where that needs no password.
func install(packages ...string) error {
	if _, err := exec.LookPath("apt-get"); err != nil || os.Geteuid() != 0 {
		return errors.New("cannot install system packages here")
	}
	if err := run(nil, "apt-get", "update", "-qq"); err != nil {
		return err
	}
	return run([]string{"DEBIAN_FRONTEND=noninteractive"}, "apt-get", append([]string{"install", "-y", "-qq"}, packages...)...)
}
