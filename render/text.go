package render

import (
	"image"
	"math"

	"github.com/golang/freetype/truetype"
	"github.com/hajimehoshi/ebiten/v2"
	xfont "golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"perceptronlab/assets/font"
	"perceptronlab/render/scene"
)

// typesetter draws labels with freetype, and keeps the pictures for reuse.
type typesetter struct {
	font   *truetype.Font
	faces  map[float64]xfont.Face
	labels map[labelKey]*ebiten.Image
}

type labelKey struct {
	text string
	size float64
}

// mostLabels bounds the cache, which panning fills with ticks never seen again.
const mostLabels = 400

// picture returns white text whose baseline is size pixels down and which starts one pixel in.
func (t *typesetter) picture(key labelKey) *ebiten.Image {
	if t.labels[key] != nil {
		return t.labels[key]
	}
	if t.font == nil {
		// A test parses the font.
		t.font, _ = truetype.Parse(font.Labels)
	}
	if t.labels == nil || len(t.labels) > mostLabels {
		for _, old := range t.labels {
			old.Deallocate()
		}
		t.labels, t.faces = map[labelKey]*ebiten.Image{}, map[float64]xfont.Face{}
	}
	if t.faces[key.size] == nil {
		t.faces[key.size] = truetype.NewFace(t.font, &truetype.Options{Size: key.size, GlyphCacheEntries: 64})
	}
	drawer := xfont.Drawer{Src: image.White, Face: t.faces[key.size], Dot: fixed.P(1, int(key.size))}
	pixels := image.NewRGBA(image.Rect(0, 0, drawer.MeasureString(key.text).Ceil()+2, int(1.4*key.size)+1))
	drawer.Dst = pixels
	drawer.DrawString(key.text)
	t.labels[key] = ebiten.NewImageFromImage(pixels)
	return t.labels[key]
}

func (c *Canvas) label(l scene.Label) {
	size := math.Round(l.Size * c.ratio)
	picture, at := c.text.picture(labelKey{l.Text, size}), c.device(l.At)
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(math.Round(at.X-l.Anchor*float64(picture.Bounds().Dx()-2))-1, math.Round(at.Y)-size)
	options.ColorScale.ScaleWithColor(l.Color)
	c.screen.DrawImage(picture, &options)
}
