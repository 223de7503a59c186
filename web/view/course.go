package view

import (
	"math"

	m "perceptronlab/markup"
	"perceptronlab/sim"
	"perceptronlab/sim/geometry"
	"perceptronlab/sim/lab"
	"perceptronlab/sim/num"
)

// progressCharts follows the run update by update: its errors, its loss, and the lengths of the proof.
func (p *Page) progressCharts() []any {
	l, state := p.Lab, &p.theory.charts
	v := l.ShownVerdict()
	var star *sim.Model
	if v != nil {
		star = v.Star
	}
	glossary := p.glossary("update", "pass", "error", "jp", "k", "eta", "hat", "star", "gammaHat", "rHat")
	course := l.Course(star)
	if course == nil {
		return []any{p.aside("status.starting"), glossary}
	}
	samples, w := course.Samples, writer{l.Frame.Arithmetic == sim.Exact}
	if len(samples) < 2 {
		return []any{p.aside("chart.none"), glossary}
	}
	reach := float64(samples[len(samples)-1].Update)
	errors := chart{"chart-errors", p.t("chart.errors"), 92, reach,
		[]curve{{class: "first", name: p.t("legend.current"), of: func(s lab.Sample) float64 { return float64(s.Wrong) }}},
		func(s lab.Sample) string { return p.t("chart.errors.read", s.Update, s.Wrong) }}
	if keep := l.Settings.Keep; keep != sim.KeepLast {
		errors.curves = append(errors.curves, curve{class: "second", name: p.t("legend." + string(keep)), of: func(s lab.Sample) float64 { return float64(s.Errors) }})
		errors.read = func(s lab.Sample) string { return p.t("chart.errors.read."+string(keep), s.Update, s.Wrong, s.Errors) }
	}
	loss := chart{"chart-loss", p.t("chart.loss"), 92, reach,
		[]curve{{class: "evidence", of: func(s lab.Sample) float64 { return s.Loss }}},
		func(s lab.Sample) string { return p.t("chart.loss.read", s.Update, w.number(s.Loss)) }}
	parts := []any{
		p.drawChart(errors, samples), p.drawChart(loss, samples),
		m.If(l.Settings.Linear() && l.Settings.Multiclass == "" && l.Data.Dim <= 2, p.aside("chart.loss.help")),
	}
	proved := star != nil && course.Star != nil
	if proved {
		parts = append(parts, p.proofChart(v, samples))
	} else if v != nil && star == nil {
		parts = append(parts, heading(p.t("chart.proof")), p.aside("chart.proof.none"))
	}
	parts = append(parts, m.If(course.Stride > 1, p.aside("chart.sampled", course.Stride)),
		checkBox("chart-numbers", p.t("chart.numbers"), state.tableOpen, func(open bool) { state.tableOpen = open }))
	if state.tableOpen {
		headings, rows := []any{p.t("column.update"), p.t("chart.column.errors"), "Jp", "ŵ·ŵ*", "‖ŵ‖"}, [][]any{}
		if !proved {
			headings = headings[:3]
		}
		for _, s := range samples {
			rows = append(rows, []any{num.Count(s.Update), num.Count(s.Wrong), w.number(s.Loss), num.Brief(s.Along, 6), num.Brief(s.Length, 6)}[:len(headings)])
		}
		parts = append(parts, figures("chart-table", p.t("chart.numbers"), headings, rows...))
	}
	return append(parts, glossary)
}

// proofChart is Novikoff's proof: ŵ·ŵ* ≤ ‖ŵ‖ is squeezed between a line and a square root, which cross.
func (p *Page) proofChart(v *geometry.Verdict, samples []lab.Sample) []any {
	const legibleRatio = 8
	state, rate := &p.theory.charts, p.Lab.Settings.Rate
	floor := func(k float64) float64 { return k * rate * v.StarMargin }
	ceiling := func(k float64) float64 { return rate * math.Sqrt(k) * math.Sqrt(v.StarR2) }
	reach, crossing := float64(samples[len(samples)-1].Update), min(v.StarR2/v.StarMargin/v.StarMargin, v.Bound)
	whole := crossing <= legibleRatio*reach != state.otherReach
	if whole {
		reach = max(reach, min(1.1*crossing, math.MaxFloat64/1e4))
	}
	proof := chart{"chart-proof", p.t("chart.proof"), 150, reach, []curve{
		{class: "second broken", name: "kηγ̂", limit: floor},
		{class: "second", name: "ŵ·ŵ*", of: func(s lab.Sample) float64 { return s.Along }},
		{class: "first", name: "‖ŵ‖", of: func(s lab.Sample) float64 { return s.Length }},
		{class: "first broken", name: "ηR̂√k", limit: ceiling},
	}, func(s lab.Sample) string {
		k := float64(s.Update)
		return p.t("chart.proof.read", s.Update, num.Brief(floor(k), 5), num.Brief(s.Along, 5), num.Brief(s.Length, 5), num.Brief(ceiling(k), 5))
	}}
	p.arrive(proof.id)
	return []any{
		p.drawChart(proof, samples),
		p.aside("chart.proof.help", mostUpdates(num.Round(crossing, 10))),
		checkBox("chart-reach", p.t("chart.proof.whole"), whole, func(bool) { state.otherReach = !state.otherReach }),
	}
}
