// Command pack builds, serves and tests Perceptron Lab. build.sh is a wrapper
// for it, so on Windows run "go run ./cmd/pack" from the project's root.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
)

const usage = `usage: ./build.sh [command]

  (none)         build everything into dist/
  serve [PORT]   build, then serve dist/site on this computer alone
  test           fetch what the tests need, and run them all
  bench [FILE]   measure the speed; FILE is the sonar table, if you have it`

func main() {
	if err := dispatch(append(os.Args[1:], "", "")); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func dispatch(args []string) error {
	switch args[0] {
	case "":
		return build()
	case "serve":
		if err := build(); err != nil {
			return err
		}
		return serve(args[1])
	case "test":
		return test()
	case "bench":
		return bench(args[1])
	}
	return fmt.Errorf("%s", usage)
}

// forWASM is the environment that makes the go command target the browser.
var forWASM = []string{"GOOS=js", "GOARCH=wasm"}

// run runs a program with some more environment variables, showing its output.
func run(env []string, program string, args ...string) error {
	command := exec.Command(program, args...)
	command.Env, command.Stdout, command.Stderr = append(os.Environ(), env...), os.Stdout, os.Stderr
	if err := command.Run(); err != nil {
		return fmt.Errorf("%s %s: %w", program, strings.Join(args, " "), err)
	}
	return nil
}

func goRoot() (string, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	return strings.TrimSpace(string(root)), err
}
