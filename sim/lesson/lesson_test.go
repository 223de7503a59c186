package lesson_test

import (
	"strings"
	"testing"

	"perceptronlab/assets"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/lesson"
)

var english = assets.Messages(assets.English)

const good = `{"version": 1, "name": "mine", "title": "Mine",
"steps": [{"setup": {"link": "preset=li-hang&form=dual"}, "text": "Press [[run.step]].", "check": ["errors = 0"]}]}`

func parse(text string) (*lesson.Lesson, error) {
	return lesson.Parse(text, assets.OpenPreset, english.Has)
}

func TestBadFilesAreRefusedByName(t *testing.T) {
	const check = `"check": ["errors = 0"]`
	for _, c := range [][3]string{
		{good, "", "not valid JSON"}, {good, "[1]", "is a JSON object"}, {good, good + "}", "line 2"},
		{good, good + strings.Repeat(" ", lesson.MostBytes), "100 kB"},
		{`"version": 1`, `"version": 2, "new": 1`, "version 2"}, {`"version": 1,`, "", "“version” is missing"},
		{`"mine"`, `"My lesson"`, "“name”"}, {`"title"`, `"titel"`, "“titel” is unknown"}, {`"Mine"`, `""`, "“title” is missing"},
		{`"Mine"`, "7", "“title” has the wrong kind"}, {`"setup": {"link": "preset=li-hang&form=dual"},`, "", "“setup” is missing"},
		{"li-hang", "nowhere", "Step 1 of the lesson: There is no preset called “nowhere”"}, {"form=dual", "at=soon", "“at”"},
		{`"link"`, `"tab": "x", "link"`, "“tab” cannot be “x”"}, {`"link"`, `"tool": "x", "link"`, "“tool”"},
		{`"link"`, `"experiment": {"version": 1, "points": [[1]], "labels": []}, "link"`, "1 point but 0 labels"},
		{`"link"`, `"experiment": {"version": 1, "generator": {"name": "gap", "seed": 1, "size": 6000}}, "link"`, "10,000 coordinates"},
		{"run.step", "run.hop", "“run.hop”"}, {"errors = 0", "errors=0", "“errors=0”"}, {"errors = 0", "faults = 0", "“faults”"},
		{"errors = 0", "errors = few", "cannot be read"}, {"errors = 0", "status < converged", "cannot be read"},
		{"errors = 0", "form = both", "primal, dual"}, {check, `"hint": "x"`, "at least one task"},
		{check, `"ask": {"label": "b"}`, "“answer”"}, {check, `"choices": [{"text": "a"}]`, "“right”"},
		{check, check + `, "ask": {"label": "b", "answer": 1}`, "only one"},
	} {
		if _, err := parse(strings.Replace(good, c[0], c[1], 1)); err == nil {
			t.Errorf("%.60s: accepted", c[1])
		} else if message := english.Error(err); !strings.Contains(message, c[2]) {
			t.Errorf("%.60s: got %q, want %q", c[1], message, c[2])
		}
	}
}

func TestFacts(t *testing.T) {
	for check, holds := range map[string]bool{
		"points = 3": true, "updates = 7": true, "passes >= 7": false, "b < -2": true, "w1 = w2": true, "w3 != 5": false,
		"alpha3 > alpha1": true, "alpha9 >= 0": false, "status != converged": false, "separable = yes": true, "widest > 1.42": false,
		"bound = 117": true, "probe <= 100": false, "kernel = none": true, "rate = 1.0": true, "kept = yes": true, "unchanged = no": false,
	} {
		l, err := parse(strings.Replace(good, "errors = 0", check, 1))
		in := lab.New(assets.OpenPreset)
		if err != nil || l.Steps[0].Setup.Apply(in) != nil {
			t.Fatal(check, err)
		}
		if _, ready := l.Check(0, in); ready {
			t.Errorf("%s: judged before the run", check)
		}
		for in.Busy() {
			in.Work()
		}
		if unmet, ready := l.Check(0, in); !ready || (unmet == nil) != holds {
			t.Errorf("%s: ready %v, unmet %+v", check, ready, unmet)
		}
	}
}

func TestALessonTravelsInALink(t *testing.T) {
	l, _ := parse("\ufeff" + good)
	open := func(link string) (*lesson.Lesson, error) {
		return lesson.FromLink(experiment.ParseParams(link), assets.Lessons, assets.OpenPreset, english.Has)
	}
	link := l.Params().String()
	if back, err := open(link); err != nil || back.Name != "mine" {
		t.Error(back, err)
	}
	for _, bad := range []string{link[:len(link)-9], "lesson=nothing"} {
		if _, err := open(bad); err == nil {
			t.Error(bad, "was opened")
		}
	}
	if !lesson.Is(good) || lesson.Is(`{"names": {"columns": ["steps"]}}`) {
		t.Error("a lesson is not told from an experiment")
	}
}

func TestTextFallsBackToTheNearestLanguage(t *testing.T) {
	text := lesson.Text{"de": "d", "en": "e", "zh-Hans": "s"}
	for language, want := range map[string]string{"zh-Hans": "s", "zh-Hant": "s", "fr": "e"} {
		if got, _ := text.In(language); got != want {
			t.Errorf("%s: got %q, want %q", language, got, want)
		}
	}
}

// A refusal has a sentence, and what is accepted can be set up, checked and linked to.
func FuzzLesson(f *testing.F) {
	f.Add(good)
	f.Add(`{"version":1,"name":"a","title":{"en":"A"},"steps":[{"text":"a","ask":{"label":"b","answer":1},"setup":{"tab":"why","tool":"probe",
"link":"at=2&probe=1&pin=form:dual","experiment":{"version":1,"points":[[1],[2]],"labels":[1,-1]}}},
{"text":"a","check":["kept = yes","probe < w1","alpha2 != bound"]},{"text":"a","choices":[{"text":"b","right":true}]}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		l, err := parse(text)
		if err != nil {
			if said := english.Error(err); strings.HasPrefix(said, "⟦") {
				t.Errorf("no message for %s", said)
			}
			return
		}
		if _, err := lesson.FromLink(l.Params(), assets.Lessons, assets.OpenPreset, english.Has); err != nil {
			t.Error("its link is refused:", err)
		}
		in := lab.New(assets.OpenPreset)
		defer in.Close()
		in.More = func() bool { return false }
		for step := range l.Steps {
			if err := l.SetupOf(step).Apply(in); err != nil {
				t.Error(step, err)
			}
			for turn := 0; turn < 100 && in.Busy(); turn++ {
				in.Work()
			}
			l.Check(step, in)
		}
	})
}
