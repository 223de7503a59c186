package view

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"perceptronlab/assets"
	"perceptronlab/sim"
	"perceptronlab/sim/experiment"
	"perceptronlab/sim/job"
	"perceptronlab/sim/num"
)

func pageAtAddress(t *testing.T, fragment string) (*Page, error) {
	t.Helper()
	p, params := New(nil), experiment.ParseParams(fragment)
	t.Cleanup(p.Lab.Close)
	e, err := experiment.FromLink(params, assets.OpenPreset, job.Unpaced)
	if err != nil {
		return p, err
	}
	return p, p.Open(e, params)
}

func TestAnAddressComesBackAsItWasGiven(t *testing.T) {
	const fragment = "v=1&preset=li-hang&form=dual&at=update:3&tab=table&hide=header,tools&lang=zh-Hant&theme=dark&lock=1&autoplay=1&projector=1&note=w%20%26%20b%20%231"
	p, err := pageAtAddress(t, fragment)
	want := Options{Hide: []string{"header", "tools"}, Language: "zh-Hant", Theme: "dark", Note: "w & b #1", Lock: true, Autoplay: true, Projector: true}
	if err != nil || !reflect.DeepEqual(p.Options, want) || !p.Lab.Playing || p.Text.Language != "zh-Hant" || p.theme().Zoom <= 1 {
		t.Errorf("options %+v, playing %v: %v", p.Options, p.Lab.Playing, err)
	}
	if got, _, err := p.Fragment(p.Options); got != fragment {
		t.Errorf("got %s: %v", got, err)
	}
}

func TestABadOptionIsNamedAndTheRestAreKept(t *testing.T) {
	for _, name := range []string{"lang", "theme", "lock", "tab"} {
		p, err := pageAtAddress(t, "preset=xor&projector=1&"+name+"=purple")
		if err == nil || !strings.Contains(p.Text.Error(err), "“"+name+"”") || !p.Options.Projector || p.Lab.Data.Len() != 4 {
			t.Errorf("%s: %v, with options %+v", name, err, p.Options)
		}
	}
}

func TestALinkOfFiftyPointsIsShortAndCannotBeCutUnnoticed(t *testing.T) {
	p, _ := pageAtAddress(t, "preset=blank&hide=header&note=Look")
	data, random := sim.Data{Dim: 2}, rand.New(rand.NewPCG(1, 2))
	for range 50 {
		data.X = append(data.X, num.Snap(10*random.Float64()-5, 2), num.Snap(10*random.Float64()-5, 2))
		data.Labels = append(data.Labels, 2*random.IntN(2)-1)
	}
	p.Lab.Load(experiment.New(data), "")
	fragment, _, _ := p.Fragment(p.Options)
	if opened, err := pageAtAddress(t, fragment); err != nil || len(fragment) > 1900 || !experiment.SameData(opened.Lab.Data, data) {
		t.Fatalf("%d characters: %v", len(fragment), err)
	}
	for end := 1; end < len(fragment); end++ {
		if _, err := experiment.FromLink(experiment.ParseParams(fragment[:end]), assets.OpenPreset, job.Unpaced); err == nil {
			t.Errorf("%s opens", fragment[:end])
		}
	}
}

func TestWhichAddressesAreLocal(t *testing.T) {
	for address, want := range map[string]bool{
		"file:///E:/lab.html": true, "http://localhost:8080/": true, "http://lab.localhost/": true, "http://127.0.0.1:80/a": true, "http://[::1]:8/": true,
		"https://example.org/localhost/": false, "https://127.example.org/": false, "https://notlocalhost/": false,
	} {
		if isLocal(address) != want {
			t.Errorf("%s: want %v", address, want)
		}
	}
}
