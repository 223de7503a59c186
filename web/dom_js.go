package web

import (
	"slices"
	"strings"
	"syscall/js"

	m "perceptronlab/markup"
)

// dom keeps the document equal to the page's latest tree, touching only what
// differs, so that the focus, a selection or a drag outlives a redraw.
type dom struct {
	root js.Value
	top  *live
	// handle runs an event's handlers, which report whether they changed the page.
	handle func(func() bool)
	// catchUp patches the document if the page has changed since it was drawn.
	catchUp func()
	// typedIn is the control that last had an input event.
	typedIn *live
	// opening lists new dialogs, which can be shown only once they are in the document.
	opening []*live
}

// live is a node of the document, with the tree that it was last made equal to.
type live struct {
	*m.Node
	value    js.Value
	children []*live
	// listener serves all the events that the node has ever had a handler for.
	listener js.Func
	events   []string
	// touched says that the user has changed the control, so that it may differ from the tree.
	touched bool
	// gone says that the node has been removed.
	gone bool
	// opener had the focus before this dialog opened.
	opener js.Value
}

func (d *dom) mounted() bool { return d.top != nil }

func (d *dom) mount(tree *m.Node) {
	d.top = d.create(tree, "")
	d.root.Call("replaceChildren", d.top.value)
}

func (d *dom) patch(tree *m.Node) {
	d.update(d.top, tree, "")
	for _, dialog := range d.opening {
		dialog.opener = document.Get("activeElement")
		dialog.value.Call("showModal")
	}
	d.opening = nil
}

func namespaceOf(tag, inherited string) string {
	if tag == "svg" {
		return "http://www.w3.org/2000/svg"
	}
	return inherited
}

func (d *dom) create(n *m.Node, namespace string) *live {
	l := &live{Node: &m.Node{Tag: n.Tag, Text: n.Text}}
	switch namespace = namespaceOf(n.Tag, namespace); {
	case n.Tag == "":
		l.value = document.Call("createTextNode", n.Text)
	case namespace != "":
		l.value = document.Call("createElementNS", namespace, n.Tag)
	default:
		l.value = document.Call("createElement", n.Tag)
	}
	if n.Tag == "dialog" {
		d.opening = append(d.opening, l)
	}
	d.update(l, n, namespace)
	return l
}

func (d *dom) update(l *live, n *m.Node, namespace string) {
	old := l.Node
	if old == n {
		// A view that keeps a tree from frame to frame has not changed it.
		return
	}
	l.Node = n
	if n.Text != old.Text {
		l.value.Set("data", n.Text)
	}
	if !slices.Equal(n.Attrs, old.Attrs) {
		for _, a := range old.Attrs {
			if _, kept := n.Attr(a.Name); !kept {
				l.value.Call("removeAttribute", a.Name)
			}
		}
		for _, a := range n.Attrs {
			if was, had := old.Attr(a.Name); !had || was != a.Value {
				l.value.Call("setAttribute", a.Name, a.Value)
			}
		}
	}
	d.addListeners(l)
	d.updateChildren(l, namespaceOf(n.Tag, namespace))
	if n.Tag == "input" || n.Tag == "select" || n.Tag == "textarea" {
		l.updateControl(old)
	}
}

// updateControl sets the properties that stop following their attributes once a user touches a control.
func (l *live) updateControl(old *m.Node) {
	value, hasValue := l.Attr("value")
	was, _ := old.Attr("value")
	_, checked := l.Attr("checked")
	_, wasChecked := old.Attr("checked")
	if hasValue && (value != was || l.touched || l.Tag == "select") && l.value.Get("value").String() != value {
		l.value.Set("value", value)
	}
	// Choosing one radio button clears another behind the tree's back.
	if checked || wasChecked || l.touched {
		l.value.Set("checked", checked)
	}
	l.touched = false
}

// identity says which old child a new one may take the place of.
func identity(n *m.Node) (key string, unique bool) {
	if id, ok := n.Attr("id"); ok {
		return n.Tag + "#" + id, true
	}
	class, _ := n.Attr("class")
	class, _, _ = strings.Cut(class, " ")
	return class, false
}

// match pairs each new child with the index of an old one, or -1. Children with
// an id always find each other. The rest pair off in order, but never across
// one with an id, which would then have to move and so lose the focus.
func match(old []*live, children []*m.Node) []int {
	matches, claimed := make([]int, len(children)), make([]bool, len(old))
	var byID map[string]int
	for at, l := range old {
		if key, unique := identity(l.Node); unique {
			if byID == nil {
				byID = map[string]int{}
			}
			byID[key] = at + 1
		}
	}
	for at, child := range children {
		matches[at] = -1
		if key, unique := identity(child); unique && byID[key] > 0 {
			matches[at], claimed[byID[key]-1] = byID[key]-1, true
			delete(byID, key)
		}
	}
	next := 0
	for at, child := range children {
		key, unique := identity(child)
		for k := next; !unique && k < len(old) && !claimed[k]; k++ {
			if other, hasID := identity(old[k].Node); !hasID && other == key && old[k].Tag == child.Tag {
				matches[at], claimed[k] = k, true
				break
			}
		}
		next = max(next, matches[at]+1)
	}
	return matches
}

func (d *dom) updateChildren(l *live, namespace string) {
	old := l.children
	if len(old)+len(l.Children) == 0 {
		return
	}
	matches, kept := match(old, l.Children), make([]bool, len(old))
	for _, from := range matches {
		if from >= 0 {
			kept[from] = true
		}
	}
	for at, child := range old {
		if !kept[at] {
			child.remove()
		}
	}
	l.children = make([]*live, len(matches))
	settled := -1
	for at, from := range matches {
		if from < 0 {
			l.children[at] = d.create(l.Children[at], namespace)
		} else {
			l.children[at] = old[from]
			d.update(old[from], l.Children[at], namespace)
		}
		switch {
		case from > settled:
			settled = from
		case at == 0:
			l.value.Call("prepend", l.children[at].value)
		default:
			l.children[at-1].value.Call("after", l.children[at].value)
		}
	}
}

func (l *live) remove() {
	l.release()
	l.value.Call("remove")
	if l.opener.Truthy() {
		l.opener.Call("focus")
	}
}

func (l *live) release() {
	l.gone = true
	for _, event := range l.events {
		l.value.Call("removeEventListener", event, l.listener)
	}
	if l.events != nil {
		l.listener.Release()
	}
	for _, child := range l.children {
		child.release()
	}
}
