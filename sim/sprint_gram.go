package sim

import "math/bits"

// gramSprinter is the dual form put to work. It keeps every point's y·f, adds a
// row of the Gram matrix to them at each update, and only counts the updates on
// each point. The rule then makes each point's updates in one go. That changes
// the order of the sums, so it is for exact arithmetic alone.
type gramSprinter struct {
	p *problem
	// leads holds each point's y·f, less the lowest value that is no mistake.
	// They belong to the weights after update number at.
	leads []block
	at    int
	// rows[i] is what an update on point i adds to the leads. It is made when first needed.
	rows   [][]block
	zeros  []block
	counts []int
}

// block holds the whole numbers of eight points. Spare places in the last stay 0.
type block [8]int64

func newGramSprinter(p *problem) *gramSprinter {
	blocks := (p.n + 7) / 8
	return &gramSprinter{p: p, leads: make([]block, blocks), at: -1, rows: make([][]block, p.n), zeros: make([]block, blocks), counts: make([]int, p.n)}
}

// tabulate writes every point's y·f under v.
func (s *gramSprinter) tabulate(out []block, v *weights) []block {
	for i, y := range s.p.y {
		out[i/8][i%8] = int64(y * s.p.score(v, 0, i))
	}
	return out
}

func (s *gramSprinter) run(t *trainer, passes int) lap {
	p := s.p
	if s.at != t.Updates {
		s.tabulate(s.leads, &t.now)
		for i := range p.n {
			if s.leads[i/8][i%8] -= int64(min(p.margin, 2*exactCeiling)); !p.forgives(i) {
				s.leads[i/8][i%8]--
			}
		}
	}
	done := s.search(passes)
	for i, count := range s.counts {
		if count > 0 {
			p.add(&t.now, 0, i, float64(count)*p.rate*p.y[i])
		}
	}
	clear(s.counts)
	s.at = t.Updates + done.updates
	return done
}

// search lets three rows wait, and adds them with the fourth, since reading and
// writing the leads is most of the cost. It may stop early to make a new row's
// cost part of the next slice.
func (s *gramSprinter) search(passes int) (done lap) {
	waiting, count, made := [4][]block{s.zeros, s.zeros, s.zeros, s.zeros}, 0, 0
	for before := -1; done.passes < passes && done.updates != before && made*s.p.n*s.p.d < sprintWork; done.passes++ {
		before = done.updates
		for i := firstNegative(s.leads, &waiting, 0); i >= 0; i = firstNegative(s.leads, &waiting, i+1) {
			if s.rows[i] == nil {
				s.rows[i], made = s.tabulate(make([]block, len(s.leads)), s.p.moveOf(i)), made+1
			}
			s.counts[i]++
			done.updates, done.lastUpdate = done.updates+1, done.passes*s.p.n+i+1
			waiting[count&3] = s.rows[i]
			if count++; count&3 == 0 {
				addRows(s.leads, &waiting)
				waiting[0], waiting[1], waiting[2], waiting[3] = s.zeros, s.zeros, s.zeros, s.zeros
			}
		}
		done.inLastPass = done.updates - before
	}
	addRows(s.leads, &waiting)
	return done
}

// firstNegative returns the first place from i on where the leads plus the
// first three rows are below 0, or -1.
func firstNegative(leads []block, rows *[4][]block, i int) int {
	r0, r1, r2 := rows[0][:len(leads)], rows[1][:len(leads)], rows[2][:len(leads)]
	wanted := uint64(0xff) << (i & 7)
	for k := uint(i) / 8; k < uint(len(leads)); k++ {
		l, a, b, c := &leads[k], &r0[k], &r1[k], &r2[k]
		signs := uint64(l[0]+a[0]+b[0]+c[0])>>63 | uint64(l[1]+a[1]+b[1]+c[1])>>63<<1 |
			uint64(l[2]+a[2]+b[2]+c[2])>>63<<2 | uint64(l[3]+a[3]+b[3]+c[3])>>63<<3 |
			uint64(l[4]+a[4]+b[4]+c[4])>>63<<4 | uint64(l[5]+a[5]+b[5]+c[5])>>63<<5 |
			uint64(l[6]+a[6]+b[6]+c[6])>>63<<6 | uint64(l[7]+a[7]+b[7]+c[7])>>63<<7
		if signs &= wanted; signs != 0 {
			return int(8*k) + bits.TrailingZeros64(signs)
		}
		wanted = 0xff
	}
	return -1
}

func addRows(leads []block, rows *[4][]block) {
	r0, r1, r2, r3 := rows[0][:len(leads)], rows[1][:len(leads)], rows[2][:len(leads)], rows[3][:len(leads)]
	for k := range leads {
		l, a, b, c, d := &leads[k], &r0[k], &r1[k], &r2[k], &r3[k]
		l[0] += a[0] + b[0] + c[0] + d[0]
		l[1] += a[1] + b[1] + c[1] + d[1]
		l[2] += a[2] + b[2] + c[2] + d[2]
		l[3] += a[3] + b[3] + c[3] + d[3]
		l[4] += a[4] + b[4] + c[4] + d[4]
		l[5] += a[5] + b[5] + c[5] + d[5]
		l[6] += a[6] + b[6] + c[6] + d[6]
		l[7] += a[7] + b[7] + c[7] + d[7]
	}
}
