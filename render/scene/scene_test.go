package scene

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"perceptronlab/assets"
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
	"perceptronlab/sim/lab"
)

func plotOf(t testing.TB, link string, width, height float64) Plotter {
	l, params := lab.New(assets.OpenPreset), experiment.ParseParams(link)
	e, err := experiment.FromLink(params, assets.OpenPreset, job.Unpaced)
	if err == nil {
		err = l.Open(e, params)
	}
	if err != nil {
		t.Fatal(err)
	}
	for l.Busy() {
		l.Work()
	}
	return Plotter{Lab: l, Width: width, Height: height, Theme: Light}
}

func inside(polygon []Point, p Point) bool {
	left, right := false, false
	for at, a := range polygon {
		side, off := a.To(polygon[(at+1)%len(polygon)]).Turned(), a.To(p)
		turn := side.X*off.X + side.Y*off.Y
		left, right = left || turn > 0, right || turn < 0
	}
	return left != right
}

// The shading at a pixel is the class that the model predicts there, unless the boundary passes within a pixel or so.
func TestRegionsAgreeWithTheModel(t *testing.T) {
	for _, link := range []string{
		"preset=li-hang", "preset=dhs", "preset=dhs&degree=3&maxPasses=20", "preset=three-classes&at=1", "preset=rings", "preset=moons", "preset=spirals",
		"preset=spirals&view=1,1,1.5,1.5", "preset=one-dimension&degree=2", "preset=one-dimension&form=dual&kernel=rbf", "preset=rings&degree=8&maxPasses=5",
	} {
		p := plotOf(t, link, 400, 300)
		tr, model, random := p.Transform(), p.Lab.Frame.Model, rand.New(rand.NewPCG(1, 1))
		key := sampling{model, tr, p.Lab.Axes, p.Lab.Summary}
		areas, compared := key.sample(job.Unpaced).Sides(&tr).Areas, 0
		predicted := func(at Point) int {
			place := tr.Place(at)
			_, label := model.Probe(key.at(place[0], place[1]))
			return label
		}
		for range 300 {
			at := Point{400 * random.Float64(), 300 * random.Float64()}
			label := predicted(at)
			if label == 0 || slices.ContainsFunc([]Point{{2, 2}, {-2, 2}, {2, -2}, {-2, -2}}, func(off Point) bool { return predicted(at.Plus(1, off)) != label }) {
				continue
			}
			if compared++; !slices.ContainsFunc(areas[sim.ClassOf(label)], func(polygon []Point) bool { return inside(polygon, at) }) {
				t.Fatalf("%s: pixel %v is not shaded as label %d", link, at, label)
			}
		}
		if compared < 100 {
			t.Errorf("%s: only %d pixels were compared", link, compared)
		}
	}
}

func TestLabelsNeverClipOrCollide(t *testing.T) {
	for _, preset := range assets.Presets() {
		for _, size := range []Point{{812, 482}, {372, 390}, {200, 150}} {
			form := "&form=dual"
			if preset.Experiment().Settings.Multiclass != "" {
				form = ""
			}
			p := plotOf(t, "at=3&preset="+preset.Name+form, size.X, size.Y)
			var boxes []box
			for _, shape := range Still(p).Shapes {
				if label, ok := shape.(Label); ok {
					b := label.box()
					if b.low.X < 0 || b.low.Y < 0 || b.high.X > size.X || b.high.Y > size.Y || slices.ContainsFunc(boxes, b.overlaps) {
						t.Errorf("%s at %v: %q clips or collides", preset.Name, size, label.Text)
					}
					boxes = append(boxes, b)
				}
			}
			if len(boxes) < 2 {
				t.Errorf("%s at %v has only %d labels", preset.Name, size, len(boxes))
			}
		}
	}
}

func TestAPointsLabelIsNearestToIt(t *testing.T) {
	for _, size := range []Point{{812, 482}, {372, 390}, {372, 250}} {
		p := plotOf(t, "preset=li-hang&form=dual&at=5", size.X, size.Y)
		for _, shape := range Still(p).Shapes {
			label, _ := shape.(Label)
			b := label.box()
			distance := func(i int) float64 { return b.low.Plus(0.5, b.low.To(b.high)).To(p.PixelOf(i)).Length() }
			for i, name := range []string{"x₁", "x₂", "x₃"} {
				if strings.HasPrefix(label.Text, name) && distance(i) > min(distance(0), distance(1), distance(2))+1 {
					t.Errorf("at %v, %q is nearer another point", size, label.Text)
				}
			}
		}
	}
}

func TestZoomKeepsThePlaceUnderThePointer(t *testing.T) {
	before, at := NewTransform(lab.Window{Low: [2]float64{-5, -5}, High: [2]float64{5, 5}}, 800, 500, false), Point{130, 410}
	after := NewTransform(before.Moved(at, at, 3), 800, 500, false)
	if place := before.Place(at); after.Pixel(place[0], place[1]).To(at).Length() > 0.05 || math.Abs(after.Scale[0]-150) > 0.01 {
		t.Errorf("zoomed to %+v", after)
	}
	if got := before.Snapped(Point{416, 234}); got != [2]float64{0.3, 0.3} {
		t.Errorf("snapped to %v", got)
	}
}

func TestTheBoundaryGlidesBetweenUpdatesButJumpsAfterAnEdit(t *testing.T) {
	p := plotOf(t, "preset=li-hang&at=1", 400, 300)
	p.Glides = true
	redraw := func(seconds float64) bool {
		for p.Lab.Busy() {
			p.Lab.Work()
		}
		p.Draw(seconds)
		return p.Gliding()
	}
	redraw(0)
	if p.Lab.Step(lab.ByUpdate); !redraw(0.016) || redraw(1) {
		t.Error("an update should glide, and then rest")
	}
	p.Lab.Finish()
	if err := p.Lab.MovePoint("", 0, []float64{2, 4}); err != nil || redraw(0.016) {
		t.Errorf("an edit should jump (%v)", err)
	}
}
