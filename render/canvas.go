// Package render paints scenes on the page's canvas with Ebitengine. It takes
// no input and keeps no time: the page tells it when there is something new.
package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"perceptronlab/render/scene"
)

// Canvas is the ebiten.Game that paints the latest scene.
type Canvas struct {
	// Painted, if set, is called after each frame.
	Painted func()

	scene *scene.Scene
	// ratio is the number of the canvas's pixels in a CSS pixel.
	ratio   float64
	screen  *ebiten.Image
	mesh    mesh
	sprites sprites
	layers  layers
	text    typesetter
}

// Run starts the engine. It returns only if that fails, as it does without WebGL 2.
func (c *Canvas) Run() error {
	// Only this mode lets a paused page rest: the engine then draws when asked to.
	ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum) //nolint:staticcheck // Its replacement costs twice as much when idle.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	// The engine would cache the device pixel ratio for good, so the page sizes the canvas.
	return ebiten.RunGameWithOptions(c, &ebiten.RunGameOptions{DisableHiDPI: true, InitUnfocused: true})
}

// Show asks for a scene to be painted in the next frame.
func (c *Canvas) Show(s *scene.Scene) {
	c.scene = s
	ebiten.ScheduleFrame() //nolint:staticcheck // It goes with the mode that Run sets.
}

// Update does nothing: the lab keeps its own time.
func (c *Canvas) Update() error { return nil }

// Layout uses every pixel of the canvas.
func (c *Canvas) Layout(width, height int) (int, int) { return max(width, 1), max(height, 1) }

// Draw paints the scene.
func (c *Canvas) Draw(screen *ebiten.Image) {
	if c.scene == nil {
		return
	}
	c.screen, c.ratio = screen, float64(screen.Bounds().Dx())/max(c.scene.Width, 1)
	screen.Fill(c.scene.Background)
	for _, shape := range c.scene.Shapes {
		switch s := shape.(type) {
		case scene.Fill:
			c.fill(s)
		case scene.Stroke:
			c.stroke(s)
		case scene.Mark:
			c.mark(s)
		case *scene.Cloud:
			c.cloud(s)
		case scene.Label:
			c.label(s)
		}
	}
	c.layers.sweep()
	if c.Painted != nil {
		c.Painted()
	}
}
