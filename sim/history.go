package sim

import "sort"

// history remembers a run in bounded memory. Whenever one of its lists is
// full, it drops every other entry and doubles the spacing.
type history struct {
	// checkpoints are about workStride apart. The first is the start.
	checkpoints      []state
	workStride, most int
	// passEnds[k] is the end of pass (k+1)·passStride.
	passEnds   []Place
	passStride int
}

const (
	checkpointCells = 4 << 20 // 32 MB
	mostCheckpoints = 4096
	mostPassEnds    = 512
)

func newHistory(start *state) history {
	cells := 1
	for _, part := range start.now.parts() {
		// Room for the pocket or the lag too.
		cells += 2 * len(part)
	}
	return history{
		checkpoints: []state{start.clone()},
		// Copying the state should cost little beside the work between copies.
		workStride: max(sprintWork, 20*cells),
		most:       min(max(checkpointCells/cells, 16), mostCheckpoints),
		passStride: 1,
	}
}

// due returns the next moment worth recording.
func (h *history) due() Goal {
	goal := AfterPass((len(h.passEnds) + 1) * h.passStride)
	goal.work = h.checkpoints[len(h.checkpoints)-1].work + h.workStride
	return goal
}

func (h *history) record(s *state, last bool) {
	due := h.due()
	if s.Finished >= due.finished {
		if h.passEnds = append(h.passEnds, s.Place); len(h.passEnds) == mostPassEnds {
			h.passEnds, h.passStride = everyOther(h.passEnds[1:]), 2*h.passStride
		}
	}
	if s.work >= due.work || last {
		if len(h.checkpoints) >= h.most {
			h.checkpoints, h.workStride = everyOther(h.checkpoints), 2*h.workStride
		}
		h.checkpoints = append(h.checkpoints, s.clone())
	}
}

// before returns the last checkpoint that is short of the goal, or the start.
func (h *history) before(goal Goal) *state {
	reached := sort.Search(len(h.checkpoints), func(k int) bool { return goal.reachedBy(&h.checkpoints[k]) })
	return &h.checkpoints[max(reached-1, 0)]
}

func everyOther[T any](list []T) []T {
	kept := make([]T, 0, cap(list))
	for k := 0; k < len(list); k += 2 {
		kept = append(kept, list[k])
	}
	return kept
}
