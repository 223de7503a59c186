package markup

import "testing"

func TestUsersTextStaysText(t *testing.T) {
	name := "<b>\"x\"&\x00"
	got := El("p", Class("a"), Class("b"), A("title", name), Flag("hidden", false), If(true, name, El("br"))).String()
	want := "<p class=\"a b\" title=\"&lt;b&gt;&quot;x&quot;&amp;\uFFFD\">&lt;b&gt;&quot;x&quot;&amp;\uFFFD<br/></p>"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestLengthsFitABrowser(t *testing.T) {
	if got := Length(-0.001) + " " + Length(1.239) + " " + Length(3e100); got != "0 1.24 1000000000" {
		t.Errorf("got %s", got)
	}
}
