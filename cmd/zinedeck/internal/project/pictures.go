package project

import (
	"encoding/base64"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/picturecache"
	"zinedeck/layout/diag"
	"zinedeck/layout/font"
	"zinedeck/layout/imaging"
	"zinedeck/layout/parallel"
	"zinedeck/layout/picture"
	"zinedeck/layout/reuse"
	"zinedeck/layout/svg"
)

// pictureLoader finds a project's pictures, and loads each once.
type pictureLoader struct {
	folder  *Folder
	listing *listing
	cache   *Cache
	// drawingFonts and language are for the text in drawings.
	drawingFonts *font.Library
	language     string

	pictures memo[loadedPicture]
}

// Picture finds and loads a picture, once however often it is placed. On a miss it is nil.
func (l *pictureLoader) Picture(written string, at diag.Span) (*picture.Picture, diag.List) {
	if strings.HasPrefix(written, "data:") {
		loaded, problems := l.pictures.get(written, func() (loadedPicture, diag.List) {
			return Once(l.folder, pastedKey{written, at}, func() (loadedPicture, diag.List) { return l.pasted(written, at) })
		})
		return loaded.Picture, problems
	}
	key := nameKey{naming{files: l.listing}, written, at, PictureFile}
	name, problems := Once(l.folder, key, func() (string, diag.List) { return query{l.folder, written, at}.picture() })
	if name == "" {
		return nil, problems
	}
	loaded, problems := l.pictures.get(name, func() (loadedPicture, diag.List) {
		loaded := l.loadPicture(name)
		return loaded, loaded.problems
	})
	return loaded.Picture, problems
}

// picture is locate for a picture. It prefers the usual kinds of file, so
// that "sign" means sign.png though the scan sign.tif lies beside it.
func (q query) picture() (string, diag.List) {
	if found := q.matches(usualPictureExtensions); len(found) == 1 {
		return found[0], nil
	}
	return q.locate(wanted{"picture", pictureExtensions, artDir})
}

type pastedKey struct {
	address string
	at      diag.Span
}

// pasted loads a picture that is in the text as a "data:" address, as Google Docs exports them.
func (l *pictureLoader) pasted(address string, at diag.Span) (loadedPicture, diag.List) {
	kind, body, _ := strings.Cut(address, ",")
	data, err := []byte(body), error(nil)
	if strings.HasSuffix(kind, ";base64") {
		data, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(body, "="))
	}
	if err != nil {
		return loadedPicture{}, diag.List{diag.Errorf(codeMissing, at, "the picture that is pasted here is damaged or cut short").
			Hintf("save it as a file in the art folder, and write its name here")}
	}
	loaded, problems := picture.Open(at.File, data, svg.Surroundings{}, picture.Later{Store: l.PictureStore()})
	for i := range problems {
		problems[i].Span = at
	}
	return loadedPicture{Picture: loaded, at: at}, problems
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
func (l *pictureLoader) loadPicture(name string) loadedPicture {
	holds := func(old loadedPicture) bool {
		hasSameType := old.fonts == nil || old.fonts == l.drawingFonts && old.language == l.language
		return hasSameType && l.folder.isCurrent(old.from) && old.faults() == nil && !slices.ContainsFunc(old.links, l.hasChanged)
	}
	return reuse.GetIf(l.folder.Kept, pictureKey{l.folder.Path(name)}, holds, func() loadedPicture { return l.readPicture(name) })
}

func (l *pictureLoader) readPicture(name string) loadedPicture {
	data, problems := l.folder.Read(name, diag.Span{})
	loaded := loadedPicture{problems: problems, from: l.folder.versionOf(name, data), at: diag.Span{File: l.folder.Path(name)}}
	if problems != nil {
		return loaded
	}
	if svg.Is(data) {
		loaded.fonts, loaded.language = l.drawingFonts, l.language
	}
	loaded.Picture, loaded.problems = picture.Open(l.folder.Path(name), data, svg.Surroundings{
		Fonts: l.drawingFonts, Language: l.language,
		Linked: func(address string, at diag.Span) (string, []byte, diag.List) {
			found, data, problems := l.linked(address, at)
			loaded.links = append(loaded.links, found)
			return found.path, data, problems
		},
	}, picture.Later{Read: l.rereader(name), Store: l.PictureStore()})
	return loaded
}

// PictureStore is where the project's prepared pictures are kept from one build to the next.
func (l *pictureLoader) PictureStore() imaging.Store {
	l.cache.guard.Lock()
	defer l.cache.guard.Unlock()
	if l.cache.prepared == nil {
		l.cache.prepared = picturecache.For(l.folder.Dir)
	}
	return l.cache.prepared
}

// rereader returns what reads a picture again, when its pixels are wanted. The picture may outlive this Project.
func (l *pictureLoader) rereader(name string) func() ([]byte, error) {
	at := l.folder.Location
	return func() ([]byte, error) { return at.readFile(name, wholeFile) }
}

func (l loadedPicture) faults() diag.List {
	if l.Picture == nil {
		return nil
	}
	return l.Faults(l.at)
}

// PictureFaults is what has gone wrong so far in decoding the pictures, which loading leaves until pixels are wanted.
func (l *pictureLoader) PictureFaults() (problems diag.List) {
	for _, loaded := range l.pictures.values() {
		problems.Add(loaded.faults()...)
	}
	return problems
}

// VerifyPictures decodes the pictures that are not known to be sound, and returns PictureFaults.
func (l *pictureLoader) VerifyPictures() diag.List {
	all := l.pictures.values()
	parallel.Each(len(all), func(i int) {
		if all[i].Picture != nil {
			all[i].Verify()
		}
	})
	return l.PictureFaults()
}
