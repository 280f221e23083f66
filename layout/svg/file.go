package svg

import (
	"zinedeck/layout/frame"
)

// file is one SVG file to be read: the outermost, or one that another holds or links to.
type file struct {
	report  *reporter
	budget  *budget
	around  Surroundings
	bitmaps BitmapDecoder
	// outerPaths names the drawings that this one is inside.
	outerPaths []string
}

func newFile(path string, around Surroundings, bitmaps BitmapDecoder) *file {
	report := &reporter{path: path}
	return &file{report: report, budget: &budget{report: report}, around: around, bitmaps: bitmaps}
}

// parse returns nil if there are errors.
func (f *file) parse(data []byte) *Drawing {
	if len(data) > maxBytes {
		f.report.overLimit(nil, "this drawing's file is larger than the limit of %d MB", maxBytes>>20)
		return nil
	}
	f.report.text = decodeText(data, f.report)
	tree := readXML(f.report.text, f.report)
	if tree.root == nil {
		return nil
	}
	if tree.root.name != "svg" {
		f.report.broken(tree.root, "this is not an SVG drawing: it starts with <%s>", tree.root.name)
		return nil
	}
	attributes := &attributeReader{report: f.report, budget: f.budget, ids: tree.ids}
	sheet := &styleSheet{report: f.report, budget: f.budget}
	sheet.read(tree.sheets)
	root := rootDrawer{report: f.report, budget: f.budget, attributes: attributes, sheet: sheet, drawer: f.newDrawer(attributes, sheet)}
	drawing := root.drawRoot(tree.root)
	if f.report.problems.HasErrors() {
		return nil
	}
	return drawing
}

// newDrawer joins the parts that draw. Each uses only those made before it, except that patterns,
// markers, flowed text and filters hold elements of any kind, and so call back to the drawer.
func (f *file) newDrawer(attributes *attributeReader, sheet *styleSheet) *drawer {
	report, budget := f.report, f.budget
	styles := &styler{report: report, budget: budget, attributes: attributes, sheet: sheet}
	outlines := &outliner{report: report, budget: budget, attributes: attributes, scratch: make(frame.Shape, 0, 32)}
	gradients := &gradientReader{report: report, budget: budget, attributes: attributes, styles: styles}
	fonts := &fontChooser{report: report, budget: budget, sheet: sheet, library: f.around.Fonts, language: f.around.Language}
	letters := &letterReader{report: report, budget: budget, styles: styles}
	setter := &textSetter{
		report: report, budget: budget, attributes: attributes, styles: styles,
		outlines: outlines, fonts: fonts, letters: letters,
	}
	clips := &clipper{report: report, budget: budget, attributes: attributes, styles: styles, outlines: outlines, setter: setter}
	pictures := &picturePlacer{report: report, budget: budget, clips: clips, around: f.around, bitmaps: f.bitmaps, outerPaths: f.outerPaths}

	d := &drawer{
		report: report, budget: budget, attributes: attributes, styles: styles,
		setter: setter, clips: clips, pictures: pictures, language: f.around.Language,
	}
	d.painter = &painter{
		report: report, budget: budget, attributes: attributes, styles: styles,
		outlines: outlines, gradients: gradients, clips: clips, drawChildren: d.drawChildren,
	}
	d.text = &textPainter{
		report: report, budget: budget, attributes: attributes, sheet: sheet,
		letters: letters, setter: setter, painter: d.painter, drawChildren: d.drawChildren,
	}
	d.filters = &filterer{
		report: report, budget: budget, attributes: attributes, sheet: sheet, styles: styles,
		clips: clips, placer: pictures, store: f.around.Store, draw: d.draw,
	}
	return d
}
