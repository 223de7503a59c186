// Package progress is what a student has done in lessons and exercises, in the
// one form that goes to the browser's storage, an LMS and a SPLICE host.
package progress

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"perceptronlab/sim/fault"
)

const (
	// Version is the newest format that this release reads, and the one it writes.
	Version = 1
	// MostCharacters is what SCORM 1.2 promises to keep in cmi.suspend_data.
	MostCharacters = 4096
)

// Progress holds a record for each lesson or exercise begun, the latest last.
type Progress struct {
	Version int `json:"v"`
	// Student is the seed last typed for a problem of one's own.
	Student string `json:"student,omitempty"`
	// Open names the lesson that was on show, or is "".
	Open    string   `json:"open,omitempty"`
	Records []Record `json:"records,omitempty"`
}

// Record is the state of one lesson or exercise.
type Record struct {
	ID string `json:"id"`
	// Score, from 0 to 1, never falls. Done says that nothing is left to answer.
	Score float64 `json:"score,omitempty"`
	Done  bool    `json:"done,omitempty"`
	// Step is the lesson's step on show, from 0. Passed has a bit for each step whose task is done.
	Step   int    `json:"step,omitempty"`
	Passed uint32 `json:"passed,omitempty"`
	// Round counts the earlier tries at an exercise, and Answers holds those of this one.
	Round   int    `json:"round,omitempty"`
	Answers string `json:"answers,omitempty"`
}

// Parse reads saved progress. No text at all is no progress.
func Parse(text string) (p Progress, err error) {
	if text == "" {
		return p, nil
	}
	err = json.Unmarshal([]byte(text), &p)
	if p.Version > Version {
		return Progress{}, fault.New("saved.newer", p.Version, Version)
	}
	if err != nil || p.Version < 1 || slices.ContainsFunc(p.Records, func(r Record) bool { return r.Score < 0 || r.Score > 1 || r.Step < 0 || r.Round < 0 }) {
		return Progress{}, fault.New("saved.damaged")
	}
	return p, nil
}

// IsNewer reports whether Parse refused progress for coming from a later release.
func IsNewer(err error) bool {
	f, ok := errors.AsType[*fault.Fault](err)
	return ok && f.Key == "saved.newer"
}

// Get returns the record with the id, which is empty if it was never begun.
func (p *Progress) Get(id string) Record {
	for _, r := range p.Records {
		if r.ID == id {
			return r
		}
	}
	return Record{ID: id}
}

// Put makes r the latest record. Nothing that was earned or answered is lost by it.
func (p *Progress) Put(r Record) {
	old := p.Get(r.ID)
	r.Score, r.Done, r.Passed = max(r.Score, old.Score), r.Done || old.Done, r.Passed|old.Passed
	// An answer stands once it is given, so a round can only be carried on.
	if old.Round > r.Round || old.Round == r.Round && old.Answers != "" && !strings.HasPrefix(r.Answers, old.Answers+":") {
		r.Round, r.Answers = old.Round, old.Answers
	}
	p.Records = append(slices.DeleteFunc(slices.Clone(p.Records), func(other Record) bool { return other.ID == r.ID }), r)
}

// Merge adds later progress to p.
func (p *Progress) Merge(later Progress) {
	if later.Student != "" {
		p.Student = later.Student
	}
	for _, r := range later.Records {
		p.Put(r)
	}
}

// Encode writes the progress in at most MostCharacters bytes. To make room it
// leaves out the oldest records, exercises before lessons, and last of all the
// one named keep.
func (p Progress) Encode(keep string) string {
	p.Version, p.Records = Version, slices.Clone(p.Records)
	for {
		// Finite numbers and strings always marshal.
		text, _ := json.Marshal(p)
		if len(text) <= MostCharacters {
			return string(text)
		}
		at := slices.IndexFunc(p.Records, func(r Record) bool { return r.ID != keep && r.Answers != "" })
		if at < 0 {
			at = slices.IndexFunc(p.Records, func(r Record) bool { return r.ID != keep })
		}
		switch {
		case at >= 0:
			p.Records = slices.Delete(p.Records, at, at+1)
		case p.Student != "":
			p.Student = ""
		default:
			p.Records = nil
		}
	}
}
