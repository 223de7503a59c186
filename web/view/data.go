package view

import (
	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
)

// FileHost is what typing, opening and saving data ask of the browser.
type FileHost interface {
	// Save offers content as a download. A sandboxed frame may drop it without a word.
	Save(name, mediaType string, content []byte)
	// Copy puts text on the clipboard, and later tells done whether that was allowed.
	Copy(text string, done func(ok bool))
	// ChooseFile asks the user for a file, and hands it to Page.Bring.
	ChooseFile()
	// Rasterise turns the picture at a data: address into a PNG of the given
	// size, which is nil if the browser refuses.
	Rasterise(address string, width, height int, done func(png []byte))
	// Slowly runs work in slices between frames, and then calls then.
	Slowly(work func(job.Pace), then func())
	// FocusNow redraws the page and moves the keyboard at once, so that the next
	// key lands in the right place however fast it comes. It selects the text that
	// it arrives at, and puts the caret at the end if it was there already.
	FocusNow(id string)
}

type dataState struct {
	sheet sheet
	// pasted is the text in the box for pasting.
	pasted string
	// dragging says that something is being dragged over the page.
	dragging bool
	// opened is the last import, while its remarks are on show.
	opened *intake
	// chore numbers the slow work that is wanted, and busy says that it is not yet done.
	chore int
	busy  bool
}

// beginChore drops the chore under way. It returns a test of whether the next is
// still wanted, which it stops being once the dialog closes.
func (p *Page) beginChore() (wanted func() bool) {
	d := &p.data
	d.chore++
	d.busy = true
	mine := d.chore
	return func() bool {
		if p.dialog == nil {
			mine = -1
		}
		return d.chore == mine
	}
}

// doChore does slow work for the open dialog, and then calls then if it is still wanted.
func (p *Page) doChore(work func(job.Pace), then func()) {
	wanted := p.beginChore()
	p.Host.Slowly(func(pace job.Pace) { work(func() bool { return pace() && wanted() }) }, func() {
		if wanted() {
			p.data.busy = false
			then()
		}
	})
}

func (p *Page) busyBar(text string) *m.Node {
	return m.El("p", m.ID("data-busy"), m.A("role", "status"), text, m.El("progress", m.A("aria-label", text)))
}

func (p *Page) refusal(id string, err error) *m.Node {
	if err == nil {
		return nil
	}
	return m.El("p", m.ID(id), m.Class("refusal"), m.A("role", "alert"), p.Text.Error(err))
}

// dataFoot is the last row of a dialog that the Data dialog leads to. It is
// always in sight, and so is the place for progress or an error.
func (p *Page) dataFoot(news *m.Node, parts ...any) *m.Node {
	back := "data.back"
	if p.data.busy {
		back = "data.cancel"
	}
	return m.El("div", m.ID("data-foot"), m.Class("row"), news, button("data-back", p.showData, p.t(back)), m.El("span", m.Class("spacer")), parts)
}

// TakesData reports whether the user may replace or edit the points.
func (p *Page) TakesData() bool { return !p.hidden("data") && !p.locked() }

func (p *Page) dataButton() *m.Node {
	if p.hidden("data") {
		return nil
	}
	return button("data", p.showData, m.Class("quiet"), m.A("aria-haspopup", "dialog"), p.t("data.title"))
}

func (p *Page) showData() {
	p.beginChore()
	p.show(p.dataDialog)
}

func (p *Page) dataDialog() *m.Node {
	d := &p.data
	return p.modal("data-dialog", p.t("data.title"),
		m.If(p.TakesData(),
			m.El("h3", p.t("data.type")),
			m.El("div", m.Class("cards"),
				p.dataCard("data-new", p.typeNewPoints, p.t("data.new"), p.t("data.new.help")),
				p.dataCard("data-edit", p.openSheet, p.t("data.edit"), p.t("data.edit.help"))),
			m.El("h3", p.t("data.bring")),
			m.El("textarea", m.ID(pasteBox), m.A("rows", "3"), m.A("wrap", "off"), m.A("spellcheck", "false"), m.A("value", d.pasted),
				m.A("aria-label", p.t("data.paste")), m.A("placeholder", p.t("data.paste")+"\n3, 3, +1\n1, 1, −1"),
				m.On("input", func(e *m.Event) { d.pasted = e.Value })),
			m.El("div", m.ID("data-bring"), m.Class("row"),
				button("data-open", func() { p.Host.ChooseFile() }, p.t("data.open")),
				m.If(d.pasted != "", button("data-read", func() { p.Bring(TextSource(d.pasted)) }, m.Class("primary"), p.t("data.read"))),
				m.El("p", m.Class("help"), p.t("data.bring.help")))),
		m.El("h3", p.t("data.take")),
		m.El("div", m.Class("cards"), p.takeawayCards()))
}

func (p *Page) dataCard(id string, do func(), name, help string) *m.Node {
	return button(id, do, m.Class("example"), m.El("span", m.El("strong", name), m.El("span", m.Class("help"), help)))
}

func (p *Page) typeNewPoints() {
	p.loadPoints(experiment.New(sim.Data{Dim: 2}))
	p.data.sheet = sheet{}
	p.openSheet()
}

// loadPoints shows the end of a run on new points. They get the plain textbook
// settings and not the last example's, unless a teacher has fixed the settings.
func (p *Page) loadPoints(e experiment.Experiment) {
	if fixed := e; p.hidden("settings") {
		fixed.Settings = p.Lab.Settings
		if e.Settings.Multiclass == "" || fixed.Settings.Multiclass == "" {
			fixed.Settings.Multiclass = e.Settings.Multiclass
		}
		if fixed.Reconcile(); fixed.Check() == nil {
			e = fixed
		}
	}
	p.Lab.Load(e, "")
	p.Lab.Finish()
	p.Report(nil)
}

// Dragging tells the page whether something is being dragged over it, and reports whether that is news.
func (p *Page) Dragging(over bool) (changed bool) {
	changed, p.data.dragging = over != p.data.dragging, over
	return changed
}

func (p *Page) dropTarget() []any {
	return m.If(p.data.dragging, m.El("p", m.ID("drop-target"), p.t("data.drop")))
}

// pageTurner steps through a long list, of which size entries from *first are on
// show. Its box goes to an entry by number. The message has the range and the total.
func (p *Page) pageTurner(id, message string, first *int, size, total int, goTo func(entry int)) *m.Node {
	if *first = min(*first, max(total-1, 0)) / size * size; total <= size {
		return nil
	}
	turn := func(way, sign string, to int) *m.Node {
		possible := to >= 0 && to < total
		return button(id+"-"+way, func() {
			if possible {
				*first = to
			}
		}, m.Class("quiet square"), named(p.t(message+"."+way)), m.If(!possible, m.Class("spent")), sign)
	}
	return m.El("div", m.ID(id), m.Class("row turner"),
		m.El("span", m.Class("help spacer"), p.t(message, *first+1, min(*first+size, total), total)),
		turn("earlier", "‹", *first-size), turn("later", "›", *first+size),
		textBox(id+"-go", "", func(text string) {
			if entry, ok := wholeNumber(text); ok {
				*first = min(entry, total) - 1
				if goTo != nil {
					goTo(*first)
				}
			}
		}, m.A("inputmode", "numeric"), m.A("aria-label", p.t(message+".goTo")), m.A("placeholder", p.t("data.goTo"))))
}
