package markup

import "strings"

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

// String writes the tree out, as text that is both HTML and well-formed XML.
func (n *Node) String() string {
	var out strings.Builder
	n.write(&out)
	return out.String()
}

func (n *Node) write(out *strings.Builder) {
	if n.Tag == "" {
		out.WriteString(escape(n.Text))
		return
	}
	out.WriteString("<" + n.Tag)
	for _, a := range n.Attrs {
		out.WriteString(" " + a.Name + `="` + escape(a.Value) + `"`)
	}
	switch n.Tag {
	case "br", "hr", "img", "input":
		out.WriteString("/>")
		return
	}
	out.WriteByte('>')
	for _, child := range n.Children {
		child.write(out)
	}
	out.WriteString("</" + n.Tag + ">")
}

// escape also replaces the characters that XML cannot hold in any form.
func escape(text string) string {
	return escaper.Replace(strings.Map(func(r rune) rune {
		if r < ' ' && r != '\n' && r != '\t' || r == 0xFFFE || r == 0xFFFF {
			return '\uFFFD'
		}
		return r
	}, text))
}

// PlainText returns the text inside n, without its markup.
func (n *Node) PlainText() string {
	text := n.Text
	for _, child := range n.Children {
		text += child.PlainText()
	}
	return text
}
