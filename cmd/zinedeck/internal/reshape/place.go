package reshape

import (
	"slices"
	"strings"

	"zinedeck/layout/doc"
)

// Place has a table printed at the end of one chapter, and in no other. With no chapter it is printed nowhere.
// Both are named by their files.
func (w *Work) Place(name, chapter string) {
	w.step(func(game view, before *reading) succession {
		tables := before.TablesOf(name)
		if len(tables) == 0 {
			w.failf("%s is no table", before.Path(name))
			return succession{}
		}
		own := before.FileOf(tables[0])
		var placements []string
		isThere := false
		for _, note := range before.Chapters {
			file := before.Name(note.File)
			if !before.places(note, own) {
				continue
			}
			text, _ := game.editable(file)
			p := newPassage(file, text, true)
			found := p.takePlacements(before, own)
			if file == chapter {
				isThere = found != nil
			} else if found != nil {
				game.setText(file, p.String())
				placements = append(placements, found...)
			}
		}
		if placements == nil {
			placements = []string{"![[" + tables[0].Name + "]]"}
		}
		if chapter == "" {
			// Links to a table that is printed nowhere would be dead.
			return succession{isRemoval: true}
		}
		if text, isText := game.editable(chapter); isText && !isThere {
			game.setText(chapter, strings.TrimRight(text, "\n")+"\n\n"+strings.Join(slices.Compact(placements), "\n\n")+"\n")
		}
		return succession{}
	})
}

// places reports whether a note has an embed of a file.
func (r *reading) places(note *doc.Chapter, file string) (isPlaced bool) {
	eachEmbed(note, func(embed *doc.Embed, _ *doc.Command) {
		isPlaced = isPlaced || r.embedded(linkOf(embed)) == file
	})
	return isPlaced
}

// takePlacements takes out each embed of a table's file, and returns them as they were written.
func (p *passage) takePlacements(r *reading, file string) (placements []string) {
	eachEmbed(r.noteIn(p), func(embed *doc.Embed, pin *doc.Command) {
		p.cursor = 0
		if written, isWritten := p.link(linkOf(embed)); isWritten && written.whole.End > 0 && r.embedded(linkOf(embed)) == file {
			whole := p.withPin(written.whole, pin)
			placements = append(placements, whole.Of(p.File.Text))
			p.takeOut(whole)
		}
	})
	return placements
}
