package practice_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"perceptronlab/assets"
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/geometry"
	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
	"perceptronlab/sim/practice"
	"perceptronlab/sim/progress"
)

var english = assets.Messages(assets.English)

func open(t *testing.T, link string) experiment.Experiment {
	t.Helper()
	e, err := experiment.FromLink(experiment.ParseParams(link), assets.OpenPreset, job.Unpaced)
	if err != nil {
		t.Fatal(link, err)
	}
	return e
}

func TestWrongAnswersGetTheirCause(t *testing.T) {
	// On Li Hang's points, check 3 is of the yellow (1, 1), after one update on the green (3, 3).
	for _, c := range []struct {
		settings    string
		check, part int
		answer      string
		want        practice.Cause
	}{
		{"", 1, 0, "0,1", practice.Right}, {"", 1, 0, "0,0", "strict"}, {"tie=positive", 1, 0, "0,1", "tie"},
		{"", 3, 0, "7,1", practice.Right}, {"", 3, 0, "7,0", "label"}, {"", 2, 0, "22,1", "reversedTest"},
		{"", 3, 0, "6,1", "scoreBias"}, {"", 3, 0, "-7,1", "scoreSign"}, {"", 3, 0, "5,1", "scoreBiasSign"},
		{"", 3, 0, "7.01,1", practice.Unknown}, {"", 3, 0, "7", practice.Unknown}, {"margin=30", 2, 0, "22,0", "margin"},
		{"", 3, 1, "2,2,0", practice.Right}, {"", 3, 1, "4,4,2", "sign"}, {"", 3, 1, "2,2,1", "bias"}, {"", 3, 1, "2,2,2", "biasSign"},
		{"", 3, 1, "3,3,1", "unchanged"}, {"", 3, 1, "-1,-1,-1", "oldDropped"}, {"rate=0.5", 3, 1, "0.5,0.5,-0.5", "rate"},
		{"bias=r2", 3, 1, "2,2,24", "r2"}, {"bias=none", 3, 1, "2,2", practice.Right}, {"schedule=inverse", 3, 1, "2,2,0", "schedule"},
		{"form=dual", 3, 1, "1,0", practice.Right}, {"form=dual", 3, 1, "-1,0", "alphaSign"}, {"form=dual", 4, 0, "24,0", "scoreLabels"},
		{"form=dual&kernel=polynomial:2:1", 3, 0, "50,1", practice.Right},
		{"order=batch", 1, 0, "0,0,0", "strict"}, {"order=batch", 2, 0, "0,0,1", practice.Right}, {"order=batch", 1, 1, "2,5/3,1/3", "mean"},
		{"rule=relaxation&margin=1", 1, 1, "1/19,0.158,0.158,0.0526", practice.Right}, {"rule=relaxation&margin=1", 1, 1, "1/18,1/6,1/6,1/18", "divisor"},
		{"multiclass=top-rival", 1, 0, "0,0,0", "strict"}, {"multiclass=top-rival", 1, 1, "3,3,1,0,0,0", "rival"},
		{"multiclass=top-rival", 2, 0, "22,-22,1", "highest"},
	} {
		e := open(t, "preset=li-hang&"+c.settings)
		part := practice.Questions(&e, c.check-1, 1, job.Unpaced)[0].Parts[c.part]
		if got := part.Mark(practice.ParseAnswers(c.answer)[0]); got != c.want || got != practice.Right && !english.Has("cause."+string(got)) {
			t.Errorf("%+v: got %q; the answer is %v", c, got, part.Answer())
		}
	}
}

// byHand works out a part's first blank from its givens alone.
func byHand(p practice.Part) (float64, bool) {
	given := func(prefix string) []float64 {
		for _, g := range p.Givens {
			if g.Name == prefix || strings.HasPrefix(g.Name, prefix+"[") || len(prefix) > 4 && strings.HasPrefix(g.Name, prefix) {
				return g.Values
			}
		}
		return nil
	}
	switch name := p.Blanks[0].Name; {
	case name == "f" && given("w") != nil:
		return sim.Dot(given("w"), given("x")) + given("b")[0], true
	case name == "f" && given("αⱼ") != nil:
		f := given("b")[0]
		for j, alpha := range given("αⱼ") {
			f += alpha * given("yⱼ")[j] * p.Givens[3].Values[j]
		}
		return f, true
	case name == "s":
		return given("η")[0] * (given("m")[0] - given("y")[0]*given("f")[0]) / (given("‖x‖²")[0] + 1), given("R²") == nil
	case name == "w₁" && given("k") == nil && given("y") != nil:
		return given("w")[0] + given("η")[0]*given("y")[0]*given("x")[0], true
	case name == "w₁" && given("k") == nil && given("Σ y x") != nil:
		return given("w")[0] + given("η")[0]*given("Σ y x")[0], true
	}
	return 0, false
}

func TestEveryKindOfRunGetsQuestionsThatCanBeAnswered(t *testing.T) {
	checked := 0
	for _, preset := range assets.Presets() {
		for _, change := range []string{"", "order=batch", "order=random-mistake", "form=dual", "form=dual&order=batch", "degree=3", "bias=none", "picks=2,1",
			"rule=relaxation&margin=1&rate=1.5", "rule=relaxation&margin=1&order=batch&form=dual", "schedule=inverse", "multiclass=all-others&order=batch"} {
			e, err := experiment.FromLink(experiment.ParseParams("preset="+preset.Name+"&"+change), assets.OpenPreset, job.Unpaced)
			if err != nil {
				continue
			}
			questions := practice.Questions(&e, 0, 8, job.Unpaced)
			var answers practice.Answers
			for _, q := range questions {
				for _, part := range q.Parts {
					answers = append(answers, part.Answer())
					if v, ok := byHand(part); ok {
						if checked++; !part.Blanks[0].Accepts(v) {
							t.Errorf("%s %s: %v gives %v, not %v", preset.Name, change, part.Givens, v, part.Answer())
						}
					}
				}
			}
			marked := practice.Mark(questions, practice.ParseAnswers(answers.String()))
			if marked.Marks != float64(len(questions)) || (len(questions) == 0) != (e.Data.Len() == 0) {
				t.Errorf("%s %s: the key earns %v of %d", preset.Name, change, marked.Marks, len(questions))
			}
		}
	}
	if checked < 500 {
		t.Errorf("only %d parts were worked from their givens", checked)
	}
}

func TestProblemsArePinned(t *testing.T) {
	for _, c := range []struct{ settings, set, student, want string }{
		{"", "1", "s1234567", "[2 -1 -4 0 1 2 -1 -3] [-1 -1 1 -1] p.24kqbr3p7i0st"},
		{"form=dual", "1", "  S1234567 ", "[2 -1 -4 0 1 2 -1 -3] [-1 -1 1 -1] p.6o66fq4eqjcl"},
		{"", "2", "s1234567", "[2 -3 0 -3 -3 -3 3 -3] [1 1 -1 1] p.30rcojo5d7f5r"},
		{"order=batch", "week 3", "42", "[1 4 -3 2 -3 4 0 3] [-1 -1 1 -1] p.2f2jb8l3bjw2l"},
		{"multiclass=argmax", "1", "王小明", "[-3 -1 1 3 3 1 4 -1] [1 2 3 3] p.37py4lh88fkjs"},
		{"bias=none&rate=0.5", "1", "7", "[0 -1 0 -2 2 -2 -1 -2] [-1 -1 1 -1] p.2owyprpp00s8a"},
	} {
		x := practice.Exercise{Count: 6, Set: c.set}
		e := x.Problem(open(t, "preset=blank&"+c.settings).Settings, c.student, job.Unpaced)
		if got := fmt.Sprint(e.Data.X, e.Data.Labels, " ", x.ID(&e)); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestAClassGetsDifferentProblemsWithEqualWork(t *testing.T) {
	x, seen := practice.Exercise{Count: 6, Set: "1"}, map[string]bool{}
	for student := range 300 {
		e := x.Problem(sim.Defaults(), strconv.Itoa(student), job.Unpaced)
		parts := 0
		for _, q := range practice.Questions(&e, 0, x.Count, job.Unpaced) {
			parts += len(q.Parts)
		}
		verdict, _ := e.Analyze(job.Unpaced)
		large := slices.ContainsFunc(e.Data.X, func(v float64) bool { return math.Abs(v) > 4 || v != math.Trunc(v) })
		if id := x.ID(&e); seen[id] || parts != 9 || large || verdict.Answer != geometry.Separable || e.Check() != nil {
			t.Fatalf("student %d: %v has %d parts", student, e.Data, parts)
		} else {
			seen[id] = true
		}
	}
}

func TestKey(t *testing.T) {
	rows, err := practice.Exercise{Count: 20}.Key(open(t, "preset=li-hang"), "", english.Text, job.Unpaced)
	if want := []string{"3", "f = 7, point 3 is a mistake", "w₁ = 2, w₂ = 2, b = 0"}; err != nil || len(rows) != 19 || !slices.Equal(rows[3], want) {
		t.Error(rows, err)
	}
	x := practice.Exercise{Count: 4, Set: "1"}
	if rows, err = x.Key(open(t, "preset=blank"), "a\r\n\r\nb\r\n", english.Text, job.Unpaced); err != nil || len(rows) != 9 || rows[5][0] != "b" {
		t.Error(rows, err)
	}
	for _, list := range []string{" \n", strings.Repeat("x", 81), strings.Repeat("a\n", 2001)} {
		if _, err := x.Key(open(t, "preset=blank"), list, english.Text, job.Unpaced); err == nil {
			t.Errorf("%.9q was accepted", list)
		}
	}
}

func TestNumbersAsTyped(t *testing.T) {
	for text, want := range map[string]string{"−3": "-3", " 1/4 ": "0.25", "－０。５": "-0.5", "+2": "2", "1/0": "", "0/0": "", "": "", "1,5": "1.5", "-0,125": "-0.125", "1,500": "", "1,2,3": "", "NaN": ""} {
		if v, ok := practice.Number(text); ok != (want != "") || ok && num.Plain(v) != want {
			t.Errorf("%q: got %v, %v", text, v, ok)
		}
	}
}

func TestTheLongestAnswersFitSuspendData(t *testing.T) {
	// No check has more than 6 blanks, of which at most 4 are numbers, and no update has more than 6.
	long := "-0.000001234567891"
	question := strings.Repeat(long+",", 4) + "1:" + strings.Repeat(long+",", 5) + long + ":"
	r := progress.Record{ID: "p.3w5e11264sgsf", Score: 0.3333, Answers: practice.ParseAnswers(strings.Repeat(question, 99)).String()}
	text := progress.Progress{Student: strings.Repeat("王", practice.MostLetters), Records: []progress.Record{r}}.Encode(r.ID)
	if back, err := progress.Parse(text); err != nil || len(text) > 4096 || back.Get(r.ID) != r {
		t.Errorf("%d characters, %v", len(text), err)
	}
}
