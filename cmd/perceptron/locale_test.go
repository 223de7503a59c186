package main

import (
	"strings"
	"testing"

	"perceptronlab/assets"
)

func TestTheLocaleChoosesTheLanguage(t *testing.T) {
	for _, c := range []struct{ all, messages, lang, want string }{
		{"", "", "", "en"},
		{"", "", "zh_CN.UTF-8", "zh-Hans"},
		{"", "zh_TW.utf8", "zh_CN.UTF-8", "zh-Hant"},
		{"", "", "zh_HK@radical", "zh-Hant"},
		{"C", "zh_TW", "zh_CN", "en"},
		{"", "", "zh_CN.GBK", "en"},
		{"", "", "fr_FR.UTF-8", "en"},
	} {
		environment := map[string]string{"LC_ALL": c.all, "LC_MESSAGES": c.messages, "LANG": c.lang}
		if got := localeMessages(func(name string) string { return environment[name] }).Language; got != c.want {
			t.Errorf("%v gives %s, want %s", environment, got, c.want)
		}
	}
}

func inChinese(args, stdin string) string {
	words = assets.Messages("zh-Hans")
	defer func() { words = english }()
	_, stdout, stderr := perceptron(args, stdin)
	return stdout + stderr
}

func TestChineseIsAligned(t *testing.T) {
	for args, want := range map[string]string{
		"train #preset=li-hang":         "更新次数     7\n轮数         6\n错误数       0（共 3 个点）\nw            (1, 1)\n",
		"train #preset=li-hang --trace": "更新  轮  点       w   b\n   0          (0, 0)   0\n   1   1   1  (3, 3)   1\n",
		"fly":                           "没有“fly”这个命令。",
	} {
		if got := inChinese(args, ""); !strings.Contains(got, want) {
			t.Errorf("%s gives\n%s\nwant\n%s", args, got, want)
		}
	}
}

func TestFilesDoNotDependOnTheLocale(t *testing.T) {
	for _, args := range []string{
		"train #preset=li-hang --json --trace", "train #preset=li-hang --format csv", "train #preset=li-hang --format latex",
		"train #preset=li-hang --format markdown", "analyze #preset=xor --json", "convert #preset=li-hang --format numpy",
		"repeat #preset=li-hang --order shuffle --runs 2 --format csv", "key #practice=6&set=1&preset=blank --student 1",
	} {
		if code, want, _ := perceptron(args, ""); code != exitOK || inChinese(args, "") != want {
			t.Errorf("%s exits with %d, and gives\n%s\nwant\n%s", args, code, inChinese(args, ""), want)
		}
	}
}
