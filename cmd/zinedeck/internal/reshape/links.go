package reshape

import (
	"path"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/doc"
	"zinedeck/layout/names"
	"zinedeck/layout/resolve"
)

// fate is what is to become of a name.
type fate uint8

const (
	kept fate = iota
	rewritten
	gone
)

// lost is the fate of a name that no longer leads anywhere.
func (s succession) lost() fate {
	if s.isRemoval {
		return gone
	}
	return kept
}

// destination is where a link leads, with its file by name.
func (r *reading) destination(l doc.Link) (resolve.Destination, bool) {
	to, found := r.finder().Find(l)
	if to.File != "" {
		to.File = r.Name(to.File)
	}
	return to, found
}

// judgeLink returns a link as it must now be written.
func (c *carrier) judgeLink(l doc.Link) (doc.Link, fate) {
	was, found := c.before.destination(l)
	if !found {
		return l, kept
	}
	want := resolve.Destination{File: c.file(was.File), Heading: c.heading(was.File, was.Heading)}
	fragments := []string{l.Fragment}
	if h, isChanged := c.heirOf(c.before.TablesByName()[was.Table]); !isChanged {
		want.Table = was.Table
	} else if h.now != nil {
		want.Table = h.now.Name
		fragments = append(h.keys(l.Fragment), "")
	}
	if want.Heading != "" {
		slug := slugOf(want.Heading)
		if l.Fragment != "" && l.Fragment == slugOf(was.Heading) {
			fragments = append(fragments, slug)
		}
		fragments = append(fragments, want.Heading, slug)
	}
	file := c.before.Name(l.Source.File)
	now := l
	now.Source.File = c.after().Path(c.file(file))
	for _, now.Chapter = range c.namesFor(l, was, want) {
		for _, now.Fragment = range fragments {
			isSame := now.Chapter == l.Chapter && now.Fragment == l.Fragment
			isWritable := (now.Chapter == l.Chapter || fits(now.Chapter, file)) && (now.Fragment == l.Fragment || fits(now.Fragment, file))
			if to, found := c.after().destination(now); !found || !isWritable || !c.isSamePlace(to, want) {
				continue
			}
			if isSame {
				return l, kept
			}
			return now, rewritten
		}
	}
	return l, c.lost()
}

// slugOf writes a heading as a web address has it.
func slugOf(heading string) string { return strings.ReplaceAll(names.Words(heading), " ", "-") }

// isSamePlace takes a chapter's title for its start.
func (c *carrier) isSamePlace(to, want resolve.Destination) bool {
	if to.File == c.file(c.chapter) && to.Heading == "" && want.Heading == c.title.now {
		to.Heading = want.Heading
	}
	return to == want
}

// namesFor lists the ways to name a destination, in the manner of a link as it is written before any other.
func (c *carrier) namesFor(l doc.Link, was, want resolve.Destination) []string {
	ways := []string{l.Chapter}
	switch {
	case want.Table != "":
		return append(ways, withStem(l.Chapter, want.Table), want.Table)
	case want.File == "":
		return nil
	case l.Chapter == "":
	case was.Heading != "" && l.Fragment == "":
		ways = append(ways, want.Heading)
	case was.File == c.chapter && names.Words(l.Chapter) == names.Words(c.title.old) && l.Chapter != project.Stem(was.File):
		ways = append(ways, c.title.now)
	}
	return append(ways, withStem(l.Chapter, project.Stem(want.File)), project.Stem(want.File), want.File)
}

// withStem keeps the folders and the ending with which a file was named.
func withStem(written, stem string) string {
	folder, base := path.Split(written)
	if project.IsNoteName(base) || project.IsSheetName(base) {
		return folder + stem + path.Ext(base)
	}
	return folder + stem
}

// titleOf is what a link with no words of its own printed.
func (c *carrier) titleOf(l doc.Link) string {
	to, _ := c.before.destination(l)
	if t := c.before.TablesByName()[to.Table]; t != nil {
		return t.Title
	}
	if to.Heading != "" {
		return to.Heading
	}
	return c.before.TitleOf(to.File)
}

// carryLink rewrites a link in a passage. Words that are the old title of what it leads to become the new one.
func (c *carrier) carryLink(p *passage, l doc.Link) {
	written, isWritten := p.link(l)
	now, fate := c.judgeLink(l)
	switch {
	case !isWritten:
		c.miss(p, fate)
		return
	case fate == gone:
		p.unlink(written, c.titleOf(l))
		c.lose(c.before.TitleOf(p.file), Unlinked)
		return
	case fate == rewritten:
		p.relink(written, l, now)
	}
	if to, _ := c.before.destination(l); c.isRetitled(to) && written.words.Of(p.File.Text) == c.title.old {
		p.replace(written.words, asWords(c.title.now, p.file))
	}
}

func (c *carrier) isRetitled(to resolve.Destination) bool {
	if t := c.before.TablesByName()[to.Table]; t != nil {
		to.File = c.before.FileOf(t)
	}
	return c.title.old != c.title.now && to.File == c.chapter
}

// miss tells of a name that had to change, and whose bytes could not be found.
func (c *carrier) miss(p *passage, f fate) {
	if f != kept {
		c.caution("a name in " + path.Base(p.file) + " could not be changed")
	}
}

// carryPageNumber rewrites "{page of NAME}".
func (c *carrier) carryPageNumber(p *passage, piece doc.Inline, l doc.Link) {
	inside, isWritten := p.braces(piece.Text, piece.Source)
	now, fate := c.judgeLink(l)
	if fate == kept || !isWritten {
		c.miss(p, fate)
		return
	}
	if fate == gone {
		p.replace(withBraces(inside), asWords(c.titleOf(l), p.file))
		c.lose(c.before.TitleOf(p.file), Unlinked)
		return
	}
	lead := strings.Join(strings.Fields(piece.Text)[:2], " ") // It is "page of", in any case.
	p.replace(inside, lead+" "+strings.TrimSuffix(now.Chapter+"#"+now.Fragment, "#"))
}
