package table_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/job"
	"perceptronlab/sim/table"
)

const birds = "kind,mass,note,Wing,year\nowl,1,x,10,2007\nwren,2,,20,2008\ngull,3,z,NA,2007\nowl,6,w,30,2009\n"

func TestChoices(t *testing.T) {
	for _, c := range []struct {
		choices table.Choices
		want    string
	}{
		{table.Choices{Features: []int{3, 1}, Classes: []string{"WREN", "owl"}}, "[10 1 20 2 30 6] [-1 1 -1]"},
		{table.Choices{Features: []int{1}}, "[1 2 3 6] [1 2 3 1]"},
		{table.Choices{Features: []int{3}, Classes: []string{"owl", "wren"}, Standardise: true}, "[-1.225 0 1.225] [1 -1 1]"},
		{table.Choices{Features: []int{2}}, "“x” in row 2"},
		{table.Choices{Features: []int{0}}, "cannot also be a feature"},
		{table.Choices{Features: []int{1, 1}}, "twice"},
		{table.Choices{Features: []int{}}, "no features"},
		{table.Choices{Label: 9}, "no column 10"},
		{table.Choices{Classes: []string{"owl", "emu"}}, "“wren” (1 row)"},
		{table.Choices{Classes: []string{"owl", "OWL"}}, "chosen twice"},
		{table.Choices{Classes: []string{"owl"}}, "from 2 to 8"},
	} {
		e, said, _ := build(birds, func(choices *table.Choices) { *choices = c.choices })
		if points(e) != c.want && !strings.Contains(said, c.want) {
			t.Errorf("%+v: got %s, saying %q; want %s", c.choices, points(e), said, c.want)
		}
	}
}

func TestFindAndPreview(t *testing.T) {
	read, _ := table.Read(birds, job.Unpaced)
	for name, want := range map[string]int{"wing": 3, " mass": 1, "5": 4} {
		if got, err := read.Find(name); got != want || err != nil {
			t.Errorf("Find(%q) = %d, %v; want %d", name, got, err, want)
		}
	}
	if _, err := read.Find("6"); err == nil {
		t.Error("found column 6 of 5")
	}
	if got := fmt.Sprint(read.Preview(1)); got != "[[owl 1 x 10 2007]]" {
		t.Errorf("preview is %s", got)
	}
}

func TestDoubt(t *testing.T) {
	const none = -1
	for text, want := range map[string]int{
		birds:                              0,
		"label,x,y\n1,3,3\n1,4,3\n0,1,1":   0,
		"1,3.5,3.5\n1,4,2.5\n-1,1,1.5":     0,
		"x,y\n3.5,3.5\n4.5,2.5\n1,1":       1,
		"3,3,1\n4,3,1\n1,1,-1":             none,
		"sex,x,ok\nf,1,1\nm,2,0\nf,3,0":    none,
		"0,1,2\n1,0,4\n1,1,4\n0,0,2\n":     none,
		"a,x,class\nf,1,7\nm,2,8\nf,3,9\n": none,
	} {
		read, err := table.Read(text, job.Unpaced)
		if err != nil {
			t.Fatal(err)
		}
		if (read.Doubt == nil) != (want == none) || read.Doubt != nil && read.Suggested != want {
			t.Errorf("%q: doubt %v, suggesting %d; want %d", text, read.Doubt, read.Suggested, want)
		}
	}
}

func TestMatch(t *testing.T) {
	train, _, _ := build("x,y,c\n1,1,cat\n2,2,dog", nil)
	for text, want := range map[string]string{
		"1,1,Dog\n2,2,cat":        "[-1 1]",
		"1,1,dog":                 "[-1]",
		"1,1,emu":                 "“emu”",
		"1,cat":                   "1 feature",
		"y,x,c\n1,1,cat\n2,2,dog": "different places",
	} {
		test, _, _ := build(text, nil)
		data, err := table.Match(test, train)
		got := fmt.Sprint(data.Labels)
		if err != nil {
			got = english.Error(err)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestLimits(t *testing.T) {
	for want, text := range map[string]string{
		"too many points":   strings.Repeat("1,1\n", sim.MaxPoints+1),
		"too many features": strings.Repeat("1,", sim.MaxFeatures+1) + "1",
		"limit is 2,000":    strings.Repeat("feature;", 20_000) + "label\n" + strings.Repeat("1;", 20_000) + "1",
		"numbers in all":    strings.Repeat("1 2000:1\n", 2501),
		"too long":          "1,1\n2," + strings.Repeat("a", 100_000),
	} {
		if _, said, err := build(text, nil); err == nil || !strings.Contains(said, want) {
			t.Errorf("got %q, want a refusal with %q", said, want)
		}
	}
	for _, start := range []string{"PK\x03\x04", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"} {
		if err := table.CheckBytes([]byte(start + "rest")); err == nil || !strings.Contains(english.Error(err), "save as CSV") {
			t.Errorf("%q: got %v", start, err)
		}
	}
	if table.CheckLength(table.MaxBytes) != nil || table.CheckLength(table.MaxBytes+1) == nil {
		t.Error("the byte limit is misplaced")
	}
}

func large(rows, features int) string {
	var text strings.Builder
	for i := range rows {
		for k := range features {
			fmt.Fprintf(&text, "%.4f,", float64((i*7919+k*104729)%100_000)/1e4)
		}
		fmt.Fprintln(&text, []string{"cat", "dog"}[i%2])
	}
	return text.String()
}

func TestWideRowsOfSpacesThenATab(t *testing.T) {
	text := strings.NewReplacer(",cat", "\t1", ",dog", "\t-1", ",", " ").Replace(large(300, 1000))
	if e, said, _ := build(text, nil); e.Data.Dim != 1000 || e.Data.Len() != 300 {
		t.Errorf("got %d points of %d features: %s", e.Data.Len(), e.Data.Dim, said)
	}
}

func TestStopsAtAnyPace(t *testing.T) {
	text := large(2000, 2)
	for calls := 0; ; calls++ {
		left := calls
		pace := func() bool { left--; return left >= 0 }
		read, err := table.Read(text, pace)
		if err == nil {
			_, _, err = read.Build(table.Choices{Label: 2, Standardise: true}, pace)
		}
		if err == nil && left >= 0 && calls > 10 {
			return
		}
		if !errors.Is(err, job.ErrStopped) {
			t.Fatalf("stopped after %d calls, got %v", calls, err)
		}
	}
}

func BenchmarkReadAndBuild(b *testing.B) {
	for _, size := range [][2]int{{100_000, 2}, {5000, 1000}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			text := large(size[0], size[1])
			for b.Loop() {
				if _, said, err := build(text, nil); err != nil {
					b.Fatal(said)
				}
			}
		})
	}
}
