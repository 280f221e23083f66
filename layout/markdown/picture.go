package markdown

import (
	"cmp"
	"path"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/markdown/internal/parsing"
)

const (
	// codeWebPicture is a picture that is on the web and not in the project.
	codeWebPicture diag.Code = "web-picture"
	// codePictureLink is a link around a figure, which is not kept.
	codePictureLink diag.Code = "picture-link"
)

// isPictureName includes formats that we cannot draw, so that the error is about a picture.
func isPictureName(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".svg", ".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".jif", ".jfi", ".pjpeg", ".pjp",
		".apng", ".gif", ".webp", ".bmp", ".dib", ".tif", ".tiff", ".heic", ".heif", ".avif":
		return true
	}
	return false
}

// pictureFile drops the "#fragment" or "?query" after a picture's name, by which a style sheet or a server
// knows how to show it. A name such as "Map #2.png" is whole, as is any that is not a picture's.
func pictureFile(name string) string {
	const longestName = 1000
	if isPictureName(name) {
		return name
	}
	for i, c := range name[:min(len(name), longestName)] {
		if (c == '#' || c == '?') && isPictureName(name[:i]) {
			return name[:i]
		}
	}
	return name
}

// figureReader reads the options that follow a picture's name.
type figureReader struct {
	options  Options
	problems *diag.List
}

// figure makes a picture from its name and its options, which are parted by bars. It returns nil for a picture that cannot be had.
func (r *figureReader) figure(name, options string, at diag.Span) *doc.Figure {
	if name = strings.TrimSpace(name); name == "" {
		r.problems.Add(diag.Errorf(diag.BadSetting, at, "this picture has no file name").Hintf("write it as ![[sign.png]]"))
		return nil
	}
	if isWebAddress(name) && !strings.HasPrefix(name, "data:") {
		problem := diag.Errorf(codeWebPicture, at, "this picture is outside the project, and nothing is fetched")
		if r.options.Website {
			problem = diag.Warningf(codeWebPicture, at, "the picture %s is outside the project, so it is left out", parsing.Quoted(cmp.Or(strings.Trim(options, "| "), name)))
		}
		r.problems.Add(problem.Hintf("save it in the art folder, and write ![[its-name.png]]"))
		return nil
	}
	figure := &doc.Figure{At: doc.At{Source: at}, Picture: doc.Picture{Name: pictureFile(name), Source: at}}
	var alt []string
	// overruling is the last option that has replaced an earlier place.
	var overruling string
	for option := range strings.SplitSeq(options, "|") {
		option = strings.TrimSpace(option)
		before := *figure
		switch strings.ToLower(option) {
		case "", "center", "centre":
		case "left":
			figure.Place = doc.BesideLeft
		case "right":
			figure.Place = doc.BesideRight
		case "fill":
			figure.Place = doc.Filling
		case "page":
			figure.Place = doc.FullPage
		default:
			switch {
			case r.options.DesignMarks && strings.EqualFold(option, "spread"):
				figure.Place = doc.Spread
			case r.options.CleanPictures && strings.EqualFold(option, "clean"):
				figure.Picture.Clean = true
			case r.options.PagePictures && r.readPlacing(option, figure):
			case !r.readSize(option, &figure.Picture):
				alt = append(alt, option)
				r.checkOption(option, at)
			}
		}
		if before.Place != doc.InFlow && (figure.Place != before.Place || figure.Position != before.Position) {
			overruling = option
		}
	}
	// Behind the text, "top|left" is a corner.
	isCorner := figure.IsBehind && figure.Position.Down != 0 && (figure.Place == doc.BesideLeft || figure.Place == doc.BesideRight)
	if overruling != "" && !isCorner {
		r.problems.Add(diag.Warningf(diag.BadSetting, at, "this picture has two places, and takes only %q", overruling).
			Hintf(`remove one of them; a corner is one word, such as "top-left"`).NewIn(diag.Format3))
	}
	figure.Picture.Alt = strings.Join(alt, " ")
	if figure.IsBehind {
		r.putBehind(figure)
	}
	return figure
}

// readSize reads "200", "200x100", "2in" or "50 x 30 mm". It reports false if option is no size.
func (r *figureReader) readSize(option string, picture *doc.Picture) bool {
	// An "x" parts the sides, except that of "px".
	sides := strings.Split(strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(option), "x", "×"), "p×", "px"), "×")
	_, unit := geom.CutUnit(sides[len(sides)-1])
	if unit == 0 {
		unit = geom.Px
	}
	if len(sides) > 2 {
		return false
	}
	var size [2]geom.Length
	for i, side := range sides {
		number, _ := geom.CutUnit(side)
		if _, err := strconv.ParseFloat(strings.Replace(number, ",", ".", 1), 64); err != nil || strings.Trim(number, "0123456789.,") != "" {
			return false
		}
		var err error
		if size[i], err = geom.ParseLength(side, unit); err != nil {
			r.problems.Add(diag.Errorf(diag.BadSetting, picture.Source, "%v", err))
		}
	}
	picture.Width, picture.Height = size[0], size[1]
	return true
}

func (f *flattener) picture(figure *doc.Figure, offset int) {
	if figure != nil {
		f.add(piece{Inline: doc.Inline{Kind: doc.InlinePicture, Picture: &figure.Picture}, block: figure}, offset)
		// On a website, a picture often links to itself at full size.
		if added := &f.out[len(f.out)-1]; added.Link != nil && isPictureName(pictureFile(added.Link.Chapter)) {
			added.Link = nil
		}
	}
}

func (f *flattener) image(n *ast.Image, src []byte) {
	f.links.cite(n.Destination)
	at, name := f.input.at(n.Pos()), n.Destination.Value(src)
	if target, fragment := splitTarget(unescapePath(name)); strings.HasSuffix(target, ".md") && !isWebAddress(name) {
		f.embed(target, fragment, at, n.Pos())
		return
	}
	description := flattener{converter: f.converter, levels: f.levels}
	description.styled(n, 0)
	var options strings.Builder
	for _, p := range description.out {
		if p.Kind == doc.Lookup {
			p.Text = "{" + p.Text + "}"
		} else if p.literal && f.options.Lookups { // a description is filled later, as plain words
			p.Text = strings.ReplaceAll(p.Text, "{", `\{`)
		}
		options.WriteString(p.Text)
		if p.Picture != nil {
			options.WriteString(p.Picture.Alt)
		}
	}
	figure := f.figures.figure(unescapePath(name), parsing.SingleSpaced(options.String()), at)
	if figure == nil {
		leaveOut(f.problems, n.Title.Value(src), "the caption of a missing picture", at)
		return
	}
	if title := n.Title.Value(src); title != "" {
		if !n.Title.IsOwned() {
			at = f.input.at(n.Title.Index().Start)
		}
		figure.Caption = parseInline(title, at, f.options, f.problems)
	}
	f.picture(figure, n.Pos())
}
