package practice

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim/experiment"
	"perceptronlab/sim/export"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
)

// MostStudents limits a class list.
const MostStudents = 2000

// Key returns the answers as a table: headings, and then a row for each
// question of each student in the list, which has one a line. If all have the
// same problem, the list is not used.
func (x Exercise) Key(e experiment.Experiment, list string, words export.Words, pace job.Pace) ([][]string, error) {
	students := []string{""}
	if x.Set != "" {
		students = slices.DeleteFunc(strings.Split(strings.ReplaceAll(list, "\r", "\n"), "\n"), func(line string) bool { return Seed(line) == "" })
	}
	if len(students) == 0 || len(students) > MostStudents {
		return nil, fault.New("key.students", MostStudents)
	}
	rows := [][]string{{words("key.student"), words("key.points"), words("key.question"), words("key.check"), words("key.update")}}
	for _, student := range students {
		if err := CheckName(student); err != nil {
			return nil, err
		}
		problem, points := e, []string{}
		if x.Set != "" {
			problem = x.Problem(e.Settings, student, pace)
			for i, label := range problem.Data.Labels {
				at := problem.Data.Point(i)
				points = append(points, "x"+sub(i)+" = ("+num.Text(at[0])+", "+num.Text(at[1])+"), y = "+num.Text(float64(label)))
			}
		}
		questions := Questions(&problem, x.From, x.Count, pace)
		if !pace() {
			return nil, job.ErrStopped
		}
		if len(questions) == 0 {
			return nil, fault.New("practice.nothing")
		}
		for at, q := range questions {
			row := []string{strings.TrimSpace(student), strings.Join(points, "; "), strconv.Itoa(at + 1), "", ""}
			for k := range q.Parts {
				row[3+k] = q.Parts[k].Written(q.Parts[k].Answer(), words)
			}
			rows, points = append(rows, row), nil
		}
	}
	if x.Set == "" {
		for at := range rows {
			rows[at] = rows[at][2:]
		}
	}
	return rows, nil
}

// Written returns an answer in words and symbols.
func (p *Part) Written(answer []float64, words export.Words) string {
	var texts []string
	for at, b := range p.Blanks[:min(len(p.Blanks), len(answer))] {
		switch {
		case b.Name != "":
			texts = append(texts, b.Name+" = "+num.Brief(answer[at], 8))
		case answer[at] != 0:
			texts = append(texts, words("practice.isMistake", b.Point+1))
		default:
			texts = append(texts, words("practice.noMistake", b.Point+1))
		}
	}
	return strings.Join(texts, words("list.separator"))
}
