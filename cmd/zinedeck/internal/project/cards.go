package project

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"zinedeck/layout/card"
	"zinedeck/layout/diag"
	"zinedeck/layout/source"
	"zinedeck/layout/theme"
)

// codeBadName is a card set whose name cannot be part of a file's name on every system.
const codeBadName diag.Code = "bad-file-name"

// longestSetName, in bytes, leaves room for what outputs add around it.
const longestSetName = 120

var cardKind = kind{cardsDir, []string{".toml"}, "a card set is a plain text file whose name ends in .toml: rename it"}

// CardFile is one file of cards/.
type CardFile struct {
	// Name is the file's name without its extension, and is safe as part of an output's name.
	Name     string
	Template *card.Template
}

func (p *Project) loadCards() diag.List {
	names, problems := cardKind.filesIn(p.Folder)
	names, twins := p.distinct(names, "card set")
	problems.Add(twins...)
	for _, name := range names {
		if !portable(Stem(name)) {
			problems.Add(diag.Errorf(codeBadName, diag.Span{File: p.Path(name)}, "this card set's name cannot be used in the name of its PDF").
				Hintf("give the file a short name of letters, digits, spaces and hyphens"))
			continue
		}
		file, faults := p.cardFile(name)
		problems.Add(faults...)
		if file.Template != nil {
			p.CardFiles = append(p.CardFiles, file)
		}
	}
	slices.SortStableFunc(p.CardFiles, func(a, b CardFile) int { return cmp.Compare(a.place(), b.place()) })
	return problems
}

// place puts the sets that ask for none after those that do.
func (f CardFile) place() int { return cmp.Or(f.Template.Order, math.MaxInt) }

type templateKey struct {
	file  *source.File
	theme *theme.Theme
}

// cardFile reads a card set once. Its Template is nil after an error.
func (p *Project) cardFile(name string) (CardFile, diag.List) {
	return p.cardFiles.get(name, func() (CardFile, diag.List) {
		file, problems := p.Text(name)
		if file == nil {
			return CardFile{}, problems
		}
		template, faults := Once(p.Folder, templateKey{file, p.Theme}, func() (*card.Template, diag.List) { return card.ParseWith(file, p.Theme) })
		return CardFile{Name: setName(name), Template: template}, append(problems, faults...)
	})
}

// CardFileNamed finds a card set that a chapter places, whether or not the cards were loaded.
func (p *Project) CardFileNamed(written string, at diag.Span) (CardFile, diag.List) {
	name, problems := Once(p.Folder, nameKey{naming{files: p.naming.files}, written, diag.Span{}, CardSetFile}, func() (string, diag.List) {
		return locateCardSet(p.Folder, written)
	})
	problems = slices.Clone(problems)
	if name == "" || !hasExtension(name, cardKind.extensions) {
		if name != "" {
			problems.Add(diag.Errorf(codeUnread, at, "%s is not a card set", p.Path(name)))
		}
		for i := range problems {
			problems[i].Span = at
		}
		return CardFile{}, problems
	}
	return p.cardFile(name)
}

func locateCardSet(f *Folder, written string) (string, diag.List) {
	return query{folder: f, written: path.Join(cardsDir, slashed(written))}.locate(wanted{"card set", cardKind.extensions, cardsDir})
}

func setName(file string) string { return norm.NFC.String(Stem(file)) }

// portable reports whether every system allows a name as part of a file's.
func portable(name string) bool {
	return len(name) <= longestSetName && utf8.ValidString(name) &&
		!strings.ContainsAny(name, `\/:*?"<>|`) && !strings.ContainsFunc(name, unicode.IsControl)
}

// CardSetNames names every card set that has a file, without reading any.
func (f *Folder) CardSetNames() []string {
	names, _ := cardKind.filesIn(f)
	for i, name := range names {
		names[i] = setName(name)
	}
	slices.Sort(names)
	return names
}

// CardSetNamed names the file of the card set that a chapter places, or returns "".
func (f *Folder) CardSetNamed(written string) string {
	name, _ := locateCardSet(f, written)
	return name
}
