// Package assets holds what the product ships beside its code: the font, the
// presets, the lessons and the message catalogues.
package assets

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"perceptronlab/sim/fault"
	"perceptronlab/sim/num"
)

//go:embed messages
var messageFiles embed.FS

// English is the language that the other catalogues are translated from.
const English = "en"

// Catalogue holds every string of the product in one language: all the files
// in messages/<language>, merged.
//
// In a message, {1} stands for the first argument, and {1|point|points} for
// the first or second text as that argument is or is not 1. The page shows
// **this** in bold.
type Catalogue struct {
	Language string
	messages map[string]string
}

// Messages loads the catalogue of a language, with English for any key that it
// lacks. It panics if a shipped file is malformed, which the tests rule out.
func Messages(language string) *Catalogue {
	c := &Catalogue{Language: language, messages: map[string]string{}}
	files, _ := fs.Glob(messageFiles, "messages/"+English+"/*.json")
	if language != English {
		translated, _ := fs.Glob(messageFiles, "messages/"+language+"/*.json")
		files = append(files, translated...)
	}
	for _, name := range files {
		content, _ := messageFiles.ReadFile(name)
		if err := json.Unmarshal(content, &c.messages); err != nil {
			panic(name + ": " + err.Error())
		}
	}
	return c
}

// Has reports whether there is a message with the key.
func (c *Catalogue) Has(key string) bool {
	_, ok := c.messages[key]
	return ok
}

// Text returns a message with its arguments filled in. An int is written as a
// count, a float64 as typed, and an error as its own message.
func (c *Catalogue) Text(key string, args ...any) string {
	return strings.Join(c.Spans(key, args...), "")
}

// Spans is Text cut at the marks for bold, so that the odd spans are the bold
// ones. Marks inside an argument are just text.
func (c *Catalogue) Spans(key string, args ...any) []string {
	message, ok := c.messages[key]
	if !ok {
		return []string{"⟦" + key + "⟧"}
	}
	spans := strings.Split(message, "**")
	for at, span := range spans {
		spans[at] = c.fill(span, args)
	}
	return spans
}

// Error returns the sentence for an error.
func (c *Catalogue) Error(err error) string {
	if f, ok := errors.AsType[*fault.Fault](err); ok {
		return c.Text(f.Key, f.Args...)
	}
	return err.Error()
}

func (c *Catalogue) fill(text string, args []any) string {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(text, "{")
		if !found {
			return out.String() + text
		}
		out.WriteString(before)
		inside, after, closed := strings.Cut(rest, "}")
		if !closed || inside == "" || inside[0] < '1' || int(inside[0]-'0') > len(args) {
			out.WriteByte('{')
			text = rest
			continue
		}
		arg := args[inside[0]-'1']
		switch forms := strings.Split(inside, "|"); {
		case len(forms) != 3:
			out.WriteString(c.argument(arg))
		case arg == 1:
			out.WriteString(forms[1])
		default:
			out.WriteString(forms[2])
		}
		text = after
	}
}

func (c *Catalogue) argument(arg any) string {
	switch v := arg.(type) {
	case int:
		return num.Count(v)
	case float64:
		return num.Text(v)
	case error:
		return c.Error(v)
	}
	return fmt.Sprint(arg)
}
