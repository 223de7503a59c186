package table

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/fault"
)

// notation is what the spelling of a cell says about its marks.
type notation uint8

const (
	notNumber notation = iota
	// whole has no mark: 12, 1e3.
	whole
	// point and comma have that decimal mark beyond doubt: 1.5, 0,125.
	point
	comma
	// groupedPoint and groupedComma also group thousands: 1,234.5, 1.234,5.
	groupedPoint
	groupedComma
	// pointOrGroup and commaOrGroup have one mark that could be either: 1.234, 1,234.
	pointOrGroup
	commaOrGroup
	notations
)

// Number reads one coordinate typed alone, where no other number can say what 1,234 means.
func Number(text string) (float64, error) {
	text = trim(text)
	switch v, how := readNumber(text); {
	case text == "":
		return 0, fault.New("table.typed.empty")
	case how == notNumber:
		return 0, fault.New("table.typed.notNumber", fault.Excerpt(text))
	case how == commaOrGroup:
		return 0, fault.New("table.typed.ambiguous", text)
	case math.Abs(v) > sim.MaxValue:
		return 0, fault.New("table.typed.tooLarge", fault.Excerpt(text))
	default:
		return v, nil
	}
}

// readNumber reads a cell as people write numbers. A mark that could be either
// is taken as decimal. A number too large for float64 comes back infinite.
func readNumber(cell string) (float64, notation) {
	for at := range len(cell) {
		if c := cell[at]; c >= 0x80 {
			cell = strings.Map(narrowDigit, cell)
			break
		} else if (c < '+' || c > '9') && c != 'e' && c != 'E' {
			return 0, notNumber
		}
	}
	plain, how := plainDecimal(cell)
	if how == notNumber {
		return 0, notNumber
	}
	v, err := strconv.ParseFloat(plain, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return 0, notNumber
	}
	return v + 0, how
}

// narrowDigit is narrow for the runes of a number. It turns the spaces that
// typesetters put between thousands into "_", and any other rune into "/",
// which no number holds. So "inf" and "0x10" never reach ParseFloat.
func narrowDigit(r rune) rune {
	switch r = narrow(r); {
	case r == '\u00a0', r == '\u202f', r == '\u2009', r == '’':
		return '_'
	case r >= '+' && r <= '9', r == 'e', r == 'E':
		return r
	}
	return '/'
}

// plainDecimal removes the marks between thousands, and makes the decimal mark a point.
func plainDecimal(cell string) (string, notation) {
	last := strings.LastIndexAny(cell, ".,_")
	if last < 0 {
		return cell, whole
	}
	mark, before, after := cell[last], cell[:last], cell[last+1:]
	first := strings.IndexAny(before, ".,_")
	if first < 0 && mark != '_' {
		switch either := len(after) == 3 && isGrouped(cell, mark); {
		case mark == '.' && either:
			return cell, pointOrGroup
		case mark == '.':
			return cell, point
		case either:
			return before + "." + after, commaOrGroup
		case !isDigits(after[:min(1, len(after))]):
			return "", notNumber
		}
		return before + "." + after, comma
	}
	group, fraction := mark, ""
	if first >= 0 && before[first] != mark {
		cell, group, fraction = before, before[first], "."+after
	}
	if !isGrouped(cell, group) || fraction != "" && mark == '_' {
		return "", notNumber
	}
	plain := strings.ReplaceAll(cell, string(rune(group)), "") + fraction
	switch {
	case group == '_' && fraction == "":
		return plain, whole
	case group == '.', group == '_' && mark == ',':
		return plain, groupedComma
	}
	return plain, groupedPoint
}

// isGrouped reports whether text is a whole number with the mark between its thousands.
func isGrouped(text string, mark byte) bool {
	text = strings.TrimLeft(text, "+-")
	lead := strings.IndexByte(text, mark)
	if lead < 1 || lead > 3 || text[0] == '0' || !isDigits(text[:lead]) {
		return false
	}
	for text = text[lead:]; len(text) >= 4 && text[0] == mark && isDigits(text[1:4]); {
		text = text[4:]
	}
	return text == ""
}

func isDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

func isNumber(cell string) bool {
	_, how := readNumber(cell)
	return how != notNumber
}

func isWord(cell string) bool { return !isNumber(cell) && !isMissing(cell) }

func isWhole(v float64) bool { return v == math.Trunc(v) }
