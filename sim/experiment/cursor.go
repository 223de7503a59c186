package experiment

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"perceptronlab/sim/fault"
)

// cursor walks the objects and the long lists of a document. Every other
// value goes to encoding/json, which would take several times as long over
// millions of numbers.
type cursor struct {
	text string
	at   int
}

func (c *cursor) rest() string { return c.text[c.at:] }

func (c *cursor) skipSpace() {
	for c.at < len(c.text) && (c.text[c.at] == ' ' || c.text[c.at] == '\n' || c.text[c.at] == '\r' || c.text[c.at] == '\t') {
		c.at++
	}
}

// take moves past the mark if that comes next.
func (c *cursor) take(mark byte) bool {
	c.skipSpace()
	found := c.at < len(c.text) && c.text[c.at] == mark
	if found {
		c.at++
	}
	return found
}

// unexpected says that the document cannot go on as it does here.
func (c *cursor) unexpected() error {
	if c.skipSpace(); c.rest() == "" {
		return fault.New("file.cutShort")
	}
	line, _, _ := strings.Cut(c.rest(), "\n")
	return fault.New("file.syntaxAt", 1+strings.Count(c.text[:c.at], "\n"), fault.Excerpt(strings.TrimSpace(line)))
}

// each calls read for each of the entries between two brackets.
func (c *cursor) each(opening, closing byte, read func() error) error {
	if !c.take(opening) {
		return c.unexpected()
	}
	for first := true; !c.take(closing); first = false {
		if !first && !c.take(',') {
			return c.unexpected()
		}
		if err := read(); err != nil {
			return err
		}
	}
	return nil
}

// members calls read with each key of an object, to read its value. It marks
// the keys in seen, and refuses one that comes twice.
func (c *cursor) members(seen map[string]bool, read func(key string) error) error {
	return c.each('{', '}', func() error {
		var key string
		if err := c.decode(&key); err != nil {
			return err
		}
		if seen[key] {
			return fault.New("file.repeatedKey", fault.Excerpt(key))
		}
		if seen[key] = true; !c.take(':') {
			return c.unexpected()
		}
		return read(key)
	})
}

// decode reads any one value.
func (c *cursor) decode(into any) error {
	decoder := json.NewDecoder(strings.NewReader(c.rest()))
	err := decoder.Decode(into)
	if err == nil {
		c.at += int(decoder.InputOffset())
		return nil
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		c.at += int(syntax.Offset) - 1
	} else if errors.Is(err, io.ErrUnexpectedEOF) {
		c.at = len(c.text)
	}
	return c.unexpected()
}

// item returns the text of the next value, quickly if it is a number or a list of them.
func (c *cursor) item() (string, error) {
	c.skipSpace()
	rest, end := c.rest(), 0
	list := strings.HasPrefix(rest, "[")
	if list {
		end++
	}
	for end < len(rest) && (rest[end] >= '-' && rest[end] <= '9' || list && (rest[end] == ',' || rest[end] <= ' ')) {
		end++
	}
	if end > 0 && end < len(rest) && (rest[end] == ']' || rest[end] == ',') {
		if list {
			end++
		}
		c.at += end
		return rest[:end], nil
	}
	var raw json.RawMessage
	err := c.decode(&raw)
	return string(raw), err
}
