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
	overlay, err := writeOverlay(scratch)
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

// cuts take calls that this program can never make out of the standard library,
// so that the linker drops what lies behind them. If a release of Go rewords
// one, the module is only larger.
var cuts = []struct{ file, old, new string }{
	// This call keeps every exported method in the program: 300 kB after gzip. Only
	// the engine's shader templates use the package, and they read fields alone.
	{"text/template/exec.go", "ptr.MethodByName(fieldName)", "(reflect.Value{})"},
	// The engine looks for its own source to improve a log message. A browser has none.
	{"go/build/build.go", "mode ImportMode) (*Package, error) {\n\tp := ", "mode ImportMode) (*Package, error) {\n\treturn nil, fs.ErrNotExist\n\tp := "},
}

// writeOverlay returns a build overlay that makes the cuts. It returns "" for a
// toolchain in the module cache, which Go will not overlay.
func writeOverlay(scratch string) (string, error) {
	folders, err := exec.Command("go", "env", "GOROOT", "GOMODCACHE").Output()
	root, cache, _ := strings.Cut(strings.TrimSpace(string(folders)), "\n")
	if err != nil || strings.HasPrefix(root, cache) {
		return "", err
	}
	replace := map[string]string{}
	for _, cut := range cuts {
		original := filepath.Join(root, "src", cut.file)
		source, readErr := os.ReadFile(original)
		replace[original] = filepath.Join(scratch, filepath.Base(cut.file))
		err = errors.Join(err, readErr, os.WriteFile(replace[original], bytes.Replace(source, []byte(cut.old), []byte(cut.new), 1), 0o644))
	}
	overlay := filepath.Join(scratch, "overlay.json")
	description, jsonErr := json.Marshal(map[string]any{"Replace": replace})
	return overlay, errors.Join(err, jsonErr, os.WriteFile(overlay, description, 0o644))
}
