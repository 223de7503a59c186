// Package font holds the typeface of the plot's labels.
package font

import _ "embed" // for the font file

// Labels is a static TrueType font: ASCII, raised and lowered digits, and a few
// mathematical signs. Users' own words are never drawn with it.
//
//go:embed labels.ttf
var Labels []byte
