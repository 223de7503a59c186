package assets

import "strings"

// Language is one that the product speaks.
type Language struct {
	// Tag names its folder of messages, and Name is what it calls itself.
	Tag, Name string
	// Serves lists, in lower case, the language tags that it is the answer to.
	Serves []string
}

// Languages lists the languages in the order of the menu.
var Languages = []Language{
	{English, "English", []string{"en"}},
	{"zh-Hans", "简体中文", []string{"zh", "zh-hans"}},
	{"zh-Hant", "繁體中文", []string{"zh-hant", "zh-tw", "zh-hk", "zh-mo"}},
}

// MatchLanguage returns the Tag of the language that serves a tag such as
// "zh-Hant-HK", or "". The longest match wins.
func MatchLanguage(tag string) (match string) {
	tag, longest := strings.ToLower(tag)+"-", 0
	for _, language := range Languages {
		for _, served := range language.Serves {
			if len(served) > longest && strings.HasPrefix(tag, served+"-") {
				match, longest = language.Tag, len(served)
			}
		}
	}
	return match
}
