package experiment

import (
	"compress/zlib"
	"encoding/base64"
	"errors"
	"io"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
)

// DefaultPreset is what an address with no experiment in it opens.
const DefaultPreset = "figure3"

// maxLinkJSON limits what a link may unpack to.
const maxLinkJSON = 8 << 20

// Presets finds a preset by name.
type Presets func(name string) (Experiment, error)

// Params are the name=value pairs after the # of an address, in order.
type Params [][2]string

// ParseParams reads a whole address, or just the part after its #.
func ParseParams(link string) Params {
	if _, fragment, found := strings.Cut(link, "#"); found {
		link = fragment
	}
	var params Params
	for pair := range strings.SplitSeq(strings.TrimSpace(link), "&") {
		name, value, _ := strings.Cut(pair, "=")
		// A stray % is kept, to be refused by whatever reads the value.
		if plain, err := url.PathUnescape(value); err == nil {
			value = plain
		}
		if name != "" {
			params = append(params, [2]string{name, value})
		}
	}
	return params
}

// Get returns the last value given for the name, or "".
func (p Params) Get(name string) string {
	for _, pair := range slices.Backward(p) {
		if pair[0] == name {
			return pair[1]
		}
	}
	return ""
}

// With returns p with a pair added, unless the value is empty.
func (p Params) With(name, value string) Params {
	if value == "" {
		return p
	}
	return append(slices.Clip(p), [2]string{name, value})
}

// String writes the part of an address that follows the #.
func (p Params) String() string {
	readable := strings.NewReplacer("+", "%20", "%2C", ",", "%3A", ":")
	pairs := make([]string, len(p))
	for at, pair := range p {
		pairs[at] = pair[0] + "=" + readable.Replace(url.QueryEscape(pair[1]))
	}
	return strings.Join(pairs, "&")
}

// FromLink reads and checks the experiment in a link: a packed document in e,
// or a preset, and then any settings given by name. It ignores other names.
func FromLink(params Params, presets Presets, pace job.Pace) (e Experiment, err error) {
	if version := params.Get("v"); version != "" {
		if err := checkVersion(version); err != nil {
			return e, err
		}
	}
	has := func(name string) bool {
		return slices.ContainsFunc(params, func(pair [2]string) bool { return pair[0] == name })
	}
	switch {
	case has("e"):
		e, err = unpack(params.Get("e"), pace)
	case has("preset"):
		e, err = presets(params.Get("preset"))
	case has("v"):
		// Only a share link states a version, and it always goes on to an experiment.
		err = fault.New("link.damaged")
	default:
		e, err = presets(DefaultPreset)
	}
	if err != nil {
		return e, err
	}
	for _, pair := range params {
		if field := FieldNamed(pair[0]); field != nil {
			if err := field.Set(&e.Settings, pair[1]); err != nil {
				return e, err
			}
		}
	}
	if has("multiclass") {
		e.Relabel()
	}
	return e, e.Check()
}

// Link returns the pairs that FromLink reads back as e. If only the settings
// differ from those of the named preset, the link says so in plain words.
func (e *Experiment) Link(preset string, presets Presets, pace job.Pace) (Params, error) {
	params := Params{{"v", strconv.Itoa(Version)}}
	if base, err := presets(preset); err == nil && e.sameButForSettings(&base) {
		params = params.With("preset", preset)
		for at := range Fields {
			if f := &Fields[at]; f.Text(&e.Settings) != f.Text(&base.Settings) {
				params = append(params, [2]string{f.Name, f.Text(&e.Settings)})
			}
		}
		return params, nil
	}
	packed, err := e.pack(pace)
	return params.With("e", packed), err
}

func (e *Experiment) sameButForSettings(other *Experiment) bool {
	return e.Generator == other.Generator && e.Test == other.Test && SameData(e.Data, other.Data) &&
		slices.Equal(e.Names.Columns, other.Names.Columns) && slices.Equal(e.Names.Classes, other.Names.Classes)
}

func (e *Experiment) pack(pace job.Pace) (string, error) {
	// Each number takes at least a digit and a comma.
	if e.Generator.Name == "" && 2*len(e.Data.X) > maxLinkJSON {
		return "", fault.New("link.tooLarge", maxLinkJSON>>20)
	}
	return Pack(func(to io.Writer) error { return e.write(to, e.Generator.Name == "", pace) })
}

// Pack returns what write writes, as one value of a link. It compresses with
// zlib, whose checksum catches a link damaged on its way.
func Pack(write func(io.Writer) error) (string, error) {
	var out strings.Builder
	encoder := base64.NewEncoder(base64.RawURLEncoding, &out)
	compressor := zlib.NewWriter(encoder)
	err := write(&limitedWriter{compressor, maxLinkJSON})
	if err = errors.Join(err, compressor.Close(), encoder.Close()); err != nil {
		return "", err
	}
	return out.String(), nil
}

type limitedWriter struct {
	io.Writer
	left int
}

func (w *limitedWriter) Write(p []byte) (int, error) {
	if w.left -= len(p); w.left < 0 {
		return 0, fault.New("link.tooLarge", maxLinkJSON>>20)
	}
	return w.Writer.Write(p)
}

func unpack(packed string, pace job.Pace) (Experiment, error) {
	text, err := Unpack(packed, pace)
	if err != nil {
		return Experiment{}, err
	}
	return Read(text, pace)
}

// Unpack is the inverse of Pack.
func Unpack(packed string, pace job.Pace) (string, error) {
	source, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(packed)))
	var text strings.Builder
	for chunk := make([]byte, 32<<10); err == nil; {
		var count int
		count, err = source.Read(chunk)
		if text.Write(chunk[:count]); text.Len() > maxLinkJSON {
			return "", fault.New("link.tooLarge", maxLinkJSON>>20)
		}
		if !pace() {
			return "", job.ErrStopped
		}
	}
	if err != io.EOF {
		return "", fault.New("link.damaged")
	}
	return text.String(), nil
}
