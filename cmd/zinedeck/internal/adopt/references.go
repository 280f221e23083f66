package adopt

import (
	"encoding/base64"
	"net/url"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/layout/diag"
	"zinedeck/layout/names"
)

// definition is that of a link or a footnote, with any lines that are indented under it.
var definition = lazy.Pattern(`(?m)^ {0,3}(\[[^\]\n]+\]):[ \t]+\S.*(\n+[ \t]{2,}\S.*)*\n`)

// shareDefinitions moves each definition to the chapters that cite it, since a document often has them all at its end.
func (b *book) shareDefinitions() {
	bare := make([]string, len(b.chapters))
	for i, c := range b.chapters {
		bare[i] = strings.ToLower(definition().ReplaceAllString(c.text, ""))
	}
	added := make([]string, len(b.chapters))
	for home, c := range b.chapters {
		c.text = definition().ReplaceAllStringFunc(c.text, func(whole string) string {
			label := strings.ToLower(definition().FindStringSubmatch(whole)[1])
			isCited := false
			for i := range b.chapters {
				if i != home && strings.Contains(bare[i], label) {
					added[i] += "\n" + whole
					isCited = true
				}
			}
			if isCited && !strings.Contains(bare[home], label) {
				return ""
			}
			return whole
		})
	}
	for i, c := range b.chapters {
		c.text += added[i]
	}
}

// headingLink is a link to a heading of the same file.
var headingLink = lazy.Pattern(`(\]\(|\[\[)#([^)|\]\n]+)`)

func linkedHeadings(document *follow.Document) map[string]bool {
	linked := map[string]bool{}
	for _, section := range document.Sections {
		for _, part := range section.Parts {
			for _, link := range headingLink().FindAllStringSubmatch(part.Markdown, -1) {
				linked[names.Fold(link[2])] = true
			}
		}
	}
	return linked
}

// pictureName finds the name of a picture in a link of any kind.
var pictureName = lazy.Pattern(`(?i)(?:\]\(<?|\[\[|src=["']|\]:\s+)([^\n"'()<>|\[\]]+\.[a-z]{3,4})\b`)

func (b *book) bringPictures(c *chapter) {
	for _, found := range pictureName().FindAllStringSubmatch(c.text, -1) {
		if name, err := url.PathUnescape(found[1]); err == nil {
			b.copyPicture(b.original, name)
		}
	}
}

var pasted = lazy.Pattern(`data:image/(png|jpeg|gif|webp);base64,([A-Za-z0-9+/=]+)`)

// unpastePictures moves the pictures that Google Docs puts in the text to files of their own.
func (b *book) unpastePictures(c *chapter) {
	c.text = pasted().ReplaceAllStringFunc(c.text, func(address string) string {
		found := pasted().FindStringSubmatch(address)
		picture, err := base64.StdEncoding.DecodeString(found[2])
		if err != nil {
			return address
		}
		name := "art/" + b.names.takeSlug("picture") + "." + found[1]
		b.write(name, string(picture))
		return name
	})
}

// mostRounds bounds the laying out again. Mending one mark seldom uncovers another.
const mostRounds = 4

// mendChapters makes plain words of those marks that zinedeck takes for its own, and cannot follow.
func (b *book) mendChapters() {
	for range mostRounds {
		l := b.lay()
		onePerPlace := slices.CompactFunc(l.Problems.Sorted(), func(a, b diag.Diagnostic) bool { return a.Span == b.Span })
		isMended := false
		for _, c := range b.chapters {
			lines := strings.Split(c.text, "\n")
			// Going backward leaves the earlier columns true.
			for _, problem := range slices.Backward(onePerPlace) {
				if at := problem.Span; l.Name(at.File) == c.file() && at.Line > 0 && at.Line <= len(lines) {
					lines[at.Line-1] = mended(lines[at.Line-1], problem)
				}
			}
			if text := strings.Join(lines, "\n"); text != c.text {
				c.text = text
				isMended = true
				b.write(c.file(), text)
			}
		}
		if !isMended {
			return
		}
	}
}

var cellBar = lazy.Pattern(`[^\\]\|`)

var leadingPicture = lazy.Pattern(`^(!\[\[[^\]]*\]\]|!\[([^\]]*)\](\([^)]*\)|\[[^\]]*\])|<img\b[^>]*>)`)

// mended keeps a picture that cannot be had as a note, with its description in its place.
func mended(line string, problem diag.Diagnostic) string {
	letters := []rune(line)
	split := min(max(problem.Span.Column-1, 0), len(letters))
	before, rest := string(letters[:split]), string(letters[split:])
	if picture := leadingPicture().FindStringSubmatch(rest); picture != nil && problem.Severity == diag.Error {
		return before + picture[2] + "%% not found: " + picture[0] + " %%" + rest[len(picture[0]):]
	}
	bars := cellBar().FindAllStringIndex(strings.TrimRight(line, "| \t"), -1)
	if problem.Code == "surplus-cell" && bars != nil {
		// The last cell joins the one before it.
		bar := bars[len(bars)-1][1] - 1
		return line[:bar] + `\` + line[bar:]
	}
	isOurs := problem.Severity == diag.Error || problem.Code == "bad-lookup"
	if isOurs && rest != "" && strings.ContainsRune(`{[\`, letters[split]) {
		return before + `\` + rest
	}
	return line
}
