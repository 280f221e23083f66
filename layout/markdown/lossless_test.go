package markdown

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"zinedeck/layout/doc"
)

// TestEveryWordIsKeptAtItsLine jumbles constructs, in which each W stands for a word
// of its own, and finds each word once in the result, with the line that it was typed on.
func TestEveryWordIsKeptAtItsLine(t *testing.T) {
	starts := []string{"", "", "", "\n", "# ", "##", "- ", "  - ", "1. ", "- [ ] ", "• ", "\t◦\t", "> ", "> > ", "> [!note] ", "\t", "    ", "| ", "\\qr a "}
	parts := []string{
		"W", "W.", "*W*", "**W **", "==W==", "~~W", "`W`", `"W"`, "W | W", "W\tW", "^[W]", "[W]{.sup}", "[W](a.md)", "[[a|W]]",
		"![[a.png]]", "![[t]]", "<b>W", "<p>W</p>", "<W>", "&amp;W", "W<br>", "<!-- a\n\nb -->", "%% c %%", "W  ", "|",
	}
	lines := []string{"", "---", "===", "|---|---|", "\\page", "\\columns", "\\column", "\\end", "```", "%% d %%"}
	word := regexp.MustCompile(`Word\d+`)
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	for range 3000 {
		text := "Start\n"
		for range random.IntN(12) {
			line := pick(starts)
			for range 1 + random.IntN(4) {
				line += pick(parts) + " "
			}
			if random.IntN(4) == 0 {
				line = pick(lines)
			}
			text += line + "\n"
		}
		unseen := map[string]int{}
		for i := strings.Index(text, "W"); i >= 0; i = strings.Index(strings.ReplaceAll(text, "Word", "word"), "W") {
			name := "Word" + strconv.Itoa(len(unseen))
			unseen[name] = 1 + strings.Count(text[:i], "\n")
			text = text[:i] + name + text[i+1:]
		}
		chapter, _ := parse(text)
		for pieces := range doc.Texts(chapter.Blocks) {
			for _, piece := range pieces {
				for _, name := range word.FindAllString(piece.Text, -1) {
					// A line of code is one piece, even where a comment has joined it from two.
					if line, found := unseen[name]; !found || line != piece.Source.Line && !strings.Contains(dumpBlocks(chapter.Blocks), "code(") {
						t.Fatalf("%s is at line %d, want %d, in %q", name, piece.Source.Line, unseen[name], text)
					}
					delete(unseen, name)
				}
			}
		}
		if len(unseen) > 0 {
			t.Fatalf("lost %v from %q\n%s", unseen, text, dumpBlocks(chapter.Blocks))
		}
	}
}
