package main

import (
	"archive/zip"
	"encoding/xml"
	"io/fs"
	"os"
	"strings"
	"testing"
)

const emptyPage = `<script type="application/json" id="baked">""</script><script type="text/plain" id="module">AA</script>`

func inFolderWithPage(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{"lab.html": emptyPage, "other.html": "<p>Hello"} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestBake(t *testing.T) {
	inFolderWithPage(t)
	for _, c := range []struct {
		args   string
		code   int
		output string
	}{
		{"--page lab.html -", 0, `id="baked">"v=1\u0026e=`},
		{"--page lab.html https://example.org/#preset=xor&lock=1 --rate 0.5", 0, `"preset=xor\u0026lock=1\u0026rate=0.5"</script>`},
		{"--page lab.html #note=</script>", 0, `"note=%3C%2Fscript%3E"</script><script type="text/plain"`},
		{"--page lab.html #v=1&e=eJyrVg", 1, "damaged or cut short"},
		{"--page lab.html #preset=xor --label 1", 1, "choose from a table"},
		{"--page other.html -", 1, "not perceptron-lab.html"},
		{"--page absent.html -", 1, "name it with --page"},
		{"--page lab.html - --format scorm", 2, "--output"},
	} {
		if code, stdout, stderr := perceptron("bake "+c.args, liHang); code != c.code || !strings.Contains(stdout+stderr, c.output) {
			t.Errorf("bake %s: exit %d, %s%s\nwant exit %d, %s", c.args, code, stdout, stderr, c.code, c.output)
		}
	}
}

func TestBakeSCORM(t *testing.T) {
	inFolderWithPage(t)
	if code, _, stderr := perceptron("bake #preset=xor --page lab.html --format scorm --title <Q&A> -o x.zip", ""); code != 0 {
		t.Fatal(stderr)
	}
	archive, err := zip.OpenReader("x.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = archive.Close() }()
	var manifest struct {
		Version  string `xml:"metadata>schemaversion"`
		Title    string `xml:"organizations>organization>item>title"`
		Resource struct {
			Launch string `xml:"href,attr"`
			Kind   string `xml:"scormtype,attr"`
		} `xml:"resources>resource"`
	}
	text, _ := fs.ReadFile(archive, "imsmanifest.xml")
	if err := xml.Unmarshal(text, &manifest); err != nil || manifest.Version != "1.2" || manifest.Title != "<Q&A>" || manifest.Resource.Kind != "sco" {
		t.Errorf("manifest %+v: %v", manifest, err)
	}
	if page, err := fs.ReadFile(archive, manifest.Resource.Launch); !strings.Contains(string(page), `"preset=xor"`) {
		t.Errorf("the page launched is %q: %v", page, err)
	}
}
