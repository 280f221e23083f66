package flow

import "testing"

func TestTheDeprecatedLayoutStillResolvesAndComposes(t *testing.T) {
	p := project{chapters: []string{"# One\n\nSee [[c2]] and [[nowhere]].", "# Two\n\n![[suits]]"}, format: 2}
	written, in := p.inputs(t)
	in.Sections, in.Files = written.Sections, written.Files
	in.Composition = Composition{Tight: true}
	book, problems := Layout(in)
	result{Book: book, problems: problems}.wantCodes(t, "broken-link")
	want := p.layout(t)
	if book.Bound != want.Bound {
		t.Fatalf("it has %d pages, want %d", book.Bound, want.Bound)
	}
	for i, page := range want.Document.Pages {
		if book.Document.Pages[i].Dump() != page.Dump() {
			t.Errorf("page %d is not as Compose sets it", i+1)
		}
	}
}
