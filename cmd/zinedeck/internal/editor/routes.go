package editor

import (
	"net/http"
	"sync/atomic"

	"zinedeck/cmd/zinedeck/internal/preview"
	"zinedeck/cmd/zinedeck/internal/project"
)

// The actions are divided among these types. Each reads through a workspace, and each that writes does so through the one journal.
type (
	// workspace reads the project's files, and knows which may be edited.
	workspace struct {
		at   project.Location
		live *preview.Preview
	}
	// journal makes changes to files, and takes them back.
	journal struct {
		workspace
		done, undone []step
	}
	// typist opens words as forms, and joins what was typed with what others have saved.
	typist struct {
		*journal
		// lastForm is the one that was opened last, if any.
		lastForm atomic.Pointer[keptForm]
	}
	// illustrator puts pictures in chapters.
	illustrator struct{ *typist }
	// recordKeeper sees to the lock, the designer's own document, and the record of what was printed.
	recordKeeper struct{ *journal }
	// shaper adds, renames, moves and removes the game's parts.
	shaper struct{ *journal }
	// cardDesigner makes card sets, and changes their designs and pictures.
	cardDesigner struct{ *journal }
	// configurer shows the settings as a form.
	configurer struct{ *journal }
	// founder begins a project.
	founder struct{ *journal }
)

// routes gives each action by its name below /edit/.
func (e *Editor) routes() map[string]http.HandlerFunc {
	files := e.workspace
	steps := &journal{workspace: files}
	typing := &typist{journal: steps}
	pictures, records, shape := illustrator{typing}, recordKeeper{steps}, shaper{steps}
	cards, settings, starting := cardDesigner{steps}, configurer{steps}, founder{steps}
	return map[string]http.HandlerFunc{
		"files":   answer(e, smallRequest, files.listFiles),
		"choices": answer(e, smallRequest, files.tellChoices),

		"history": answer(e, smallRequest, steps.tellHistory),
		"undo":    answer(e, smallRequest, steps.undo),
		"redo":    answer(e, smallRequest, steps.redo),

		"losses":   answer(e, textRequest, typing.tellLosses),
		"open":     answer(e, smallRequest, typing.open),
		"try":      answer(e, textRequest, typing.try),
		"cancel":   answer(e, smallRequest, typing.cancel),
		"save":     answer(e, textRequest, typing.save),
		"follow":   answer(e, textRequest, typing.follow),
		"paste":    answer(e, textRequest, blocksOfHTML),
		"put-back": answer(e, putBackRequest, typing.putBack),

		"picture":       answer(e, pictureRequest, pictures.addPicture),
		"place-picture": answer(e, pictureRequest+textRequest, pictures.placePicture),
		"store-picture": answer(e, pictureRequest, pictures.storePicture),

		"lock":      answer(e, smallRequest, records.lock),
		"forget":    answer(e, smallRequest, records.forget),
		"document":  answer(e, documentRequest, records.takeDocument),
		"copy-rows": answer(e, smallRequest, records.copyRows),
		"bring-in":  answer(e, smallRequest, records.bringInSection),
		"accept":    answer(e, smallRequest, records.accept),
		"printed":   answer(e, smallRequest, records.markPrinted),

		"move":           answer(e, smallRequest, shape.moveSection),
		"part":           answer(e, smallRequest, shape.changePart),
		"uses":           answer(e, smallRequest, shape.tellUses),
		"namesake":       answer(e, smallRequest, shape.findNamesake),
		"remove":         answer(e, smallRequest, shape.remove),
		"remove-section": answer(e, smallRequest, shape.removeSection),
		"table":          answer(e, pictureRequest, shape.addTable),
		"table-property": answer(e, smallRequest, shape.setTableProperty),
		"chapter":        answer(e, smallRequest, shape.addChapter),
		"pages":          answer(e, smallRequest, shape.setPages),

		"card-tables":    answer(e, smallRequest, cards.listCardTables),
		"cards":          answer(e, smallRequest, cards.makeCards),
		"design":         answer(e, smallRequest, cards.tellDesign),
		"try-design":     answer(e, textRequest, cards.tryDesign),
		"set-design":     answer(e, pictureRequest, cards.setDesign),
		"card-picture":   answer(e, smallRequest, cards.tellCardPicture),
		"change-picture": answer(e, pictureRequest, cards.changeCardPicture),
		"match-pictures": answer(e, textRequest, cards.matchPictures),
		"place-pictures": answer(e, picturesRequest, cards.placePictures),

		"settings":      answer(e, smallRequest, settings.tellSettings),
		"set-settings":  answer(e, textRequest, settings.setSettings),
		"theme-values":  answer(e, smallRequest, settings.tellThemeValues),
		"draw-settings": answer(e, smallRequest, settings.drawSettings),

		"templates": answer(e, smallRequest, starting.listTemplates),
		"sample":    answer(e, smallRequest, starting.drawSample),
		"start":     answer(e, pictureRequest, starting.start),
	}
}
