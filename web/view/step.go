package view

import (
	"slices"

	m "perceptronlab/markup"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/num"
)

// working is the Step view of one moment: a check, and the update if it led to one.
type working struct {
	*Page
	writer
	frame    *sim.Frame
	settings *sim.Settings
	points   sim.Data
	// update is nil if the check found no mistake. before is the model that was checked.
	update *sim.Update
	before *sim.Model
	// point is the one checked, or -1. scores are its scores, x its features and y its label.
	point  int
	scores []float64
	x      []float64
	y      float64
}

func (p *Page) working() *working {
	f := p.Lab.Frame
	w := &working{
		Page: p, writer: writer{f.Arithmetic == sim.Exact}, frame: f, settings: f.Model.Settings, points: f.Model.Data,
		before: f.Model, point: f.Checked, scores: f.Scores,
	}
	if scene.UpdateOnShow(p.Lab) {
		w.update, w.before, w.point, w.scores = f.Update, f.Update.Before, f.Update.Points[0], f.Update.Scores
	}
	if w.point >= 0 {
		w.x, w.y = w.features(w.point), float64(w.points.Labels[w.point])
	}
	return w
}

func (w *working) features(i int) []float64 {
	return w.frame.Model.Features.Decimals(w.points.Point(i))
}

func (w *working) dual() bool { return w.settings.Form == sim.Dual }

// augmented reports whether to write a and y in place of w, b and x.
func (w *working) augmented() bool { return w.Lab.Augmented && !w.dual() }

func (p *Page) stepView() []any {
	w := p.working()
	var parts []any
	switch {
	case w.points.Len() == 0:
		return []any{w.theRule(), p.glossary(w.terms()...)}
	case w.point < 0 && w.frame.Checks > 0:
		parts = []any{m.El("p", p.t("step.noMistakes"))}
	case w.point < 0:
		parts = w.theRule()
	case w.update != nil && w.settings.Order == sim.Batch && w.update.Passes > 0:
		parts = w.batch()
	case w.settings.Multiclass != "":
		parts = w.machine()
	default:
		parts = []any{w.check(), w.correction()}
	}
	if w.dual() {
		parts = append(parts, w.gramMatrix(), w.primalWeights())
	}
	return []any{p.stepper(), parts, w.boundary(), w.keptWeights(), m.If(!w.dual(), p.passChart()), w.arithmeticNote(), p.glossary(w.terms()...)}
}

func (w *working) terms() []string {
	s := w.settings
	terms := []string{"x", "y", "w", "b", "f", "eta"}
	for _, optional := range []struct {
		shown bool
		terms []string
	}{
		{s.Bias == sim.BiasR2, []string{"r2"}}, {s.Margin > 0, []string{"margin"}}, {s.Rule == sim.Relaxation, []string{"s"}},
		{s.Schedule == sim.Inverse, []string{"k"}}, {s.Order == sim.Batch, []string{"jp"}}, {w.augmented(), []string{"augmented"}},
		{w.dual(), []string{"alpha", "gram"}}, {s.Kernel.Type != "", []string{"kernel"}}, {s.Degree > 1, []string{"features"}},
		{s.Multiclass != "", []string{"machine"}},
	} {
		if optional.shown {
			terms = append(terms, optional.terms...)
		}
	}
	return append(terms, "update", "pass", "error", "marks")
}

// stepSymbol is the size of a step, as a formula writes it.
func (w *working) stepSymbol() string {
	switch {
	case w.settings.Rule == sim.Relaxation:
		return "s"
	case w.settings.Schedule == sim.Inverse:
		return "(η/k)"
	}
	return "η"
}

// testSymbol is what is compared with the margin, for the point with the given subscript.
func (w *working) testSymbol(i string) string {
	switch {
	case w.dual():
		return "y" + i + "(Σ αⱼ yⱼ Gⱼ" + i + " + b)"
	case w.augmented():
		return "a·y"
	}
	return "y(w·x + b)"
}

// biasSymbol is the c of b ← b + s·y·c, where it is not 1.
func (w *working) biasSymbol() string {
	if w.settings.Bias == sim.BiasR2 {
		return " R²"
	}
	return ""
}

// theRule states the algorithm in symbols, for when nothing has been checked yet.
func (w *working) theRule() []any {
	if w.settings.Multiclass != "" {
		return []any{heading(w.t("step.rule")), m.El("p", w.t("step.rule.machine"), " ", w.t("step.machine."+string(w.settings.Multiclass)))}
	}
	s, each := w.stepSymbol(), ""
	if w.settings.Order == sim.Batch {
		each = " Σ"
	}
	lines := []any{m.El("p", "w ← w + "+s+each+" y x")}
	switch {
	case w.dual():
		lines = []any{m.El("p", "αᵢ ← αᵢ + "+s)}
	case w.augmented():
		lines = []any{m.El("p", "a ← a + "+s+each+" "+w.augmentedSymbol())}
	}
	if w.settings.Bias != sim.BiasNone && !w.augmented() {
		lines = append(lines, m.El("p", "b ← b + "+s+each+" y"+w.biasSymbol()))
	}
	return []any{
		heading(w.t("step.rule.test")), formula(w.explained("x", "y", "w", "b"), m.El("p", w.testSymbol("ᵢ")+" ≤ "+num.Text(w.settings.Margin))),
		m.If(w.settings.Tie != sim.TieMistake && w.settings.Margin == 0, m.El("p", m.Class("help"), w.t("step.tie."+string(w.settings.Tie)))),
		heading(w.t("step.rule.update")), formula(w.explained("eta"), lines),
	}
}

func (w *working) checkHeading() []any {
	title := w.t("step.check", w.point+1, writer{true}.vector(w.points.Point(w.point)))
	if w.dual() {
		title = w.t("step.check.dual", w.point+1)
	}
	return []any{heading(title), m.If(w.settings.Degree > 1 && !w.dual(), m.El("p", m.Class("help"), w.t("step.features", w.vector(w.x))))}
}

// check shows the test with the numbers plugged in.
func (w *working) check() []any {
	var plugged string
	b := w.before.B[0]
	switch {
	case w.dual():
		plugged = times(w.y, w.dualScore().add(b, "").String())
	case w.augmented():
		plugged = w.sum().products(w.augment(b, w.before.W[0]), scaled(w.y, w.augment(1, w.x))).String()
	default:
		plugged = times(w.y, w.sum().products(w.before.W[0], w.x).add(b, "").String())
	}
	value, margin := w.y*w.scores[0], w.settings.Margin
	relation, verdict := " ≤ ", "wrong"
	if value > margin {
		relation = " > "
	}
	if w.update == nil {
		verdict = "right"
	}
	tied := value == 0 && margin == 0
	line := m.El("p", m.El("span", w.testSymbol(num.Subscript(w.point+1))), " ", m.El("span", "="+noBreak+plugged), " ",
		m.El("span", "="+noBreak, m.El("strong", m.Class(verdict), w.number(value)), m.If(!tied || w.settings.Tie == sim.TieMistake, relation+num.Text(margin))))
	return []any{
		w.checkHeading(), formula(w.explained("x", "y", "w", "b"), line),
		m.If(tied, m.El("p", m.Class("help"), w.t("step.tie."+string(w.settings.Tie)))),
	}
}

// correction shows the update with the numbers plugged in.
func (w *working) correction() []any {
	u := w.update
	if u == nil {
		return []any{heading(w.t("step.right"))}
	}
	s, symbol, title := u.Steps[0], w.stepSymbol(), "step.update"
	if w.y*w.scores[0] > 0 {
		title = "step.update.margin"
	}
	box := formula(w.explained("eta"), w.stepSize())
	switch {
	case w.dual():
		before := w.before.Alpha[w.point]
		box.Add(equation("α"+num.Subscript(w.point+1)+" ← "+w.sum().add(before, "").add(s, "").String(), w.number(u.After.Alpha[w.point])))
	case w.augmented():
		box.Add(equation("a ← a + "+symbol+" "+w.augmentedSymbol(),
			w.plus(w.augment(w.before.B[0], w.before.W[0]), s, scaled(w.y, w.augment(w.frame.C, w.x))), w.vector(w.augment(u.After.B[0], u.After.W[0]))))
	default:
		box.Add(equation("w ← w + "+symbol+" y x", w.plus(w.before.W[0], s*w.y, w.x), w.vector(u.After.W[0])))
	}
	return []any{heading(w.t(title)), box.Add(w.biasUpdate(symbol+" y", s*w.y))}
}

// plus writes v + s·x.
func (w *working) plus(v []float64, s float64, x []float64) string {
	return w.sum().signed(1, w.vector(v)).add(s, "·"+w.vectorFactor(x)).String()
}

// biasUpdate writes b ← b + step·c, where symbol stands for the step.
func (w *working) biasUpdate(symbol string, step float64) *m.Node {
	if w.settings.Bias == sim.BiasNone || w.augmented() {
		return nil
	}
	c := ""
	if w.settings.Bias == sim.BiasR2 {
		c = "·" + w.number(w.frame.C)
	}
	return equation("b ← b + "+symbol+w.biasSymbol(), w.sum().add(w.before.B[0], "").add(step, c).String(), w.number(w.update.After.B[0]))
}

// stepSize works out a step that is not just η.
func (w *working) stepSize() *m.Node {
	s, u := w.settings, w.update
	eta, rate := "η", num.Text(s.Rate)
	if s.Schedule == sim.Inverse {
		eta, rate = "η/k", rate+"/"+num.Text(float64(u.Updates))
	}
	switch {
	case s.Rule == sim.Relaxation:
		gap := w.sum().add(s.Margin, "").add(-w.y*w.scores[0], "")
		divisor, c := w.sum().add(w.before.Gram(w.point, w.point), ""), map[sim.Bias]string{sim.BiasOne: " + 1", sim.BiasR2: " + R²"}[s.Bias]
		if c != "" {
			divisor.add(w.frame.C, "")
		}
		return equation("s = "+eta+" (m − y f) / (‖x‖²"+c+")", rate+"·("+gap.String()+") / ("+divisor.String()+")", w.number(u.Steps[0]))
	case s.Schedule == sim.Inverse:
		return equation(eta, rate, w.number(u.Steps[0]))
	}
	return nil
}

// augment puts the bias's component in front of a vector, unless there is no bias at all.
func (w *working) augment(first float64, rest []float64) []float64 {
	if w.settings.Bias == sim.BiasNone && w.settings.B0 == 0 {
		return rest
	}
	return slices.Concat([]float64{first}, rest)
}

// augmentedSymbol names the vector that is added to a. It is y itself unless
// the bias moves by something other than 1.
func (w *working) augmentedSymbol() string {
	if len(w.augment(0, nil)) == 0 || w.settings.Bias == sim.BiasOne {
		return "y"
	}
	return "y′"
}

func (w *working) arithmeticNote() *m.Node {
	if w.exact {
		return nil
	}
	key := "step.float.fallback"
	if w.settings.Arithmetic == sim.Float64 {
		key = "step.float.chosen"
	}
	return m.El("p", m.Class("help"), w.t(key))
}
