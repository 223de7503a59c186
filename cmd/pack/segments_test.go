package main

import (
	"bytes"
	"testing"
)

func TestMergedSegmentsFillTheSameMemory(t *testing.T) {
	start, after := "\x00asm\x01\x00\x00\x00"+"\x05\x03\x01\x00\x01", "\x00\x02\x01n"
	got, err := mergeSegments([]byte(start + "\x0b\x0e\x02" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x05\x0b\x01c" + after))
	if want := start + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + after; err != nil || !bytes.Equal(got, []byte(want)) {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
}
