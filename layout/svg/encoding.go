package svg

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"zinedeck/layout/diag"
	"zinedeck/layout/source"
)

// codeEncoding is text whose characters cannot be told for certain.
const codeEncoding diag.Code = "encoding"

// decodeText returns a file as UTF-8. A file that is Unicode is taken so whatever it declares, since editors save
// it again without changing that line.
func decodeText(data []byte, report *reporter) string {
	text := source.ToUTF8(data)
	isUnmarkedUTF16 := bytes.IndexByte(text[:min(len(text), 2)], 0) >= 0
	if utf8.Valid(text) && !isUnmarkedUTF16 {
		return string(text)
	}
	if declared, err := htmlindex.Get(declaredEncoding(text)); err == nil {
		// These decoders replace what they cannot read, and never fail.
		text, _ = declared.NewDecoder().Bytes(text)
		return string(text)
	}
	// Such drawings have always been placed, so they are read as a chapter in an old encoding is.
	report.warn(codeEncoding, nil, "open the file in a drawing program and save it again as plain SVG",
		"this drawing is not UTF-8, and does not say what it is, so its accented letters may be wrong")
	return strings.ToValidUTF8(string(source.GuessToUTF8(data)), "\ufffd")
}

// declaredEncoding is the one that the XML declaration names, unless that is Unicode, which this file is not.
func declaredEncoding(text []byte) string {
	found := regexp.MustCompile(`^\s*<\?xml[^>]*\sencoding\s*=\s*["']([\w.:-]+)`).FindSubmatch(text)
	if found == nil || bytes.HasPrefix(bytes.ToLower(found[1]), []byte("utf")) {
		return ""
	}
	return string(found[1])
}
