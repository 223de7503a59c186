package view

import (
	"strings"
	"testing"

	"perceptronlab/assets"
	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
	"perceptronlab/sim/lab"
)

type focusless struct{ Host }

func (focusless) Focus(string)  {}
func (focusless) Reveal(string) {}

var explainingViews = []string{"why", "progress", "compare", "test", "repeat", "weights", "neuron"}

// explaining opens a link, or an experiment as JSON, on a page that gets the least time possible in each turn.
func explaining(t *testing.T, source string) *Page {
	t.Helper()
	p, params := New(focusless{}), experiment.ParseParams(source)
	p.Plot.Width, p.Plot.Height, p.ReducedMotion, p.Lab.More = 400, 300, true, func() bool { return false }
	e, err := experiment.FromLink(params, assets.OpenPreset, job.Unpaced)
	if source[0] == '{' {
		e, err = experiment.Read(source, job.Unpaced)
	}
	if err == nil {
		err = p.Lab.Open(e, params)
	}
	if err != nil {
		t.Fatal(source, err)
	}
	t.Cleanup(p.Lab.Close)
	return p
}

// explanation draws the panel and the plot until no work is left, and checks each drawing on the way.
func explanation(t *testing.T, p *Page, view string) string {
	t.Helper()
	p.showTab(view)
	for {
		tree := m.El("div", p.Scene(0).SVG(), p.evidenceNote(), p.panel())
		for text, flaws := tree.String(), []string{"⟦", "NaN", "Inf", "{"}; len(flaws) > 0; flaws = flaws[1:] {
			if at := strings.Index(text, flaws[0]); at >= 0 {
				t.Fatalf("%s has …%s…", view, text[max(at-80, 0):min(at+40, len(text))])
			}
		}
		if !p.Lab.Busy() {
			return strings.ReplaceAll(tree.PlainText(), noBreak, " ")
		}
		for changed := false; !changed && p.Lab.Busy(); {
			changed = p.Lab.Work()
		}
	}
}

func TestExplanations(t *testing.T) {
	for _, c := range []struct{ source, view, want string }{
		{"preset=li-hang", "why", "k ≤ (R² + 1)/γ̂² = (25 + 1)/0.471405² = 117"},
		{"preset=li-hang", "why", "0.5x₁ + 0.5x₂ − 2 = 0"},
		{"preset=li-hang&bias=r2", "why", "(2·5/1.41421)² = 50"},
		{"preset=li-hang&bias=none", "why", "only boundaries through the origin"},
		{"preset=li-hang&order=batch", "why", "this run corrects a batch"},
		{"preset=xor", "why", "0.5x₁ + 0.5x₄ = 0.5x₂ + 0.5x₃ = (0.5, 0.5)"},
		{"preset=xor&degree=2", "step", "Separable with these features"},
		{"preset=three-classes", "why", "It is about two classes"},
		{`{"version":1,"points":[[1,2],[1,2]],"labels":[1,-1]}`, "why", "in the same place"},
		{"preset=li-hang&at=1", "progress", "After update 1: Jp = 7"},
		{"preset=li-hang", "progress", "must end by update 117"},
		{"preset=and&rate=0.1", "compare", "part at update 9"},
		{"preset=li-hang", "repeat", "Nothing here is left to chance"},
		{"preset=li-hang", "weights", "A slice at the present b = −3"},
		{"preset=one-dimension", "weights", "The whole space"},
		{"preset=moons", "weights", "there is no w to draw"},
		{"preset=xor&form=dual&kernel=rbf:1&probe=1,0", "neuron", "f = 1·1 −"},
		{"preset=li-hang&probe=0.1,0.2", "neuron", "f = 1·0.1 + 1·0.2 − 3 = −2.7"},
	} {
		if got := explanation(t, explaining(t, c.source), c.view); !strings.Contains(got, c.want) {
			t.Errorf("%s, %s: no %q in %s", c.source, c.view, c.want, got)
		}
	}
}

func TestExplainingViewsSurviveEdits(t *testing.T) {
	for _, source := range []string{
		"preset=blank", "preset=li-hang&form=dual&pin=order:batch", "preset=li-hang&bias=none&b0=1&keep=average", "preset=xor&bias=none",
		"preset=cube&margin=1", "preset=one-dimension&pin=degree:2", "preset=three-classes&pin=form:dual", "preset=dhs&maxPasses=5",
		"preset=xor&form=dual&kernel=rbf:1", "preset=li-hang&rule=relaxation&margin=1&rate=1000", "preset=and&degree=4&rate=1e-200",
		`{"version":1,"points":[[0,0],[0,0]],"labels":[1,1],"settings":{"bias":"r2"}}`,
		`{"version":1,"points":[[1e15,1],[-1e15,3],[5,1e-9]],"labels":[1,-1,1],"settings":{"degree":8,"maxPasses":20}}`,
		`{"version":1,"points":[[1e-200,0],[0,1e-200]],"labels":[1,-1],"settings":{"maxPasses":20},"test":{"share":0.1}}`,
	} {
		t.Run(source, func(t *testing.T) {
			for _, view := range explainingViews {
				p := explaining(t, source)
				l := p.Lab
				for _, edit := range []func(){
					func() {},
					func() { l.Seek(lab.ByUpdate, 1) },
					func() { p.Report(l.AddPoints("spray", 1, make([]float64, l.Data.Dim))) },
					func() { p.Report(l.RemovePoints("erase", l.Data.Len()-1, 0)) },
					func() { p.set("degree", "2") },
					func() { p.Report(l.Clear()) },
					l.Undo,
					func() { p.Report(l.LoadPreset("cube")) },
					l.Undo,
				} {
					edit()
					explanation(t, p, view)
				}
			}
		})
	}
}

func TestLongBoundsAreNeverRoundedDown(t *testing.T) {
	for bound, want := range map[float64]any{116.9: 116, 12_340_001: "1.24×10⁷", 9.999e20: "1×10²¹", 5e100: "5×10¹⁰⁰"} {
		if got := mostUpdates(bound); got != want {
			t.Errorf("%v: got %v, want %v", bound, got, want)
		}
	}
}

func TestOverlayGoesWithItsView(t *testing.T) {
	p := explaining(t, "preset=li-hang")
	if got := explanation(t, p, "why"); !strings.Contains(got, "widest margin") || p.Lab.Overlay != lab.VerdictOverlay {
		t.Error("the evidence is not on the plot")
	}
	if explanation(t, p, "step"); p.Lab.Overlay != lab.NoOverlay || p.Lab.Frame.Status != sim.Converged {
		t.Error("the evidence stayed on the plot")
	}
	p.Options.Hide = []string{"verdict", "repeat"}
	if got := explanation(t, p, "repeat"); strings.Contains(got, "Separable") || strings.Contains(got, "Repeat") {
		t.Errorf("hidden parts show in %s", got)
	}
}
