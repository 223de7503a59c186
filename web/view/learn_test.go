package view

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/assets"
	m "perceptronlab/markup"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
)

// pupil uses a page as a student does, through its markup.
type pupil struct {
	*testing.T
	page *Page
}

func newPupil(t *testing.T, fragment string, before ...func(*Page)) pupil {
	t.Helper()
	p, params := New(focusless{}), experiment.ParseParams(fragment)
	p.Plot.Width, p.Plot.Height, p.ReducedMotion = 400, 300, true
	t.Cleanup(p.Lab.Close)
	for _, do := range before {
		do(p)
	}
	e, err := experiment.FromLink(params, assets.OpenPreset, job.Unpaced)
	if err != nil {
		t.Fatal(err)
	}
	p.Report(p.Open(e, params))
	u := pupil{t, p}
	u.look()
	return u
}

// look draws the page until it rests.
func (u pupil) look() *m.Node {
	u.Helper()
	for {
		u.page.Scene(0)
		tree := u.page.Render()
		if text := tree.PlainText(); strings.Contains(text, "⟦") || strings.Contains(text, "NaN") || strings.Contains(text, "[[") {
			u.Fatal(text)
		}
		if !u.page.Lab.Busy() {
			return tree
		}
		u.page.Lab.Work()
	}
}

func nodeWithID(n *m.Node, id string) *m.Node {
	if own, _ := n.Attr("id"); own == id {
		return n
	}
	for _, child := range n.Children {
		if found := nodeWithID(child, id); found != nil {
			return found
		}
	}
	return nil
}

func (u pupil) fire(id, event string, e m.Event) {
	u.Helper()
	n := nodeWithID(u.look(), id)
	if n == nil {
		u.Fatalf("no #%s in: %s", id, u.look().PlainText())
	}
	n.Handlers[slices.IndexFunc(n.Handlers, func(h m.Handler) bool { return h.Event == event })].Do(&e)
	u.look()
}

func (u pupil) click(id string) { u.Helper(); u.fire(id, "click", m.Event{}) }

func (u pupil) sees(want string) {
	u.Helper()
	if text := strings.ReplaceAll(u.look().PlainText(), noBreak, " "); !strings.Contains(text, want) {
		u.Errorf("want %q in: %s", want, text)
	}
}

func (u pupil) answer(values ...float64) {
	u.Helper()
	for at, v := range values {
		if id := blankID(at); nodeWithID(u.look(), id+"-1") != nil {
			u.fire(id+"-"+num.Plain(2-v), "change", m.Event{})
		} else {
			u.fire(id, "change", m.Event{Value: num.Plain(v), Checked: v == 1})
		}
	}
	u.click("practice-check")
}

func (u pupil) reloaded() pupil {
	u.Helper()
	fragment, ready, err := u.page.Fragment(u.page.Options)
	if !ready || err != nil {
		u.Fatal(ready, err)
	}
	return newPupil(u.T, fragment)
}

func TestEveryStepOfEveryLessonIsDrawnAndSurvivesAReload(t *testing.T) {
	for _, language := range assets.Languages {
		for _, l := range assets.Lessons() {
			u := newPupil(t, "lesson="+l.Name+"&lang="+language.Tag)
			for at := range l.Steps {
				card := u.page.lessonCard().PlainText()
				if again := u.reloaded(); again.page.lessonCard().PlainText() != card || again.page.notice.text != nil || u.page.stepPassed(at) {
					t.Errorf("%s, step %d: %s", l.Name, at+1, again.look().PlainText())
				}
				u.click("lesson-next")
			}
		}
	}
}

func TestLeavingALessonBringsBackOwnPoints(t *testing.T) {
	u := newPupil(t, "preset=blank&rate=0.3")
	l := u.page.Lab
	u.page.Report(l.AddPoints("", 0, []float64{1.5, 2}))
	for _, id := range []string{"lessons", "lesson-xor-start", "lesson-next", "lesson-next", "lessons", "lesson-dual-start", "lesson-leave"} {
		u.click(id)
	}
	if !slices.Equal(l.Data.X, []float64{1.5, 2}) || l.Settings.Rate != 0.3 {
		t.Errorf("got %+v", l.Experiment)
	}
}

func TestTheScoreIsOnWhatThePageWasOpenedFor(t *testing.T) {
	for fragment, want := range map[string]float64{"lesson=neuron": 0.25, "preset=xor": 0.25 / 8, "lesson=dual": 0} {
		u := newPupil(t, fragment)
		u.click("lessons")
		u.click("lesson-neuron-start")
		u.fire("lesson-answer", "input", m.Event{Value: "1"})
		u.click("lesson-check")
		if got, again := u.page.Standing().Score, u.reloaded().page.Standing().Score; got != want || again != want {
			t.Errorf("%s: %v, and %v after a reload; want %v", fragment, got, again, want)
		}
		if shared := u.page.learningParams(true).String(); shared != "lesson=neuron&lesson-step=1" {
			t.Errorf("a shared link has %s", shared)
		}
	}
}

func TestEveryKindOfExerciseCanBeFinished(t *testing.T) {
	for _, fragment := range []string{
		"preset=figure3", "preset=li-hang&skip=15", "preset=li-hang&order=batch", "preset=li-hang&order=random-mistake&form=dual", "preset=dhs", "preset=dhs-1-2",
		"preset=spirals", "preset=cube&degree=3", "preset=one-dimension&rule=relaxation&margin=1", "preset=three-classes&set=a&student=1",
	} {
		u := newPupil(t, fragment+"&practice=5")
		for _, q := range u.page.learn.drill.questions {
			for _, part := range q.Parts {
				u.page.Lab.Finish()
				u.page.Lab.Probed = make([]float64, u.page.Lab.Data.Dim)
				tree := u.look()
				for _, id := range []string{"status", "tabs", "transport", "probe", "plot-note", "settings", "data", "lessons", "practice-working"} {
					if nodeWithID(tree, id) != nil || u.page.Plot.BoundaryShown || u.page.Lab.Frame.Checks != q.Before.Checks {
						t.Fatalf("%s: the answer may show (#%s, at check %d)", fragment, id, u.page.Lab.Frame.Checks)
					}
				}
				u.answer(part.Answer()...)
			}
			u.click("practice-next")
		}
		if u.sees("(100%)"); u.page.Standing().Score != 1 || !u.reloaded().page.Standing().Done {
			t.Errorf("%s: %+v", fragment, u.page.Standing())
		}
	}
}

func TestOnlyTheFirstTryScores(t *testing.T) {
	u := newPupil(t, "preset=li-hang&practice=1")
	u.click("practice-check")
	u.sees("Type a number")
	u.answer(0, 0)
	u = u.reloaded()
	u.sees("The test is ≤, not <.")
	u.answer(3, 3, 1)
	u.click("practice-next")
	u.click("practice-again")
	u.answer(0, 1)
	u.answer(3, 3, 1)
	u.click("practice-next")
	u.sees("Your first try is the one that counts: 50%.")
}

func TestAnLMSDecidesWhoseWorkItIs(t *testing.T) {
	u := newPupil(t, "preset=blank&practice=6&set=1&student=someone&answers=0,1", func(p *Page) { p.JoinLMS("S1234567") })
	u.sees("The problem for s1234567.")
	if got := u.page.Standing().Score; got != 0 {
		t.Errorf("another's answers scored %v", got)
	}
}

func TestBadLinksAreNamed(t *testing.T) {
	for fragment, want := range map[string]string{
		"lesson=nine": "“lesson” cannot be “nine”", "lesson-file=abc": "damaged", "practice=99": "from 1 to 20",
		"preset=blank&practice=3": "nothing to predict", "preset=li-hang&practice=3&skip=18": "nothing to predict",
	} {
		newPupil(t, fragment).sees(want)
	}
}
