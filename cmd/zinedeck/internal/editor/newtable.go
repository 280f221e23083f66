package editor

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/reshape"
	"zinedeck/layout/names"
	"zinedeck/layout/table"
)

// tableRequest adds a table: one with its keys filled in or, if it has a Name, the designer's own spreadsheet.
type tableRequest struct {
	Title string `json:"title"`
	// Keys is one of the kinds that startingKeys knows.
	Keys string `json:"keys"`
	upload
	// Chapter is the file that it is placed at the end of, or "".
	Chapter string `json:"chapter"`
	// Replaces is the file of a table that is to have the spreadsheet's rows in place of its own, or "".
	Replaces string `json:"replaces"`
}

// unwritten stands in a cell of a new table. Typing there replaces it.
const unwritten = "…"

// startingKeys returns the heading of a kind of keys, and then the keys. It is nil for a kind that is not offered.
func startingKeys(kind string) []string {
	ranks := strings.Fields("A 2 3 4 5 6 7 8 9 10 J Q K")
	eachWith := func(format string, firsts, seconds []string) (keys []string) {
		for _, first := range firsts {
			for _, second := range seconds {
				keys = append(keys, fmt.Sprintf(format, first, second))
			}
		}
		return keys
	}
	rolls := func(least, most int) (keys []string) {
		for roll := least; roll <= most; roll++ {
			keys = append(keys, strconv.Itoa(roll))
		}
		return keys
	}
	switch kind {
	case "suits":
		return []string{"Suit", "♥ Hearts", "♦ Diamonds", "♣ Clubs", "♠ Spades"}
	case "ranks":
		return append([]string{"Rank"}, ranks...)
	case "colours":
		return append([]string{"Card"}, eachWith("%s %s", []string{"red", "black"}, ranks)...)
	case "cards":
		return append([]string{"Card"}, eachWith("%[2]s%[1]s", strings.Fields("♥ ♦ ♣ ♠"), ranks)...)
	case "2d6":
		return append([]string{kind}, rolls(2, 12)...)
	case "d66":
		return append([]string{kind}, eachWith("%s%s", rolls(1, 6), rolls(1, 6))...)
	case "d4", "d6", "d8", "d10", "d12", "d20", "d100":
		sides, _ := strconv.Atoi(kind[1:])
		return append([]string{kind}, rolls(1, sides)...)
	case "names":
		return []string{"Name", unwritten, unwritten, unwritten}
	}
	return nil
}

// newTableFile is the change that makes the table's file.
func newTableFile(l *build.Layout, r tableRequest) (project.Change, error) {
	if r.Name != "" {
		extension := path.Ext(r.Name)
		name := l.NewName(project.TableFile, strings.TrimSuffix(r.Name, extension), extension)
		if !project.IsSheetName(r.Name) {
			return project.Change{}, refusef(impossible, "Save %s as .xlsx or .csv first.", r.Name)
		}
		_, problems := table.Read(r.Name, r.Data, l.TableOptions())
		return project.Change{Name: name, After: r.Data}, firstError(problems)
	}
	title, keys := strings.Join(strings.Fields(r.Title), " "), startingKeys(r.Keys)
	if title == "" || keys == nil {
		return project.Change{}, refusef(impossible, "Give the table a title, and choose what it is read with.")
	}
	text := fmt.Sprintf("---\ntitle: %s\n---\n\n| %s | Entry |\n|---|---|\n", strconv.Quote(title), keys[0])
	for _, key := range keys[1:] {
		text += "| " + key + " | " + unwritten + " |\n"
	}
	return project.Change{Name: l.NewName(project.TableFile, title, ".md"), After: []byte(text)}, nil
}

func (sh shaper) addTable(r tableRequest) (history, error) {
	l := sh.current()
	file, err := newTableFile(l, r)
	if err != nil {
		return history{}, err
	}
	if r.Replaces != "" && r.Name != "" {
		return sh.replaceTable(l, r)
	}
	title := cmp.Or(r.Name, r.Title)
	s := step{what: "adding " + title, news: "Added " + title, changes: []project.Change{file}}
	if r.Chapter != "" {
		chapter, err := sh.read(r.Chapter)
		if err != nil || roleIn(l.Project, chapter.name) != project.ChapterFile {
			return history{}, refusef(forbidden, "A table cannot go in %s.", r.Chapter)
		}
		if err := s.addText(chapter, strings.TrimRight(chapter.Text, "\n")+"\n\n![["+project.Stem(file.Name)+"]]\n"); err != nil {
			return history{}, err
		}
	}
	result, err := sh.take(s)
	result.File = l.Path(file.Name)
	return result, err
}

// findNamesake returns the table whose file or title a spreadsheet is called after, or nil.
func (sh shaper) findNamesake(r upload) (*listed, error) {
	// A browser numbers a second download, as in "gear (1).csv".
	name := names.Words(copyNumber().ReplaceAllString(project.Stem(r.Name), ""))
	l := sh.current()
	for _, t := range l.Tables {
		if slices.Contains([]string{names.Words(t.Name), names.Words(t.Title), names.Words(project.Stem(t.Source.File))}, name) {
			return &listed{Role: project.TableFile, File: l.Path(l.FileOf(t)), Title: t.Title, Lock: lockOf(l.Project, l.Name(t.Source.File))}, nil
		}
	}
	return nil, nil
}

var copyNumber = lazy.Pattern(` ?\([0-9]+\)$`)

func (sh shaper) replaceTable(l *build.Layout, r tableRequest) (history, error) {
	name, err := partNamed(l, r.Replaces)
	if err != nil {
		return history{}, err
	}
	work, title := reshape.On(l.Folder), l.TitleOf(name)
	sheet := work.Replace(name, r.Name, r.Data)
	s := step{what: "replacing " + title, news: "Replaced the rows of " + title}
	s.news += checkLosses(work)
	result, err := sh.takeWork(s, work)
	result.File = l.Path(sheet)
	return result, err
}
