package source

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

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

// Decode reads a text file however it was saved: UTF-8, UTF-16, UTF-32, Windows-1252 or
// Mac Roman, with any line ends. The File is never nil; if it is refused, its Text is empty.
func Decode(path string, raw []byte) (*File, diag.List) {
	at := diag.Span{File: path}
	if len(raw) > MaxBytes {
		return &File{Path: path}, diag.List{diag.Errorf(diag.OverLimit, at,
			"this file is over the limit of %d MB for a text file", MaxBytes>>20).
			Hintf("split it into smaller files, and keep pictures in files of their own")}
	}
	if wide := wideEncoding(raw); wide != nil {
		// These decoders mark what they cannot read with U+FFFD, which clean reports.
		raw, _ = wide.NewDecoder().Bytes(raw)
	}
	if kind := binaryKind(raw); kind != "" {
		return &File{Path: path}, diag.List{diag.Errorf(codeNotText, at, "this is %s, not plain text", kind).
			Hintf("export it as Markdown or plain text; renaming a file does not convert it")}
	}
	var doubt diag.List
	if !utf8.Valid(raw) {
		raw, doubt = decodeLegacy(path, raw)
	}
	file, problems := clean(path, raw)
	return file, append(doubt, problems...)
}

// wideEncoding recognises UTF-16 and UTF-32 by their mark, or UTF-16 by the zero half of each ASCII character.
func wideEncoding(raw []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(raw, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(raw, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.LittleEndian, utf32.ExpectBOM)
	case bytes.HasPrefix(raw, []byte("\xff\xfe")), bytes.HasPrefix(raw, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM)
	}
	var zeros [2]int
	sample := raw[:min(len(raw), 4096)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case len(raw)%2 != 0 || max(zeros[0], zeros[1]) < max(len(sample)/32, 2):
		return nil
	case zeros[1] > 8*zeros[0]:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case zeros[0] > 8*zeros[1]:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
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
	if bytes.Count(raw, []byte{0})*200 > len(raw)+200 { // a stray zero or two is only a control character
		return "a binary file"
	}
	return ""
}

// decodeLegacy reads text that is not UTF-8 throughout, and reports where that takes a guess.
func decodeLegacy(path string, raw []byte) ([]byte, diag.List) {
	var valid, stray int
	for i := 0; i < len(raw); {
		r, size := utf8.DecodeRune(raw[i:])
		if size > 1 {
			valid++
		} else if r == utf8.RuneError {
			stray++
		}
		i += size
	}
	// A legacy file has a valid sequence now and then by chance, as "É»" is.
	mixed := valid*4 > stray
	table := charmap.Windows1252
	if looksMacRoman(raw) {
		table = charmap.Macintosh
	}

	text := make([]byte, 0, len(raw)+2*stray)
	var first, foreign diag.Span
	at, letters := diag.Span{File: path, Line: 1, Column: 1}, 0
	for i := 0; i < len(raw); {
		r, size := utf8.DecodeRune(raw[i:])
		if raw[i] >= utf8.RuneSelf && (size == 1 || !mixed) {
			r, size = table.DecodeByte(raw[i]), 1
			if first.Line == 0 {
				first = at
			}
		}
		// No Western word has four accented letters in a row; every Cyrillic or Greek one would.
		if letters++; size > 1 || r < 'À' || r > 'ÿ' {
			letters = 0
		} else if letters == 4 && foreign.Line == 0 {
			foreign = at
			foreign.Column -= 3
		}
		text = utf8.AppendRune(text, r)
		i += size
		if at.Column++; r == '\n' || r == '\r' && (i == len(raw) || raw[i] != '\n') {
			at.Line, at.Column = at.Line+1, 1
		}
	}
	switch {
	case foreign.Line > 0:
		return text, diag.List{diag.Errorf(codeEncoding, foreign,
			"this file is in an old encoding for another alphabet, and does not say which").Hintf(saveAsUTF8)}
	case mixed:
		return text, diag.List{diag.Warningf(codeEncoding, first,
			"this file mixes two encodings, so the character here is a guess").Hintf("check it, then " + saveAsUTF8)}
	}
	return text, nil
}

// looksMacRoman tells the encoding of older Excel for Mac from Windows-1252. Read as
// Windows text, its apostrophes and accents put capitals straight after small letters: "donÕt", "cafŽ".
func looksMacRoman(raw []byte) bool {
	votes := 0
	small := func(b byte) bool { return 'a' <= b && b <= 'z' }
	for i := 1; i < len(raw); i++ {
		b := raw[i]
		switch {
		case b < utf8.RuneSelf || !small(raw[i-1]):
		case b == 0x8a || b == 0x8d || b == 0x8e || b == 0x8f || b == 0x9f || b == 0xc9 || 0xd0 <= b && b <= 0xd5:
			votes++
		case b == 0x92 || b == 0x94 || b == 0x85 || b >= 0xdf:
			votes--
		}
	}
	return votes > 0
}
