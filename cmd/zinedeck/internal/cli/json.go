package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"

	"zinedeck/layout/diag"
)

// schema rises when a field of --json is removed or changes its meaning.
const schema = 1

// envelope holds the fields that every command prints. Paths are from the folder
// that holds out/, with forward slashes; an output outside that folder is absolute.
type envelope struct {
	Schema      int           `json:"schema"`
	OK          bool          `json:"ok"`
	Diagnostics []jsonProblem `json:"diagnostics"`
	Outputs     []string      `json:"outputs"`
}

type jsonProblem struct {
	Severity diag.Severity `json:"severity"`
	Code     diag.Code     `json:"code"`
	File     string        `json:"file"`
	Line     int           `json:"line"`
	Column   int           `json:"column"`
	Message  string        `json:"message"`
	Hints    []string      `json:"hints"`
}

// printJSON prints the envelope and the command's own data as one object.
func (r *reporter) printJSON(ok bool) {
	e := envelope{Schema: schema, OK: ok, Diagnostics: []jsonProblem{}, Outputs: []string{}}
	for _, d := range r.problems.Sorted() {
		e.Diagnostics = append(e.Diagnostics, jsonProblem{
			d.Severity, d.Code, d.Span.File, d.Span.Line, d.Span.Column, d.Message, append([]string{}, d.Hints...),
		})
	}
	for _, path := range r.outputs {
		e.Outputs = append(e.Outputs, r.jsonPath(path))
	}
	object := marshal(e)
	if own := marshal(r.data); len(own) > len("{}") && own[0] == '{' {
		object = append(append(object[:len(object)-1], ','), own[1:]...)
	}
	var indented, escaped bytes.Buffer
	_ = json.Indent(&indented, object, "", "  ") // Both halves came from the encoder.
	for _, letter := range indented.String() {
		// JSON allows these raw, but it is often printed to a terminal.
		if letter > ' ' && isControl(letter) {
			fmt.Fprintf(&escaped, `\u%04x`, letter)
		} else {
			escaped.WriteRune(letter)
		}
	}
	fmt.Fprintln(r.stdout, escaped.String())
}

func (r *reporter) jsonPath(path string) string {
	if r.folder != nil {
		if relative, err := filepath.Rel(r.folder.Home, path); err == nil && filepath.IsLocal(relative) {
			path = relative
		}
	}
	return filepath.ToSlash(path)
}

func marshal(value any) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if encoder.Encode(value) != nil {
		return nil
	}
	return bytes.TrimSpace(text.Bytes())
}
