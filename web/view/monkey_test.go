package view_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"perceptronlab/assets"
	m "perceptronlab/markup"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
	"perceptronlab/web/view"
)

var monkeys = flag.Uint64("monkeys", 6, "how many seeds the monkey test tries")

// browser grants whatever a page asks, at once.
type browser struct{ view.Host }

func (browser) Focus(string)                                    {}
func (browser) FocusNow(string)                                 {}
func (browser) Reveal(string)                                   {}
func (browser) Save(string, string, []byte)                     {}
func (browser) Copy(_ string, done func(bool))                  { done(true) }
func (browser) ChooseFile()                                     {}
func (browser) Rasterise(_ string, _, _ int, done func([]byte)) { done(nil) }
func (browser) PageAddress() string                             { return "https://example.org/lab/" }

func (browser) Slowly(work func(job.Pace), then func()) {
	turns := 0
	work(func() bool { turns++; return turns < 200 })
	then()
}

// monkey fires the page's own handlers at random, with too little time between them for the work to finish.
type monkey struct {
	*view.Page
	random *rand.Rand
	turns  int
	// last describes the latest actions, for a failure.
	last []string
}

func newMonkey(seed uint64, params experiment.Params) (*monkey, error) {
	k := &monkey{Page: view.New(browser{}), random: rand.New(rand.NewPCG(seed, 0))}
	k.Plot.Width, k.Plot.Height = 400, 300
	k.Lab.More = func() bool { k.turns--; return k.turns > 0 }
	e, err := experiment.FromLink(params, assets.OpenPreset, job.Unpaced)
	if err == nil {
		err = k.Open(e, params)
	}
	return k, err
}

func pick[T any](k *monkey, choices ...T) T { return choices[k.random.IntN(len(choices))] }

func (k *monkey) frame(turns int) *m.Node {
	k.turns = turns
	k.Tick(0.3)
	k.Lab.Work()
	k.Scene(0.1)
	return k.Render()
}

func walk(n *m.Node, visit func(*m.Node)) {
	visit(n)
	for _, child := range n.Children {
		walk(child, visit)
	}
}

// target picks an element with a handler. One of a long list counts for less, and an open dialog hides the rest.
func (k *monkey) target(tree *m.Node) *m.Node {
	groups, names := map[string][]*m.Node{}, []string{}
	walk(tree, func(n *m.Node) {
		if n.Tag == "dialog" {
			groups, names = map[string][]*m.Node{}, nil
		}
		id, _ := n.Attr("id")
		if name := n.Tag + strings.TrimRight(id, "0123456789-"); len(n.Handlers) > 0 {
			if groups[name] = append(groups[name], n); len(groups[name]) == 1 || id == "plot" {
				names = append(names, name)
			}
			if id == "plot" {
				names = append(names, slices.Repeat([]string{name}, 12)...)
			}
		}
	})
	return pick(k, groups[pick(k, names...)]...)
}

func (k *monkey) event(n *m.Node) *m.Event {
	id, _ := n.Attr("id")
	e := &m.Event{
		Target: id, Checked: pick(k, true, false), Shift: k.random.IntN(5) == 0, Command: k.random.IntN(8) == 0, Touch: k.random.IntN(4) == 0,
		Key: pick(k, "ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight", "Enter", "Delete", "Home", "End", "Escape", "n", "m", "c", "p", "y", "z", "k", ".", "+", "0"),
		X:   440*k.random.Float64() - 20, Y: 340*k.random.Float64() - 20, Width: 400, Height: 300, Pointer: pick(k, 1, 1, 1, 2), Buttons: 1,
		Wheel: pick(k, -150.0, 150), ScrollTop: pick(k, 0.0, 500, 1e6),
		Value: pick(k, "", "0", "1", "2", "3", "0.5", "-1", "1.9", "1,2", "1e-9", "1e12", "abc", "<b>", "1,1,1\n2,3,-1", "x;y;z;c\n1;2;3;a\n2;2;1;b\n0;5;1;c"),
	}
	if kind, _ := n.Attr("type"); kind == "range" {
		e.Value = pick(k, "0", "1")
	}
	var options []string
	walk(n, func(child *m.Node) {
		// The largest data sets would only make the test slow.
		if value, _ := child.Attr("value"); n.Tag == "select" && child.Tag == "option" && !strings.HasSuffix(value, "000") {
			options = append(options, value)
		}
	})
	if options != nil {
		e.Value = pick(k, options...)
	}
	return e
}

func (k *monkey) act(tree *m.Node) {
	if k.random.IntN(100) == 0 {
		k.Plot.Width, k.Plot.Height, k.Dark = pick(k, 1.0, 400, 900), pick(k, 1.0, 300), !k.Dark
	}
	n := k.target(tree)
	if k.random.IntN(20) == 0 {
		k.Shortcut(k.event(n))
	}
	handler, e := pick(k, n.Handlers...), k.event(n)
	events := []string{handler.Event}
	if handler.Event == "pointerdown" {
		events = pick(k, events, []string{"pointerdown", "pointerup"}, []string{"pointerdown", "pointermove", "pointermove", "pointerup"})
	}
	k.last = append(k.last[max(len(k.last)-7, 0):], fmt.Sprintf("<%s#%s> %v %q %q", n.Tag, e.Target, events, e.Key, e.Value))
	for _, event := range events {
		for _, h := range n.Handlers {
			if h.Event == event {
				h.Do(new(*e))
			}
		}
		e.X, e.Y = e.X+20, e.Y-10
	}
}

// flaw returns what is wrong with a page, or "".
func flaw(tree *m.Node) (found string) {
	ids := map[string]bool{}
	walk(tree, func(n *m.Node) {
		texts := []string{n.Text}
		for _, a := range n.Attrs {
			if a.Name == "id" && ids[a.Value] || a.Name == "style" {
				found = "the attribute " + a.Name + "=" + a.Value
			} else if a.Name == "id" {
				ids[a.Value] = true
			}
			if a.Name != "value" && a.Name != "src" && a.Name != "href" {
				texts = append(texts, a.Value)
			}
		}
		// A link, or an export with its many lines, may hold anything.
		for _, text := range texts {
			for _, sign := range []string{"⟦", "NaN", "+Inf", "-Inf", "−Inf", "{1", "{2", "{3", "**"} {
				if strings.Contains(text, sign) && strings.Count(text, "\n") < 4 {
					found = text[:min(len(text), 200)]
				}
			}
		}
	})
	return found
}

// settle stops a run that is long, and waits for the link.
func (k *monkey) settle() (fragment string) {
	for _, h := range byID(k.frame(0), "plot").Handlers {
		if h.Event == "pointercancel" {
			h.Do(&m.Event{Pointer: 1})
			h.Do(&m.Event{Pointer: 2})
		}
	}
	k.Lab.EndGesture()
	for frames := 0; ; frames++ {
		k.Lab.Playing = false
		if k.frame(20); frames > 40 {
			k.Lab.Pause()
		}
		if fragment, ready, _ := k.Fragment(k.Options); ready && k.Lab.Settled() {
			return fragment
		}
	}
}

func TestAMonkeyBreaksNothing(t *testing.T) {
	for seed := range *monkeys {
		presets := assets.Presets()
		k, err := newMonkey(seed, experiment.Params{{"preset", presets[int(seed*5+2)%len(presets)].Name}})
		if err != nil {
			t.Fatal(err)
		}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			defer func() {
				if k.last != nil {
					t.Logf("%d × %d, %+v, after\n%s", k.Lab.Data.Len(), k.Lab.Data.Dim, k.Lab.Settings, strings.Join(k.last, "\n"))
				}
			}()
			for action := range 1000 {
				tree := k.frame(pick(k, 0, 2, 20))
				if found := flaw(tree); found != "" {
					t.Fatalf("action %d shows %s", action, found)
				}
				if k.act(tree); action%250 == 249 {
					k.mustEqualItsLink(t)
				}
			}
			k.last = nil
		})
		k.Lab.Close()
	}
}

func (k *monkey) mustEqualItsLink(t *testing.T) {
	fragment := k.settle()
	fresh, err := newMonkey(0, experiment.ParseParams(fragment))
	if err != nil {
		t.Fatalf("%s: %v", fragment, err)
	}
	defer fresh.Lab.Close()
	for fresh.Lab.Playing = false; !fresh.Lab.Settled(); {
		fresh.frame(100)
	}
	if again := fresh.settle(); again != fragment || !reflect.DeepEqual(fresh.Lab.Frame.Result(), k.Lab.Frame.Result()) {
		t.Fatalf("the link\n%.400s\nwith %.300v reopens as\n%.400s\nwith %.300v", fragment, fmt.Sprint(k.Lab.Frame.Result()), again, fmt.Sprint(fresh.Lab.Frame.Result()))
	}
}
