package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// inlined lists the packages with hot loops. Inlining makes the download larger, so the rest go without.
var inlined = []string{
	"perceptronlab/sim", "perceptronlab/sim/num", "perceptronlab/sim/geometry", "perceptronlab/render/...",
	"runtime", "internal/runtime/...", "math", "math/bits", "encoding/binary",
}

// compileModule returns the gzipped WebAssembly.
func compileModule() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "perceptron-lab")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	overlay, err := templateOverlay(scratch)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(scratch, "lab.wasm")
	args := []string{"build", "-trimpath", "-ldflags=-s -w", "-overlay=" + overlay, "-o", path, "-gcflags=all=-l"}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	if err := run(forWASM, "go", append(args, ".")...); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(path)
	if err == nil {
		module, err = mergeSegments(module)
	}
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, err = compressor.Write(module)
	err = errors.Join(err, compressor.Close())
	return packed.Bytes(), err
}

// templateOverlay returns a build overlay in which text/template cannot call
// methods by name. That one call makes the linker keep every exported method
// in the program, 300 kB after gzip. Only the engine's shader templates use the
// package, and they read fields alone, as any drawn frame shows.
//
// It returns "" for a toolchain in the module cache, which Go will not overlay.
func templateOverlay(scratch string) (string, error) {
	folders, err := exec.Command("go", "env", "GOROOT", "GOMODCACHE").Output()
	root, cache, _ := strings.Cut(strings.TrimSpace(string(folders)), "\n")
	if err != nil || strings.HasPrefix(root, cache) {
		return "", err
	}
	original, patched, overlay := filepath.Join(root, "src", "text", "template", "exec.go"), filepath.Join(scratch, "exec.go"), filepath.Join(scratch, "overlay.json")
	source, readErr := os.ReadFile(original)
	source = bytes.Replace(source, []byte("ptr.MethodByName(fieldName)"), []byte("(reflect.Value{})"), 1)
	description, err := json.Marshal(map[string]any{"Replace": map[string]string{original: patched}})
	return overlay, errors.Join(readErr, err, os.WriteFile(patched, source, 0o644), os.WriteFile(overlay, description, 0o644))
}
