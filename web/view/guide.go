package view

import (
	"cmp"
	"math"
	"slices"

	"perceptronlab/assets"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/lesson"
	"perceptronlab/sim/num"
	"perceptronlab/sim/progress"
)

// guide is a lesson under way.
type guide struct {
	*lesson.Lesson
	// id names its record, and link names it in an address.
	id   string
	link experiment.Params
	step int
	// placed says that the student, or the address, has chosen the step.
	placed bool
	// folded leaves only the title, to free a small screen.
	folded bool
	// again has a bit for each step whose task is being done afresh. What it earned stays.
	again uint32
	attempt
}

// attempt is the work on one step's task.
type attempt struct {
	draft string
	// chosen counts from 1, and is 0 for no choice.
	chosen int
	// refusal is the message for the last answer, if that was not right.
	refusal string
	hinted  bool
	unmet   *lesson.Unmet
}

func (g *guide) savedStep(saved *progress.Progress) int {
	return min(saved.Get(g.id).Step, len(g.Steps)-1)
}

// openLesson goes to the step that the address or the saved progress names.
func (p *Page) openLesson(l *lesson.Lesson, params experiment.Params) {
	s, g := &p.learn, &guide{Lesson: l, id: l.Name, link: experiment.Params{{"lesson", l.Name}}}
	if !slices.Contains(assets.Lessons(), l) {
		g.id, g.link = "file."+l.Name, l.Params()
	}
	s.lesson, s.drill = g, nil
	g.step = g.savedStep(&s.progress)
	if step := countParam(params, "lesson-step"); step > 0 {
		g.step, g.placed = min(step, len(l.Steps))-1, true
	}
	if passed := countParam(params, "passed"); passed > 0 {
		s.progress.Put(p.lessonRecord(uint32(passed)))
	}
	if !g.placed || params.Get("v") == "" {
		p.goToStep(g.step)
	} else if tool := l.SetupOf(g.step).Tool; tool != "" {
		// The address holds the student's work on this step, but not the tool.
		p.Lab.Tool = tool
	}
}

func (p *Page) startLesson(l *lesson.Lesson) {
	p.keepOwnWork()
	p.closeDialog()
	p.openLesson(l, nil)
	if g := p.learn.lesson; p.learn.progress.Get(g.id).Done {
		g.again = math.MaxUint32
		p.goToStep(0)
	}
	p.arriveAtStep()
}

// openLessonFile starts the lesson in a file, or says what is wrong with it.
func (p *Page) openLessonFile(text string) error {
	l, err := lesson.Parse(text, assets.OpenPreset, p.Text.Has)
	if err == nil {
		p.startLesson(l)
	}
	return err
}

// goToStep sets the lab up for a step, unless that goes on from the step on show.
func (p *Page) goToStep(step int) {
	g := p.learn.lesson
	if setup := g.SetupOf(step); step != g.step+1 || g.Steps[step].Setup != nil {
		p.Report(setup.Apply(p.Lab))
		p.showTab(cmp.Or(setup.Tab, tabs[0].name))
		p.toolsOpen = false
	}
	g.step, g.attempt = step, attempt{}
}

func (p *Page) arriveAtStep() {
	p.learn.lesson.placed, p.learn.lesson.folded = true, false
	p.learn.record(p.lessonRecord(0))
	if p.Touch && !p.Embedded {
		// This scrolls the plot back into sight, which focusing a card fixed to the screen would not.
		p.Host.Focus("plot")
	}
	p.Host.Focus("lesson-text")
}

// lessonRecord is the record of the lesson on show, with some more steps passed.
func (p *Page) lessonRecord(passed uint32) progress.Record {
	s, g := &p.learn, p.learn.lesson
	passed |= s.progress.Get(g.id).Passed
	done, all := g.Tasks(passed)
	return progress.Record{ID: g.id, Step: g.step, Passed: passed, Score: num.Snap(float64(done)/float64(all), 4), Done: done == all}
}

func (p *Page) stepPassed(step int) bool {
	return p.learn.progress.Get(p.learn.lesson.id).Passed&^p.learn.lesson.again&(1<<step) != 0
}

func (p *Page) passStep() {
	g := p.learn.lesson
	g.placed, g.folded, g.refusal, g.again = true, false, "", g.again&^(1<<g.step)
	p.learn.record(p.lessonRecord(1 << g.step))
	p.Host.Reveal("lesson-outcome")
}

func (p *Page) followLesson() {
	g := p.learn.lesson
	if len(g.Steps[g.step].Check) == 0 || p.stepPassed(g.step) {
		return
	}
	// A point that is only passing through a good place has not been put there.
	if unmet, ready := g.Check(g.step, p.Lab); ready && unmet != nil {
		g.unmet = unmet
	} else if ready && (!p.Lab.InGesture() || p.tool() == lab.Erase) {
		p.passStep()
	}
}
