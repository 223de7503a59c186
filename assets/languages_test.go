package assets

import "testing"

func TestMatchLanguage(t *testing.T) {
	for tag, want := range map[string]string{
		"en-GB": "en", "zh": "zh-Hans", "zh-CN": "zh-Hans", "zh-SG": "zh-Hans", "zh-Hans-HK": "zh-Hans",
		"zh-TW": "zh-Hant", "zh-hk": "zh-Hant", "zh-Hant": "zh-Hant", "zh-Hant-CN": "zh-Hant", "fr": "", "zha": "", "": "",
	} {
		if got := MatchLanguage(tag); got != want {
			t.Errorf("%q gives %q, want %q", tag, got, want)
		}
	}
}

func TestEnglishStandsInForAMissingMessage(t *testing.T) {
	english := Messages(English)
	if got := Messages("fr").Text("app.name"); got != english.Text("app.name") {
		t.Errorf("got %q", got)
	}
	if got := Messages("zh-Hant").Text("app.name"); got != "感知器實驗室" {
		t.Errorf("English has overridden a translation: %q", got)
	}
}
