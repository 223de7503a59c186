package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

// mergeSegments rewrites a WebAssembly module's data as one segment. Go's linker
// cuts the runs of zeros out, leaving 100,000 segments whose addresses gzip
// cannot shrink. The zeros themselves cost it almost nothing.
func mergeSegments(module []byte) ([]byte, error) {
	const headerSize, dataSection, i32Const, end = 8, 11, 0x41, 0x0b
	rest := module[headerSize:]
	number := func() int {
		v, size := binary.Uvarint(rest)
		rest = rest[size:]
		return int(v)
	}
	for len(rest) > 0 && rest[0] != dataSection {
		rest = rest[1:]
		size := number()
		rest = rest[size:]
	}
	if len(rest) == 0 {
		return nil, errors.New("the module has no data section")
	}
	before := module[:len(module)-len(rest)+1]
	rest = rest[1:]
	number()
	var memory []byte
	for range number() {
		if number() != 0 || number() != i32Const {
			return nil, errors.New("the module has a kind of data segment that is not understood")
		}
		// An address is never negative, so its signed encoding reads as an unsigned one.
		address, _, size := number(), number(), number()
		memory = append(memory, make([]byte, max(address+size-len(memory), 0))...)
		copy(memory[address:], rest[:size])
		rest = rest[size:]
	}
	// One segment, for memory 0, at address 0.
	section := append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))), memory...)
	return slices.Concat(before, binary.AppendUvarint(nil, uint64(len(section))), section, rest), nil
}
