package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/assets"
	m "perceptronlab/markup"
	"perceptronlab/sim/lesson"
	"perceptronlab/sim/num"
	"perceptronlab/sim/practice"
)

// inLanguage returns a lesson's words, and their lang attribute if they are not in the page's language.
func (p *Page) inLanguage(text lesson.Text) (string, []any) {
	words, language := text.In(p.Text.Language)
	return words, m.If(language != "" && language != p.Text.Language, m.A("lang", language))
}

// phrase returns one line of a lesson's text, with its bold parts and its controls' names.
func (p *Page) phrase(line string) (parts []any) {
	for at, span := range strings.Split(line, "**") {
		var inner []any
		for k, piece := range lesson.Controls(span) {
			if k%2 == 1 {
				inner = append(inner, m.El("span", m.Class("control"), p.t(piece)))
			} else if piece != "" {
				inner = append(inner, unbroken(piece))
			}
		}
		if at%2 == 1 {
			inner = []any{m.El("strong", inner)}
		}
		parts = append(parts, inner)
	}
	return parts
}

// unbroken keeps a line from ending at an = or inside a short bracket, such as a vector.
func unbroken(text string) string {
	const short = 12
	pieces := strings.Split(strings.ReplaceAll(text, " = ", noBreak+"="+noBreak), "(")
	for at := 1; at < len(pieces); at++ {
		if inside, after, closed := strings.Cut(pieces[at], ")"); closed && len(inside) <= short {
			pieces[at] = strings.ReplaceAll(inside, " ", noBreak) + ")" + after
		}
	}
	return strings.Join(pieces, "(")
}

func (p *Page) words(text lesson.Text) []any {
	words, language := p.inLanguage(text)
	return []any{m.El("span", language, p.phrase(words))}
}

func (p *Page) paragraphs(text lesson.Text) (parts []*m.Node) {
	words, language := p.inLanguage(text)
	for line := range strings.Lines(words) {
		parts = append(parts, m.El("p", language, p.phrase(strings.TrimSpace(line))))
	}
	return parts
}

func (p *Page) guideCard() *m.Node {
	g := p.learn.lesson
	step, passed := &g.Steps[g.step], p.stepPassed(g.step)
	title := []any{
		m.El("h2", m.ID("lesson-title"), p.words(g.Title)),
		button("lesson-fold", func() { g.folded = !g.folded }, m.Class("quiet square drop"), named(p.t("lesson.fold")), m.Bool("aria-expanded", !g.folded)),
	}
	result := m.El("div", m.ID("lesson-outcome"), m.A("role", "status"))
	if passed {
		result.Add(outcome(true, m.El("p", m.El("strong", p.t("lesson.right")), p.t("sentence.space"), p.words(step.Done))))
	} else if g.refusal != "" {
		result.Add(outcome(false, p.t(g.refusal)))
	}
	if g.hinted && !passed {
		result.Add(m.El("div", m.Class("outcome"), p.paragraphs(step.Hint)))
	}
	if done, all := g.Tasks(p.learn.progress.Get(g.id).Passed); g.step == len(g.Steps)-1 && (passed || !step.HasTask()) {
		result.Add(m.El("p", m.ID("lesson-score"), p.rich(map[bool]string{true: "lesson.complete", false: "lesson.incomplete"}[done == all], done, all)))
	}
	return p.learnCard("lesson", p.t("lesson.leave"), title, m.If(g.folded, m.Class("folded")),
		m.El("div", m.ID("lesson-body"), m.Class("scroller"), m.A("tabindex", "0"), m.A("role", "group"), m.A("aria-label", p.t("lesson.step", g.step+1, len(g.Steps))),
			m.El("div", m.ID("lesson-text"), m.A("tabindex", "-1"), m.El("p", m.Class("unseen"), p.t("lesson.step", g.step+1, len(g.Steps))), p.paragraphs(step.Text)),
			p.task(step, passed), result,
			m.If(!passed && (!p.hidden("settings") || !p.hidden("panel")), m.El("p", m.ID("lesson-below"), m.Class("help"), p.t("lesson.below")))),
		p.stepControls(step, passed))
}

func (p *Page) task(step *lesson.Step, passed bool) *m.Node {
	g := p.learn.lesson
	mark := func(answered, right bool, missing string) {
		switch {
		case right:
			p.passStep()
			p.Host.Focus("lesson-next")
		case answered:
			// The hint says what a wrong answer has most likely missed.
			g.refusal, g.hinted = "lesson.wrong", len(step.Hint) > 0
		default:
			g.refusal = missing
		}
		p.Host.Reveal("lesson-outcome")
	}
	box := m.El("div", m.ID("lesson-task"), m.Class("answer"))
	var submit func()
	switch {
	case step.Ask != nil && passed:
		return box.Add(m.El("p", m.Class("blank"), m.El("span", p.words(step.Ask.Label), " = "+num.Text(*step.Ask.Answer))))
	case step.Ask != nil:
		submit = func() {
			v, ok := practice.Number(g.draft)
			mark(ok, ok && step.Ask.Accepts(v), "answer.number")
		}
		box.Add(answerBox("lesson-answer", p.words(step.Ask.Label), &g.draft, func() { g.refusal = "" }, submit, g.refusal != ""))
	case step.Choices != nil:
		submit = func() { mark(g.chosen > 0, g.chosen > 0 && step.Choices[g.chosen-1].Right, "answer.choose") }
		list := m.El("div", m.Class("choices"), m.A("role", "radiogroup"), m.A("aria-label", p.t("lesson.choices")), onEnter(submit))
		for at, c := range step.Choices {
			list.Add(m.If(!passed || c.Right, radio("lesson-choice", at, g.chosen == at+1 || passed, func() { g.chosen, g.refusal = at+1, "" }, p.words(c.Text))))
		}
		box.Add(list)
	case g.unmet != nil && !passed:
		return box.Add(m.El("p", m.ID("lesson-unmet"), m.Class("help"), p.unmetText(g.unmet)))
	default:
		return nil
	}
	return box.Add(m.If(!passed, button("lesson-check", submit, m.Class("primary"), p.t("answer.check"))))
}

func radio(group string, at int, checked bool, choose func(), label ...any) *m.Node {
	id := group + "-" + strconv.Itoa(at+1)
	return m.El("label", m.ID(id+"-label"), m.Class("check"),
		m.El("input", m.ID(id), m.A("type", "radio"), m.A("name", group), m.Flag("checked", checked), m.On("change", func(*m.Event) { choose() })), label)
}

// unmetText says which condition of a task does not hold, in the interface's own words.
func (p *Page) unmetText(u *lesson.Unmet) string {
	name := func(fact string) string {
		if symbol, number := lesson.Numbered(fact); number > 0 {
			return strings.Replace(symbol, "alpha", "α", 1) + num.Subscript(number)
		}
		return p.firstMessage(fact, "fact."+fact, "setting."+fact)
	}
	value := func(text string) string {
		if v, ok := num.Parse(text); ok {
			return p.firstMessage(num.Brief(v, 4), "setting."+u.Fact+"."+text)
		}
		return p.firstMessage(name(text), "fact.is."+text, "setting."+u.Fact+"."+text, u.Fact+"."+text)
	}
	if key := "unmet." + u.Fact + "." + u.Value; u.Relation == "=" && p.Text.Has(key) {
		return p.t(key)
	}
	relation := map[string]string{"=": "unmet.equal", "!=": "unmet.unequal", "<": "unmet.below", "<=": "unmet.atMost", ">": "unmet.above", ">=": "unmet.atLeast"}[u.Relation]
	return p.t(relation, name(u.Fact), value(u.Value), value(cmp.Or(u.Now, "unknown")))
}

// firstMessage returns the first of the messages that there is, or else the plain text.
func (p *Page) firstMessage(plain string, keys ...string) string {
	if at := slices.IndexFunc(keys, p.Text.Has); at >= 0 {
		return p.t(keys[at])
	}
	return plain
}

func (p *Page) stepControls(step *lesson.Step, passed bool) *m.Node {
	g := p.learn.lesson
	goTo := func(step int) func() {
		return func() {
			p.goToStep(step)
			p.arriveAtStep()
		}
	}
	dots := m.El("span", m.Class("dots spacer"), m.A("aria-hidden", "true"))
	for at := range g.Steps {
		dots.Add(m.El("i", m.If(p.stepPassed(at), m.Class("passed")), m.If(at == g.step, m.Class("now"))))
	}
	ready := m.If(passed || !step.HasTask(), m.Class("primary"))
	next := button("lesson-next", goTo(g.step+1), ready, p.t("lesson.next"))
	if list := assets.Lessons(); g.step == len(g.Steps)-1 {
		switch at := slices.Index(list, g.Lesson); {
		case !p.mayLeave():
			next = button("lesson-next", goTo(0), p.t("lesson.first"))
		case at >= 0 && at+1 < len(list):
			next = button("lesson-next", func() { p.startLesson(list[at+1]) }, ready, p.t("lesson.nextLesson"))
		default:
			next = button("lesson-next", p.leaveLearning, ready, p.t("lesson.close"))
		}
	}
	return m.El("div", m.ID("lesson-controls"), m.Class("row"), dots,
		m.If(len(step.Hint) > 0 && !passed, button("lesson-hint", func() {
			g.hinted = !g.hinted
			p.Host.Reveal("lesson-outcome")
		}, m.Class("quiet"), m.Bool("aria-expanded", g.hinted), p.t("lesson.hint"))),
		button("lesson-reset", func() {
			g.again |= 1 << g.step
			goTo(g.step)()
		}, m.Class("quiet"), m.A("title", p.t("lesson.reset.help")), p.t("lesson.reset")),
		m.If(g.step > 0, button("lesson-previous", goTo(g.step-1), m.Class("square"), named(p.t("lesson.previous")), "‹")),
		next)
}
