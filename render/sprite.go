package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"perceptronlab/render/scene"
)

// sprite is a mark's pixels. Its centre is the middle of the picture, moved by
// its phase.
type sprite struct {
	pixels *image.RGBA
	// inked lists the pixels that are not clear, for stamping.
	inked []ink
	image *ebiten.Image
}

// ink is one premultiplied pixel, with red in the low byte.
type ink struct {
	x, y  int32
	color uint32
}

type spriteKey struct {
	style scene.Style
	ratio float64
	// phase moves the centre by half a pixel across (1) or down (2).
	phase int
}

type sprites map[spriteKey]*sprite

// mostSprites bounds the cache, which zooming fills with sizes never seen again.
const mostSprites = 1000

func (c *Canvas) sprite(style scene.Style, phase int) *sprite {
	key := spriteKey{style, c.ratio, phase}
	if c.sprites[key] == nil {
		if c.sprites == nil || len(c.sprites) > mostSprites {
			c.sprites = sprites{}
		}
		c.sprites[key] = rasterise(key)
	}
	return c.sprites[key]
}

func rasterise(key spriteKey) *sprite {
	style, ratio := key.style, key.ratio
	half := int((1.5*style.Radius+style.EdgeWidth/2)*ratio) + 2
	s := &sprite{pixels: image.NewRGBA(image.Rect(0, 0, 2*half, 2*half))}
	cover := func(distance float64) float64 { return min(max(0.5-distance, 0), 1) }
	for y := range 2 * half {
		for x := range 2 * half {
			p := scene.Point{X: float64(x-half) + 0.5 - float64(key.phase&1)/2, Y: float64(y-half) + 0.5 - float64(key.phase>>1)/2}
			distance, edgeHalf := distanceOutside(style.Symbol, style.Radius*ratio, p), style.EdgeWidth*ratio/2
			edge := (cover(distance-edgeHalf) - cover(distance+edgeHalf)) * float64(style.Edge.A) / 255
			if style.Dashed && edge > 0 {
				_, turn := math.Modf((math.Atan2(p.Y, p.X)/(2*math.Pi) + 1) * style.Dashes())
				edge *= cover((math.Abs(turn-0.5) - 0.5/(1+scene.DashGap)) * 2 * math.Pi * p.Length() / style.Dashes())
			}
			fill := cover(distance) * float64(style.Fill.A) / 255 * (1 - edge)
			packed := uint32(0)
			for channel, pair := range [4][2]uint8{{style.Fill.R, style.Edge.R}, {style.Fill.G, style.Edge.G}, {style.Fill.B, style.Edge.B}, {255, 255}} {
				value := uint8(fill*float64(pair[0]) + edge*float64(pair[1]) + 0.5)
				s.pixels.Pix[s.pixels.PixOffset(x, y)+channel] = value
				packed |= uint32(value) << (8 * channel)
			}
			if packed>>24 > 0 {
				s.inked = append(s.inked, ink{int32(x - half), int32(y - half), packed})
			}
		}
	}
	return s
}

// distanceOutside returns the distance from p to a symbol's outline, negative inside.
func distanceOutside(symbol scene.Symbol, radius float64, p scene.Point) float64 {
	corners := symbol.Outline()
	if corners == nil {
		return p.Length() - radius
	}
	p = scene.Point{}.Plus(1/radius, p)
	nearest, sign := math.Inf(1), 1.0
	for at, a := range corners {
		b := corners[(at+1)%len(corners)]
		side, off := a.To(b), a.To(p)
		along := min(max((off.X*side.X+off.Y*side.Y)/(side.X*side.X+side.Y*side.Y), 0), 1)
		nearest = min(nearest, off.Plus(-along, side).Length())
		if (a.Y > p.Y) != (b.Y > p.Y) && off.X < off.Y*side.X/side.Y {
			sign = -sign
		}
	}
	return sign * nearest * radius
}

// snap returns the pixel and the phase nearest to a place in the canvas's pixels.
func snap(x, y float64) (column, row, phase int) {
	// The offset keeps the conversion rounding down for marks just outside the canvas.
	const offset = 1 << 12
	halvesX, halvesY := int(2*x+0.5+2*offset), int(2*y+0.5+2*offset)
	return halvesX>>1 - offset, halvesY>>1 - offset, halvesX&1 | halvesY&1<<1
}

func (c *Canvas) mark(m scene.Mark) {
	if size := c.screen.Bounds().Size(); math.Abs(m.At.X) > float64(size.X)+200 || math.Abs(m.At.Y) > float64(size.Y)+200 {
		return
	}
	x, y, phase := snap(m.At.X*c.ratio, m.At.Y*c.ratio)
	s := c.sprite(m.Style, phase)
	if s.image == nil {
		s.image = ebiten.NewImageFromImage(s.pixels)
	}
	var options ebiten.DrawImageOptions
	half := s.pixels.Rect.Dx() / 2
	options.GeoM.Translate(float64(x-half), float64(y-half))
	c.screen.DrawImage(s.image, &options)
}
