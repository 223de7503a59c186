package web

import (
	"strings"
	"syscall/js"

	"perceptronlab/sim/fault"
	"perceptronlab/sim/job"
	"perceptronlab/sim/table"
	"perceptronlab/web/view"
)

// startFiles listens for what is chosen, dropped or pasted anywhere on the page.
func (a *app) startFiles() {
	chooser := document.Call("createElement", "input")
	chooser.Set("type", "file")
	a.files.chooser = chooser
	a.listen(chooser, "change", func(js.Value) {
		a.bringFiles(chooser.Get("files"))
		// Otherwise choosing the same file again would be no change.
		chooser.Set("value", "")
	})
	a.listen(document, "paste", a.onPaste)
	a.listen(document, "drop", a.onDrop)
	a.listen(document, "dragleave", func(e js.Value) { a.page.Dragging(a.wantsDrop(e) && e.Get("relatedTarget").Truthy()) })
	document.Call("addEventListener", "dragover", callback(func(e js.Value) {
		a.inputIf(func() bool { return a.page.Dragging(a.wantsDrop(e)) })
	}))
}

// ChooseFile implements view.FileHost.
func (a *app) ChooseFile() { a.files.chooser.Call("click") }

func inTextBox(event js.Value) bool {
	kind := text(event.Get("target").Get("type"))
	return kind == "text" || kind == "textarea"
}

// wantsDrop also keeps the browser from leaving the page for what is dropped.
func (a *app) wantsDrop(event js.Value) bool {
	has := func(kind string) bool { return event.Get("dataTransfer").Get("types").Call("includes", kind).Bool() }
	if !has("Files") && (!has("text/plain") || inTextBox(event)) {
		return false
	}
	event.Call("preventDefault")
	return a.page.TakesData()
}

func (a *app) onDrop(event js.Value) {
	a.page.Dragging(false)
	if carried := event.Get("dataTransfer"); a.wantsDrop(event) && !a.bringFiles(carried.Get("files")) {
		a.bring("", textBlob(carried))
	}
}

func (a *app) onPaste(event js.Value) {
	carried := event.Get("clipboardData")
	// A spreadsheet copies a picture of its cells along with their text.
	if files := carried.Get("files"); files.Length() > 0 && !strings.HasPrefix(files.Index(0).Get("type").String(), "image/") {
		event.Call("preventDefault")
		a.bringFiles(files)
		return
	}
	pasted := window.Call("Object", carried.Call("getData", "text/plain"))
	if a.page.TakesPaste(text(event.Get("target").Get("id")), inTextBox(event), pasted.Call("slice", 0, 1000).String(), pasted.Length()) {
		event.Call("preventDefault")
		a.bring("", textBlob(carried))
	}
}

func textBlob(carried js.Value) js.Value {
	return window.Get("Blob").New([]any{carried.Call("getData", "text/plain")})
}

func (a *app) bringFiles(files js.Value) (some bool) {
	switch n := files.Length(); {
	case n == 1:
		a.bring(files.Index(0).Get("name").String(), files.Index(0))
	case n > 1:
		a.page.Report(fault.New("import.oneFile", n))
	}
	return files.Length() > 0
}

func (a *app) bring(name string, blob js.Value) {
	a.page.Bring(view.Source{Name: name, Fetch: func(done func(view.Decoder, error)) {
		if err := table.CheckLength(int64(blob.Get("size").Float())); err != nil {
			done(nil, err)
			return
		}
		a.settle(blob.Call("arrayBuffer"), func(buffer js.Value, ok bool) {
			if !ok {
				done(nil, fault.New("import.unreadable"))
				return
			}
			content, start := window.Get("Uint8Array").New(buffer), make([]byte, 512)
			start = start[:js.CopyBytesToGo(start, content)]
			done(func(encoding string, pace job.Pace) string {
				return decode(content, table.MarkedEncoding(start, encoding), pace)
			}, table.CheckBytes(start))
		})
	}})
}

// decode brings the text over a piece at a time, since a long one would stall the page.
func decode(content js.Value, encoding string, pace job.Pace) string {
	const piece = 1 << 18
	decoder, size := window.Get("TextDecoder").New(encoding), content.Length()
	var out strings.Builder
	out.Grow(size)
	for at := 0; at < size && pace(); at += piece {
		out.WriteString(decoder.Call("decode", content.Call("subarray", at, at+piece), map[string]any{"stream": at+piece < size}).String())
	}
	return out.String()
}
