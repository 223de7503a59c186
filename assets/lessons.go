package assets

import (
	"embed"
	"io/fs"
	"sync"

	"perceptronlab/sim/lesson"
)

//go:embed lessons
var lessonFiles embed.FS

// Lessons lists the lessons in the order of their files' names. It panics if a
// shipped file is malformed, which the tests rule out.
var Lessons = sync.OnceValue(func() (list []*lesson.Lesson) {
	files, _ := fs.Glob(lessonFiles, "lessons/*.json")
	for _, name := range files {
		content, _ := lessonFiles.ReadFile(name)
		// The tests check the controls that these name, in every language.
		l, err := lesson.Parse(string(content), OpenPreset, func(string) bool { return true })
		if err != nil {
			panic(name + ": " + err.Error())
		}
		list = append(list, l)
	}
	return list
})
