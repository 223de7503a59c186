package sim

// A long run spends its time looking for the next mistake. The tuned searches
// here only skip points that are clearly right. isMistake has the last word on
// a tie, and a property test holds every search equal to the plain one.

// nextMistake returns the first mistake among the points from i up to end, or end.
func (p *problem) nextMistake(v *weights, i, end int, margin float64) int {
	for ; i < end; i++ {
		switch {
		case p.plain:
		case p.rows > 1:
			i += skipMachine(p.x[i*p.d:end*p.d], p.class[i:end], v.w, v.b)
		case v.products != nil:
			i += skipByProducts(v.products[i:end], p.y[i:end], v.b[0], margin)
		case p.d == 2:
			i += skip2D(p.x[2*i:2*end], p.y[i:end], v.w[0], v.w[1], v.b[0], margin)
		default:
			i += skipAnyD(p.x[i*p.d:end*p.d], p.y[i:end], v.w, v.b[0], margin)
		}
		if i == end || !p.plain && p.tieLabel == 0 && p.settings.Multiclass != Argmax || p.isMistake(v, i, margin) {
			break
		}
	}
	return i
}

// mistakes lists every mistake.
func (p *problem) mistakes(v *weights, margin float64) []int {
	var found []int
	for i := p.nextMistake(v, 0, p.n, margin); i < p.n; i = p.nextMistake(v, i+1, p.n, margin) {
		found = append(found, i)
	}
	return found
}

// skipByProducts counts the leading points with y·f > margin, given each w·x.
func skipByProducts(products, y []float64, b, margin float64) int {
	y = y[:len(products)]
	for i, product := range products {
		if y[i]*(product+b) <= margin {
			return i
		}
	}
	return len(y)
}

// skip2D counts the leading points with y·f > margin, in the plane. It takes
// eight points a turn because a loop's jump is costly in Go's WebAssembly.
func skip2D(xs, ys []float64, w0, w1, b, margin float64) int {
	wrong := func(x0, x1, y float64) bool { return y*(float64(w0*x0)+float64(w1*x1)+b) <= margin }
	i := 0
	for ; i+8 <= len(ys); i += 8 {
		x, y := (*[16]float64)(xs[2*i:]), (*[8]float64)(ys[i:])
		switch {
		case wrong(x[0], x[1], y[0]):
			return i
		case wrong(x[2], x[3], y[1]):
			return i + 1
		case wrong(x[4], x[5], y[2]):
			return i + 2
		case wrong(x[6], x[7], y[3]):
			return i + 3
		case wrong(x[8], x[9], y[4]):
			return i + 4
		case wrong(x[10], x[11], y[5]):
			return i + 5
		case wrong(x[12], x[13], y[6]):
			return i + 6
		case wrong(x[14], x[15], y[7]):
			return i + 7
		}
	}
	for i < len(ys) && !wrong(xs[2*i], xs[2*i+1], ys[i]) {
		i++
	}
	return i
}

// skipAnyD counts the leading points with y·f > margin. It scores four points
// side by side, each still left to right, so that no sum waits on another.
func skipAnyD(xs, ys, w []float64, b, margin float64) int {
	d, i := len(w), 0
	for ; i+4 <= len(ys); i += 4 {
		x0, x1, x2, x3 := xs[i*d:][:d], xs[(i+1)*d:][:d], xs[(i+2)*d:][:d], xs[(i+3)*d:][:d]
		var f0, f1, f2, f3 float64
		for k, weight := range w {
			f0 += float64(weight * x0[k])
			f1 += float64(weight * x1[k])
			f2 += float64(weight * x2[k])
			f3 += float64(weight * x3[k])
		}
		switch y := (*[4]float64)(ys[i:]); {
		case y[0]*(f0+b) <= margin:
			return i
		case y[1]*(f1+b) <= margin:
			return i + 1
		case y[2]*(f2+b) <= margin:
			return i + 2
		case y[3]*(f3+b) <= margin:
			return i + 3
		}
	}
	for i < len(ys) && ys[i]*(Dot(w, xs[i*d:])+b) > margin {
		i++
	}
	return i
}

// skipMachine counts the leading points whose own class outscores every rival.
func skipMachine(xs []float64, classes []int, w, b []float64) int {
	d := len(w) / len(b)
	for i, class := range classes {
		x := xs[i*d:][:d]
		own := Dot(x, w[class*d:]) + b[class]
		for row, bias := range b {
			if row != class && Dot(x, w[row*d:])+bias >= own {
				return i
			}
		}
	}
	return len(classes)
}
