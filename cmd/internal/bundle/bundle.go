// Package bundle makes exercises out of the single-file page: it bakes a link
// into the page, and wraps the page for a learning management system.
package bundle

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html"
	"slices"
	"time"

	"perceptronlab/sim/fault"
)

// PageName is the single-file page's name in dist/.
const PageName = "perceptron-lab.html"

// bakedTag opens the element of web/static/index.html that holds a JSON string.
const bakedTag = `<script type="application/json" id="baked">`

// Bake returns the page set to open on a link's fragment, in place of any that it had.
func Bake(page []byte, fragment string) ([]byte, error) {
	before, rest, found := bytes.Cut(page, []byte(bakedTag))
	end := bytes.Index(rest, []byte("</script>"))
	if !found || end < 0 || !bytes.Contains(rest, []byte(`id="module">`)) {
		return nil, fault.New("cli.bake.notPage")
	}
	// Marshal escapes <, so that no text can close the element.
	text, err := json.Marshal(fragment)
	return slices.Concat(before, []byte(bakedTag), text, rest[end:]), err
}

const manifest = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="perceptron-lab-%x" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>%[2]s</title>
      <item identifier="lab" identifierref="page" isvisible="true">
        <title>%[2]s</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`

// SCORM returns a SCORM 1.2 package of the page. The same page and title always give the same bytes.
func SCORM(page []byte, title string) ([]byte, error) {
	// Some course sites tell packages apart by their identifiers.
	hash := sha256.Sum256(page)
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range []struct {
		name    string
		content []byte
	}{{"imsmanifest.xml", fmt.Appendf(nil, manifest, hash[:5], html.EscapeString(title))}, {"index.html", page}} {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)})
		if err == nil {
			_, err = entry.Write(file.content)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
