// Package markup builds HTML and SVG as trees. The page patches the DOM from
// them, and exports write them out. Text only ever enters as a text node or an
// attribute value, so a user's words cannot become markup.
package markup

import (
	"math"
	"slices"
	"strconv"
)

// Node is an element, or a run of text if Tag is empty.
type Node struct {
	Tag      string
	Text     string
	Attrs    []Attr
	Handlers []Handler
	Children []*Node
}

// Attr is an attribute. The zero Attr adds nothing.
type Attr struct{ Name, Value string }

// Handler is what an element does on a DOM event.
type Handler struct {
	Event string
	Do    func(*Event)
}

// Event is what a handler may know of a DOM event.
type Event struct {
	// Value and Checked are those of the form control that the event came from.
	Value   string
	Checked bool
	Key     string
	// Target is the id of the element that the event came from.
	Target string
	// Typing says that the event came from a text box.
	Typing bool
	// Command is the Ctrl key, or ⌘.
	Shift, Command, Alt bool

	// X and Y place the pointer in the handler's element, whose size is Width
	// by Height. All are in CSS pixels.
	X, Y, Width, Height float64
	// Pointer tells fingers apart.
	Pointer int
	Touch   bool
	// Buttons has a bit for each button held: 1 main, 2 secondary, 4 middle.
	Buttons int
	// Wheel is the distance that a wheel event scrolls down, in pixels.
	Wheel float64
	// ScrollTop is that of the handler's element.
	ScrollTop float64

	// A handler sets Consume to stop the browser's own response, and Capture to
	// keep hearing a pointer that leaves the element.
	Consume, Capture bool
	// A handler of a frequent event sets Unchanged to spare the page a redraw.
	Unchanged bool
}

// El returns an element. Each part is an Attr, a Handler, a child (*Node or
// string), or a slice of parts ([]*Node or []any). A nil part adds nothing.
func El(tag string, parts ...any) *Node {
	return (&Node{Tag: tag}).Add(parts...)
}

// Add adds parts to n, as El does, and returns n.
func (n *Node) Add(parts ...any) *Node {
	for _, part := range parts {
		switch p := part.(type) {
		case nil:
		case Attr:
			n.setAttr(p)
		case Handler:
			n.Handlers = append(n.Handlers, p)
		case string:
			n.Children = append(n.Children, &Node{Text: p})
		case *Node:
			if p != nil {
				n.Children = append(n.Children, p)
			}
		case []*Node:
			for _, child := range p {
				n.Add(child)
			}
		case []any:
			n.Add(p...)
		default:
			panic("markup: unknown kind of part in <" + n.Tag + ">")
		}
	}
	return n
}

// setAttr replaces an attribute of the same name, except that classes add up.
func (n *Node) setAttr(a Attr) {
	switch at := slices.IndexFunc(n.Attrs, func(old Attr) bool { return old.Name == a.Name }); {
	case a.Name == "":
	case at < 0:
		n.Attrs = append(n.Attrs, a)
	case a.Name == "class":
		n.Attrs[at].Value += " " + a.Value
	default:
		n.Attrs[at] = a
	}
}

// Attr returns the value of an attribute, and whether n has it.
func (n *Node) Attr(name string) (string, bool) {
	for _, a := range n.Attrs {
		if a.Name == name {
			return a.Value, true
		}
	}
	return "", false
}

// A returns an attribute.
func A(name, value string) Attr { return Attr{name, value} }

// Class returns a class attribute.
func Class(names string) Attr { return Attr{"class", names} }

// ID returns an id attribute.
func ID(id string) Attr { return Attr{"id", id} }

// Num returns an attribute that holds a length, to a hundredth of a pixel.
func Num(name string, v float64) Attr { return Attr{name, Length(v)} }

// Length writes a length to a hundredth of a pixel. One far beyond any screen
// is cut short, since browsers refuse what does not fit a float32.
func Length(v float64) string {
	v = min(max(v, -1e9), 1e9)
	return strconv.FormatFloat(math.Round(v*100)/100+0, 'f', -1, 64)
}

// Flag returns an attribute such as disabled, which is there or is not.
func Flag(name string, on bool) Attr {
	if !on {
		return Attr{}
	}
	return Attr{Name: name}
}

// Bool returns an attribute such as aria-pressed, which is "true" or "false".
func Bool(name string, on bool) Attr { return Attr{name, strconv.FormatBool(on)} }

// If returns the parts if the condition holds, and otherwise nothing.
func If(condition bool, parts ...any) []any {
	if !condition {
		return nil
	}
	return parts
}

// On returns a handler for the named DOM event.
func On(event string, do func(*Event)) Handler { return Handler{event, do} }

// Click returns a handler for a click, a tap or the key that stands for one.
func Click(do func()) Handler { return Handler{"click", func(*Event) { do() }} }
