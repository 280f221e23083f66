package project

import (
	"path"

	"zinedeck/layout/diag"
)

// linkedFile is a file that a drawing asked for, and what it got.
type linkedFile struct {
	address string
	at      diag.Span
	path    string
	version
}

// linked reads the picture that a drawing links to. Drawing programs write the whole path on the
// artist's own disk, so an address that fits no file falls back on a file of its name in the project.
func (l *pictureLoader) linked(address string, at diag.Span) (found linkedFile, data []byte, problems diag.List) {
	found = linkedFile{address: address, at: at}
	name, problems := l.locateLinked(address, at)
	if name == "" {
		return found, nil, problems
	}
	data, problems = l.folder.Read(name, at)
	found.path = l.folder.Path(name)
	found.version = l.folder.versionOf(name, data)
	return found, data, problems
}

func (l *pictureLoader) locateLinked(address string, at diag.Span) (string, diag.List) {
	name, problems := query{l.folder, address, at}.picture()
	if name == "" {
		name, _ = query{l.folder, path.Base(slashed(address)), at}.picture()
	}
	return name, problems
}

// hasChanged reports whether a link now leads to another file, or to other bytes.
func (l *pictureLoader) hasChanged(old linkedFile) bool {
	name, _ := l.locateLinked(old.address, old.at)
	return name != old.name || name != "" && !l.folder.isCurrent(old.version)
}
