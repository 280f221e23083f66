package prose

import (
	"slices"
	"testing"

	"zinedeck/cmd/zinedeck/internal/project"
)

func open(text string) (*Manuscript, []Edited) {
	m := Read(text, project.NewestConventions().Markdown)
	return m, m.Unedited()
}

func TestCommentsInARowAreEachABlock(t *testing.T) {
	const text = "Words.\n\n%% One %%\n\n%% Two\nlines %%\n\nMore.\n"
	m, got := open(text)
	if len(got) != 5 || got[2].Block != (Block{Kind: Comment, Words: "One", Line: 3}) || got[3].Block != (Block{Kind: Comment, Words: "Two\nlines", Line: 5}) {
		t.Errorf("got %+v", got)
	}
	if written := m.Write(got); written != text {
		t.Errorf("it is written back as %q", written)
	}
}

func TestEachKindIsShownWithoutItsMarks(t *testing.T) {
	_, got := open("---\nlayout: cover # why\n---\n\n%% A note %%\n\n## Title ##\nOne\n  *two*\\\nthree\n\n" +
		"3. First\n   more\n   - [x] Inner\n\n> [!Tip|No. 4] Head\n> Body\n>\n> - Item\n\n> Said\n\n" +
		"![[a.png|A boat|2in|right|clean|turn 8]]{t for 3}\n*Caption*\n\n![Map|fill](art/m.svg)\n\n![[cards/job#back|left]]\n\n![[gear#red]]\n\n" +
		"\\page\n\n---\n\n| a |\n|---|\n| b |\n\n```\ncode\n```\n")
	want := []Block{
		{Kind: Settings, Chapter: Chapter{Layout: "cover"}, Line: 1},
		{Kind: Comment, Words: "A note", Line: 5},
		{Kind: Heading, Level: 2, Words: "Title", Line: 7},
		{Kind: Paragraph, Words: "One *two*\nthree", Line: 8},
		{Kind: Number, Label: "3", Words: "First more", Line: 12},
		{Kind: Tick, Level: 1, Words: "Inner", Line: 14},
		{Kind: Box, Name: "tip", Label: "No. 4", Words: "Head", Line: 16},
		{Kind: Paragraph, InBox: true, Words: "Body", Line: 17},
		{Kind: Bullet, InBox: true, Words: "Item", Line: 19},
		{Kind: Box, Line: 21},
		{Kind: Paragraph, InBox: true, Words: "Said", Line: 21},
		{Kind: Picture, Name: "a.png", Words: "Caption", Placing: Placing{Description: "A boat", Width: 51, Place: "right", IsClean: true}, Line: 23},
		{Kind: Picture, Name: "art/m.svg", Placing: Placing{Description: "Map", Place: "fill"}, Line: 26},
		{Kind: Card, Name: "cards/job#back", Placing: Placing{Place: "left"}, Line: 28},
		{Kind: Embed, Name: "gear#red", Line: 30},
		{Kind: Command, Name: "page", Line: 32},
		{Kind: Rule, Line: 34},
		{Kind: Grid, Words: "| a |\n|---|\n| b |", Line: 36},
		{Kind: Source, Words: "```\ncode\n```", Line: 40},
	}
	if len(got) != len(want) {
		t.Fatalf("got %d blocks, want %d: %+v", len(got), len(want), got)
	}
	for i := range want {
		if got[i].Block != want[i] {
			t.Errorf("block %d is %+v, want %+v", i, got[i].Block, want[i])
		}
	}
}

// edit is what a writer does to a chapter's blocks, of which the first is its settings.
type edit func([]Edited) []Edited

func set(index int, change func(*Block)) edit {
	return func(blocks []Edited) []Edited {
		change(&blocks[index].Block)
		return blocks
	}
}

func reword(index int, words string) edit { return set(index, func(b *Block) { b.Words = words }) }

func insert(index int, block Block) edit {
	return func(blocks []Edited) []Edited { return slices.Insert(blocks, index, Added(block)) }
}

func remove(index int) edit {
	return func(blocks []Edited) []Edited { return slices.Delete(blocks, index, index+1) }
}

func moveDown(index int) edit {
	return func(blocks []Edited) []Edited {
		blocks[index], blocks[index+1] = blocks[index+1], blocks[index]
		return blocks
	}
}

func TestEdits(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		edit edit
		want string
	}{
		"a heading stays one":          {"## Old\nText\n", reword(1, "New\nwords"), "## New words\nText\n"},
		"a paragraph stays one":        {"Old\n", reword(1, "# of players\n1. not a list\n\\page"), "\\# of players\\\n1\\. not a list\\\n\\\\page\n"},
		"bold may start a paragraph":   {"Old\n", reword(1, "**Bold** start"), "**Bold** start\n"},
		"other lines keep their ends":  {"one two\nthree four\nfive six\n", reword(1, "one two three and four five six"), "one two\nthree and four\nfive six\n"},
		"a sentence under a title":     {"# Title\n", insert(2, Block{Kind: Paragraph, Words: "First."}), "# Title\n\nFirst.\n"},
		"a blank block is not written": {"a\n\nb\n\nc\n", reword(2, " "), "a\n\nc\n"},
		"the first words of a file":    {"", insert(1, Block{Kind: Heading, Level: 1, Words: "A"}), "# A\n"},
		"a heading becomes text":       {"# A\nb\n", set(1, func(b *Block) { b.Kind = Paragraph }), "A\n\nb\n"},
		"items are counted again":      {"3) a\n4) b\n", insert(2, Block{Kind: Number, Words: "new"}), "3) a\n4) new\n5) b\n"},
		"a number of its own":          {"1. a\n2. b\n3. c\n", set(2, func(b *Block) { b.Label = "2-5" }), "1. a\n2-5. b\n6. c\n"},
		"the first item goes":          {"1. a\n2. b\n   * c\n", remove(1), "1. b\n   * c\n"},
		"rolls keep their numbers":     {"1. a\n2-5. b\n6. c\n", insert(4, Block{Kind: Number, Words: "d"}), "1. a\n2-5. b\n6. c\n7. d\n"},
		"a loose list stays loose":     {"* a\n\n* b\n", insert(3, Block{Kind: Bullet, Words: "c"}), "* a\n\n* b\n\n* c\n"},
		"an item is indented":          {"- a\n- b\n", set(2, func(b *Block) { b.Level = 1 }), "- a\n  - b\n"},
		"a tick box":                   {"a\n", set(1, func(b *Block) { b.Kind = Tick }), "- [ ] a\n"},
		"words in a box":               {"> [!tip]- T\n> a\n>\n> b\n", reword(3, "c"), "> [!tip]- T\n> a\n>\n> c\n"},
		"a box gains a paragraph":      {"> [!tip] T\n\nafter\n", insert(2, Block{Kind: Paragraph, InBox: true, Words: "a"}), "> [!tip] T\n> a\n\nafter\n"},
		"a box is taken away":          {"> [!tip]\n> a\n>\n> b\n", remove(1), "a\n\nb\n"},
		"a title outlasts its box":     {"> [!tip] T\n> a\n", set(1, func(b *Block) { b.Name = "" }), "> T\n>\n> a\n"},
		"a picture moves":              {"a\n\n![x](b.png)\n\nc\n", moveDown(2), "a\n\nc\n\n![x](b.png)\n"},
		"a picture keeps what has no control": {
			"![[a.png|2x3in|turn 8]]{t for 3}\n", set(1, func(b *Block) { b.Placing.IsClean = true }), "![[a.png|2x3in|clean|turn 8]]{t for 3}\n",
		},
		"one of two side by side":    {"![[a.png]]{t for 1}  ![[b.png]]\n*Both*\n", set(1, func(b *Block) { b.Name = "c.png" }), "![[c.png]]{t for 1} ![[b.png]]\n*Both*\n"},
		"two are parted":             {"![[a]] ![[b.png]]\n", set(2, func(b *Block) { b.IsBeside = false }), "![[a]]\n\n![[b.png]]\n"},
		"two are joined":             {"![[a]]\n\n![[b]]\n", set(2, func(b *Block) { b.IsBeside = true }), "![[a]] ![[b]]\n"},
		"a list of sections grows":   {"---\nfollows:\n  - A\n  - B\n---\n", set(0, func(b *Block) { b.Chapter.Follows += ", C" }), "---\nfollows:\n  A, B, C\n---\n"},
		"a description is no option": {"![[a.png]]\n", set(1, func(b *Block) { b.Placing = Placing{Description: "Left", Width: 40} }), "![[a.png|“Left”|40mm]]\n"},
		"front matter is made":       {"# A\n", set(0, func(b *Block) { b.Chapter = Chapter{Layout: "cover", Kicker: "Part: 1"} }), "---\nkicker: Part: 1\nlayout: cover\n---\n\n# A\n"},
		"front matter goes":          {"---\nstart: left\n---\n\n# A\n", set(0, func(b *Block) { b.Chapter.Start = "" }), "# A\n"},
		"its comments stay": {
			"---\nstart: left # why\ntags: [a]\nart: x.png\n---\n# A\n", set(0, func(b *Block) { b.Chapter = Chapter{Start: "right"} }), "---\nstart: right # why\ntags: [a]\n---\n# A\n",
		},
	} {
		m, blocks := open(c.text)
		if got := m.Write(c.edit(blocks)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAPlaceLeadsToItsBlockAndWords(t *testing.T) {
	m, _ := open("# A\n\n> [!tip] T\n> - one\n> - two and\n>   three four\n\nEnd\n")
	// These are indices of blocks. The settings, the heading and the first item have the others.
	const box, secondItem, end = 2, 4, 5
	for line, want := range map[int]int{3: box, 6: secondItem, 7: end, 99: end} {
		if got := m.At(line, ""); got != want {
			t.Errorf("line %d leads to block %d, want %d", line, got, want)
		}
	}
	if first, last := m.Group(secondItem); first != box || last != secondItem {
		t.Errorf("the item's group is blocks %d to %d", first, last)
	}
	if first, last := m.Lines(box, secondItem); first != 3 || last != 6 {
		t.Errorf("the box is on lines %d to %d", first, last)
	}
	if got := m.WordsBefore(secondItem, 6, "four"); got != "two and three " {
		t.Errorf("before the place is %q", got)
	}
}
