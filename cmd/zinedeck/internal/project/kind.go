package project

import (
	"path"
	"slices"
	"strings"

	"zinedeck/layout/diag"
)

// kind is a folder whose every file is read.
type kind struct {
	dir        string
	extensions []string
	// advice says what to do with a file of another type. If it is empty, such files pass unremarked.
	advice string
}

// codeUnread is a file, among chapters, tables or card sets, of a type that zinedeck cannot read.
const codeUnread diag.Code = "unread-file"

// filesIn lists the files of the kind, and warns of those that a designer might take to be in use.
func (k kind) filesIn(f *Folder) (names []string, problems diag.List) {
	for _, name := range f.names {
		top, rest, inside := strings.Cut(name, "/")
		switch {
		case !strings.EqualFold(top, k.dir):
		case !inside:
			// The folder itself is a link that could not be followed.
			if _, err := f.stat(name); err != nil {
				problems.Add(f.readFault(name, diag.Span{}, err))
			}
		case k.dir != chaptersDir && strings.EqualFold(Stem(rest), "readme"):
		case hasExtension(name, k.extensions):
			names = append(names, name)
		case k.advice != "" && !hasExtension(name, pictureExtensions):
			problems.Add(diag.Warningf(codeUnread, diag.Span{File: f.Path(name)}, "zinedeck cannot read this type of file, so nothing of it is printed").
				Hintf("%s, or move it out of %s/", k.advice, k.dir))
		}
	}
	if names == nil {
		problems.Add(k.misnamedFolder(f)...)
	}
	return names, problems
}

// misnamedFolder spots files of a kind in a folder called "card" or "table", with no s.
func (k kind) misnamedFolder(f *Folder) diag.List {
	for _, name := range f.names {
		if top, _, inside := strings.Cut(name, "/"); inside && strings.EqualFold(top+"s", k.dir) && hasExtension(name, k.extensions) {
			return diag.List{diag.Warningf(codeUnread, diag.Span{File: f.Path(top)}, "zinedeck does not look for %s in this folder", k.dir).
				Hintf("rename it to %s", k.dir)}
		}
	}
	return nil
}

// Files names the files in a folder of the project, or below it, that have an extension such as ".toml".
func (f *Folder) Files(dir, extension string) ([]string, diag.List) {
	return kind{dir: dir, extensions: []string{extension}}.filesIn(f)
}

func hasExtension(name string, extensions []string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

// Stem is a file's name without folder or extension.
func Stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }
