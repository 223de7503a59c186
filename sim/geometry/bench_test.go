package geometry

import (
	"testing"

	"perceptronlab/sim"
)

var benchmarks = []struct {
	name            string
	n, dim, classes int
	noise           float64
	s               sim.Settings
	change          func(sim.Data) sim.Data
}{
	{"2000x2", 2000, 2, 2, 0, with(), nil},
	{"2000x2-noisy", 2000, 2, 2, 0.1, with(), nil},
	{"2000x2-far", 2000, 2, 2, 0, with(), func(d sim.Data) sim.Data { return moved(d, far) }},
	{"100000x2", 100_000, 2, 2, 0, with(), nil},
	{"100000x2-noisy", 100_000, 2, 2, 0.1, with(), nil},
	{"208x60", 208, 60, 2, 0, with(), nil},
	{"2000x2-degree3-noisy", 2000, 2, 2, 0.1, with(degree(3)), nil},
	{"2000x2-degree8-noisy", 2000, 2, 2, 0.1, with(degree(8)), nil},
	{"2000x2-kernel3-noisy", 2000, 2, 2, 0.1, with(polynomial(3, 1)), nil},
	{"2000x2-kernel8-noisy", 2000, 2, 2, 0.1, with(polynomial(8, 1)), nil},
	{"2000x2-rbf", 2000, 2, 2, 0, with(rbf(1)), nil},
	{"2000x2-rbf-noisy", 2000, 2, 2, 0.1, with(rbf(1)), nil},
	{"2000x2-8classes", 2000, 2, 8, 0, with(machine), nil},
	{"2000x2-8classes-noisy", 2000, 2, 8, 0.1, with(machine), nil},
	{"2000x20-8classes", 2000, 20, 8, 0, with(machine), nil},
	{"1000x200-dependent-noisy", 1000, 200, 2, 1, with(), oneHot},
	{"200x1000", 200, 1000, 2, 0, with(), nil},
	{"2000x1000", 2000, 1000, 2, 0, with(), nil},
	{"3000x1000-noisy", 3000, 1000, 2, 1, with(), nil},
}

func BenchmarkAnalyze(b *testing.B) {
	for _, c := range benchmarks {
		b.Run(c.name, func(b *testing.B) {
			data := cloud(1, c.n, c.dim, c.classes, c.noise)
			if c.change != nil {
				data = c.change(data)
			}
			for b.Loop() {
				if v := mustAnalyze(b, data, c.s); v.Answer != Separable && v.Answer != NotSeparable {
					b.Fatalf("answer %d", v.Answer)
				}
			}
		})
	}
}
