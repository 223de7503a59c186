package num

import (
	"math"
	"strconv"
	"strings"
)

// Plain writes v for machines: the shortest ASCII decimal that reads back as v.
func Plain(v float64) string {
	if size := math.Abs(v); size != 0 && (size < 1e-6 || size >= 1e16) {
		return withExponent(v)
	}
	return strconv.FormatFloat(v+0, 'f', -1, 64)
}

var shortExponent = strings.NewReplacer("e-0", "e-", "e+0", "e", "e+", "e")

func withExponent(v float64) string {
	return shortExponent.Replace(strconv.FormatFloat(v, 'e', -1, 64))
}

func typeset(text string) string { return strings.ReplaceAll(text, "-", "−") }

// List writes the values as Plain does, with the separator between them.
func List[T int | float64](values []T, separator string) string {
	texts := make([]string, len(values))
	for at, v := range values {
		texts[at] = Plain(float64(v))
	}
	return strings.Join(texts, separator)
}

// Scientific is Text with an exponent, whatever the size of v: −2e8.
func Scientific(v float64) string { return typeset(withExponent(v)) }

// Text writes v in full for people, with a typeset minus. It does not group
// digits, because commas part the coordinates of a vector.
func Text(v float64) string {
	return typeset(Plain(v))
}

// Brief is Text with v rounded to the given significant digits, or to a whole
// number if it has more digits than that before the point.
func Brief(v float64, digits int) string {
	if size := math.Abs(v); size >= math.Pow10(digits) && size < 1e12 {
		return Text(math.Round(v))
	}
	return Text(Round(v, digits))
}

// Count writes a count with its thousands grouped: 2,729,231.
func Count(n int) string {
	if n < 0 {
		return "−" + Count(-n)
	}
	text := strconv.Itoa(n)
	for at := len(text) - 3; at > 0; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// Subscript writes n in lowered digits, as in x₁₂.
func Subscript(n int) string {
	return strings.Map(func(r rune) rune { return r - '0' + '₀' }, strconv.Itoa(n))
}

// Superscript writes n in raised digits, as in x².
func Superscript(n int) string {
	digits := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
	return strings.Map(func(r rune) rune { return digits[r-'0'] }, strconv.Itoa(n))
}

// Parse reads a finite decimal as a person types it, with either minus sign.
func Parse(text string) (float64, bool) {
	text = strings.ReplaceAll(strings.TrimSpace(text), "−", "-")
	// ParseFloat alone would also take "inf", "nan", "0x10" and "1_000".
	for _, c := range []byte(text) {
		if c > '9' && c != 'e' && c != 'E' {
			return 0, false
		}
	}
	v, err := strconv.ParseFloat(text, 64)
	return v + 0, err == nil
}
