package source

import (
	"bytes"
	"cmp"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// Verbatim is a text file to be edited. Unlike a File it is not cleaned, and it can be written back as it was saved.
type Verbatim struct {
	// Text has "\n" line ends and no byte order mark. Its lines are numbered as those of a File.
	Text string

	encoding encoding.Encoding
	// mark is the byte order mark, if there is one, and lines are all else, each with its own end. Both are in UTF-8.
	mark  string
	lines []string
}

// ReadVerbatim fails for a file that Decode refuses, and for one whose bytes could not be written back the same.
func ReadVerbatim(raw []byte) (*Verbatim, bool) {
	v := &Verbatim{encoding: encodingOf(raw)}
	decoded, err := v.encoding.NewDecoder().Bytes(raw)
	if err != nil || len(raw) > MaxBytes || binaryKind(decoded) != "" {
		return nil, false
	}
	if again, err := v.encoding.NewEncoder().Bytes(decoded); err != nil || !bytes.Equal(again, raw) {
		return nil, false
	}
	if rest, marked := bytes.CutPrefix(decoded, []byte("\ufeff")); marked {
		v.mark, decoded = "\ufeff", rest
	}
	var text strings.Builder
	for len(decoded) > 0 {
		end := bytes.IndexAny(decoded, "\r\n") + 1
		if end == 0 {
			end = len(decoded)
		} else if decoded[end-1] == '\r' {
			end += restOfLineEnd(decoded[end:])
		}
		v.lines, decoded = append(v.lines, string(decoded[:end])), decoded[end:]
		text.WriteString(withPlainEnd(v.lines[len(v.lines)-1]))
	}
	v.Text = text.String()
	return v, true
}

// encodingOf returns what both reads a file and writes it back. A byte order mark stays in the text.
func encodingOf(raw []byte) encoding.Encoding {
	old, isOld := guessEncoding(raw)
	switch {
	case isOld && old.mixed:
		// Its stray bytes will not survive this encoding, so the file is refused.
		return unicode.UTF8
	case isOld:
		return old.Encoding
	}
	return cmp.Or(markedUTF16(raw), encoding.Nop)
}

// markedUTF16 returns the encoding that a file's mark names, or nil.
func markedUTF16(raw []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(raw, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(raw, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

func withPlainEnd(line string) string {
	if words := strings.TrimRight(line, "\r\n"); words != line {
		return words + "\n"
	}
	return line
}

// Rewrite returns the file's bytes with another Text. The lines that stay keep their bytes, and new ones end as
// their neighbours do. It fails if the encoding lacks a character, or if the bytes would be taken for another one.
func (v *Verbatim) Rewrite(text string) ([]byte, bool) {
	raw, err := v.encoding.NewEncoder().String(v.mark + v.withOwnEnds(text))
	if err != nil {
		return nil, false
	}
	again, ok := ReadVerbatim([]byte(raw))
	return []byte(raw), ok && again.Text == text
}

// RewriteUTF8 is Rewrite in the encoding that has every character. It keeps the line ends.
func (v *Verbatim) RewriteUTF8(text string) []byte { return []byte(v.mark + v.withOwnEnds(text)) }

func (v *Verbatim) withOwnEnds(text string) string {
	lines := strings.SplitAfter(strings.TrimSuffix(text, "\n"), "\n")
	if strings.HasSuffix(text, "\n") {
		lines[len(lines)-1] += "\n"
	}
	old := v.lines
	// The last lines are matched from the end, since a file may end its blank lines in two ways.
	for len(old) > 0 && len(lines) > 0 && withPlainEnd(old[len(old)-1]) == lines[len(lines)-1] {
		old, lines = old[:len(old)-1], lines[:len(lines)-1]
	}
	kept := map[string][]string{}
	for _, line := range old {
		kept[withPlainEnd(line)] = append(kept[withPlainEnd(line)], line)
	}
	end := "\n"
	for i, line := range lines {
		if len(v.lines) > 0 {
			end = cmp.Or(endOf(v.lines[min(i, len(v.lines)-1)]), endOf(v.lines[0]), end)
		}
		if same := kept[line]; len(same) > 0 {
			lines[i], kept[line] = same[0], same[1:]
		} else {
			lines[i] = strings.Replace(line, "\n", end, 1)
		}
	}
	return strings.Join(append(lines, v.lines[len(old):]...), "")
}

func endOf(line string) string { return line[len(strings.TrimRight(line, "\r\n")):] }
