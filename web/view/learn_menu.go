package view

import (
	"slices"
	"strconv"

	"perceptronlab/assets"
	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/export"
	"perceptronlab/sim/job"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
	"perceptronlab/sim/practice"
)

// usualQuestions is the length of an exercise unless someone chooses another.
const usualQuestions = 6

func (p *Page) lessonsButton() *m.Node {
	if p.hidden("lessons") {
		return nil
	}
	return button("lessons", func() { p.show(p.lessonsDialog) }, m.Class("quiet"), m.A("aria-haspopup", "dialog"), p.t("lessons.button"))
}

func offer(id, badge string, do func(), title, help any, parts ...any) *m.Node {
	return button(id, do, m.Class("example"), m.El("span", m.Class("badge"), m.A("aria-hidden", "true"), badge),
		m.El("span", m.El("strong", title), m.El("span", m.Class("help"), help), parts))
}

func (p *Page) lessonsDialog() *m.Node {
	l, free := p.Lab, !p.Options.Lock
	lessons := m.El("div", m.Class("cards"))
	for at, each := range assets.Lessons() {
		r := p.learn.progress.Get(each.Name)
		done, all := each.Tasks(r.Passed)
		card := offer("lesson-"+each.Name+"-start", map[bool]string{false: strconv.Itoa(at + 1), true: "✓"}[r.Done], func() { p.startLesson(each) },
			p.words(each.Title), p.words(each.Summary), m.If(done > 0, m.El("span", m.Class("help earned"), p.t("lessons.tasks", done, all))))
		lessons.Add(card.Add(m.If(r.Done, m.Class("done"))))
	}
	here := practice.Exercise{Count: usualQuestions}
	if !l.Stale && l.Frame.Status == sim.Running && l.Frame.Checks <= sim.BudgetUpdates {
		here.From = l.Frame.Checks
	}
	return p.modal("lessons-dialog", p.t("lessons.title"),
		m.If(free, m.El("h3", p.t("lessons.guided")), lessons),
		m.El("h3", p.t("practice.title")),
		m.El("div", m.Class("cards"),
			m.If(l.Data.Len() > 0, offer("practise-here", "?", func() { p.startDrill(here) }, p.t("lessons.here"), p.t("lessons.here.help"))),
			m.If(free, offer("practise-own", "#", func() { p.startDrill(practice.Exercise{Count: usualQuestions, Set: "own"}) }, p.t("lessons.own"), p.t("lessons.own.help")))),
		m.If(free, m.El("h3", p.t("lessons.teaching")), m.El("div", m.Class("cards"),
			offer("set-exercise", "+", p.showExerciseForm, p.t("exercise.title"), p.t("lessons.set.help")),
			m.If(p.TakesData(), offer("open-lesson", "{ }", p.Host.ChooseFile, p.t("lessons.file"), p.t("lessons.file.help"))))))
}

// exerciseForm is the exercise that a lecturer is setting.
type exerciseForm struct {
	practice.Exercise
	// same gives everyone the lab's own points.
	same bool
	// students is the class list as typed.
	students string
	key      lab.Task[keyRequest, answerKey]
}

type keyRequest struct {
	practice.Exercise
	run                *sim.Run
	students, language string
}

type answerKey struct {
	rows [][]string
	err  error
}

func (p *Page) showExerciseForm() {
	if f := &p.learn.setting; f.Count == 0 {
		f.Exercise = practice.Exercise{Count: usualQuestions, Set: "1"}
	}
	p.share.copied = ""
	p.show(p.exerciseDialog)
}

func (p *Page) exerciseDialog() *m.Node {
	f, l := &p.learn.setting, p.Lab
	x := f.Exercise
	if f.same {
		x.Set = ""
	}
	var counts []choice
	for count := 1; count <= practice.MostQuestions; count++ {
		counts = append(counts, choice{strconv.Itoa(count), num.Count(count)})
	}
	rows := []any{labelled(p.t("algorithm.label"), p.algorithmMenu().Add(m.ID("exercise-algorithm")), "")}
	for _, name := range []string{"form", "multiclass", "rate", "bias", "tie"} {
		if field := experiment.FieldNamed(name); field.Applies(&l.Settings) && field.Text(&l.Settings) != "" {
			rows = append(rows, labelled(p.t("setting."+name), p.control(field).Add(m.ID("exercise-"+name)), ""))
		}
	}
	return p.modal("exercise-dialog", p.t("exercise.title"),
		m.El("div", m.ID("exercise-choices"),
			m.El("div", m.Class("choices"), m.A("role", "radiogroup"), m.A("aria-label", p.t("exercise.points")),
				radio("exercise-points", 0, !f.same, func() { f.same = false }, p.t("exercise.each")),
				radio("exercise-points", 1, f.same, func() { f.same = true }, p.t("exercise.same"))),
			m.If(!f.same, labelled(p.t("exercise.set"), textBox("exercise-set", f.Set, func(text string) {
				if practice.Seed(text) != "" {
					f.Set = practice.Seed(text)
				}
			}, m.A("maxlength", "40")), p.t("exercise.set.help"))),
			labelled(p.t("exercise.count"), menu("exercise-count", strconv.Itoa(f.Count), counts, func(text string) { f.Count, _ = strconv.Atoi(text) }), ""),
			rows, m.El("p", m.Class("help"), p.t("exercise.settings"))),
		m.El("div", m.ID("exercise-results"), p.exerciseLinks(x), m.El("p", m.Class("help"), p.t("exercise.gradebook")), m.El("p", m.Class("help"), p.t("exercise.trust"))),
		m.El("div", m.ID("exercise-key"), m.El("h3", p.t("key.title")), p.answerKey(x)))
}

func (p *Page) exerciseLinks(x practice.Exercise) []any {
	l, here := p.Lab, p.Host.PageAddress()
	params, ready, err := l.ExperimentLink()
	if x.Set != "" {
		template := practice.Template(l.Settings)
		params, err = template.Link("blank", assets.OpenPreset, job.Unpaced)
	} else if !ready {
		return []any{m.El("p", p.t("share.making"))}
	} else if l.Data.Len() == 0 {
		return []any{m.El("p", p.t("practice.nothing"))}
	}
	// What is packed goes last, so that its checksum shows up a link that is cut short.
	fragment := slices.Concat(x.Params(), Options{Hide: []string{"lessons", "share"}}.Params(), params).String()
	if err != nil || len(fragment) > longestShown {
		return []any{m.El("p", p.t("address.tooLong"))}
	}
	link := p.publicAddress() + "#" + fragment
	return []any{
		p.copyBox("share-link", link, p.t("exercise.link"), p.t("exercise.link.help"), p.t("share.copyLink")),
		m.If(isLocal(here), p.publishedAt()),
		p.copyBox("share-code", p.embedCode(link), p.t("share.code"), p.t("share.code.help"), p.t("share.copyCode")),
		m.El("a", m.ID("share-try"), m.A("href", link), m.A("target", "_blank"), m.A("rel", "noopener"), p.t("share.try")),
	}
}

func (p *Page) answerKey(x practice.Exercise) []any {
	const mostRows = 60
	f, l, text := &p.learn.setting, p.Lab, p.Text
	parts := m.If(x.Set != "", m.El("label", m.ID("key-label"), m.A("for", "key-students"), p.t("key.list")),
		m.El("textarea", m.ID("key-students"), m.A("rows", "2"), m.A("value", f.students), m.A("spellcheck", "false"),
			m.On("input", func(e *m.Event) { f.students = e.Value })))
	if x.Set != "" && practice.Seed(f.students) == "" {
		return parts
	}
	e, students := l.Experiment, f.students
	key, fresh := f.key.Get(l, keyRequest{x, l.Run, students, text.Language}, func(pace job.Pace) (key answerKey) {
		key.rows, key.err = x.Key(e, students, text.Text, pace)
		return key
	})
	if !fresh {
		return append(parts, m.El("progress", m.A("aria-label", p.t("key.title"))))
	}
	if key.err != nil {
		return append(parts, outcome(false, m.A("role", "alert"), text.Error(key.err)))
	}
	head, body := m.El("tr"), m.El("tbody")
	for _, cell := range key.rows[0] {
		head.Add(m.El("th", cell))
	}
	for _, row := range key.rows[1:min(len(key.rows), mostRows+1)] {
		line := m.El("tr")
		for _, cell := range row {
			line.Add(m.El("td", cell))
		}
		body.Add(line)
	}
	return append(parts, scroller("key-table", p.t("key.title"), m.El("table", m.El("thead", head), body)),
		m.El("div", m.ID("key-actions"), m.Class("row"),
			// The byte-order mark tells a spreadsheet that the file is UTF-8.
			button("key-save", func() { p.Host.Save("answer-key.csv", "text/csv", []byte("\ufeff"+export.TextCSV(key.rows))) }, p.t("key.save")),
			m.If(len(key.rows) > mostRows+1, m.El("span", m.Class("help"), p.t("key.more", mostRows, len(key.rows)-1)))))
}
