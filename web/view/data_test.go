package view

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
)

// choreHost holds slow work until it is told to do it.
type choreHost struct {
	Host
	waiting []func()
}

func (h *choreHost) Focus(string)                                 {}
func (h *choreHost) FocusNow(string)                              {}
func (h *choreHost) Reveal(string)                                {}
func (h *choreHost) Rasterise(_ string, _, _ int, f func([]byte)) { f(nil) }

func (h *choreHost) Slowly(work func(job.Pace), then func()) {
	h.waiting = append(h.waiting, func() { work(job.Unpaced) }, then)
}

// finish does all that is waiting, and returns the words of the dialog.
func (h *choreHost) finish(p *Page) string {
	for p.Lab.Busy() {
		p.Lab.Work()
	}
	for ; len(h.waiting) > 0; h.waiting = h.waiting[1:] {
		h.waiting[0]()
	}
	if p.dialog == nil {
		return ""
	}
	return p.dialog().PlainText()
}

func dataPage(options string) (*Page, *choreHost) {
	h := &choreHost{}
	p := New(h)
	p.Report(p.SetOptions(experiment.ParseParams(options)))
	p.Plot.Width, p.Plot.Height = 600, 400
	return p, h
}

const onePoint = `{"version":1,"points":[[1,2]],"labels":[1]}`

func TestAnImportThatIsCancelledOrForbiddenChangesNothing(t *testing.T) {
	for name, c := range map[string]struct {
		options string
		then    func(*Page)
		points  int
	}{
		"left alone": {"", func(*Page) {}, 1}, "closed": {"", (*Page).closeDialog, 0}, "cancelled": {"", (*Page).showData, 0},
		"hidden": {"hide=data", func(*Page) {}, 0}, "locked": {"lock=1", func(*Page) {}, 0},
	} {
		p, h := dataPage(c.options)
		p.Bring(TextSource(onePoint))
		c.then(p)
		if h.finish(p); p.Lab.Data.Len() != c.points {
			t.Errorf("%s: %d points, want %d", name, p.Lab.Data.Len(), c.points)
		}
	}
}

func TestNewPointsKeepOnlySettingsThatAreFixed(t *testing.T) {
	for options, want := range map[string]float64{"": 1, "hide=settings": 0.25} {
		p, _ := dataPage(options)
		p.set("rate", "0.25")
		if p.typeNewPoints(); p.Lab.Settings.Rate != want {
			t.Errorf("%q: η = %v, want %v", options, p.Lab.Settings.Rate, want)
		}
	}
}

func TestEveryKindOfExperimentHasATableAndExports(t *testing.T) {
	for _, rest := range []string{
		`"points":[],"labels":[]`,
		`"points":[[1],[2]],"labels":[1,-1],"settings":{"keep":"pocket"}`,
		`"points":[[1,0],[0,1]],"labels":[1,-1],"settings":{"form":"dual","kernel":{"type":"rbf","gamma":1}}`,
		`"points":[[1,0,2],[0,1,2],[3,3,3]],"labels":[1,2,3],"settings":{"multiclass":"argmax"}`,
	} {
		p, h := dataPage("")
		p.Bring(TextSource(`{"version":1,` + rest + `}`))
		words := h.finish(p)
		if words != "" {
			t.Fatalf("%s: %s", rest, words)
		}
		p.showData()
		words = h.finish(p) + p.sheetView().String()
		for _, take := range takeaways() {
			p.pack(take)
			shown := h.finish(p)
			refused := take.name == "png" || take.name == "numpy" && p.Lab.Data.Len() == 0
			if words += shown; strings.Contains(shown, "Download") == refused {
				t.Errorf("%s as %s: %.200s", rest, take.name, shown)
			}
		}
		for _, name := range encodings {
			words += p.t("encoding." + name)
		}
		if at := max(strings.Index(words, "⟦"), strings.Index(words, "NaN")); at >= 0 {
			t.Errorf("%s: %.60s", rest, words[at:])
		}
	}
}

func TestRecoloured(t *testing.T) {
	for _, c := range []struct {
		label string
		to    int
		want  string
	}{{"a", -1, "b c"}, {"c", 0, "c b a"}, {"d", 3, "a b c d"}, {"d", 1, "a d c"}} {
		if got := recoloured([]string{"a", "b", "c"}, c.label, c.to); !slices.Equal(got, strings.Fields(c.want)) {
			t.Errorf("%s to %d: got %v, want %s", c.label, c.to, got, c.want)
		}
	}
}
