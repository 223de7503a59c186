package view

import (
	"cmp"
	"slices"
	"strconv"

	"perceptronlab/assets"
	m "perceptronlab/markup"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
	"perceptronlab/sim/lesson"
	"perceptronlab/sim/practice"
	"perceptronlab/sim/progress"
)

// learnState is the lesson or the exercise under way, and what the student has done so far.
type learnState struct {
	// At most one of these is set.
	lesson *guide
	drill  *drill
	// restore brings back what the lab held before either changed it, or is nil.
	restore func()
	// own is the same as a link, so that it outlives a reload, or "" if it is too long.
	own string

	progress progress.Progress
	// changes counts the changes to progress that the student has made.
	changes int
	// scored is the id of the record whose score goes to a course site: that of
	// what the page was opened on. If it is "", the lessons count together.
	scored string
	// learner is the student's id in an LMS, which then keeps all the progress.
	learner string
	inLMS   bool
	// resume names the lesson that a course site says was open, and opened says that an address has been.
	resume string
	opened bool

	setting exerciseForm
}

// spoilers are the parts of the page that could give an answer away.
var spoilers = []string{"tools", "transport", "status", "panel", "probe", "notes", "data"}

// hides reports whether a lesson or an exercise keeps a part of the page out of sight.
func (s *learnState) hides(part string) bool {
	if d := s.drill; d != nil {
		return part == "settings" || !d.finished() && (part == "lessons" || slices.Contains(spoilers, part))
	}
	return s.lesson != nil && slices.Contains(s.lesson.SetupOf(s.lesson.step).Hide, part)
}

// locks reports whether an exercise keeps the points as they are.
func (s *learnState) locks() bool { return s.drill != nil }

func (s *learnState) record(r progress.Record) {
	s.progress.Put(r)
	s.changes++
}

// mayLeave is false on a page that was made for one lesson or exercise, since there would be no way back to it.
func (p *Page) mayLeave() bool {
	return !slices.Contains(p.Options.Hide, "lessons") && !slices.Contains(p.Options.Hide, "header")
}

// keepOwnWork notes what the lab holds, before a lesson or a problem replaces it.
func (p *Page) keepOwnWork() {
	if l := p.Lab; p.learn.restore == nil {
		link, ready, err := l.ExperimentLink()
		if p.learn.own = slices.Concat(link, l.StateParams()).String(); !ready || err != nil || len(p.learn.own) > longLink {
			p.learn.own = ""
		}
		e, preset, place, tab := l.Experiment, l.Preset, l.StateParams(), p.tab
		p.learn.restore = func() {
			p.Report(l.Open(e, place))
			l.Preset = preset
			p.showTab(tab)
		}
	}
}

// restoreOwnLink stands in for the restore that a reload has lost.
func (p *Page) restoreOwnLink() {
	params := experiment.ParseParams("#" + p.learn.own)
	var e experiment.Experiment
	var err error
	p.Host.Slowly(func(pace job.Pace) { e, err = experiment.FromLink(params, assets.OpenPreset, pace) }, func() {
		if err == nil {
			err = p.Lab.Open(e, params)
		}
		p.Report(err)
	})
}

func (p *Page) leaveLearning() {
	s := &p.learn
	if s.restore != nil {
		s.restore()
	}
	s.lesson, s.drill, s.restore, s.own = nil, nil, nil, ""
	s.changes++
	p.Host.Focus("lessons")
}

// followLearning marks a lesson's task, or holds the run at an exercise's question. It comes before each frame.
func (p *Page) followLearning() {
	if p.Plot.Quiz = nil; p.learn.lesson != nil {
		p.followLesson()
	} else if p.learn.drill != nil {
		p.followDrill()
	}
}

// openLearning takes the lesson or exercise from an address, once the lab has opened the rest of it.
func (p *Page) openLearning(params experiment.Params) error {
	s := &p.learn
	s.lesson, s.drill, s.restore, s.opened = nil, nil, nil, true
	if s.own = params.Get("own"); s.own != "" {
		s.restore = p.restoreOwnLink
	}
	if s.inLMS {
		// A tab can outlive a login, so its address may hold someone else's work.
		params = slices.DeleteFunc(slices.Clone(params), func(pair [2]string) bool { return slices.Contains(personalParams, pair[0]) })
	}
	assigned := params.Get("scored") == ""
	if s.scored = params.Get("scored"); s.scored == allLessons {
		s.scored = ""
	}
	l, err := lesson.FromLink(params, assets.Lessons, assets.OpenPreset, p.Text.Has)
	x, problem := practice.FromLink(params)
	switch err = cmp.Or(err, problem, practice.CheckName(params.Get("student"))); {
	case err != nil:
	case l != nil:
		if p.openLesson(l, params); assigned {
			s.scored = s.lesson.id
		}
	case x.Count > 0:
		p.openDrill(x, params)
		s.drill.assigned = assigned
	default:
		p.resumeLesson()
	}
	return err
}

// allLessons is the value of scored= when the page was opened on no lesson or exercise.
const allLessons = "lessons"

// personalParams are the names in an address that hold a student's own work.
var personalParams = []string{"passed", "student", "answers", "round"}

// learningParams returns the part of an address that holds the lesson or exercise.
func (p *Page) learningParams(shared bool) experiment.Params {
	s := &p.learn
	var set, own experiment.Params
	assigned := s.scored == ""
	if g := s.lesson; g != nil {
		set, assigned = g.link.With("lesson-step", strconv.Itoa(g.step+1)), g.id == s.scored
		own = own.With("passed", countInLink(int(s.progress.Get(g.id).Passed)))
	} else if d := s.drill; d != nil {
		r := d.record(&s.progress)
		set, assigned = d.Params(), d.assigned
		own = own.With("student", d.student).With("round", countInLink(r.Round)).With("answers", r.Answers).With("question", strconv.Itoa(d.shown+1))
	}
	if shared {
		return set
	}
	if !assigned {
		own = own.With("scored", cmp.Or(s.scored, allLessons))
	}
	return slices.Concat(set, own).With("own", s.own)
}

// countInLink writes a count for an address, which leaves 0 out.
func countInLink(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// countParam is the inverse of countInLink. What it cannot read is 0.
func countParam(params experiment.Params, name string) int {
	n, _ := strconv.Atoi(params.Get(name))
	return max(n, 0)
}

func (p *Page) lessonCard() *m.Node {
	if p.learn.lesson != nil {
		return p.guideCard()
	}
	if p.learn.drill != nil {
		return p.drillCard()
	}
	return nil
}

// learnCard is the frame of a lesson or an exercise.
func (p *Page) learnCard(id, leave string, title []any, parts ...any) *m.Node {
	return m.El("section", m.ID(id), m.Class("learning"), m.A("aria-labelledby", id+"-title"),
		m.El("div", m.ID(id+"-head"), m.Class("row learning-head"), title,
			m.If(p.mayLeave(), button(id+"-leave", p.leaveLearning, m.Class("quiet square"), named(leave), icon(closeIcon)))),
		parts)
}

// answerBox is a box for a number, in which Enter gives the answer.
func answerBox(id string, label []any, draft *string, typed, submit func(), invalid bool) *m.Node {
	return m.El("label", m.ID(id+"-row"), m.Class("blank"), m.El("span", label, noBreak+"="),
		textBox(id, *draft, func(text string) { *draft = text }, m.A("maxlength", "40"), m.Bool("aria-invalid", invalid),
			m.On("input", func(e *m.Event) {
				*draft = e.Value
				typed()
			}), onEnter(submit)))
}

// onEnter stands in for a form, which a sandboxed frame may not submit.
func onEnter(do func()) m.Handler {
	return m.On("keydown", func(e *m.Event) {
		if e.Unchanged = e.Key != "Enter"; !e.Unchanged {
			e.Consume = true
			do()
		}
	})
}

// outcome is a box that says how an answer went.
func outcome(right bool, parts ...any) *m.Node {
	return m.El("div", m.Class("outcome "+map[bool]string{true: "right", false: "wrong"}[right]), parts)
}
