// Package fault describes bad input without choosing a language for it.
package fault

import "fmt"

// Fault is an error that a user can put right. A front end turns it into a
// sentence by looking Key up in its message catalogue.
type Fault struct {
	Key string
	// Args fill the message's placeholders. An error among them is
	// translated in turn.
	Args []any
}

// New returns a Fault with the given message key and arguments.
func New(key string, args ...any) error {
	return &Fault{Key: key, Args: args}
}

// Error is for logs and tests. Users see the catalogue's sentence.
func (f *Fault) Error() string {
	return fmt.Sprintf("%s %v", f.Key, f.Args)
}

// Excerpt shortens a user's text so that a message can quote it.
func Excerpt(text string) string {
	const most = 40
	count := 0
	for at := range text {
		if count++; count > most {
			return text[:at] + "…"
		}
	}
	return text
}
