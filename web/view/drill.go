package view

import (
	"cmp"

	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
	"perceptronlab/sim/practice"
	"perceptronlab/sim/progress"
)

// drill is an exercise under way.
type drill struct {
	practice.Exercise
	// student is the seed of a problem of one's own. It is "" while that is being asked for.
	student string
	// assigned says that its score is the one that goes to a course site.
	assigned bool
	// brought is the work that came in the address. With afresh, any earlier work is set aside instead.
	brought progress.Record
	afresh  bool
	// resumed says that saved progress has come in since the last frame.
	resumed bool

	making lab.Task[string, *paper]
	// paper is nil until the questions are ready, and run is the lab's run of its experiment.
	*paper
	run *sim.Run
	// answers and marked follow the record.
	answers practice.Answers
	marked  practice.Marked
	// shown is the question on show, from 0. Past the last comes the summary.
	// It is brought back to the first one unanswered once the questions are ready.
	shown int
	// sought is the check that the lab was last sent to.
	sought int
	// drafts holds what is typed in each blank, and refusal the message if that cannot be marked.
	drafts  []string
	refusal string
}

// paper is the questions that one student gets.
type paper struct {
	id        string
	problem   experiment.Experiment
	questions []practice.Question
}

func (d *drill) finished() bool { return d.paper != nil && d.shown == len(d.questions) }

func (d *drill) record(saved *progress.Progress) progress.Record {
	if d.paper == nil {
		return d.brought
	}
	return saved.Get(d.id)
}

func (p *Page) openDrill(x practice.Exercise, params experiment.Params) {
	s := &p.learn
	s.lesson, s.drill = nil, &drill{
		Exercise: x, shown: cmp.Or(countParam(params, "question"), practice.MostQuestions+1) - 1,
		brought: progress.Record{Round: countParam(params, "round"), Answers: practice.ParseAnswers(params.Get("answers")).String()},
	}
	if x.Set != "" {
		s.drill.student = cmp.Or(practice.Seed(s.learner), practice.Seed(params.Get("student")), s.progress.Student)
	}
}

func (p *Page) startDrill(x practice.Exercise) {
	if x.Set != "" {
		p.keepOwnWork()
	}
	p.closeDialog()
	p.openDrill(x, nil)
	p.learn.drill.afresh = true
	p.Host.Focus("practice-student")
}

// chooseStudent begins the problem of a seed. With "" it asks for one.
func (p *Page) chooseStudent(name string) {
	s, old := &p.learn, p.learn.drill
	s.progress.Student = practice.Seed(name)
	s.drill = &drill{Exercise: old.Exercise, student: s.progress.Student, assigned: old.assigned, afresh: old.afresh, shown: practice.MostQuestions}
	p.Host.Focus(map[bool]string{true: "practice-student", false: "practice-title"}[name == ""])
}

// setPaper makes the questions, and reports whether they are ready.
func (p *Page) setPaper() bool {
	s, d, l := &p.learn, p.learn.drill, p.Lab
	if d.Set != "" && d.student == "" && d.resumed {
		d.student = s.progress.Student
	}
	if d.Set != "" && d.student == "" {
		d.resumed = false
		return false
	}
	e, x, student := l.Experiment, d.Exercise, d.student
	made, fresh := d.making.Get(l, student, func(pace job.Pace) *paper {
		if x.Set != "" {
			e = x.Problem(e.Settings, student, pace)
		}
		return &paper{x.ID(&e), e, practice.Questions(&e, x.From, x.Count, pace)}
	})
	if !fresh {
		return false
	}
	if len(made.questions) == 0 {
		s.drill = nil
		p.Report(fault.New("practice.nothing"))
		return false
	}
	// After a reload the problem is there already, in the view that the student left.
	if d.Set != "" && (l.Data.Len() != made.problem.Data.Len() || l.JSON(job.Unpaced) != made.problem.JSON(job.Unpaced)) {
		l.Load(made.problem, "")
	}
	if d.paper, d.run, d.sought, d.brought.ID = made, l.Run, -1, made.id; d.assigned {
		s.scored = made.id
	}
	if old := s.progress.Get(made.id); d.afresh && old.Answers != "" {
		d.brought.Round = old.Round + 1
	}
	if d.brought.Answers != "" || d.brought.Round > 0 {
		p.putAnswers(d.brought)
	}
	if p.markDrill(); d.afresh {
		p.Host.Focus("practice-question")
	}
	d.shown = min(d.shown, d.marked.Done)
	return true
}

// markDrill reads the answers from the record.
func (p *Page) markDrill() {
	d := p.learn.drill
	d.answers = practice.ParseAnswers(d.record(&p.learn.progress).Answers)
	d.marked, d.drafts, d.refusal = practice.Mark(d.questions, d.answers), nil, ""
}

// putAnswers adds answers to the record. Only the first round earns a score, since it shows them all.
func (p *Page) putAnswers(r progress.Record) {
	s, d := &p.learn, p.learn.drill
	s.progress.Put(r)
	if r = s.progress.Get(r.ID); r.Round == 0 {
		marked := practice.Mark(d.questions, practice.ParseAnswers(r.Answers))
		r.Score, r.Done = num.Snap(marked.Marks/float64(len(d.questions)), 4), marked.Done == len(d.questions)
	}
	s.progress.Put(r)
}

func (p *Page) saveDrill(r progress.Record) {
	p.putAnswers(r)
	p.markDrill()
	p.learn.changes++
}

// followDrill holds the lab at the moment that the question is about.
func (p *Page) followDrill() {
	d, l := p.learn.drill, p.Lab
	quiz := &scene.Quiz{}
	if l.Axes[0] == lab.ScoreAxis && !d.finished() {
		l.SetAxes([2]int{0, 1})
	}
	switch {
	case d.paper == nil && !p.setPaper():
		if p.learn.drill != nil {
			p.Plot.Quiz = quiz
		}
		return
	case l.Run != d.run:
		// A script has loaded something else.
		p.learn.drill, p.learn.restore, p.learn.own = nil, nil, ""
		return
	case d.resumed:
		if before := len(d.answers); len(practice.ParseAnswers(d.record(&p.learn.progress).Answers)) != before {
			p.markDrill()
			d.shown = d.marked.Done
		}
		d.resumed = false
	}
	if d.finished() {
		return
	}
	q, answered := &d.questions[d.shown], d.shown < d.marked.Done
	goal := q.Before.Checks
	if answered {
		goal = q.After.Checks
	}
	there := !l.Stale && (l.Frame.Checks == goal || l.Frame.Checks < goal && l.Ended())
	if d.sought != goal || l.Playing || !there && (l.Settled() || l.AtEnd()) {
		d.sought, l.Unit = goal, lab.ByCheck
		l.Seek(lab.ByCheck, goal)
	}
	if l.Probed = nil; q.Point >= 0 {
		quiz.Points = []int{q.Point}
	}
	if q.Update != nil && d.shown < len(d.marked.Answers) {
		quiz.Points = q.Update.Points
	}
	if quiz.Revealed = answered && there; quiz.Revealed && q.Update != nil {
		quiz.Before = q.Before.Model
	}
	p.Plot.Quiz = quiz
}

// answerPart marks what is typed, unless a blank cannot be read.
func (p *Page) answerPart(part *practice.Part) {
	d, answer := p.learn.drill, make([]float64, len(part.Blanks))
	for at, b := range part.Blanks {
		v, ok := practice.Number(d.drafts[at])
		// Among several points, a box that is not ticked says no.
		if answer[at] = v; !ok && (b.Name != "" || d.questions[d.shown].Point >= 0) {
			d.refusal = map[bool]string{true: "answer.choose", false: "answer.number"}[b.Name == ""]
			p.Host.Focus(blankID(at) + map[bool]string{true: "-1"}[b.Name == ""])
			return
		}
	}
	r := d.record(&p.learn.progress)
	r.Answers = append(d.answers, answer).String()
	if p.saveDrill(r); d.shown < d.marked.Done {
		p.Host.Focus("practice-next")
	} else {
		p.Host.Focus(blankID(0))
	}
}

func (p *Page) nextQuestion() {
	p.learn.drill.shown++
	p.Host.Focus("practice-question")
}

func (p *Page) tryAgain() {
	d := p.learn.drill
	p.saveDrill(progress.Record{ID: d.id, Round: d.record(&p.learn.progress).Round + 1})
	d.shown, d.sought = 0, -1
	p.Host.Focus("practice-question")
}
