package view

import (
	"math"
	"strconv"
	"strings"

	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/num"
	"perceptronlab/sim/practice"
)

func blankID(at int) string { return "practice-blank-" + strconv.Itoa(at+1) }

func (p *Page) drillCard() *m.Node {
	d, title := p.learn.drill, p.t("practice.title")
	var parts []any
	switch {
	case d.Set != "" && d.student == "":
		parts = p.studentForm()
	case d.paper == nil:
		parts = []any{m.El("p", p.rich("status.starting"))}
	case d.finished():
		parts = p.drillSummary()
	default:
		// The true number of questions could tell when the run ends.
		title, parts = p.t("practice.question", d.shown+1, d.Count), p.question()
	}
	return p.learnCard("practice", p.t("practice.leave"), []any{
		m.El("h2", m.ID("practice-title"), m.A("tabindex", "-1"), title),
		m.If(d.paper != nil && d.marked.Done > 0 && !d.finished(), m.El("span", m.ID("practice-marks"), m.Class("help"), p.t("practice.marks", d.marked.Marks))),
	}, m.El("div", m.ID("practice-body"), parts, m.If(d.student != "", p.studentLine())))
}

func (p *Page) studentForm() []any {
	d := p.learn.drill
	if d.drafts == nil {
		d.drafts = []string{""}
	}
	begin := func() {
		if d.refusal = "practice.student.missing"; practice.Seed(d.drafts[0]) != "" {
			p.chooseStudent(d.drafts[0])
		}
	}
	keep := func(text string) { d.drafts[0], d.refusal = text, "" }
	return []any{
		m.El("label", m.A("for", "practice-student"), p.t("practice.student")),
		m.El("div", m.Class("answer"),
			textBox("practice-student", d.drafts[0], keep, m.On("input", func(e *m.Event) { keep(e.Value) }), onEnter(begin),
				m.A("maxlength", strconv.Itoa(practice.MostLetters)), m.A("aria-describedby", "practice-student-help")),
			button("practice-begin", begin, m.Class("primary"), p.t("practice.begin"))),
		m.El("p", m.ID("practice-student-help"), m.Class("help"), p.t("practice.student.help")),
		p.draftRefusal(),
	}
}

func (p *Page) draftRefusal() *m.Node {
	box := m.El("div", m.ID("practice-refusal"), m.A("role", "alert"))
	if key := p.learn.drill.refusal; key != "" {
		box.Add(outcome(false, p.t(key)))
	}
	return box
}

func (p *Page) studentLine() *m.Node {
	return m.El("p", m.ID("practice-seed"), m.Class("help"), p.rich("practice.seed", p.learn.drill.student), " ",
		m.If(p.learn.learner == "", button("practice-change", func() { p.chooseStudent("") }, m.Class("link"), p.t("practice.change"))))
}

// workingOf is the Step view's working for a question.
func (p *Page) workingOf(q *practice.Question) *working {
	f := q.After
	w := &working{
		Page: p, writer: writer{f.Arithmetic == sim.Exact}, frame: f, settings: f.Model.Settings, points: f.Model.Data,
		update: q.Update, before: q.Before.Model, point: f.Checked, scores: f.Scores,
	}
	if q.Update != nil {
		w.point, w.scores = q.Update.Points[0], q.Update.Scores
	}
	if w.point >= 0 {
		w.x, w.y = w.features(w.point), float64(w.points.Labels[w.point])
	}
	return w
}

func (p *Page) question() []any {
	d := p.learn.drill
	q := &d.questions[d.shown]
	w, answered := p.workingOf(q), d.shown < d.marked.Done
	var given practice.Answers
	if d.shown < len(d.marked.Answers) {
		given = d.marked.Answers[d.shown]
	}
	results := m.El("div", m.ID("practice-outcome"), m.A("role", "status"), m.A("aria-atomic", "false"))
	for at, answer := range given {
		results.Add(p.partOutcome(&q.Parts[at], answer))
	}
	if answered {
		next := map[bool]string{false: "practice.next", true: "practice.toScore"}[d.shown+1 == len(d.questions)]
		return []any{results, m.El("div", m.ID("practice-working"), w.revealed()), button("practice-next", p.nextQuestion, m.Class("primary"), p.t(next))}
	}
	part := &q.Parts[len(given)]
	givens := m.El("p")
	for _, g := range part.Givens {
		givens.Add(m.El("span", g.Name+" = "+w.vector(g.Values)), " ")
	}
	s := w.settings
	return []any{
		results,
		m.El("div", m.ID("practice-question"), m.A("tabindex", "-1"), m.El("p", p.prompt(q, len(given))), formula(m.Class("givens"), givens)),
		p.blanks(q, part), p.draftRefusal(),
		m.If(len(given) == 0 && s.Tie != sim.TieMistake && s.Margin == 0, m.El("p", m.Class("help"), p.t("step.tie."+string(s.Tie)))),
		m.El("details", m.ID("practice-rule"), m.El("summary", p.t("practice.rule")), w.theRule(),
			m.If(s.Rule == sim.Relaxation, formula(m.El("p", "s = η (m − y f) / (‖x‖²"+map[sim.Bias]string{sim.BiasOne: " + 1", sim.BiasR2: " + R²"}[s.Bias]+")"))),
			m.El("p", m.Class("help"), p.t("practice.numbers"))),
		p.glossary(w.terms()[:len(w.terms())-1]...),
	}
}

func (p *Page) prompt(q *practice.Question, part int) []any {
	model := q.Before.Model
	switch machine := len(model.B) > 1; {
	case part == 0 && q.Point < 0:
		return p.rich("practice.ask.all")
	case part == 0 && machine:
		class := sim.ClassOf(model.Data.Labels[q.Point])
		return p.rich("practice.ask.machine", q.Point+1, class+1, p.className(class))
	case part == 0:
		return p.rich("practice.ask.one", q.Point+1)
	case len(q.Update.Points) > 1:
		return p.rich("practice.ask.batch", len(q.Update.Points))
	case machine:
		return p.rich("practice.ask.rows", q.Update.Points[0]+1, model.Data.Labels[q.Update.Points[0]])
	}
	return p.rich("practice.ask.update", q.Update.Points[0]+1)
}

func (p *Page) blanks(q *practice.Question, part *practice.Part) *m.Node {
	d, submit := p.learn.drill, func() { p.answerPart(part) }
	if len(d.drafts) != len(part.Blanks) {
		d.drafts = make([]string, len(part.Blanks))
	}
	box := m.El("div", m.ID("practice-answer"), m.Class("answer"), m.A("role", "group"), m.A("aria-labelledby", "practice-question"))
	for at, b := range part.Blanks {
		id, draft := blankID(at), &d.drafts[at]
		set := func(mistake bool) { *draft, d.refusal = map[bool]string{true: "1", false: "0"}[mistake], "" }
		switch _, readable := practice.Number(*draft); {
		case b.Name != "":
			box.Add(answerBox(id, []any{b.Name}, draft, func() { d.refusal = "" }, submit, d.refusal != "" && !readable))
		case q.Point < 0:
			box.Add(checkBox(id, "", *draft == "1", set).Add(p.pointTag(q.Before.Model.Data, b.Point), onEnter(submit)))
		default:
			box.Add(m.El("div", m.ID(id), m.Class("segments"), m.A("role", "radiogroup"), m.A("aria-label", p.t("practice.verdict")), onEnter(submit),
				segment(id, id+"-1", *draft == "1", func() { set(true) }, p.t("practice.yes")),
				segment(id, id+"-2", *draft == "0", func() { set(false) }, p.t("practice.no"))))
		}
	}
	return box.Add(button("practice-check", submit, m.Class("primary"), p.t("answer.check")))
}

func (p *Page) partOutcome(part *practice.Part, answer []float64) *m.Node {
	cause, right := part.Mark(answer), part.Written(part.Answer(), p.t)
	if cause == practice.Right {
		return outcome(true, p.rich("practice.right", right))
	}
	return outcome(false, m.El("p", p.rich("practice.wrong", p.t("cause."+string(cause)))),
		m.El("p", p.t("practice.yours", part.Written(answer, p.t))), m.El("p", p.rich("practice.answer", right)))
}

// revealed is the working of a check and its update, without what the Step view says of the rest of the run.
func (w *working) revealed() []any {
	switch {
	case w.point < 0:
		return []any{m.El("p", w.t("step.noMistakes"))}
	case w.update != nil && w.settings.Order == sim.Batch && w.update.Passes > 0:
		return w.batch()
	case w.settings.Multiclass != "":
		return w.machine()
	}
	return []any{w.check(), w.correction()}
}

func (p *Page) drillSummary() []any {
	d, r := p.learn.drill, p.learn.drill.record(&p.learn.progress)
	slips := m.El("ul")
	seen := map[practice.Cause]bool{practice.Right: true, practice.Unknown: true}
	for at, answers := range d.marked.Answers {
		for k, answer := range answers {
			if cause := d.questions[at].Parts[k].Mark(answer); !seen[cause] {
				seen[cause] = true
				slips.Add(m.El("li", p.t("cause."+string(cause))))
			}
		}
	}
	percent := func(score float64) int { return int(math.Round(100 * score)) }
	total, another := len(d.questions), d.Exercise
	stem := strings.TrimRight(d.Set, "0123456789")
	number, _ := num.Parse(d.Set[len(stem):])
	another.Set = stem + num.Plain(number+1)
	return []any{
		m.El("div", m.ID("practice-question"), m.A("tabindex", "-1"),
			m.El("p", m.ID("practice-score"), p.rich("practice.score", d.marked.Marks, total, percent(d.marked.Marks/float64(total)))),
			m.If(total < d.Count, m.El("p", m.Class("help"), p.t("practice.ended", total))),
			m.If(r.Round > 0 && d.assigned, m.El("p", m.Class("help"), p.t("practice.firstTry", percent(r.Score)))),
			m.If(len(slips.Children) > 0, m.El("p", p.t("practice.slips")), slips)),
		m.El("div", m.ID("practice-again-row"), m.Class("answer"),
			button("practice-again", p.tryAgain, p.t("practice.again")),
			m.If(d.Set != "" && p.mayLeave(), button("practice-another", func() { p.startDrill(another) }, p.t("practice.another")))),
	}
}
