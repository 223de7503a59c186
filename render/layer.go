package render

import (
	"encoding/binary"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"perceptronlab/render/scene"
)

// A large cloud is stamped into a picture of its own, once, so that a frame
// with 100,000 points costs what a frame with three does.

// mostLooseMarks is the size of cloud that is quicker to draw mark by mark.
const mostLooseMarks = 150

type layer struct {
	cloud *scene.Cloud
	image *ebiten.Image
	// inked is the part of the image that the cloud covers.
	inked image.Rectangle
	// idle counts the frames since it was last drawn.
	idle int
}

type layers struct {
	all    []*layer
	pixels []byte
}

func (c *Canvas) cloud(cloud *scene.Cloud) {
	if len(cloud.Dots) <= mostLooseMarks {
		for _, dot := range cloud.Dots {
			c.mark(scene.Mark{At: scene.Point{X: float64(dot.X), Y: float64(dot.Y)}, Style: cloud.Styles[dot.Style]})
		}
		return
	}
	l := c.layerFor(cloud)
	if l.idle = 0; l.cloud != cloud {
		l.cloud = cloud
		c.stamp(l)
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(l.inked.Min.X), float64(l.inked.Min.Y))
	c.screen.DrawImage(l.image.SubImage(l.inked).(*ebiten.Image), &options)
}

// layerFor returns the cloud's layer, or one that no cloud of this scene needs.
func (c *Canvas) layerFor(cloud *scene.Cloud) *layer {
	var spare *layer
	for _, l := range c.layers.all {
		if l.image.Bounds() != c.screen.Bounds() {
			continue
		}
		if l.cloud == cloud {
			return l
		}
		if !c.inScene(l.cloud) {
			spare = l
		}
	}
	if spare == nil {
		spare = &layer{image: ebiten.NewImageWithOptions(c.screen.Bounds(), &ebiten.NewImageOptions{Unmanaged: true})}
		c.layers.all = append(c.layers.all, spare)
	}
	return spare
}

func (c *Canvas) inScene(cloud *scene.Cloud) bool {
	for _, shape := range c.scene.Shapes {
		if other, ok := shape.(*scene.Cloud); ok && other == cloud {
			return true
		}
	}
	return false
}

// sweep frees the layers that have gone unused for a few frames.
func (ls *layers) sweep() {
	kept := ls.all[:0]
	for _, l := range ls.all {
		if l.idle++; l.idle > 8 {
			l.image.Deallocate()
		} else {
			kept = append(kept, l)
		}
	}
	ls.all = kept
}

func (c *Canvas) stamp(l *layer) {
	cloud, reach := l.cloud, 0
	stamps := make([]*sprite, 4*len(cloud.Styles))
	low, high := image.Pt(1<<30, 1<<30), image.Pt(-1<<30, -1<<30)
	for _, dot := range cloud.Dots {
		x, y, phase := snap(float64(dot.X)*c.ratio, float64(dot.Y)*c.ratio)
		if at := 4*int(dot.Style) + phase; stamps[at] == nil {
			stamps[at] = c.sprite(cloud.Styles[dot.Style], phase)
			reach = max(reach, stamps[at].pixels.Rect.Dx()/2)
		}
		low, high = image.Pt(min(low.X, x), min(low.Y, y)), image.Pt(max(high.X, x), max(high.Y, y))
	}
	// Stamping on a sheet with room for every mark saves clipping each one.
	sheet := image.Rectangle{low, high}.Inset(-reach)
	width := sheet.Dx()
	if size := 4 * width * sheet.Dy(); cap(c.layers.pixels) < size {
		c.layers.pixels = make([]byte, size)
	} else {
		c.layers.pixels = c.layers.pixels[:size]
		clear(c.layers.pixels)
	}
	pixels := c.layers.pixels
	for _, dot := range cloud.Dots {
		x, y, phase := snap(float64(dot.X)*c.ratio, float64(dot.Y)*c.ratio)
		centre := (y-sheet.Min.Y)*width + x - sheet.Min.X
		for _, ink := range stamps[4*int(dot.Style)+phase].inked {
			pixel := pixels[4*(centre+int(ink.y)*width+int(ink.x)):]
			binary.LittleEndian.PutUint32(pixel, over(ink.color, binary.LittleEndian.Uint32(pixel)))
		}
	}
	l.inked = sheet.Intersect(l.image.Bounds())
	if l.inked.Empty() {
		return
	}
	// Close the rows up in place, leaving out what lies beyond the canvas.
	row := 4 * l.inked.Dx()
	for y := range l.inked.Dy() {
		copy(pixels[y*row:][:row], pixels[4*((y+l.inked.Min.Y-sheet.Min.Y)*width+l.inked.Min.X-sheet.Min.X):])
	}
	l.image.SubImage(l.inked).(*ebiten.Image).WritePixels(pixels[:row*l.inked.Dy()])
}

// over puts one premultiplied pixel on another, two channels at a time.
func over(top, under uint32) uint32 {
	const even = 0x00ff00ff
	rest := 256 - top>>24
	return top + (under&even*rest>>8)&even + (under>>8&even*rest)&^even
}
