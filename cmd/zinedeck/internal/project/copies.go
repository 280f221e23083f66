package project

import (
	"path"
	"regexp"
	"strings"
	"sync"

	"zinedeck/layout/diag"
)

// codeConflictCopy is a second version of a file, which a synced folder made when two computers changed it.
const codeConflictCopy diag.Code = "conflict-copy"

// conflictMark ends the stem of such a copy. Most services put a word for "conflict" in brackets; Syncthing and
// ownCloud add it with a date, and OneDrive adds the computer's name, which is known only if Windows chose it.
var conflictMark = sync.OnceValue(func() *regexp.Regexp {
	const (
		bracketed = `(?i: ?[(\[][^()\[\]]*[ck]onfli[ck]?t[^()\[\]]*[)\]]( ?\(\d+\))?)`
		dated     = `(\.sync-|_)conflict-\d{8}-\d{6}(-\w+)?`
		computer  = `-(DESKTOP|LAPTOP)-[0-9A-Z]{7,8}(-\d+)?`
	)
	return regexp.MustCompile(`(` + bracketed + `|` + dated + `|` + computer + `)$`)
})

// mayHaveConflictMark spares most projects the pattern, which is slow to compile.
// "onfli" is common to "conflict" and "Konflikt", and "TOP-" to DESKTOP- and LAPTOP-.
func mayHaveConflictMark(stem string) bool {
	return strings.Contains(strings.ToLower(stem), "onfli") || strings.Contains(stem, "TOP-")
}

// conflictCopies warns of each file or folder that has a conflict's mark and stands beside the one that it was copied from.
// It is still read, because either of the two may hold the newer words.
func (f *Folder) conflictCopies() (problems diag.List) {
	seen := map[string]bool{}
	for _, name := range f.names {
		for part := name; part != "." && !seen[part]; part = path.Dir(part) {
			seen[part] = true
			extension := ""
			if part == name {
				extension = path.Ext(name)
			}
			marked := strings.TrimSuffix(part, extension)
			if !mayHaveConflictMark(marked) {
				continue
			}
			original := conflictMark().ReplaceAllString(marked, "") + extension
			if original != part && (f.Has(original) || f.hasFolder(original)) {
				problems.Add(diag.Warningf(codeConflictCopy, diag.Span{File: f.Path(part)}, "%q looks like a copy that a synced folder made of %q", path.Base(part), path.Base(original)).
					Hintf("either may hold your newest work: compare the two, keep what you want in %s, and delete the copy", original).
					Hintf("if both are meant to be there, rename this one").NewIn(diag.Format3))
			}
		}
	}
	return problems
}
