package project

import (
	"slices"

	"zinedeck/cmd/zinedeck/internal/picturecache"
	"zinedeck/layout/diag"
	"zinedeck/layout/font"
	"zinedeck/layout/imaging"
	"zinedeck/layout/parallel"
	"zinedeck/layout/picture"
	"zinedeck/layout/reuse"
	"zinedeck/layout/svg"
)

// PictureSettings is [pictures] in zine.toml: the pixels to an inch that each kind of output keeps of a photograph.
type PictureSettings struct {
	Screen int `toml:"screen"`
	Home   int `toml:"home"`
	// Press is 0 to go by the vendor.
	Press int `toml:"press"`
	// Lossless makes no JPEGs.
	Lossless bool `toml:"lossless"`
}

func (p *Project) checkPictureSettings() (problems diag.List) {
	const leastPPI, mostPPI = 36, 2400
	s := p.Settings.Pictures
	for key, ppi := range map[string]int{"screen": s.Screen, "home": s.Home, "press": s.Press} {
		if p.Keys.Has("pictures."+key) && (ppi < leastPPI || ppi > mostPPI) {
			problems.Add(p.badSetting("pictures."+key, "%s must be from %d to %d pixels an inch, not %d", key, leastPPI, mostPPI, ppi).
				Hintf("150 suits a screen, and 300 suits print"))
		}
	}
	return problems.Sorted()
}

type pictureKey struct{ path string }

type loadedPicture struct {
	*picture.Picture
	problems diag.List
	from     version
	// at is the file, or the line where it is pasted.
	at diag.Span
	// A drawing also depends on the fonts and the language for its text, and on the files that it links to.
	fonts    *font.Library
	language string
	links    []linkedFile
}

// loadPicture loads a picture, unless the cache has it as it is now.
func (p *Project) loadPicture(name string) loadedPicture {
	holds := func(old loadedPicture) bool {
		hasSameType := old.fonts == nil || old.fonts == p.Fonts && old.language == p.Settings.Language
		return hasSameType && p.isCurrent(old.from) && old.faults() == nil && !slices.ContainsFunc(old.links, p.hasChanged)
	}
	return reuse.GetIf(p.Kept, pictureKey{p.Path(name)}, holds, func() loadedPicture { return p.readPicture(name) })
}

func (p *Project) readPicture(name string) loadedPicture {
	data, problems := p.Read(name, diag.Span{})
	loaded := loadedPicture{problems: problems, from: p.versionOf(name, data), at: diag.Span{File: p.Path(name)}}
	if problems != nil {
		return loaded
	}
	if svg.Is(data) {
		loaded.fonts, loaded.language = p.Fonts, p.Settings.Language
	}
	loaded.Picture, loaded.problems = picture.Open(p.Path(name), data, svg.Surroundings{
		Fonts: p.Fonts, Language: p.Settings.Language,
		Linked: func(address string, at diag.Span) (string, []byte, diag.List) {
			found, data, problems := p.linked(address, at)
			loaded.links = append(loaded.links, found)
			return found.path, data, problems
		},
	}, picture.Later{Read: p.rereader(name), Store: p.PictureStore()})
	return loaded
}

// PictureStore is where the project's prepared pictures are kept from one build to the next.
func (p *Project) PictureStore() imaging.Store {
	p.cache.guard.Lock()
	defer p.cache.guard.Unlock()
	if p.cache.prepared == nil {
		p.cache.prepared = picturecache.For(p.Dir)
	}
	return p.cache.prepared
}

// rereader returns what reads a picture again, when its pixels are wanted. The picture may outlive this Project.
func (p *Project) rereader(name string) func() ([]byte, error) {
	folder := &Folder{Location: p.Location}
	return func() ([]byte, error) { return folder.read(name, mostBytes, false) }
}

func (l loadedPicture) faults() diag.List {
	if l.Picture == nil {
		return nil
	}
	return l.Faults(l.at)
}

// PictureFaults is what has gone wrong so far in decoding the pictures, which loading leaves until pixels are wanted.
func (p *Project) PictureFaults() (problems diag.List) {
	for _, loaded := range p.pictures.values() {
		problems.Add(loaded.faults()...)
	}
	return problems
}

// VerifyPictures decodes the pictures that are not known to be sound, and returns PictureFaults.
func (p *Project) VerifyPictures() diag.List {
	all := p.pictures.values()
	parallel.Each(len(all), func(i int) {
		if all[i].Picture != nil {
			all[i].Verify()
		}
	})
	return p.PictureFaults()
}
