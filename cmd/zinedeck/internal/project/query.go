package project

import (
	"math"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"zinedeck/layout/diag"
	"zinedeck/layout/names"
)

// codeAmbiguous is a name that fits two files, or two tables or card sets of one name.
const codeAmbiguous diag.Code = "ambiguous-name"

// fold makes file names equal that a disk may take for one. Unlike names.Fold, it keeps every space.
func fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// wanted describes what a name may stand for.
type wanted struct {
	// noun is for messages: "picture".
	noun string
	// extensions may be left off the name. Files with them are proposed for a misspelt name.
	extensions []string
	// home is the folder to advise putting the file in.
	home string
}

// query is a file's name as a designer wrote it, and the line where that stands.
type query struct {
	folder  *Folder
	written string
	at      diag.Span
}

// Locate finds a file by a name that a designer wrote at a line, as pictures are found.
// It returns "" with the reason if there is no one such file.
func (f *Folder) Locate(written string, at diag.Span) (string, diag.List) {
	return query{f, written, at}.locate(wanted{"file", []string{strings.ToLower(path.Ext(written))}, "."})
}

// locate looks beside the file that asks, then from the top of the project, and
// then, as Obsidian does, in every folder for a path that ends that way.
func (q query) locate(w wanted) (string, diag.List) {
	found := q.matches(w.extensions)
	if len(found) == 1 {
		return found[0], nil
	}
	if len(found) == 0 {
		return "", diag.List{q.notFound(w)}
	}
	return "", diag.List{diag.Errorf(codeAmbiguous, q.at, "%q could be %s", q.written, diag.Join(found, "or")).
		Hintf("write the whole name, as in %q", found[0])}
}

// matches returns the files that fit the name best.
func (q query) matches(extensions []string) []string {
	spellings := []string{q.written}
	if unescaped, err := url.PathUnescape(q.written); err == nil && unescaped != q.written {
		spellings = append(spellings, unescaped)
	}
	for _, spelling := range spellings {
		spelling = slashed(spelling)
		if found := q.closest(spelling, []string{""}); found != nil {
			return found
		}
		if found := q.closest(spelling, extensions); found != nil {
			return found
		}
	}
	return q.looseMatches(extensions)
}

// looseMatches returns the files whose names have the words of the written one, and its extension if it has one.
func (q query) looseMatches(extensions []string) []string {
	f, spelling := q.folder, slashed(q.written)
	if path.IsAbs(spelling) || strings.Contains(spelling, ":") || strings.Contains(spelling, "../") {
		return nil
	}
	if hasExtension(spelling, extensions) {
		extensions = []string{strings.ToLower(path.Ext(spelling))}
		spelling = strings.TrimSuffix(spelling, path.Ext(spelling))
	}
	known, _ := f.byWords.get(strings.Join(extensions, " "), func() (*names.Index[string], diag.List) {
		known := &names.Index[string]{}
		for _, name := range f.names {
			if hasExtension(name, extensions) {
				known.AddFile(name, name)
			}
		}
		return known, nil
	})
	found, _ := known.Find(spelling)
	return found
}

// slashed tidies a written name: its backslashes, its outer spaces and the encoding of its accents.
func slashed(written string) string {
	return norm.NFC.String(strings.ReplaceAll(strings.TrimSpace(written), `\`, "/"))
}

// closest ranks the files whose last part is that of spelling plus one of the extensions.
func (q query) closest(spelling string, extensions []string) []string {
	f := q.folder
	// Paths are compared from Home, so that a vault opened there or at content/ both work.
	// An edition's files count as standing where the game's do.
	asking := q.at.File
	if f.Edition != "" && asking != "" {
		asking = f.Location.Path(f.Name(asking))
	}
	places := []string{path.Join(path.Dir(asking), spelling), f.Location.Path(path.Join(".", spelling)), path.Join(".", spelling)}
	var best []string
	bestRank := noRank
	for _, extension := range extensions {
		for _, name := range f.byBase[fold(path.Base(spelling))+extension] {
			candidate := norm.NFC.String(f.Location.Path(name[:len(name)-len(extension)]))
			switch rank := rank(candidate, places); {
			case rank < bestRank:
				best, bestRank = []string{name}, rank
			case rank == bestRank && rank != noRank:
				best = append(best, name)
			}
		}
	}
	return best
}

// noRank is worse than any rank of a path that fits.
const noRank = math.MaxInt

// rank is lower for an earlier place, and for a match of case too. After
// all the places comes a path that merely ends like the last of them.
func rank(candidate string, places []string) int {
	for i, place := range places {
		if candidate == place {
			return 2 * i
		}
		if strings.EqualFold(candidate, place) {
			return 2*i + 1
		}
	}
	switch ending := "/" + places[len(places)-1]; {
	case strings.HasSuffix(candidate, ending):
		return 2 * len(places)
	case strings.HasSuffix(fold(candidate), fold(ending)):
		return 2*len(places) + 1
	}
	return noRank
}

func (q query) notFound(w wanted) diag.Diagnostic {
	f, written, at := q.folder, q.written, q.at
	spelling := slashed(written)
	home := f.Path(w.home) + "/"
	scheme, _, hasScheme := strings.Cut(spelling, ":")
	fromHere := path.Join(path.Dir(f.Name(at.File)), spelling)
	switch {
	case strings.Contains(spelling, "://") && !strings.EqualFold(scheme, "file"):
		return diag.Errorf(codeOutside, at, "%q is a web address, and zinedeck reads nothing from the network", written).
			Hintf("download it to %s, and write its name here", home)
	case hasScheme && (len(scheme) == 1 || strings.EqualFold(scheme, "file")),
		path.IsAbs(spelling), strings.HasPrefix(spelling, "~/"), strings.HasPrefix(fromHere, "../"):
		return diag.Errorf(codeOutside, at, "%q is outside the project's folder, where zinedeck does not read", written).
			Hintf("put a copy in %s, and write just %q", home, path.Base(spelling))
	}
	for dir := path.Dir(path.Clean(spelling)); dir != "." && dir != "/"; dir = path.Dir(dir) {
		if name := strings.TrimLeft(dir, "./"); f.Has(name) {
			if _, err := f.stat(name); err != nil {
				return f.readFault(name, at, err)
			}
		}
	}
	problem := diag.Errorf(codeMissing, at, "there is no %s called %q", w.noun, written)
	if similar := q.similar(w.extensions); similar != "" {
		return problem.Hintf("%s", similar)
	}
	return problem.Hintf("check the name, or put the file in %s", home)
}

// similar proposes the same file in another folder or format, or else one spelt much the same.
func (q query) similar(extensions []string) string {
	base := path.Base(slashed(q.written))
	withExtension := hasExtension(base, extensions)
	var known []string
	for _, name := range q.folder.names {
		switch {
		case !hasExtension(name, extensions):
		case fold(Stem(name)) == fold(Stem(base)):
			return diag.DidYouMean(name, []string{name})
		case withExtension:
			known = append(known, path.Base(name))
		default:
			known = append(known, Stem(name))
		}
	}
	return diag.DidYouMean(base, slices.Compact(known))
}

// distinct drops each file whose stem an earlier one has, and reports it.
func (f *Folder) distinct(names []string, noun string) (kept []string, problems diag.List) {
	first := map[string]string{}
	for _, name := range names {
		key := fold(Stem(name))
		if other, taken := first[key]; taken {
			problems.Add(diag.Errorf(codeAmbiguous, diag.Span{File: f.Path(name)}, "two %ss are called %q", noun, Stem(name)).
				Hintf("the other is %s; rename or remove one of them", f.Path(other)))
			continue
		}
		first[key] = name
		kept = append(kept, name)
	}
	return kept, problems
}
