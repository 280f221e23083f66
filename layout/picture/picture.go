// Package picture turns the bytes of a picture file into frame items.
package picture

import (
	"errors"
	"sync"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/imaging"
	"zinedeck/layout/svg"
)

const (
	// codeFormat is a picture in a format that we do not read, such as HEIC.
	codeFormat diag.Code = "picture-format"
	// codeDamaged is a picture file that is cut short or corrupt.
	codeDamaged diag.Code = "damaged-picture"
)

const (
	// maxFilePixels is the most that one picture file may hold.
	maxFilePixels = 200_000_000
	// MaxPixels is the most in an image that is drawn, which is whole in memory.
	MaxPixels = 100_000_000
)

// Picture is a drawing or a photograph. It is safe for concurrent use.
type Picture struct {
	// Size is the natural size: that which an SVG states, or else 96 pixels to the inch.
	Size geom.Size
	// Title is an SVG's own description of itself, the default alt text.
	Title string

	// A picture is a photo, or else a drawing.
	photo   *photo
	drawing *svg.Drawing
	// inside is a drawing's own photos.
	inside *[]*photo

	// cleaned is the photo without its paper, once that has been asked for. If it is nil then, whyNotCleaned says why.
	cleanOnce     sync.Once
	cleaned       *Picture
	whyNotCleaned string
}

// Load reads a picture, whose format it tells from the content alone. It returns nil if there are errors.
// It decodes every pixel at once, and so finds any damage. A build uses Open, to spare that time and memory.
func Load(path string, data []byte) (*Picture, diag.List) {
	if svg.Is(data) {
		return loadDrawing(path, data, svg.Surroundings{}, decode)
	}
	return loadPhoto(path, data, decode)
}

// Open is Load for a picture in a project, whose fonts and files a drawing may use. It decodes no pixel until
// package imaging is asked for it. It finds a file that is cut short; other damage is found then, and told by Faults.
func Open(path string, data []byte, around svg.Surroundings, later Later) (*Picture, diag.List) {
	if svg.Is(data) {
		around.Store = later.Store
		return loadDrawing(path, data, around, Later{Store: later.Store}.open)
	}
	return loadPhoto(path, data, later.open)
}

// photoReader reads a bitmap file, unless its header claims more than mostPixels.
type photoReader func(data []byte, mostPixels int) (*photo, error)

func loadPhoto(path string, data []byte, read photoReader) (*Picture, diag.List) {
	loaded, err := read(data, maxFilePixels)
	if err != nil {
		return nil, diag.List{explain(err, diag.Span{File: path})}
	}
	return &Picture{Size: loaded.size(), photo: loaded}, nil
}

func loadDrawing(path string, data []byte, around svg.Surroundings, read photoReader) (*Picture, diag.List) {
	var inside []*photo
	pixelsLeft := maxFilePixels
	drawing, problems := svg.ParseWith(path, data, around, func(data []byte) (frame.Item, geom.Size, diag.List) {
		loaded, err := read(data, pixelsLeft)
		if err != nil {
			return nil, geom.Size{}, diag.List{explain(err, diag.Span{File: path})}
		}
		stored := loaded.bitmap.Pixels.Bounds()
		inside, pixelsLeft = append(inside, loaded), pixelsLeft-stored.Dx()*stored.Dy()
		return loaded.over(loaded.size().Rect()), loaded.size(), nil
	})
	if problems.HasErrors() {
		return nil, problems
	}
	return &Picture{Size: drawing.Size, Title: drawing.Title, drawing: drawing, inside: &inside}, problems
}

func (p *Picture) photos() []*photo {
	if p.photo != nil {
		return []*photo{p.photo}
	}
	return *p.inside
}

// Verify decodes a picture from Open to its end, so that Faults has all that is wrong with it.
func (p *Picture) Verify() {
	for _, own := range p.photos() {
		imaging.Verify(own.bitmap)
	}
}

// Faults is what has gone wrong so far in decoding a picture from Open, which stands at a place.
func (p *Picture) Faults(at diag.Span) (problems diag.List) {
	for _, own := range p.photos() {
		if err := imaging.Fault(own.bitmap); err != nil {
			problems.Add(explain(err, at))
		}
	}
	return problems
}

// Place returns the picture stretched over box, as a group whose purpose is Artwork.
// All uses of a picture share its paths and pixels.
func (p *Picture) Place(box geom.Rect, meta frame.Meta) frame.Item {
	group := &frame.Group{Meta: meta, Transform: geom.Identity(), Purpose: frame.Artwork}
	if p.photo != nil {
		group.Items = []frame.Item{p.photo.over(box)}
		return group
	}
	canvas := p.drawing.Canvas
	group.Transform = geom.Scale(box.W.In(canvas.W), box.H.In(canvas.H)).Then(geom.Translate(box.X, box.Y))
	group.Items, group.Clip = p.drawing.Items, p.drawing.Clip
	return group
}

// refusal is a reason not to use a file, already in a designer's words.
type refusal struct {
	code          diag.Code
	message, hint string
}

func (r *refusal) Error() string { return r.message }

func explain(err error, at diag.Span) diag.Diagnostic {
	if known, ok := errors.AsType[*refusal](err); ok {
		return diag.Errorf(known.code, at, "%s", known.message).Hintf("%s", known.hint)
	}
	return diag.Errorf(codeDamaged, at, "this picture cannot be read (%v)", err).
		Hintf("open it in a picture editor and save it again as PNG or JPEG")
}
