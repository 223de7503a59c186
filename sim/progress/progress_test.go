package progress

import (
	"os"
	"strconv"
	"strings"
	"testing"
)

// The files in testdata are what version 1 saved. They must open for ever.
func TestVersion1Opens(t *testing.T) {
	for name, want := range map[string]Record{
		"v1-lessons.json":  {ID: "mistakes", Score: 0.4, Step: 2, Passed: 3},
		"v1-exercise.json": {ID: "p.24kqbr3p7i0st", Score: 0.0833, Answers: "0,1:9,9,9"},
	} {
		content, _ := os.ReadFile("testdata/" + name)
		p, err := Parse(string(content))
		if err != nil || p.Get(want.ID) != want || p.Encode("")+"\n" != string(content) {
			t.Errorf("%s: got %+v, %v", name, p, err)
		}
	}
}

func TestBadProgressIsRefused(t *testing.T) {
	for _, text := range []string{"{", "[]", "{}", `{"v":1,"records":7}`, `{"v":1,"records":[{"id":"a","score":9}]}`, `{"v":1,"records":[{"step":-1}]}`} {
		if _, err := Parse(text); err == nil || IsNewer(err) {
			t.Errorf("%s: got %v", text, err)
		}
	}
	if _, err := Parse(`{"v":2,"records":"new"}`); !IsNewer(err) {
		t.Error(err)
	}
}

func TestNothingEarnedIsLost(t *testing.T) {
	var p Progress
	for _, c := range []struct{ put, want Record }{
		{Record{Score: 0.5, Passed: 1, Step: 3, Answers: "1:2"}, Record{Score: 0.5, Passed: 1, Step: 3, Answers: "1:2"}},
		{Record{Passed: 4}, Record{Score: 0.5, Passed: 5, Answers: "1:2"}},
		{Record{Answers: "1:23:4"}, Record{Score: 0.5, Passed: 5, Answers: "1:2"}},
		{Record{Answers: "1:2:3", Done: true}, Record{Score: 0.5, Passed: 5, Done: true, Answers: "1:2:3"}},
		{Record{Round: 1}, Record{Score: 0.5, Passed: 5, Done: true, Round: 1}},
		{Record{Answers: "1:2:3:4"}, Record{Score: 0.5, Passed: 5, Done: true, Round: 1}},
	} {
		if p.Put(c.put); p.Get("") != c.want {
			t.Fatalf("after %+v: got %+v", c.put, p.Get(""))
		}
	}
}

func TestProgressFitsSuspendData(t *testing.T) {
	var p Progress
	p.Put(Record{ID: "xor", Score: 1})
	for k := range 500 {
		p.Put(Record{ID: "p." + strconv.Itoa(k), Score: 0.5, Answers: strings.Repeat("1:", 200)})
	}
	text := p.Encode("p.0")
	back, err := Parse(text)
	if err != nil || len(text) > 4096 || back.Get("xor").Score != 1 || back.Get("p.0").Score != 0.5 || back.Get("p.499").Score != 0.5 {
		t.Errorf("%d characters: %s", len(text), text)
	}
}
