package assets

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// literals returns the strings in the product's Go source, and those among them
// that are the whole first argument of a function that takes a message key.
func literals(t *testing.T) (all map[string]bool, keys []string) {
	all = map[string]bool{}
	err := filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && slices.Contains([]string{"node_modules", ".git", ".cache"}, entry.Name()) {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
		// seen holds the last five tokens, as in: fault . New ( "key"
		var seen [5]string
		for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
			key, notString := strconv.Unquote(seen[4])
			takesKey := slices.Contains([]string{"t", "rich", "Inform"}, seen[2]) || seen[0] == "fault" && seen[2] == "New"
			if notString == nil {
				all[key] = true
				if takesKey && seen[3] == "(" && kind != token.ADD {
					keys = append(keys, key)
				}
			}
			if text == "" {
				text = kind.String()
			}
			seen = [5]string(append(seen[1:], text))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all, keys
}

func TestTheCodeAndTheCatalogueAgree(t *testing.T) {
	english := Messages(English)
	all, keys := literals(t)
	if len(keys) < 300 {
		t.Fatalf("found only %d keys in the source", len(keys))
	}
	for _, key := range keys {
		if !english.Has(key) {
			t.Errorf("there is no message %q", key)
		}
	}
	for key := range english.messages {
		// A key may be put together from a start that ends at a dot.
		used := all[key]
		for at, c := range key {
			used = used || c == '.' && (all[key[:at+1]] || all[key[:at]] && strings.Contains(key[:at], "."))
		}
		if !used {
			t.Errorf("the message %q is never used", key)
		}
	}
}

func TestPlaceholders(t *testing.T) {
	c := &Catalogue{messages: map[string]string{"m": "**{1} {1|pass|passes}** of {2} {x}"}}
	if got := c.Spans("m", 1200, "**{1}**"); !slices.Equal(got, []string{"", "1,200 passes", " of **{1}** {x}"}) {
		t.Errorf("got %q", got)
	}
	if got := c.Text("m", 1, -0.5); got != "1 pass of −0.5 {x}" {
		t.Errorf("got %q", got)
	}
}

func TestNoKeyIsDefinedTwice(t *testing.T) {
	files, _ := fs.Glob(messageFiles, "messages/*/*.json")
	first := map[string]string{}
	for _, name := range files {
		content, _ := messageFiles.ReadFile(name)
		for line := range strings.Lines(string(content)) {
			if key, _, isMessage := strings.Cut(strings.TrimSpace(line), `":`); isMessage {
				if key = filepath.Dir(name) + key; first[key] != "" {
					t.Errorf("%s is in both %s and %s", key, first[key], name)
				}
				first[key] = name
			}
		}
	}
}
