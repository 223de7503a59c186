package experiment

import (
	"encoding/json"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/fault"
	"perceptronlab/sim/num"
)

func kernelText(k sim.Kernel) string {
	switch k.Type {
	case sim.Polynomial:
		return "polynomial:" + strconv.Itoa(k.Degree) + ":" + num.Plain(k.C)
	case sim.RBF:
		return "rbf:" + num.Plain(k.Gamma)
	}
	return ""
}

func kernelJSON(k sim.Kernel) string {
	if k.Type == sim.RBF {
		return `{"type":"rbf","gamma":` + num.Plain(k.Gamma) + "}"
	}
	return `{"type":"polynomial","degree":` + strconv.Itoa(k.Degree) + `,"c":` + num.Plain(k.C) + "}"
}

// parseKernel reads either way of writing a kernel. Parameters left out are
// degree 2, c = 1 and γ = 1.
func parseKernel(text string) (k sim.Kernel, err error) {
	parts := strings.Split(text, ":")
	if strings.HasPrefix(text, "{") {
		if parts, err = kernelParts(text); err != nil {
			return k, err
		}
	}
	parameter := func(at int, otherwise string) string {
		if at < len(parts) && parts[at] != "" {
			return parts[at]
		}
		return otherwise
	}
	switch k.Type = sim.KernelType(parts[0]); {
	case text == "" || text == "none":
		return sim.Kernel{}, nil
	case k.Type == sim.Polynomial && len(parts) <= 3:
		if k.Degree, err = number[int](&Field{Name: "kernel.degree", Min: 1, Max: sim.MaxDegree}, parameter(1, "2")); err == nil {
			k.C, err = number[float64](&Field{Name: "kernel.c", Max: sim.MaxValue}, parameter(2, "1"))
		}
	case k.Type == sim.RBF && len(parts) <= 2:
		k.Gamma, err = number[float64](&Field{Name: "kernel.gamma", AboveMin: true, Max: sim.MaxValue}, parameter(1, "1"))
	default:
		err = fault.New("setting.choice", "kernel", fault.Excerpt(text), "polynomial, rbf")
	}
	return k, err
}

// kernelParts turns a kernel's JSON into its type and its parameters.
func kernelParts(text string) ([]string, error) {
	var k struct {
		Type             string
		Degree, C, Gamma json.Number
	}
	switch err := decodeStrictly("kernel", []byte(text), &k); {
	case err != nil:
		return nil, err
	case k.Type == "rbf" && k.Degree+k.C != "":
		return nil, fault.New("setting.conflict", when(k.Degree != "", "kernel.degree")+when(k.Degree == "", "kernel.c"), "kernel", k.Type)
	case k.Type == "rbf":
		return []string{k.Type, string(k.Gamma)}, nil
	case k.Type == "polynomial" && k.Gamma != "":
		return nil, fault.New("setting.conflict", "kernel.gamma", "kernel", k.Type)
	}
	return []string{k.Type, string(k.Degree), string(k.C)}, nil
}
