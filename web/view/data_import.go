package view

import (
	"cmp"
	"errors"
	"strings"

	"perceptronlab/assets"
	m "perceptronlab/markup"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
	"perceptronlab/sim/lesson"
	"perceptronlab/sim/table"
)

// Source is something opened, dropped or pasted.
type Source struct {
	// Name is empty unless it is a file.
	Name string
	// Fetch gets the content, and hands done a way to decode it or the reason that there is none.
	Fetch func(done func(Decoder, error))
}

// Decoder returns a source's text, read in the named encoding.
type Decoder func(encoding string, pace job.Pace) string

// TextSource returns a Source for text that needs no decoding.
func TextSource(text string) Source {
	return Source{Fetch: func(done func(Decoder, error)) { done(func(string, job.Pace) string { return text }, nil) }}
}

const (
	pasteBox = "data-paste"
	// boxBytes is the most text that a text box shows without stalling.
	boxBytes = 50_000
)

// encodings are those on offer. Each has the message "encoding.<name>".
var encodings = []string{
	"utf-8", "gb18030", "big5", "windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1255",
	"windows-1256", "windows-1257", "windows-1258", "windows-874", "shift_jis", "euc-jp", "euc-kr", "macintosh", "utf-16le", "utf-16be",
}

// intake is an import, from its source to the experiment that it would load.
type intake struct {
	name     string
	decode   Decoder
	encoding string
	// table is nil until it is read, and for an experiment or a link.
	table   *table.Table
	choices table.Choices
	// labelChosen says that the user has answered the table's Doubt.
	labelChosen bool
	firstColumn int

	built
}

// built is what the source and the choices come to.
type built struct {
	experiment experiment.Experiment
	scale      table.Scale
	remarks    []error
	err        error
}

// TakesPaste reports whether text pasted into the element with the id is for
// Bring. A text box keeps what it can hold. start is the text's beginning.
func (p *Page) TakesPaste(target string, typing bool, start string, size int) bool {
	switch {
	case !p.TakesData() || size == 0:
		return false
	case target == pasteBox:
		return size > boxBytes
	case strings.HasPrefix(target, cellPrefix):
		return strings.ContainsAny(strings.TrimSpace(start), "\t\n")
	}
	return !typing
}

// Bring opens an experiment or a link, or previews a table. Until that has gone well, the lab is untouched.
func (p *Page) Bring(source Source) {
	if !p.TakesData() {
		return
	}
	in := &intake{name: source.Name, encoding: encodings[0]}
	p.showIntake(in)
	wanted := p.beginChore()
	source.Fetch(func(decode Decoder, err error) {
		if !wanted() {
			return
		}
		if in.decode, in.err, p.data.busy = decode, err, false; err == nil {
			p.readSource(in)
		}
	})
}

func (p *Page) showIntake(in *intake) { p.show(func() *m.Node { return p.importDialog(in) }) }

func (p *Page) readSource(in *intake) {
	var text string
	var doc table.Document
	var b built
	in.table, in.built = nil, built{}
	p.doChore(func(pace job.Pace) {
		text = in.decode(in.encoding, pace)
		doc, b.err = table.Open(text, assets.OpenPreset, pace)
		b.experiment = doc.Experiment
	}, func() {
		if in.name == "" && len(text) <= boxBytes {
			// Going back then finds the text, ready to be corrected.
			p.data.pasted = text
		}
		switch in.built, in.table = b, doc.Table; {
		case lesson.Is(text):
			in.table, in.err = nil, p.openLessonFile(text)
		case b.err != nil:
			in.table = nil
		case in.table != nil:
			in.choices, in.labelChosen = in.table.Defaults(), false
			p.rebuild(in)
		default:
			p.loadDocument(in, strings.TrimSpace(text))
		}
	})
}

func (p *Page) rebuild(in *intake) {
	var b built
	t, choices := in.table, in.choices
	p.doChore(func(pace job.Pace) {
		if b.experiment, b.remarks, b.err = t.Build(choices, pace); b.err == nil {
			b.scale = table.Measure(b.experiment.Data, pace)
		}
	}, func() { in.built = b })
}

// loadDocument loads an experiment file or a link, which leaves nothing to choose.
func (p *Page) loadDocument(in *intake, text string) {
	l := p.Lab
	if p.Report(nil); table.IsLink(text) {
		p.Report(l.Open(in.experiment, experiment.ParseParams(strings.Join(strings.Fields(text), ""))))
	} else {
		l.Load(in.experiment, "")
		l.Finish()
	}
	p.imported(in)
}

func (p *Page) loadTable(in *intake) {
	if p.data.busy || in.err != nil {
		return
	}
	p.loadPoints(in.experiment)
	p.Lab.Stretch = in.scale.Uneven
	p.imported(in)
}

func (p *Page) imported(in *intake) {
	p.closeDialog()
	// The note may outlive many edits, and must not keep the file's bytes with it.
	note := *in
	note.decode = nil
	// Nor a million cells, which would make every garbage collection a stall.
	if in.table != nil && in.table.Len()*len(in.table.Columns) > 1_000_000 {
		note.table, note.remarks = nil, append([]error{in.doubt()}, in.remarks...)
	}
	p.data.opened, p.data.sheet = &note, sheet{}
	p.say(p.importSummary(in))
}

func (p *Page) importSummary(in *intake) string {
	data := in.experiment.Data
	return p.t("import.summary", data.Len(), data.Dim)
}

// doubt returns the table's question about its label, until that is answered.
func (in *intake) doubt() error {
	if in.table == nil || in.labelChosen {
		return nil
	}
	return in.table.Doubt
}

func (p *Page) remarkList(remarks ...error) *m.Node {
	list := m.El("ul", m.Class("remarks"))
	for _, remark := range remarks {
		if remark != nil {
			list.Add(m.El("li", p.Text.Error(remark)))
		}
	}
	if len(list.Children) == 0 {
		return nil
	}
	return list
}

// importNote keeps the remarks in sight for as long as the points are those imported.
func (p *Page) importNote() *m.Node {
	l, in := p.Lab, p.data.opened
	if in == nil || !p.TakesData() || l.Data.Len() == 0 || in.experiment.Data.Len() == 0 || &l.Data.X[0] != &in.experiment.Data.X[0] {
		return nil
	}
	remarks, slow := []error{in.doubt()}, in.scale.Uneven && in.scale.Far
	if slow {
		remarks = append(remarks, fault.New("import.slow"))
	}
	remarks = append(remarks, in.remarks...)
	if l.Stretch && in.scale.Uneven && min(l.Axes[0], l.Axes[1]) >= 0 {
		remarks = append(remarks, fault.New("import.stretched"))
	}
	reopen := func(standardise bool) func() {
		return func() {
			again := *in
			again.choices.Standardise = standardise
			p.showIntake(&again)
			p.rebuild(&again)
		}
	}
	return m.El("div", m.ID("import-note"),
		m.El("div", m.Class("row"),
			m.El("p", m.Class("spacer"), m.El("strong", cmp.Or(in.name, p.t("import.pasted"))), " ", p.importSummary(in), " ",
				m.If(in.table != nil, button("import-again", reopen(in.choices.Standardise), m.Class("link"), p.t("import.again")))),
			m.If(slow && in.table != nil, button("import-standardised", reopen(true), p.t("import.standardiseNow"))),
			button("import-dismiss", func() {
				p.data.opened = nil
				p.Host.Focus("plot")
			}, m.Class("quiet square"), named(p.t("notice.dismiss")), icon(closeIcon))),
		m.If(p.remarkList(remarks...) != nil, scroller("import-remarks", p.t("import.remarks"), p.remarkList(remarks...))))
}

func (p *Page) importDialog(in *intake) *m.Node {
	busy := p.data.busy
	body := []any{p.encodingPicker(in)}
	if in.table != nil {
		body = append(body, p.preview(in))
	}
	news := p.refusal("import-error", in.err)
	if busy {
		news = p.busyBar(p.t("import.reading"))
	}
	ready := !busy && in.err == nil
	return p.modal("import-dialog", cmp.Or(in.name, p.t("import.pasted")), body, p.remarkList(in.remarks...), p.dataFoot(news,
		m.If(in.table == nil && !busy, m.El("p", m.Class("help"), p.t("import.unchanged"))), m.If(in.table != nil,
			m.El("p", m.ID("import-summary"), m.A("role", "status"), m.If(ready, p.importSummary(in))),
			button("import-use", func() { p.loadTable(in) }, m.Class("primary"), m.Flag("disabled", !ready), p.t("import.use")))))
}

// encodingPicker stays once it has been used, since a wrong encoding may give nonsense and no error.
func (p *Page) encodingPicker(in *intake) *m.Node {
	f, isFault := errors.AsType[*fault.Fault](in.err)
	undecoded := isFault && f.Key == "table.encoding"
	if in.name == "" || in.decode == nil || !undecoded && in.encoding == encodings[0] {
		return nil
	}
	var choices []choice
	for _, name := range encodings {
		choices = append(choices, choice{name, p.t("encoding." + name)})
	}
	return labelled(p.t("import.encoding"), menu("import-encoding", in.encoding, choices, func(name string) {
		in.encoding = name
		p.readSource(in)
	}), "")
}
