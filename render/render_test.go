package render

import (
	"math"
	"testing"

	"github.com/golang/freetype/truetype"

	"perceptronlab/assets/font"
	"perceptronlab/render/scene"
)

// Freetype draws a missing glyph as a box without complaint.
func TestTheFontHasEverySymbolDrawn(t *testing.T) {
	parsed, err := truetype.Parse(font.Labels)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range "0123456789.,−e =wxαγ₀₁₂₃₄₅₆₇₈₉" {
		if parsed.Index(r) == 0 {
			t.Errorf("the font lacks %q", r)
		}
	}
}

func TestADiscHasItsArea(t *testing.T) {
	for phase := range 4 {
		area := 0.0
		for _, ink := range rasterise(spriteKey{scene.Style{Radius: 4, Fill: scene.RGB(0x15803d)}, 2, phase}).inked {
			area += float64(ink.color>>24) / 255
		}
		if math.Abs(area-64*math.Pi) > 1.5 {
			t.Errorf("phase %d covers %.1f pixels", phase, area)
		}
	}
}

func TestDashesRunOnRoundACorner(t *testing.T) {
	got := dashes([]scene.Point{{X: 0}, {X: 9}, {X: 9, Y: 9}}, 4)
	if len(got) != 3 || len(got[1]) != 3 || got[1][2] != (scene.Point{X: 9, Y: 2}) {
		t.Errorf("got %v", got)
	}
}

func TestOver(t *testing.T) {
	for _, c := range [][3]uint32{{0xff102030, 0xffffffff, 0xff102030}, {0x80008000, 0, 0x80008000}, {0x80008000, 0xffff0000, 0xff7f8000}} {
		if got := over(c[0], c[1]); got != c[2] {
			t.Errorf("%08x over %08x = %08x, want %08x", c[0], c[1], got, c[2])
		}
	}
}
