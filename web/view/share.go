package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	m "perceptronlab/markup"
)

// ShareHost is what sharing asks of the browser.
type ShareHost interface {
	// PageAddress returns the page's own address, up to its #.
	PageAddress() string
}

// A link longer than longLink comes with a warning, and one longer than longestShown is not offered.
const longLink, longestShown = 8_000, 100_000

type shareState struct {
	// options are those of the link being made. They leave this page as it is.
	options Options
	// published is where the user says that a copy of the lab is, or "".
	published string
	// preview is the link that the dialog last drew its preview for.
	preview string
	// copied is the text last copied, and refused says that the browser would not have it.
	copied  string
	refused bool
}

// hideable lists the parts of the page, other than the tabs, each with the part that it is inside.
var hideable = []struct{ name, inside string }{
	{"header", ""}, {"examples", "header"}, {"lessons", "header"}, {"data", "header"}, {"language", "header"}, {"share", "header"},
	{"tools", ""}, {"transport", ""}, {"status", ""}, {"settings", ""}, {"more", "settings"}, {"panel", ""}, {"verdict", "panel"},
}

func (p *Page) shareButton() *m.Node {
	if p.hidden("share") {
		return nil
	}
	return button("share", func() {
		// The link is to one moment.
		p.Lab.Playing = false
		p.share.options, p.share.copied = p.Options, ""
		p.share.options.shared = true
		p.show(func() *m.Node { return p.modal("share-dialog", p.t("share.title"), p.shareParts()) })
	}, m.A("aria-haspopup", "dialog"), p.t("share.button"))
}

// PreviewLink returns what the frame #share-preview should show, or "" if the
// last Render drew none. Call it once after each Render.
func (p *Page) PreviewLink() (link string) {
	link, p.share.preview = p.share.preview, ""
	return link
}

func (p *Page) shareParts() []any {
	s, here := &p.share, p.Host.PageAddress()
	fragment, ready, err := p.Fragment(s.options)
	if !ready {
		return []any{p.fileOffer(p.t("share.making"))}
	}
	if err != nil || len(fragment) > longestShown {
		return []any{p.fileOffer(p.t("share.tooLong"))}
	}
	// Browsers refuse a frame that has the address of the page around it.
	s.preview = here + map[bool]string{false: "?", true: "&"}[strings.Contains(here, "?")] + "preview#" + fragment
	link := p.publicAddress() + "#" + fragment
	return []any{
		m.El("div", m.ID("share-results"),
			p.copyBox("share-link", link, p.t("share.link"), p.t("share.link.help"), p.t("share.copyLink")),
			m.If(isLocal(here), p.publishedAt()),
			m.If(len(link) > longLink, p.fileOffer(p.t("share.long", len(link)))),
			p.copyBox("share-code", p.embedCode(link), p.t("share.code"), p.t("share.code.help"), p.t("share.copyCode")),
			// The sandbox keeps the preview from this page's storage, and from reporting a score.
			m.El("div", m.ID("share-screen"), m.Flag("inert", true),
				m.El("iframe", m.ID("share-preview"), m.A("title", p.t("share.preview")), m.A("sandbox", "allow-scripts"))),
			m.El("a", m.ID("share-try"), m.A("href", link), m.A("target", "_blank"), m.A("rel", "noopener"), p.t("share.try"))),
		m.El("div", m.ID("share-choices"), p.openingChoices(), p.partChoices()),
	}
}

// publicAddress is what a link for others begins with.
func (p *Page) publicAddress() string {
	return cmp.Or(webAddress(p.share.published), p.Host.PageAddress())
}

// embedCode is a bare iframe, since course sites strip scripts.
func (p *Page) embedCode(link string) string {
	return m.El("iframe", m.A("src", link), m.A("title", p.t("app.name")), m.A("width", "100%"), m.A("height", "600"),
		m.A("style", "border:0"), m.A("loading", "lazy"), m.A("allow", "clipboard-write")).String()
}

// isLocal reports whether an address means nothing on another computer.
func isLocal(address string) bool {
	scheme, rest, _ := strings.Cut(address, "://")
	host, _, _ := strings.Cut(rest, "/")
	name, _, _ := strings.Cut(host, ":")
	_, notNumber := strconv.Atoi(strings.ReplaceAll(name, ".", ""))
	return scheme == "file" || strings.HasSuffix("."+name, ".localhost") || strings.HasPrefix(host, "[::1]") ||
		notNumber == nil && (strings.HasPrefix(name, "127.") || name == "0.0.0.0")
}

// webAddress returns the address that has been typed, up to its #, or "" if it is none.
func webAddress(typed string) string {
	address, _, _ := strings.Cut(strings.TrimSpace(typed), "#")
	if scheme, rest, _ := strings.Cut(address, "://"); scheme != "https" && scheme != "http" || rest == "" || strings.Contains(rest, " ") {
		return ""
	}
	return address
}

// liveBox follows each key, so that a tap on Copy finds the link up to date.
func liveBox(id string, text *string, parts ...any) *m.Node {
	return textBox(id, *text, func(typed string) { *text = typed }, m.On("input", func(e *m.Event) { *text = e.Value }), parts)
}

func (p *Page) publishedAt() *m.Node {
	s, help := &p.share, p.t("share.local")
	wrong := s.published != "" && webAddress(s.published) == ""
	if wrong {
		help = p.t("share.badBase")
	}
	box := liveBox("share-published", &s.published, m.A("placeholder", "https://…"), m.A("inputmode", "url"), m.Bool("aria-invalid", wrong))
	return m.El("div", m.ID("share-local"), m.Class("aside"), labelled(p.t("share.base"), box, help))
}

func (p *Page) copyBox(id, text, label, help, action string) *m.Node {
	s, outcome := &p.share, ""
	if s.copied == text {
		outcome = map[bool]string{false: p.t("share.copied"), true: p.t("share.notCopied")}[s.refused]
	}
	return m.El("div", m.ID(id+"-row"), m.Class("copy-box"),
		m.El("label", m.A("for", id), label),
		m.El("div", m.Class("row"),
			m.El("input", m.ID(id), m.A("type", "text"), m.Flag("readonly", true), m.A("value", text), m.A("aria-describedby", id+"-help")),
			button(id+"-copy", func() {
				p.Host.Copy(text, func(ok bool) {
					if s.copied, s.refused = text, !ok; !ok {
						p.Host.Focus(id)
					}
				})
			}, m.If(id == "share-link", m.Class("primary")), action)),
		m.El("p", m.ID(id+"-help"), m.Class("help"), help, " ", m.El("strong", m.A("role", "status"), outcome)))
}

// fileOffer gives the reason for a file in place of a link, and the way to the first takeaway, the experiment file.
func (p *Page) fileOffer(reason string) *m.Node {
	return m.El("div", m.ID("share-file"), m.Class("aside"), m.El("p", m.A("role", "status"), reason),
		button("share-save", func() { p.pack(takeaways()[0]) }, m.A("aria-haspopup", "dialog"), p.t("share.save")))
}

func (p *Page) openingChoices() []any {
	o := &p.share.options
	languages := append([]choice{{"", p.t("option.language.auto")}}, languageChoices()...)
	return []any{
		m.El("h3", p.t("share.choices")),
		labelled(p.t("option.note"), liveBox("share-note", &o.Note,
			m.A("maxlength", strconv.Itoa(longestNote)), m.A("placeholder", p.t("option.note.example"))), ""),
		labelled(p.t("option.language"), menu("share-language", o.Language, languages, func(tag string) { o.Language = tag }), ""),
		p.displayControls("share", o),
		checkBox("share-lock", p.t("option.lock"), o.Lock, func(on bool) { o.Lock = on }),
		checkBox("share-autoplay", p.t("option.autoplay"), o.Autoplay, func(on bool) { o.Autoplay = on }),
	}
}

func (p *Page) partChoices() []any {
	o := &p.share.options
	list := m.El("div", m.ID("share-parts"), m.A("role", "group"), m.A("aria-labelledby", "share-parts-title"))
	add := func(name, inside, label string) {
		gone := slices.Contains(o.Hide, inside)
		box := checkBox("share-part-"+name, label, !gone && !slices.Contains(o.Hide, name), func(shown bool) {
			o.Hide = slices.DeleteFunc(slices.Clone(o.Hide), func(part string) bool { return part == name })
			if !shown {
				o.Hide = append(o.Hide, name)
			}
		})
		box.Children[0].Add(m.Flag("disabled", gone))
		if inside == "" {
			list.Add(m.El("div"))
		}
		list.Children[len(list.Children)-1].Add(box)
	}
	for _, part := range hideable {
		add(part.name, part.inside, p.t("part."+part.name))
	}
	for _, t := range tabs {
		add(t.name, "panel", p.t("tab."+t.name))
	}
	return []any{m.El("h3", m.ID("share-parts-title"), p.t("share.parts")), list}
}
