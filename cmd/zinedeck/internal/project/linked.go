package project

import (
	"hash/maphash"
	"path"

	"zinedeck/layout/diag"
)

// linkedFile is a file that a drawing asked for, and what it got.
type linkedFile struct {
	address string
	at      diag.Span
	path    string
	sum     uint64
}

// linked reads the picture that a drawing links to. Drawing programs write the whole path on the
// artist's own disk, so an address that fits no file falls back on a file of its name in the project.
func (p *Project) linked(address string, at diag.Span) (found linkedFile, data []byte, problems diag.List) {
	found = linkedFile{address: address, at: at}
	name, problems := p.locatePicture(address, at)
	if name == "" {
		if name, _ = p.locatePicture(path.Base(slashed(address)), at); name == "" {
			return found, nil, problems
		}
	}
	data, problems = p.Read(name, at)
	found.path, found.sum = p.Path(name), maphash.Bytes(seed, data)
	return found, data, problems
}

// hasChanged reports whether a link now leads to another file, or to other bytes.
func (p *Project) hasChanged(old linkedFile) bool {
	now, _, _ := p.linked(old.address, old.at)
	return now != old
}
