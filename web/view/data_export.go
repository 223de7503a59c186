package view

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"io"
	"strings"

	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/export"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
)

// takeaway is something that can be exported. Its words are the messages
// "take.<name>" and "take.<name>.help".
type takeaway struct {
	name, ending, mediaType string
	write                   func(p *Page, to io.Writer, pace job.Pace) error
}

const svgType, pngType = "image/svg+xml", "image/png"

func takeaways() []takeaway {
	return []takeaway{
		{"experiment", ".json", "application/json", func(p *Page, to io.Writer, pace job.Pace) error {
			e := p.Lab.Experiment
			_, err := io.WriteString(to, e.JSON(pace)+"\n")
			return err
		}},
		{"points", "-points.csv", "text/csv", func(p *Page, to io.Writer, pace job.Pace) error { return export.Points(to, p.Lab.Experiment, pace) }},
		{"numpy", ".py", "text/x-python", func(p *Page, to io.Writer, pace job.Pace) error { return export.NumPy(to, p.Lab.Experiment, pace) }},
		{"csv", "-trace.csv", "text/csv", traceAs(export.CSV)},
		{"latex", "-trace.tex", "text/x-tex", traceAs(export.LaTeX)},
		{"markdown", "-trace.md", "text/markdown", traceAs(export.Markdown)},
		{"png", ".png", pngType, (*Page).writeFigure},
		{"svg", ".svg", svgType, (*Page).writeFigure},
	}
}

// traceAs writes the whole run, wherever in it the page is, as far as a browser's memory allows.
func traceAs(format export.Format) func(*Page, io.Writer, job.Pace) error {
	return func(p *Page, to io.Writer, pace job.Pace) error {
		const mostCells, otherColumns = 2_000_000, 6
		e, run := p.Lab.Experiment, p.Lab.Run
		if _, status := run.Solved(); status == sim.Running {
			if run = e.NewRun(); !run.Solve(pace) {
				return job.ErrStopped
			}
		}
		options := export.TraceOptions{Format: format, Names: e.Names, Words: p.Text.Text}
		if format == export.CSV {
			width := sim.CountFeatures(e.Data.Dim, e.Settings.Degree)*(e.Data.Classes()-1) + otherColumns
			if e.Settings.Order == sim.Batch {
				width += e.Data.Len()
			}
			options.MaxRows = max(mostCells/width, 1)
		}
		return export.Trace(to, run, options, pace)
	}
}

// parcel is a takeaway that has been made, or is being made.
type parcel struct {
	takeaway
	content []byte
	err     error
	// text is the part of the content in the box, and picture its address if it is one.
	text, picture string
	// said is the message on the last Copy or Download.
	said string
}

func (p *Page) takeawayCards() (cards []*m.Node) {
	for _, t := range takeaways() {
		cards = append(cards, p.dataCard("take-"+t.name, func() { p.pack(t) }, p.t("take."+t.name), p.t("take."+t.name+".help")))
	}
	return cards
}

func dataAddress(mediaType string, content []byte) string {
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(content)
}

func (p *Page) pack(t takeaway) {
	out := &parcel{takeaway: t}
	p.show(func() *m.Node { return p.exportDialog(out) })
	p.Lab.Pause()
	var content bytes.Buffer
	p.doChore(func(pace job.Pace) { out.err = t.write(p, &content, pace) }, func() {
		out.content = content.Bytes()
		out.text = strings.ToValidUTF8(string(out.content[:min(content.Len(), boxBytes)]), "")
		if strings.HasPrefix(t.mediaType, "image/") {
			out.picture = dataAddress(svgType, out.content)
		}
		if t.mediaType == pngType {
			p.rasterise(out)
		}
	})
}

func (p *Page) rasterise(out *parcel) {
	// This is 300 dots to the inch at the width of a page's text.
	const scale = 2.5
	wanted, f := p.beginChore(), p.figure()
	p.Host.Rasterise(out.picture, int(scale*f.Width), int(scale*f.Height), func(png []byte) {
		if !wanted() {
			return
		}
		if out.content, out.text, out.picture, p.data.busy = png, "", dataAddress(pngType, png), false; png == nil {
			out.err = fault.New("take.noPicture")
		}
	})
}

func (p *Page) exportDialog(out *parcel) *m.Node {
	title := p.t("take." + out.name)
	switch {
	case p.data.busy:
		return p.modal("export-dialog", title, p.dataFoot(p.busyBar(p.t("take.making"))))
	case out.err != nil:
		return p.modal("export-dialog", title, p.dataFoot(p.refusal("export-error", out.err)))
	}
	isText, rows, help := out.mediaType != pngType, "14", "take.select"
	if out.picture != "" {
		rows = "2"
	}
	if !isText {
		help = "take.selectPicture"
	}
	copyText := func() {
		p.Host.Copy(string(out.content), func(ok bool) {
			if out.said = "take.copied"; !ok {
				out.said, out.text = "take.notCopied", string(out.content)
				p.Host.FocusNow("export-text")
			}
		})
	}
	return p.modal("export-dialog", title,
		m.If(out.picture != "", m.El("img", m.ID("export-picture"), m.A("src", out.picture), m.A("alt", p.t("plot.label", p.Lab.Data.Len())))),
		m.If(isText, m.El("textarea", m.ID("export-text"), m.Flag("readonly", true), m.A("rows", rows),
			m.If(strings.HasPrefix(out.mediaType, "text/"), m.A("wrap", "off")), m.A("aria-label", title), out.text)),
		m.If(isText && len(out.text) < len(out.content), m.El("p", m.ID("export-part"), m.Class("help"), p.t("take.part", len(out.content)/1000), " ",
			button("export-all", func() {
				out.text = string(out.content)
				p.Host.FocusNow("export-text")
			}, m.Class("link"), p.t("take.all")))),
		m.El("p", m.ID("export-said"), m.Class("help"), m.A("role", "status"), p.t(cmp.Or(out.said, help))),
		p.dataFoot(nil,
			m.If(isText, button("export-copy", copyText, p.t("take.copy"))),
			button("export-save", func() { p.save(out) }, m.Class("primary"), p.t("take.save"))))
}

func (p *Page) save(out *parcel) {
	content := out.content
	if out.mediaType == "text/csv" && bytes.ContainsFunc(content[:min(len(content), boxBytes)], func(r rune) bool { return r > '~' }) {
		// Without a byte-order mark, Excel does not take a CSV file for UTF-8.
		content = append([]byte("\ufeff"), content...)
	}
	out.said = ""
	p.Host.Save(cmp.Or(p.Lab.Preset, "perceptron")+out.ending, out.mediaType, content)
}
