package job

import "testing"

func counter(count *int, upTo int) *Job {
	return New(func(pace Pace) {
		for *count < upTo {
			if *count++; !pace() {
				return
			}
		}
	})
}

func TestJobResumesWhereItWasSuspended(t *testing.T) {
	count := 0
	j := counter(&count, 10)
	if j.Run(func() bool { return count < 4 }) || count != 4 {
		t.Fatalf("first slice counted to %d, want 4 and unfinished", count)
	}
	if !j.Run(Unpaced) || count != 10 {
		t.Fatalf("second slice counted to %d, want 10 and finished", count)
	}
}

func TestStoppedJobDoesNoMoreWork(t *testing.T) {
	count := 0
	j := counter(&count, 10)
	j.Run(func() bool { return false })
	j.Stop()
	if !j.Run(Unpaced) || count != 1 {
		t.Fatalf("counted to %d after Stop, want 1", count)
	}
}

func TestMeterStaysStopped(t *testing.T) {
	spend := Pace(func() bool { return false }).Meter()
	if !spend(1) || spend(1e6) || spend(1) {
		t.Fatal("want true until the pace is asked, then false for good")
	}
}
