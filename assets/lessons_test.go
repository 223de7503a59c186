package assets_test

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"perceptronlab/assets"
	"perceptronlab/sim"
	"perceptronlab/sim/geometry"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/lesson"
	"perceptronlab/sim/num"
)

// bench is a lab in which a lesson's step is played. Each command waits for its work.
type bench struct {
	*testing.T
	*lab.Lab
	step *lesson.Step
}

func (b bench) settle(err error) bench {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
	for b.Verdict(); b.Busy(); {
		b.Work()
	}
	return b
}

func (b bench) set(name, text string) bench {
	_, err := b.Set(name, text)
	return b.settle(err)
}

func (b bench) seek(update int) bench {
	b.Seek(lab.ByUpdate, update)
	return b.settle(nil)
}

func (b bench) finish() bench            { return b.seek(sim.Never) }
func (b bench) move(i int, x ...float64) { b.settle(b.MovePoint("", i-1, x)) }
func (b bench) w() []float64             { return b.Frame.Model.W[0] }
func (b bench) f(x ...float64) float64   { return b.Frame.Model.Scores(x)[0] }

func (b bench) verdict() *geometry.Verdict {
	v, _ := b.Verdict()
	return v
}

// says holds the step's words to what the lab works out, in every language.
func (b bench) says(pieces ...string) {
	b.Helper()
	for _, language := range assets.Languages {
		words := b.step.Text[language.Tag] + b.step.Hint[language.Tag] + b.step.Done[language.Tag]
		for _, piece := range pieces {
			if !strings.Contains(words, piece) {
				b.Errorf("the lab gives %q, which is not in: %s", piece, words)
			}
		}
	}
}

func written(values ...float64) string {
	texts := make([]string, len(values))
	for at, v := range values {
		texts[at] = num.Brief(v, 3)
	}
	if len(values) == 1 {
		return texts[0]
	}
	return "(" + strings.Join(texts, ", ") + ")"
}

func (b bench) saysWeights() {
	b.Helper()
	b.says("w = "+written(b.w()...), "b = "+written(b.Frame.Model.B[0]))
}

// play solves a step. For a check, wrong comes first and must not pass. For a
// question, answer works out the number, or the place of the right choice.
type play struct {
	wrong, right func(bench)
	answer       func(bench) float64
}

func pick(condition bool, choice float64) float64 {
	if condition {
		return choice
	}
	return -1
}

var plays = map[string][]play{
	"neuron": {
		{answer: func(b bench) float64 { b.saysWeights(); return b.f(3, 1) }},
		{wrong: func(b bench) { b.Probed = []float64{3, 1} }, right: func(b bench) { b.Probed = []float64{2, 1} }},
		{answer: func(b bench) float64 { return pick(b.f(1, 1) < 0 && b.set("b0", "-2").f(1, 1) > 0, 1) }},
		{wrong: func(b bench) { b.finish() }, right: func(b bench) { b.set("b0", "-1.5") }},
	},
	"mistakes": {
		{wrong: func(b bench) { b.set("rate", "2") }, right: func(b bench) { b.seek(1).says(written(b.w()...)) }},
		{answer: func(b bench) float64 {
			b.saysWeights()
			b.says(written(b.f(1, 1)))
			b.seek(2).saysWeights()
			return b.w()[0]
		}},
		{wrong: func(b bench) { b.says(written(b.f(1, 1))); b.seek(6) }, right: func(b bench) {
			b.finish().says(num.Count(b.Frame.Updates), "x₁ + x₂ − "+written(-b.Frame.Model.B[0]/b.w()[0]))
		}},
		{answer: func(b bench) float64 {
			was := b.Frame
			b.set("rate", "0.5")
			return pick(b.Frame.Updates == was.Updates && 2*b.w()[0] == was.Model.W[0][0] && 2*b.Frame.Model.B[0] == was.Model.B[0], 2)
		}},
		{wrong: func(b bench) { b.settle(b.Pick(2)).finish() }, right: func(b bench) { b.settle(b.Pick(1)).finish() }},
	},
	"dual": {
		{wrong: func(b bench) { b.set("order", "restart") }, right: func(b bench) { b.set("form", "dual") }},
		{answer: func(b bench) float64 {
			b.says("α = "+written(b.Frame.Model.Alpha...), "= "+written(b.w()...), "= "+written(b.Frame.Model.B[0]))
			return b.w()[0]
		}},
		{answer: func(b bench) float64 {
			m := b.Frame.Model
			b.says("α = "+written(m.Alpha...), "b = "+written(m.B[0]), written(m.Gram(0, 0), m.Gram(0, 1), m.Gram(0, 2)))
			f := b.f(3, 3)
			return pick(b.seek(5).Frame.Model.Alpha[0] == m.Alpha[0]+1, f)
		}},
		{wrong: func(b bench) { b.move(2, 5, 5) }, right: func(b bench) { b.move(2, 2, 0) }},
	},
	"margin": {
		{answer: func(b bench) float64 {
			b.says(written(b.verdict().Margin), written(2*b.verdict().Margin))
			return pick(slices.Equal(b.verdict().Support, []int{0, 2}), 1)
		}},
		{answer: func(b bench) float64 {
			v := b.verdict()
			b.says("R² = "+written(v.R2), "γ̂² = "+written(9*v.BoundMargin*v.BoundMargin)+"/9", " "+num.Count(b.Frame.Updates))
			return v.Bound
		}},
		{answer: func(b bench) float64 {
			b.says(num.Count(b.Data.Len()), num.Count(b.Frame.Updates))
			was := b.verdict().Bound
			b.settle(b.AddPoints("", sim.ClassOf(b.Data.Labels[0]), b.Data.Point(0), b.Data.Point(0)))
			return pick(math.Abs(b.verdict().Bound/was-1) < 1e-9, 0)
		}},
		{wrong: func(b bench) { b.move(3, 3.5, 3) }, right: func(b bench) { b.move(3, 2.8, 2.8) }},
	},
	"xor": {
		{wrong: func(b bench) { b.seek(4).says(num.Count(b.Frame.Updates), written(b.w()[0])) }, right: func(b bench) { b.finish() }},
		{answer: func(b bench) float64 {
			b.says(written(b.verdict().Weights[1], b.verdict().Weights[2]))
			return pick(b.verdict().Answer == geometry.NotSeparable, 2)
		}},
		{wrong: func(b bench) { b.says(num.Count(b.Frame.Errors)); b.set("keep", "average") }, right: func(b bench) {
			b.set("keep", "pocket").says(num.Count(b.Frame.Errors))
		}},
		{wrong: func(b bench) { b.settle(b.AddPoints("", 0, []float64{4, 1})) }, right: func(b bench) { b.settle(b.AddPoints("", 0, []float64{0, -3})) }},
	},
	"kernels": {
		{answer: func(b bench) float64 {
			b.says(written(b.f(0, 1)), written(b.f(0, 0)))
			return pick(b.Frame.Errors == 0, b.f(1, 1))
		}},
		{wrong: func(b bench) { b.set("form", "dual") }, right: func(b bench) {
			b.set("degree", "2").says(num.Count(b.Frame.Updates), num.Count(sim.CountFeatures(100, 2)))
		}},
		{answer: func(b bench) float64 {
			return pick(b.Frame.Errors == 0, b.Settings.Kernel.Eval([]float64{1, 2}, []float64{3, 1}))
		}},
		{wrong: func(b bench) { b.set("kernel", "polynomial:3:1") }, right: func(b bench) { b.set("kernel", "rbf:"+num.Plain(b.SuggestedGamma())) }},
	},
	"descent": {
		{answer: func(b bench) float64 {
			b.saysWeights()
			return pick(b.f(3, 3) == -1 && b.f(4, 3) == 1 && b.f(1, 1) == 1, b.Frame.Loss)
		}},
		{answer: func(b bench) float64 {
			b.seek(1).says("w = " + written(b.w()...))
			return b.w()[0]
		}},
		{answer: func(b bench) float64 {
			b.says(num.Count(b.Data.Len()), num.Count(b.Frame.Updates))
			var losses []float64
			for update := b.Frame.Updates; update > 0; update-- {
				losses = append(losses, b.seek(update).Frame.Loss)
			}
			return pick(!slices.IsSorted(losses), 1)
		}},
		{answer: func(b bench) float64 { return b.seek(1).f(3, 3) }},
		{wrong: func(b bench) { b.set("rate", "2.5") }, right: func(b bench) { b.set("rate", "1.5") }},
	},
	"beyond": {
		{answer: func(b bench) float64 {
			b.saysWeights()
			b.says(written(b.verdict().Margin))
			return math.Abs(b.f(1, 1)) / math.Hypot(b.w()[0], b.w()[1])
		}},
		{wrong: func(b bench) { b.says(written(b.verdict().Margin)); b.settle(b.Rearrange("", []int{1, 2})) }, right: func(b bench) {
			b.settle(b.Rearrange("", b.verdict().Support))
		}},
		{answer: func(b bench) float64 {
			or, and := b.settle(b.LoadPreset("or")).f(0, 1), b.settle(b.LoadPreset("and")).f(0, 1)
			return pick(or > 0 && and < 0, 0)
		}},
		{wrong: func(b bench) { b.set("b0", "-1.5") }, right: func(b bench) { b.set("w0", "1,-1") }},
	},
}

func TestEveryLessonPlaysThrough(t *testing.T) {
	if len(assets.Lessons()) != len(plays) {
		t.Fatalf("%d lessons, and solutions to %d", len(assets.Lessons()), len(plays))
	}
	for _, l := range assets.Lessons() {
		if len(plays[l.Name]) != len(l.Steps) || len(l.Steps[len(l.Steps)-1].Check) == 0 {
			t.Fatalf("%s needs a solution to each step, and must end in a check of the lab", l.Name)
		}
		for at, p := range plays[l.Name] {
			t.Run(l.Name+" "+num.Count(at+1), func(t *testing.T) { playStep(t, l, at, p) })
		}
	}
}

func playStep(t *testing.T, l *lesson.Lesson, at int, p play) {
	b := bench{t, lab.New(assets.OpenPreset), &l.Steps[at]}
	begin := func() bench { return b.settle(l.SetupOf(at).Apply(b.Lab)) }
	if p.answer != nil {
		answer := p.answer(begin())
		if ask := b.step.Ask; ask != nil && (!ask.Accepts(answer) || ask.Accepts(-answer) || ask.Accepts(answer+0.5)) {
			t.Errorf("the lab gives %v, and the lesson wants %v", answer, *ask.Answer)
		}
		for k, choice := range b.step.Choices {
			if choice.Right != (float64(k) == answer) {
				t.Errorf("the lab gives choice %v, but choice %d has right = %v", answer, k, choice.Right)
			}
		}
		return
	}
	for k, do := range []func(bench){func(bench) {}, p.wrong, p.right} {
		do(begin())
		if unmet, ready := l.Check(at, b.Lab); !ready || (unmet == nil) != (k == 2) {
			t.Errorf("%s: ready %v, unmet %+v", []string{"untouched", "wrong", "right"}[k], ready, unmet)
		}
	}
}

func TestLessonsAreInEveryLanguage(t *testing.T) {
	for _, l := range assets.Lessons() {
		texts := []lesson.Text{l.Title, l.Summary}
		for _, step := range l.Steps {
			if texts = append(texts, step.Text, step.Hint, step.Done); step.Ask != nil {
				texts = append(texts, step.Ask.Label)
			}
			for _, choice := range step.Choices {
				texts = append(texts, choice.Text)
			}
		}
		for _, text := range texts {
			// Symbols alone need no language.
			if text == nil || text[""] != "" && !strings.ContainsAny(text[""], "aeio") {
				continue
			}
			for _, language := range assets.Languages {
				words := text[language.Tag]
				if words == "" || !slices.Equal(controlsOf(words), controlsOf(text["en"])) || strings.Count(words, "**") != strings.Count(text["en"], "**") {
					t.Errorf("%s: the %s words are missing, or mark other controls: %v", l.Name, language.Tag, text)
				}
			}
		}
	}
}

func controlsOf(words string) (keys []string) {
	for at, piece := range lesson.Controls(words) {
		if at%2 == 1 {
			keys = append(keys, piece)
		}
	}
	slices.Sort(keys)
	return keys
}

func TestLessonsNameRealControls(t *testing.T) {
	files, _ := filepath.Glob("lessons/*.json")
	manual, err := os.ReadFile("../docs/teaching.md")
	if err != nil || len(files) == 0 {
		t.Fatal(files, err)
	}
	_, example, _ := strings.Cut(string(manual), "```json")
	example, _, _ = strings.Cut(example, "```")
	texts := []string{example}
	for _, name := range files {
		content, _ := os.ReadFile(name)
		texts = append(texts, string(content))
	}
	for _, text := range texts {
		if _, err := lesson.Parse(text, assets.OpenPreset, assets.Messages(assets.English).Has); err != nil {
			t.Error(err)
		}
	}
}
