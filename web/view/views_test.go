package view_test

import (
	"strings"
	"testing"

	"perceptronlab/assets"
	m "perceptronlab/markup"
	"perceptronlab/sim/experiment"
)

// opened returns the page of a link, once it has come to rest.
func opened(t *testing.T, link string) (*monkey, *m.Node) {
	t.Helper()
	k, err := newMonkey(0, experiment.ParseParams(link))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(k.Lab.Close)
	k.settle()
	return k, k.frame(1000)
}

func byID(tree *m.Node, id string) (found *m.Node) {
	walk(tree, func(n *m.Node) {
		if value, _ := n.Attr("id"); value == id {
			found = n
		}
	})
	return found
}

func TestTheStepViewPlugsTheNumbersIn(t *testing.T) {
	for link, wants := range map[string][]string{
		"preset=li-hang&at=2": {
			"y(w·x + b) = −(3·1 + 3·1 + 1) = −7 ≤ 0", "w ← w + η y x = (3, 3) − 1·(1, 1) = (2, 2)", "b ← b + η y = 1 − 1 = 0", "x₂ = −x₁",
		},
		"preset=and&rate=0.1&at=4":                      {"(0.1, 0.1) − 0.1·(0, 1) = (0.1, 0)", "x₁ = 2"},
		"preset=li-hang&bias=r2&rate=0.5&at=1":          {"b ← b + η y R² = 0 + 0.5·25 = 12.5"},
		"preset=li-hang&notation=augmented&at=2":        {"a·y = 1·(−1) + 3·(−1) + 3·(−1) = −7", "a ← a + η y = (1, 3, 3) + 1·(−1, −1, −1) = (0, 2, 2)"},
		"preset=li-hang&order=batch&rate=0.1&at=1":      {"3 are mistakes", "Σ y x = (3, 3) + (4, 3) − (1, 1) = (6, 5)", "(0, 0) + 0.1·(6, 5) = (0.6, 0.5)", "= 0 + 0.1 = 0.1"},
		"preset=li-hang&schedule=inverse&at=2":          {"η/k = 1/2 = 0.5", "(3, 3) − 0.5·(1, 1) = (2.5, 2.5)"},
		"preset=li-hang&rule=relaxation&margin=19&at=1": {"= 1·(19 + 0) / (18 + 1) = 1"},
		"preset=xor&degree=2&at=4":                      {"x = (1, 1, 1, 1, 1)", "−x₁x₂ = 0"},
		"preset=xor&form=dual&kernel=polynomial&at=4":   {"= −(−1·1 + 1·4 + 1·4 + 1) = −8", "K(u, v) = (u·v + 1)²"},
		"preset=three-classes&at=2":                     {"f₁ = −1·0 − 1·0 + 1 = 1", "(w₂, b₂) ← (1, 1, −1) + 1·(0, 0, 1) = (1, 1, 0)"},
		"preset=li-hang&keep=pocket&at=4":               {"In the pocket: update 1, with 1 error", "3x₁ + 3x₂ + 1 = 0"},
	} {
		_, tree := opened(t, link)
		got := strings.ReplaceAll(byID(tree, "view-step").PlainText(), "\u00a0", " ")
		for _, want := range wants {
			if !strings.Contains(got, want) {
				t.Errorf("%s: want %q in\n%.500s", link, want, got)
			}
		}
	}
}

func TestEverySettingHasAControl(t *testing.T) {
	offered := map[string]bool{}
	for _, link := range []string{"preset=li-hang", "preset=li-hang&form=dual", "preset=three-classes"} {
		k, tree := opened(t, link)
		byID(tree, "more").Handlers[0].Do(&m.Event{})
		tree = k.frame(1000)
		for _, f := range experiment.Fields {
			control := byID(tree, "setting-"+f.Name) != nil || f.Name == "form" && byID(tree, "forms") != nil
			if offered[f.Name] = offered[f.Name] || control; control && !f.Applies(&k.Lab.Settings) {
				t.Errorf("%s offers %s, which has no meaning there", link, f.Name)
			}
		}
	}
	for name, found := range offered {
		if !found {
			t.Errorf("no control sets %s", name)
		}
	}
}

func TestEveryViewOfEveryPresetIsWhole(t *testing.T) {
	for _, preset := range assets.Presets() {
		for _, tab := range strings.Fields("step table progress compare test repeat weights neuron why") {
			for _, at := range []string{"0", "2", "end"} {
				if _, tree := opened(t, "preset="+preset.Name+"&tab="+tab+"&at="+at); flaw(tree) != "" {
					t.Errorf("%s, %s at %s shows %s", preset.Name, tab, at, flaw(tree))
				}
			}
		}
	}
}
