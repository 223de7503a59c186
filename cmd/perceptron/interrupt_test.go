//go:build unix

package main

import (
	"strings"
	"sync"
	"syscall"
	"testing"
)

// interrupter presses Ctrl-C when the first output arrives.
type interrupter struct{ once sync.Once }

func (i *interrupter) Write(p []byte) (n int, err error) {
	i.once.Do(func() { err = syscall.Kill(syscall.Getpid(), syscall.SIGINT) })
	return len(p), err
}

func TestCtrlCStopsCleanly(t *testing.T) {
	var stderr strings.Builder
	args := strings.Fields("train - --trace --max-updates 2000000")
	if code := run(args, strings.NewReader(xor), &interrupter{}, &stderr); code != exitStopped || !strings.HasSuffix(stderr.String(), "Stopped.\n") {
		t.Errorf("exit %d: %s", code, stderr.String())
	}
}
