package table

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The headings that mark a table of points written by this product, whose
// classes then come back with the same numbers and names.
const (
	ClassNumberHeading = "class number"
	ClassNameHeading   = "class name"
)

// Words that mean something to the reader, as fold writes them.
var (
	missingWords = []string{"", "?", "na", "n/a", "#n/a", "<na>", "nan", "null"}
	sheetErrors  = []string{"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"}
	greenWords   = []string{"true", "yes", "green", "+", "positive", "pos", "是", "真", "正", "正例", "正类", "正類", "绿", "绿色", "綠", "綠色"}
	yellowWords  = []string{"yellow", "黄", "黄色", "黃", "黃色"}
	falseWords   = []string{"false", "no", "-", "negative", "neg", "否", "假", "负", "负例", "负类", "負", "負例", "負類"}
	// A letter means little alone: y is yes beside n, and yellow beside g.
	greenYellowLetters = [][2]string{{"y", "n"}, {"t", "f"}, {"g", "y"}}
	labelHeadings      = []string{
		"label", "labels", "class", ClassNumberHeading, "target", "category", "species", "variety", "outcome", "diagnosis",
		"标签", "標籤", "类别", "類別", "分类", "分類", "标记", "標記",
	}
	rowNumberHeadings = []string{
		"", "#", "id", "i", "n", "no", "nr", "num", "number", "index", "idx", "row", "rowid", "rownames", "rownumber",
		"unnamed0", "sample", "point", "obs", "№", "编号", "編號", "序号", "序號", "行号", "行號", "番号", "번호",
	}
)

func isMissing(cell string) bool {
	return len(cell) <= 4 && slices.ContainsFunc(missingWords, func(word string) bool { return strings.EqualFold(cell, word) }) ||
		cell == "？"
}

func isSheetError(text string) bool {
	return slices.ContainsFunc(sheetErrors, func(word string) bool { return strings.HasPrefix(text, word) })
}

func isLabelHeading(name string) bool { return slices.Contains(labelHeadings, fold(name)) }

func headingWords(name string) []string {
	return strings.FieldsFunc(fold(name), func(r rune) bool { return strings.ContainsRune(" ._-:", r) })
}

// isRowNumberHeading also takes compounds, such as "sample_id" and "PassengerId".
func isRowNumberHeading(name string) bool {
	words := headingWords(name)
	if slices.Contains(rowNumberHeadings, strings.Join(words, "")) {
		return true
	}
	return slices.Contains([]string{"id", "no", "index"}, words[len(words)-1]) ||
		slices.ContainsFunc([]string{"Id", "ID", "编号", "編號", "序号", "序號"}, func(end string) bool { return strings.HasSuffix(name, end) })
}

// invisible reports whether r is a space, a control or a zero-width mark.
func invisible(r rune) bool {
	return r <= ' ' || r >= utf8.RuneSelf && (unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' || r == '\u200e' || r == '\u200f')
}

func trim(text string) string { return strings.TrimFunc(text, invisible) }

// narrow maps full-width forms and the many dashes to ASCII.
func narrow(r rune) rune {
	switch {
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == '−', r >= '‐' && r <= '—', r == '﹣':
		return '-'
	}
	return r
}

// accents lists, for each combining mark, letters followed by their accented
// forms. macOS writes the two apart, and other systems as one.
var accents = map[rune]string{
	'\u0300': "aàeèiìoòuù", '\u0301': "aácćeéiínńoósśuúyýzź", '\u0302': "aâeêiîoôuû", '\u0303': "aãnñoõ",
	'\u0304': "aāeēiīoōuū", '\u0306': "aăgğий", '\u0307': "eėzż", '\u0308': "aäeëiïoöuüyÿеёії", '\u030a': "aåuů",
	'\u030b': "oőuű", '\u030c': "cčdďeěnňrřsštťzž", '\u0327': "cçsştţ", '\u0328': "aąeę",
}

// fold returns the form in which words are compared: without case, width, or
// differences in spacing and in how an accent is stored.
func fold(text string) string {
	var out []rune
	for _, r := range strings.Join(strings.FieldsFunc(text, invisible), " ") {
		r = unicode.ToLower(unicode.ToUpper(narrow(r)))
		if unicode.Is(unicode.Mn, r) && len(out) > 0 {
			pairs := []rune(accents[r])
			if at := slices.Index(pairs, out[len(out)-1]); at%2 == 0 {
				out[len(out)-1] = pairs[at+1]
				continue
			}
		}
		out = append(out, r)
	}
	return string(out)
}

// Guard returns a name as a cell that no spreadsheet takes for a formula. The
// reader takes the guard off again.
func Guard(name string) string {
	if needsGuard(name) {
		return "'" + name
	}
	return name
}

// GuardHeading is Guard for the name of a feature. It also guards the names
// that would make the reader leave the column out.
func GuardHeading(name string) string {
	if hasMeaning(strings.TrimLeft(name, "'")) {
		return "'" + name
	}
	return Guard(name)
}

func hasMeaning(heading string) bool {
	return isRowNumberHeading(heading) || fold(heading) == ClassNameHeading
}

func unguardHeading(cell string) (name string, guarded bool) {
	if name, guarded = strings.CutPrefix(cell, "'"); guarded && GuardHeading(name) == cell {
		return name, true
	}
	return cell, false
}

func unguard(cell string) string {
	if name, guarded := strings.CutPrefix(cell, "'"); guarded && needsGuard(name) {
		return name
	}
	return cell
}

func needsGuard(name string) bool {
	first, _ := utf8.DecodeRuneInString(trim(strings.TrimLeft(name, "'")))
	return strings.ContainsRune("=+-@", narrow(first))
}
