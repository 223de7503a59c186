package main

import (
	"cmp"
	"strings"

	"perceptronlab/assets"
)

var (
	// english is for exported files, which must be the same on every computer.
	english = assets.Messages(assets.English)
	// words is for what a person reads. Only main changes it, before any work.
	words = english
)

// localeMessages returns the catalogue for a POSIX locale, such as zh_TW.UTF-8.
func localeMessages(getenv func(string) string) *assets.Catalogue {
	locale, _, _ := strings.Cut(cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG")), "@")
	tag, encoding, _ := strings.Cut(strings.ReplaceAll(locale, "_", "-"), ".")
	// The output is UTF-8, which a GBK or Big5 terminal would garble.
	if encoding != "" && !strings.EqualFold(strings.ReplaceAll(encoding, "-", ""), "utf8") {
		return english
	}
	return assets.Messages(cmp.Or(assets.MatchLanguage(tag), assets.English))
}
