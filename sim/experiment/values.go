package experiment

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/num"
)

// Text writes the setting as a flag, a link or a text box holds it. A list is
// parted by commas, a kernel is "polynomial:2:1" or "rbf:0.5", and unset is "".
func (f *Field) Text(s *sim.Settings) string {
	switch v := f.at(s).(type) {
	case *string:
		return *v
	case *float64:
		return num.Plain(*v)
	case *int:
		return when(float64(*v) >= f.Min, strconv.Itoa(*v))
	case *[]float64:
		return num.List(*v, ",")
	case *[]int:
		return num.List(*v, ",")
	case *sim.Kernel:
		return kernelText(*v)
	}
	panic("experiment: setting of unknown type")
}

// Reset gives the setting its default value.
func (f *Field) Reset(s *sim.Settings) {
	// The empty text is valid for every setting.
	_ = f.Set(s, "")
}

// Set is the inverse of Text, and also takes a list or a kernel as JSON. The
// empty text stands for the default. On an error s is unchanged.
func (f *Field) Set(s *sim.Settings, text string) (err error) {
	if text = strings.TrimSpace(text); text == "" {
		defaults := sim.Defaults()
		text = f.Text(&defaults)
	}
	changed := *s
	switch v := f.at(&changed).(type) {
	case *string:
		if *v = text; !slices.Contains(f.Choices, text) {
			err = fault.New("setting.choice", f.Name, fault.Excerpt(text), strings.Trim(strings.Join(f.Choices, ", "), ", "))
		}
	case *float64:
		*v, err = number[float64](f, text)
	case *int:
		if *v = 0; text != "" {
			*v, err = number[int](f, text)
		}
	case *[]float64:
		*v, err = numbers[float64](f, text)
	case *[]int:
		*v, err = numbers[int](f, text)
	case *sim.Kernel:
		*v, err = parseKernel(text)
	}
	if err == nil {
		*s = changed
	}
	return err
}

func number[T int | float64](f *Field, text string) (T, error) {
	v, ok := num.Parse(text)
	_, whole := any(T(0)).(int)
	switch inRange := v >= f.Min && v <= f.Max && (!f.AboveMin || v > f.Min); {
	case !ok:
		return 0, fault.New("setting.number", f.Name, fault.Excerpt(text))
	case whole && (!inRange || v != math.Trunc(v)):
		return 0, fault.New("setting.wholeRange", f.Name, int(f.Min), int(f.Max))
	case inRange:
		return T(v), nil
	case f.AboveMin:
		return 0, fault.New("setting.positive", f.Name)
	}
	return 0, fault.New("setting.range", f.Name, f.Min, f.Max)
}

func numbers[T int | float64](f *Field, text string) ([]T, error) {
	var list []T
	for item := range strings.FieldsFuncSeq(strings.Trim(text, "[]()"), func(r rune) bool { return strings.ContainsRune(",，; \t\r\n", r) }) {
		v, err := number[T](f, item)
		if err != nil {
			return nil, err
		}
		list = append(list, v)
	}
	return list, nil
}

// setJSON is Set for a value in a file.
func (f *Field) setJSON(s *sim.Settings, raw json.RawMessage) error {
	text := string(raw)
	if raw[0] == '"' || text == "null" {
		text = ""
		if err := json.Unmarshal(raw, &text); err != nil {
			return syntaxFault(err)
		}
	}
	return f.Set(s, text)
}

// json is the inverse of setJSON.
func (f *Field) json(s *sim.Settings) string {
	switch v := f.at(s).(type) {
	case *string:
		return strconv.Quote(*v)
	case *[]float64, *[]int:
		return "[" + f.Text(s) + "]"
	case *sim.Kernel:
		return kernelJSON(*v)
	}
	return f.Text(s)
}

// decodeStrictly reads a small JSON object, refusing keys that v does not have.
func decodeStrictly(name string, raw []byte, v any) error {
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(v)
	if err == nil {
		return nil
	}
	if key, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
		return fault.New("file.unknownKey", name+"."+fault.Excerpt(strings.Trim(key, `"`)))
	}
	return fault.New("file.badValue", name, fault.Excerpt(string(raw)))
}
