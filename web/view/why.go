package view

import (
	"math"
	"slices"
	"strconv"

	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/geometry"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

// whyView gives the evidence for the verdict.
func (p *Page) whyView() []any {
	switch v := p.Lab.ShownVerdict(); {
	case v == nil:
		return []any{p.prose("why.working"), m.El("progress", m.A("aria-label", p.t("why.working")))}
	case v.OneClass:
		return []any{p.prose("why.oneClass"), p.glossary("separable")}
	case v.Answer == geometry.TooClose:
		return []any{p.prose("why.tooClose"), p.glossary("separable", "hull")}
	case v.Answer == geometry.TooLarge:
		return []any{p.prose("why.tooLarge"), p.glossary("separable")}
	case v.Answer == geometry.NotSeparable:
		return []any{p.crossing(v), p.thingsToTry(v), p.glossary("separable", "hull", "x", "y", "pocket", "features", "kernel")}
	case v.MarginUnknown:
		return []any{p.prose("why.marginUnknown"), p.glossary("separable", "gamma")}
	default:
		return []any{p.widestMargin(v), p.bound(v), p.centring(v), p.glossary("separable", "gamma", "gammaHat", "r2", "k", "update")}
	}
}

func (p *Page) evidenceList(v *geometry.Verdict) *m.Node {
	return (&working{Page: p, points: p.Lab.Data}).pointList(slices.Compact(slices.Clone(lab.EvidencePoints(v))))
}

func (p *Page) widestMargin(v *geometry.Verdict) []any {
	s, w := &p.Lab.Settings, writer{}
	box := formula()
	if b := v.Boundary; b != nil && len(b.W) == 1 && s.Linear() {
		// The nearest points score 1, so what is far below that is rounding.
		tidy := *b
		tidy.W, tidy.B = [][]float64{denoised(b.W[0], math.Sqrt(sim.Dot(b.W[0], b.W[0])))}, denoised(b.B, 1)
		box.Add(m.El("p", w.polynomial(&tidy, 0)+" ="+noBreak+"0"))
	}
	box.Add(m.El("p", m.El("span", "γ = ", m.El("strong", w.number(v.Margin)), ","), " ", m.El("span", "R = ", m.El("strong", w.number(math.Sqrt(v.R2))))))
	key := "why.widest"
	if s.Multiclass != "" {
		key = "why.widest.machine"
	}
	return []any{heading(p.t("why.widest.title")), p.prose(key), p.evidenceList(v), box, p.spaceNotes(v)}
}

// denoised returns values with 0 for those that are mere rounding beside a size.
func denoised(values []float64, size float64) []float64 {
	out := slices.Clone(values)
	for k, v := range out {
		if math.Abs(v) < 1e-13*size {
			out[k] = 0
		}
	}
	return out
}

// spaceNotes says where the verdict is not simply about the points as drawn.
func (p *Page) spaceNotes(v *geometry.Verdict) []any {
	s := &p.Lab.Settings
	return []any{
		m.If(!s.Linear(), p.aside("why.inFeatures")),
		m.If(s.Bias == sim.BiasNone && v.OriginLabel == 0, p.aside("why.throughOrigin")),
		m.If(v.OriginLabel != 0, p.aside("why.originCounts")),
		m.If(p.Lab.Test.Share > 0, p.aside("why.trainingOnly")),
	}
}

func (p *Page) bound(v *geometry.Verdict) []any {
	s, w := &p.Lab.Settings, writer{}
	title := heading(p.t("why.bound.title"))
	if v.BoundUnknown {
		return []any{title, p.prose("why.bound.unknown")}
	}
	if v.Bound == 0 {
		reasons := m.El("ul", m.Class("reasons"))
		for _, r := range []struct {
			holds bool
			key   string
		}{
			{s.Multiclass != "", "why.noBound.classes"}, {s.Order == sim.Batch, "why.noBound.batch"}, {s.Rule != sim.Perceptron, "why.noBound.rule"},
			{s.Schedule != sim.Constant, "why.noBound.schedule"}, {s.Margin > 0, "why.noBound.margin"}, {!s.ZeroStart(), "why.noBound.start"},
		} {
			reasons.Add(m.If(r.holds, m.El("li", p.t(r.key))))
		}
		return []any{title, p.prose("why.noBound"), reasons}
	}
	r, gamma := w.number(math.Sqrt(v.R2)), w.number(v.BoundMargin)
	symbols, numbers := "(R/γ)²", "("+r+"/"+gamma+")²"
	switch s.Bias {
	case sim.BiasOne:
		symbols, numbers = "(R² + 1)/γ̂²", "("+w.number(v.R2)+" + 1)/"+gamma+"²"
	case sim.BiasR2:
		symbols, numbers = "(2R/γ)²", "(2·"+r+"/"+gamma+")²"
	}
	made, all := p.Lab.Length(lab.ByUpdate)
	key := "why.bound.soFar"
	if all {
		key = "why.bound.made"
	}
	return []any{
		title, formula(m.ID("bound"), equation("k ≤ "+symbols, numbers, w.number(v.Bound))),
		p.prose(key, mostUpdates(v.Bound), made).Add(m.If(!p.hidden("progress") && v.Star != nil && made > 0, " ", button("to-proof", func() {
			p.showTab("progress")
			p.Host.Focus("view-progress")
			p.theory.awaited = "chart-proof"
		}, m.Class("link"), p.t("why.toProof")))),
		m.If(s.Bias == sim.BiasOne, p.aside("term.gammaHat")),
	}
}

// centring offers to move the points to the origin, and afterwards compares the two runs.
func (p *Page) centring(v *geometry.Verdict) []any {
	l := p.Lab
	if before := l.BeforeCentring(); before != nil {
		both := func(name string, value func(*geometry.Verdict) string) []any {
			return []any{name, value(before.Verdict), value(v)}
		}
		p.arrive("uncentre")
		return []any{heading(p.t("why.centred.title")),
			figures("centred", p.t("why.centred.title"), []any{nil, p.t("why.before"), p.t("why.after")},
				both("R", func(v *geometry.Verdict) string { return num.Brief(math.Sqrt(v.R2), 4) }),
				both("γ", func(v *geometry.Verdict) string { return num.Brief(v.Margin, 4) }),
				both(p.t("why.row.bound"), func(v *geometry.Verdict) string { return countText(v.Bound) }),
				[]any{p.t("count.update"), p.countSoFar(before.Updates, before.All), p.countSoFar(l.Length(lab.ByUpdate))}),
			actions(button("uncentre", func() {
				l.Undo()
				p.theory.awaited = "centre"
			}, p.t("why.uncentre")))}
	}
	if p.locked() {
		return nil
	}
	c := l.Centring()
	if c == nil {
		return nil
	}
	p.arrive("centre")
	return []any{heading(p.t("why.centre.title")), p.prose("why.centre.offer", mostUpdates(num.Round(c.Bound, 2))),
		actions(button("centre", func() {
			p.Report(l.Centre(c))
			p.theory.awaited = "uncentre"
		}, p.t("why.centre")))}
}

func (p *Page) countSoFar(count int, all bool) string {
	if all {
		return num.Count(count)
	}
	return p.t("count.soFar", count)
}

func actions(parts ...any) *m.Node { return m.El("div", m.ID("actions"), m.Class("row"), parts) }

func (p *Page) crossing(v *geometry.Verdict) []any {
	l, w := p.Lab, writer{}
	mix := func(points []int, weights []float64, signed bool) string {
		s := w.sum()
		for at, i := range points[:shownOf(len(points))] {
			weight := num.Round(weights[at], 4)
			if signed {
				weight *= float64(l.Data.Labels[i])
			}
			s.variable(weight, "x"+num.Subscript(i+1))
		}
		if shownOf(len(points)) < len(points) {
			s.signed(1, "…")
		}
		return s.String()
	}
	key, box := "why.crossing.machine", (*m.Node)(nil)
	switch h := l.Hulls(v); {
	case p.contradiction(v):
		key = "why.crossing.same"
	case h != nil:
		sides := []string{mix(h.Points[0], h.Weights[0], false), mix(h.Points[1], h.Weights[1], false)}
		if h.Shared != nil {
			sides = append(sides, w.vector(denoised(h.Shared, math.Sqrt(v.R2))))
		}
		key, box = "why.crossing.hulls", formula(equation(sides...))
	case l.Settings.Multiclass == "":
		key, box = "why.crossing.origin", formula(equation(mix(v.Crossing, v.Weights, true), "0"))
	}
	converged := l.Ended() && l.Frame.Status == sim.Converged
	return []any{heading(p.t("why.crossing.title")), p.evidenceList(v), p.prose(key), box, p.spaceNotes(v), m.If(converged, p.aside("why.ties"))}
}

// contradiction reports whether the evidence is one place with two labels, which no features can mend.
func (p *Page) contradiction(v *geometry.Verdict) bool {
	data, c := p.Lab.Data, v.Crossing
	return len(c) == 2 && data.Labels[c[0]] != data.Labels[c[1]] && slices.Equal(data.Point(c[0]), data.Point(c[1]))
}

func (p *Page) thingsToTry(v *geometry.Verdict) []any {
	l, s := p.Lab, &p.Lab.Settings
	var offers []any
	offer := func(suits bool, id, name, help string, change func(*sim.Settings)) {
		if suits {
			offers = append(offers, m.El("div", m.ID(id+"-row"), m.Class("offer"), button(id, func() {
				p.reportEdit(l.Edit("", func(e *experiment.Experiment) error {
					change(&e.Settings)
					return nil
				}))
				l.Finish()
				p.Host.Focus("view-why")
			}, name), m.El("p", m.Class("help"), help)))
		}
	}
	mendable, degree := !p.contradiction(v), s.Degree+1
	offer(mendable && s.Bias == sim.BiasNone, "try-bias", p.t("try.bias"), p.t("try.bias.help"), func(s *sim.Settings) { s.Bias = sim.BiasOne })
	offer(s.Keep != sim.KeepPocket, "try-pocket", p.t("algorithm.pocket"), p.t("try.pocket.help"), func(s *sim.Settings) { s.Keep = sim.KeepPocket })
	offer(mendable && s.Kernel.Type == "" && degree <= sim.MaxDegree && sim.CheckSize(l.Data.Len(), sim.CountFeatures(l.Data.Dim, degree)) == nil,
		"try-features", p.t("try.features."+strconv.Itoa(min(degree, 4)), degree), p.t("try.features.help"), func(s *sim.Settings) { s.Degree = degree })
	offer(mendable && s.Multiclass == "" && s.Kernel.Type != sim.RBF, "try-kernel", p.t("try.kernel"), p.t("try.kernel.help"), func(s *sim.Settings) {
		s.Form, s.Degree, s.Kernel = sim.Dual, 1, sim.Kernel{Type: sim.RBF, Gamma: l.SuggestedGamma()}
	})
	return m.If(len(offers) > 0 && !p.hidden("settings"), heading(p.t("try.title")), offers)
}
