package source

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"zinedeck/layout/diag"
)

// oldEncoding is a guess at how a file was saved that is neither UTF-8 nor UTF-16 with its mark.
// Formats 1 and 2, and drawings, were released with these guesses.
type oldEncoding struct {
	// Encoding leaves a byte order mark in the text.
	encoding.Encoding
	name string
	// mixed is set if most of the file is UTF-8, so that only its stray bytes are in the old encoding.
	mixed bool
}

// GuessToUTF8 is ToUTF8 with the guess at an old encoding, for a file that has no format to forbid one.
func GuessToUTF8(raw []byte) []byte {
	if old, found := guessEncoding(raw); found {
		raw, _ = old.decode("", raw) // The caller has its own warning.
	}
	return ToUTF8(raw)
}

func guessEncoding(raw []byte) (oldEncoding, bool) {
	switch {
	case bytes.HasPrefix(raw, []byte("\xff\xfe\x00\x00")):
		return oldEncoding{Encoding: utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM), name: "UTF-32"}, true
	case bytes.HasPrefix(raw, []byte("\x00\x00\xfe\xff")):
		return oldEncoding{Encoding: utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM), name: "UTF-32"}, true
	case markedUTF16(raw) != nil:
		return oldEncoding{}, false
	}
	if order, found := unmarkedUTF16(raw); found {
		return oldEncoding{Encoding: unicode.UTF16(order, unicode.IgnoreBOM), name: "UTF-16"}, true
	}
	switch {
	case utf8.Valid(raw) || binaryKind(raw) != "":
		return oldEncoding{}, false
	case looksMacRoman(raw):
		return oldEncoding{charmap.Macintosh, "Mac Roman", isMostlyUTF8(raw)}, true
	}
	return oldEncoding{charmap.Windows1252, "Windows-1252", isMostlyUTF8(raw)}, true
}

// unmarkedUTF16 goes by the zero half of each ASCII character.
func unmarkedUTF16(raw []byte) (order unicode.Endianness, found bool) {
	const (
		sampleBytes = 4096
		// The sample needs at least leastZeros, and one zero in every bytesPerZero.
		leastZeros   = 2
		bytesPerZero = 32
		// majority is by how many times the zeros in one half must outnumber those in the other.
		majority = 8
	)
	var zeros [2]int // at even offsets, and at odd ones
	sample := raw[:min(len(raw), sampleBytes)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case len(raw)%2 != 0 || max(zeros[0], zeros[1]) < max(len(sample)/bytesPerZero, leastZeros):
		return order, false
	case zeros[1] > majority*zeros[0]:
		return unicode.LittleEndian, true
	}
	return unicode.BigEndian, zeros[0] > majority*zeros[1]
}

// isMostlyUTF8 allows for the valid sequence that an old file has now and then by chance, as "É»" is.
func isMostlyUTF8(raw []byte) bool {
	var valid, stray int
	for len(raw) > 0 {
		r, size := utf8.DecodeRune(raw)
		if size > 1 {
			valid++
		} else if r == utf8.RuneError {
			stray++
		}
		raw = raw[size:]
	}
	const straysPerChance = 4
	return valid*straysPerChance > stray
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
		case strings.ContainsRune("äçéèü…–—“”‘’", charmap.Macintosh.DecodeByte(b)):
			votes++
		case isUsualOnWindows(b):
			votes--
		}
	}
	return votes > 0
}

// isUsualOnWindows is true of the closing marks and the small accented letters of Windows-1252.
func isUsualOnWindows(b byte) bool {
	r := charmap.Windows1252.DecodeByte(b)
	return strings.ContainsRune("’”…", r) || 'ß' <= r && r <= 'ÿ'
}

// decode converts a file to UTF-8, and says that it took a guess.
func (e oldEncoding) decode(path string, raw []byte) ([]byte, diag.List) {
	table, isOneByte := e.Encoding.(*charmap.Charmap)
	if !isOneByte {
		// These decoders mark what they cannot read with U+FFFD, which clean reports.
		text, _ := e.NewDecoder().Bytes(raw)
		return text, diag.List{e.warning(path, text, 0)}
	}
	// first and foreign are offsets into text: of the first guess, and of a word that seems to be in another alphabet.
	first, foreign := -1, -1
	var text []byte
	accented := 0
	for len(raw) > 0 {
		r, size := utf8.DecodeRune(raw)
		isGuess := raw[0] >= utf8.RuneSelf && (size == 1 || !e.mixed)
		if isGuess {
			r, size = table.DecodeByte(raw[0]), 1
		}
		if isGuess && first < 0 {
			first = len(text)
		}
		text = utf8.AppendRune(text, r)
		raw = raw[size:]

		// No Western word has four accented letters in a row; every Cyrillic or Greek one would.
		const foreignRun = 4
		accented++
		if !isGuess || r < 'À' || r > 'ÿ' {
			accented = 0
		}
		if accented == foreignRun && foreign < 0 {
			foreign = len(text) - foreignRun*len("À")
		}
	}
	switch {
	case foreign >= 0:
		return text, diag.List{diag.Errorf(codeEncoding, placeAfter(path, text[:foreign]),
			"this file is in an old encoding for another alphabet, and does not say which").Hintf(saveAsUTF8)}
	case e.mixed:
		return text, diag.List{diag.Warningf(codeEncoding, placeAfter(path, text[:first]),
			"this file mixes two encodings, so %q is a guess", wordAround(text, first)).Hintf("check it, then " + saveAsUTF8)}
	}
	return text, diag.List{e.warning(path, text, first)}
}

func (e oldEncoding) warning(path string, text []byte, offset int) diag.Diagnostic {
	return diag.Warningf(codeEncoding, placeAfter(path, text[:offset]),
		"this file is not UTF-8, and is taken for %s, in which this reads %q", e.name, wordAround(text, offset)).
		Hintf("if that is not what you wrote, the guess is wrong; either way, " + saveAsUTF8).NewIn(diag.Format3)
}

// placeAfter returns the place of what follows the start of a file.
func placeAfter(path string, start []byte) diag.Span {
	const marker = "x"
	file, _ := clean(path, []byte(string(start)+marker))
	return file.Locator().At(len(file.Text) - len(marker+"\n"))
}

func wordAround(text []byte, offset int) string {
	const separators, longest = " \t\r\n,;|\"", 40
	word := text[bytes.LastIndexAny(text[:offset], separators)+1:]
	if end := bytes.IndexAny(word, separators); end >= 0 {
		word = word[:end]
	}
	return strings.ToValidUTF8(string(ToUTF8(word[:min(len(word), longest)])), "")
}
