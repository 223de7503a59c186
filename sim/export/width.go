package export

// wide lists the main blocks of East Asian characters that take two columns.
// The full Unicode table would add to the page's download.
var wide = [][2]rune{
	{0x1100, 0x115F}, {0x2E80, 0xA4CF}, {0xAC00, 0xD7A3}, {0xF900, 0xFAFF},
	{0xFE30, 0xFE6F}, {0xFF01, 0xFF60}, {0xFFE0, 0xFFE6}, {0x20000, 0x3FFFD},
}

// Width returns the number of columns that the text takes in a terminal.
func Width(text string) (columns int) {
	for _, c := range text {
		columns++
		for _, block := range wide {
			if c < block[0] {
				break
			}
			if c <= block[1] {
				columns++
			}
		}
	}
	return columns
}
