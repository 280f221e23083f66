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
func (s *session) printJSON(ok bool) {
	e := envelope{Schema: schema, OK: ok, Diagnostics: []jsonProblem{}, Outputs: []string{}}
	for _, d := range s.problems.Sorted() {
		e.Diagnostics = append(e.Diagnostics, jsonProblem{
			d.Severity, d.Code, d.Span.File, d.Span.Line, d.Span.Column, d.Message, append([]string{}, d.Hints...),
		})
	}
	for _, path := range s.outputs {
		e.Outputs = append(e.Outputs, s.jsonPath(path))
	}
	object := marshal(e)
	if own := marshal(s.data); len(own) > len("{}") && own[0] == '{' {
		object = append(append(object[:len(object)-1], ','), own[1:]...)
	}
	var indented, escaped bytes.Buffer
	_ = json.Indent(&indented, object, "", "  ") // Both halves came from the encoder.
	for _, r := range indented.String() {
		// JSON allows these raw, but it is often printed to a terminal.
		if r > ' ' && isControl(r) {
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	fmt.Fprintln(s.stdout, escaped.String())
}

func (s *session) jsonPath(path string) string {
	if s.folder != nil {
		if relative, err := filepath.Rel(s.folder.Home, path); err == nil && filepath.IsLocal(relative) {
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
