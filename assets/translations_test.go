package assets

import (
	"encoding/json"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	// An English plural form, {1|point|points}, is not a placeholder that must be kept.
	pluralForm  = regexp.MustCompile(`\{\d\|[^}]*\}`)
	marks       = regexp.MustCompile("\\{\\d\\}|\\*\\*|`[^`]+`")
	word        = regexp.MustCompile(`[A-Za-z]{2,}`)
	englishWord = regexp.MustCompile(`(?i)\b(the|and|is|are|of|with|this|that|for|not)\b`)
)

// mayStayEnglish lists the keys of shell commands, and of names that have no translation.
var mayStayEnglish = regexp.MustCompile(`^(cli\.(bake|key|lesson|train|analyze|repeat|convert)\.examples|setting\.arithmetic\.float64)$`)

// written returns a language's own messages, with no English standing in, by file and key.
func written(t *testing.T, language string) map[[2]string]string {
	all := map[[2]string]string{}
	files, _ := fs.Glob(messageFiles, "messages/"+language+"/*.json")
	for _, name := range files {
		var messages map[string]string
		content, _ := messageFiles.ReadFile(name)
		if err := json.Unmarshal(content, &messages); err != nil {
			t.Fatal(name, err)
		}
		for key, message := range messages {
			all[[2]string{path.Base(name), key}] = message
		}
	}
	return all
}

// marksOf lists a message's placeholders, bold marks and names of flags' values.
func marksOf(message string) []string {
	found := marks.FindAllString(pluralForm.ReplaceAllString(message, ""), -1)
	slices.Sort(found)
	// A placeholder may be repeated, but bold marks are counted.
	return slices.CompactFunc(found, func(a, b string) bool { return a == b && a != "**" })
}

// leftInEnglish reports whether a translation is its source, or holds English words other than the AND gate.
func leftInEnglish(source, translation string) bool {
	return translation == source && word.MatchString(source) || englishWord.MatchString(strings.ReplaceAll(translation, "AND", ""))
}

func TestEveryMessageIsTranslated(t *testing.T) {
	english := written(t, English)
	for _, language := range Languages[1:] {
		t.Run(language.Tag, func(t *testing.T) {
			translated := written(t, language.Tag)
			for place, source := range english {
				switch text, ok := translated[place]; {
				case !ok, text == "" && strings.TrimSpace(source) != "":
					t.Errorf("%s is missing: %s", place, source)
				case !slices.Equal(marksOf(text), marksOf(source)):
					t.Errorf("%s has the marks %q, want %q", place, marksOf(text), marksOf(source))
				case leftInEnglish(source, text) && !mayStayEnglish.MatchString(place[1]):
					t.Errorf("%s is left in English: %s", place, text)
				}
			}
			for place := range translated {
				if _, ok := english[place]; !ok {
					t.Errorf("%s is not among the English messages", place)
				}
			}
		})
	}
}

func TestEachRegionHasItsOwnTerms(t *testing.T) {
	for language, foreign := range map[string][]string{
		"zh-Hans": {"感知器", "偏差值", "演算法", "资料", "档案", "连结", "预设", "「"},
		"zh-Hant": {"感知機", "偏置", "數據", "文件", "鏈接", "設置", "默認", "撤銷", "支持向量", "“"},
	} {
		for place, text := range written(t, language) {
			for _, term := range foreign {
				if strings.Contains(text, term) {
					t.Errorf("%s %s has the other region's %s", language, place, term)
				}
			}
		}
	}
}
