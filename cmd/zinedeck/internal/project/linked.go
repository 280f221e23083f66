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
func (p *Project) linked(address string, at diag.Span) (found linkedFile, data []byte, problems diag.List) {
	found = linkedFile{address: address, at: at}
	name, problems := p.locateLinked(address, at)
	if name == "" {
		return found, nil, problems
	}
	data, problems = p.Read(name, at)
	found.path, found.version = p.Path(name), p.versionOf(name, data)
	return found, data, problems
}

func (p *Project) locateLinked(address string, at diag.Span) (string, diag.List) {
	name, problems := p.locatePicture(address, at)
	if name == "" {
		name, _ = p.locatePicture(path.Base(slashed(address)), at)
	}
	return name, problems
}

// hasChanged reports whether a link now leads to another file, or to other bytes.
func (p *Project) hasChanged(old linkedFile) bool {
	name, _ := p.locateLinked(old.address, old.at)
	return name != old.name || name != "" && !p.isCurrent(old.version)
}
