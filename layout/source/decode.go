package source

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"zinedeck/layout/diag"
)

// MaxBytes is the size of the largest text file that Decode accepts.
const MaxBytes = 4 << 20

const (
	// codeNotText is a word processor's or other binary file under a text file's name.
	codeNotText diag.Code = "not-text"
	// codeEncoding is text whose characters cannot be told for certain.
	codeEncoding diag.Code = "encoding"
	// codeControl is an invisible control character, which is left out.
	codeControl diag.Code = "control-character"
)

const saveAsUTF8 = `save the file with the encoding UTF-8 (in a spreadsheet, as "CSV UTF-8")`

// Options says which encodings are read. The zero value is what formats 1 and 2 do.
type Options struct {
	// OnlyUnicode refuses a file that is not UTF-8, or UTF-16 with its mark. Otherwise its encoding is guessed.
	OnlyUnicode bool
}

// Decode is Options.Decode with the zero options.
func Decode(path string, raw []byte) (*File, diag.List) { return Options{}.Decode(path, raw) }

// Decode reads a text file with any line ends. The File is never nil; if it is refused, its Text is empty.
func (o Options) Decode(path string, raw []byte) (*File, diag.List) {
	at := diag.Span{File: path}
	if len(raw) > MaxBytes {
		return &File{Path: path}, diag.List{diag.Errorf(diag.OverLimit, at,
			"this file is over the limit of %d MB for a text file", MaxBytes>>20).
			Hintf("split it into smaller files, and keep pictures in files of their own")}
	}
	text := ToUTF8(raw)
	var doubt diag.List
	if !o.OnlyUnicode {
		if old, found := guessEncoding(raw); found {
			text, doubt = old.decode(path, raw)
		}
	}
	if kind := binaryKind(text); kind != "" {
		return &File{Path: path}, diag.List{diag.Errorf(codeNotText, at, "this is %s, not plain text", kind).
			Hintf("export it as Markdown or plain text, with the encoding UTF-8; renaming a file does not convert it")}
	}
	file, problems := clean(path, text)
	if !utf8.Valid(text) {
		return file, blameEncoding(problems)
	}
	return file, append(doubt, problems...)
}

// ToUTF8 takes off a byte order mark, and converts UTF-16 that has one. Any other bytes stay, valid or not.
func ToUTF8(raw []byte) []byte {
	// The transformers do not fail: what is not UTF-16 becomes U+FFFD.
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	return text
}

// blameEncoding rewords what clean says of bytes that are not UTF-8, which it takes for a lost character.
func blameEncoding(problems diag.List) diag.List {
	lost := slices.IndexFunc(problems, func(d diag.Diagnostic) bool { return d.Severity == diag.Error })
	return diag.List{diag.Errorf(codeEncoding, problems[lost].Span, "this file is in an old encoding, so the character here cannot be read").
		Hintf(saveAsUTF8)}
}

func binaryKind(raw []byte) string {
	for _, format := range [...]struct{ signature, kind string }{
		{"PK\x03\x04", "a Word, Pages, Excel or zip file"},
		{"\xd0\xcf\x11\xe0", "an old Word or Excel file"},
		{`{\rtf`, "a rich text (RTF) file"},
		{"%PDF-", "a PDF"},
	} {
		if bytes.HasPrefix(raw, []byte(format.signature)) {
			return format.kind
		}
	}
	// Text may have one stray zero, and one more in so many bytes. Those are only control characters.
	const bytesPerZero = 200
	if (bytes.Count(raw, []byte{0})-1)*bytesPerZero > len(raw) {
		return "a binary file"
	}
	return ""
}
