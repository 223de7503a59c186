package main

import (
	"strings"
	"testing"
)

func TestTeachingCommands(t *testing.T) {
	const lesson = `{"version":1,"name":"a","title":"A","steps":[{"setup":{},"text":"Go","check":["errors = 0"]}]}`
	for _, c := range []struct {
		args, stdin string
		code        int
		want        string
	}{
		{"key #practice=6&set=1&preset=blank --student s1234567", "", 0, `s1234567,"x₁ = (2, −1), y = −1; `},
		{"key #practice=2&set=1&preset=blank --class -", "a\n=1+1\n", 0, "\n\"'=1+1\","},
		{"key #practice=3&preset=li-hang --form dual", "", 0, `"α₃ = 1, b = 0"`},
		{"key #practice=6&set=1&preset=blank", "", 1, "names or ids"},
		{"key #preset=xor", "", 1, "practice="},
		{"lesson -", lesson, 0, "#lesson-file="},
		{"lesson -", strings.Replace(lesson, "errors", "eros", 1), 1, "Step 1 of the lesson"},
	} {
		if code, stdout, stderr := perceptron(c.args, c.stdin); code != c.code || !strings.Contains(stdout+stderr, c.want) {
			t.Errorf("%s: exit %d\n%s%s", c.args, code, stdout, stderr)
		}
	}
}
