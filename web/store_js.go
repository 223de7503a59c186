package web

import (
	"syscall/js"
	"unsafe"

	"perceptronlab/sim"
	"perceptronlab/sim/job"
	"perceptronlab/sim/lab"
)

const (
	// mostCellsInAddress keeps the address under about 100 kB, since it is rewritten at every step.
	mostCellsInAddress = 10_000
	// storeChunk is how many bytes cross to or from JavaScript in one go.
	storeChunk = 1 << 20
)

type storeStatus int

const (
	// unstored data is small, or generated, or has been refused by the browser.
	unstored storeStatus = iota
	storing
	stored
)

// store keeps points that are too many for the address in the browser's database, as their bytes.
type store struct {
	// data is the data that status and id are about.
	data   dataKey
	status storeStatus
	id     string
	// sent says that the browser has been asked, and warned that the user knows of a refusal.
	sent, warned bool
	chunks       lab.Task[dataKey, []any]

	// document is the experiment of run, less its points.
	document string
	run      *sim.Run
}

// dataKey tells large data sets apart, since data is never changed in place. It is zero for any other.
type dataKey struct {
	x      *float64
	labels *int
	points int
}

func keyOf(data sim.Data) dataKey {
	if len(data.X) <= mostCellsInAddress {
		return dataKey{}
	}
	return dataKey{&data.X[0], &data.Labels[0], data.Len()}
}

// bytesOf shares the memory of a list. The bytes are only ever read back by WebAssembly.
func bytesOf[T float64 | int](list []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(list))), 8*len(list))
}

// storeData takes the lab's data a step nearer to being stored, if it needs that.
func (a *app) storeData() {
	l, s := a.page.Lab, &a.address.store
	data, key := l.Data, keyOf(l.Data)
	if l.Generator.Name != "" {
		key = dataKey{}
	}
	if key != s.data {
		s.data, s.status, s.sent, s.warned = key, storing, false, false
		if key == (dataKey{}) {
			s.status = unstored
		}
	}
	if s.status != storing || s.sent {
		return
	}
	chunks, ready := s.chunks.Get(l, key, func(pace job.Pace) (chunks []any) {
		for _, bytes := range [][]byte{bytesOf(data.Labels), bytesOf(data.X)} {
			for at := 0; at < len(bytes) && pace(); at += storeChunk {
				chunks = append(chunks, newBlob("", bytes[at:min(at+storeChunk, len(bytes))]))
			}
		}
		return chunks
	})
	if s.sent = ready; ready {
		a.settle(a.boot.Get("store").Call("save", chunks, data.Len(), data.Dim), func(id js.Value, ok bool) {
			if s.data == key && ok {
				s.status, s.id = stored, id.String()
			} else if s.data == key {
				s.status = unstored
			}
			a.keepAddress()
		})
	}
}

// read returns the data in a record that the store has loaded.
func (s *store) read(id string, record js.Value, pace job.Pace) sim.Data {
	points, dim := record.Get("points").Int(), record.Get("dim").Int()
	data, from := sim.Data{Dim: dim, X: make([]float64, points*dim), Labels: make([]int, points)}, 0
	for _, bytes := range [][]byte{bytesOf(data.Labels), bytesOf(data.X)} {
		for at := 0; at < len(bytes) && pace(); at += storeChunk {
			js.CopyBytesToGo(bytes[at:min(at+storeChunk, len(bytes))], record.Get("bytes").Call("subarray", from+at))
		}
		from += len(bytes)
	}
	s.data, s.status, s.id = keyOf(data), stored, id
	return data
}

func (s *store) withoutPoints(l *lab.Lab) string {
	if s.run != l.Run {
		e := l.Experiment
		e.Data = sim.Data{Dim: e.Data.Dim}
		s.document, s.run = e.JSON(job.Unpaced), l.Run
	}
	return s.document
}
