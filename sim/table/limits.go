package table

import (
	"bytes"
	"strings"

	"perceptronlab/sim/fault"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 128_000_000

// CheckLength refuses a file by its size in bytes, so that it need not be read.
func CheckLength(size int64) error {
	if size > MaxBytes {
		return fault.New("table.tooManyBytes", MaxBytes/1_000_000)
	}
	return nil
}

// CheckBytes refuses a file that no encoding would turn into a table. Call it
// before decoding. The first 512 bytes are enough to know a workbook.
func CheckBytes(content []byte) error {
	begins := func(magic string) bool { return bytes.HasPrefix(content, []byte(magic)) }
	switch {
	// The first is a zip, as xlsx, ods and Numbers files are. The second is xls.
	case begins("PK\x03\x04"), begins("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"):
		return fault.New("table.workbook")
	case begins("%PDF-"), begins("\x89PNG"), begins("\xff\xd8\xff"), begins("\x1f\x8b"), begins("\x93NUMPY"), begins(`{\rtf`):
		return fault.New("table.notText")
	}
	return CheckLength(int64(len(content)))
}

// MarkedEncoding returns the encoding that a byte-order mark names, or else the one given.
func MarkedEncoding(content []byte, otherwise string) string {
	for mark, name := range map[string]string{"\xef\xbb\xbf": "utf-8", "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be"} {
		if bytes.HasPrefix(content, []byte(mark)) {
			return name
		}
	}
	return otherwise
}

// checkText refuses text that was decoded with the wrong encoding, and removes
// a byte-order mark. Decoders put U+FFFD for bytes that they cannot read, while
// UTF-16 without its mark passes for UTF-8 that is riddled with NULs.
func checkText(text string) (string, error) {
	if err := CheckLength(int64(len(text))); err != nil {
		return "", err
	}
	if at := strings.Index(text, "\ufffd"); at >= 0 {
		return "", fault.New("table.encoding", countLines(text[:at])+1)
	}
	if start := text[:min(len(text), 200)]; 4*strings.Count(start, "\x00") > len(start) {
		return "", fault.New("table.encoding", 1)
	}
	return strings.TrimPrefix(text, "\ufeff"), nil
}
