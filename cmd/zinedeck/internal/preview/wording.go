package preview

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
)

// longestMention is the most characters of a line that stand for it within a sentence.
const longestMention = 48

// sentence is a message or a hint as the page words it, with no line numbers and no commands.
type sentence []piece

// piece is words, which may quote a place or ask for an action.
type piece struct {
	Words string `json:"words"`
	// InFiles, if it is set, stands for the Words on a page that has no controls.
	InFiles string      `json:"inFiles,omitempty"`
	Place   *spot       `json:"place,omitempty"`
	Action  diag.Action `json:"action,omitempty"`
	Subject string      `json:"subject,omitempty"`
}

// spot is a place in a file, with the face that prints it or prints the words nearest to it, if there is one.
type spot struct {
	File   string   `json:"file"`
	Line   int      `json:"line"`
	Column int      `json:"column"`
	View   viewName `json:"view"`
	Face   string   `json:"face"`
}

// sentencesOf words a problem's message, and then its hints.
func sentencesOf(d diag.Diagnostic, game *project.Project, spotOf func(diag.Span) *spot) (all []sentence) {
	for _, text := range append([]string{d.Message}, d.Hints...) {
		var s sentence
		for _, p := range d.Phrase(text).Pieces {
			if p.At.File == "" {
				s = append(s, piece{Words: p.Words, InFiles: p.InFiles, Action: p.Action, Subject: p.Subject})
			} else {
				s = append(s, piece{Words: mention(p.At, d.Span.File, game), Place: spotOf(p.At)})
			}
		}
		all = append(all, s)
	}
	return all
}

// InWords returns a problem's message and hints as the page would word them, without their buttons.
func InWords(d diag.Diagnostic, game *project.Project) (texts []string) {
	for _, s := range sentencesOf(d, game, func(diag.Span) *spot { return nil }) {
		var text strings.Builder
		for _, p := range s {
			if p.Action == diag.SetTableProperty {
				// Without its button, the designer must write it.
				p.Words = p.InFiles
			}
			text.WriteString(p.Words)
		}
		texts = append(texts, text.String())
	}
	return texts
}

// mention names a line by its words, and by its file too if the message is about another.
func mention(at diag.Span, about string, game *project.Project) string {
	line := strings.ReplaceAll(strings.Trim(game.Line(at), "|>-# \t"), " | ", " · ")
	if project.IsNoteName(at.File) {
		printed, _ := markdown.ParseText(line, at, markdown.Options{Verbatim: true}) // The build has the problems.
		line = cmp.Or(withTitles(printed, game).String(), line)
	}
	words := quote(strings.Join(strings.Fields(line), " "), 0, longestMention)
	switch {
	case at.File != about && project.RoleOf(game.Name(at.File)) == project.BudgetFile:
		// Its rows name the chapters' files, and the message is about the chapter.
		return "the page budget"
	case words == "":
		// A workbook has no lines to quote, and its rows do go by their numbers.
		return strings.TrimPrefix(rowOf(at, game.Folder)+" of "+titleOf(at, game), " of ")
	case at.File == about:
		return "the line “" + words + "”"
	}
	return "the line “" + words + "” of " + titleOf(at, game)
}

// withTitles gives each link that has no words of its own the title of its heading or chapter, as the page does.
func withTitles(text doc.Text, game *project.Project) doc.Text {
	for i, words := range text {
		isLinked := func(chapter *doc.Chapter) bool {
			return words.Kind == doc.LinkTitle && words.Link.Chapter == chapter.Name
		}
		if found := slices.IndexFunc(game.Chapters, isLinked); found >= 0 {
			text[i] = doc.Inline{Text: cmp.Or(words.Link.Fragment, game.ChapterName(game.Chapters[found]))}
		}
	}
	return text
}

// titleOf names the file of a place as the designer knows it. It is "" for no place.
func titleOf(at diag.Span, game *project.Project) string {
	if at.File == "" {
		return ""
	}
	return game.TitleOf(game.Name(at.File))
}

func rowOf(at diag.Span, folder *project.Folder) string {
	if at.Line == 0 || project.RoleOf(folder.Name(at.File)) != project.WorkbookFile {
		return ""
	}
	return "row " + strconv.Itoa(at.Line)
}
