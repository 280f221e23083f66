package build

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/gallery"
	"zinedeck/layout/geom"
	"zinedeck/layout/picture"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// codeImageBleed is a card with less bleed than a card maker's image takes in.
const codeImageBleed diag.Code = "image-bleed"

// DefaultPPI is the resolution of images that suits a screen.
const DefaultPPI = 150

// ImageOptions are the flags of the images target.
type ImageOptions struct {
	// Presets names what to make; none means all.
	Presets []string
	// PPI is the resolution of the presets that have none of their own, or nil for the default.
	PPI     *int
	DeckURL string
}

func imagesTarget() *Target {
	return &Target{
		Name: "images", Summary: "images/: pages and cards as PNG files, for card makers, Tabletop Simulator and itch.io",
		Needs: project.Everything, Plan: planImages,
		Topics: []Topic{{Name: "images", Summary: "what \"build images\" can make", Entries: listImagePresets}},
		Variant: func(_ *Layout, o Options) string {
			return strings.Join(slices.Compact(slices.Sorted(slices.Values(o.Images.Presets))), "+")
		},
	}
}

func listImagePresets(*project.Project) ([]Entry, diag.List) {
	var entries []Entry
	for _, preset := range gallery.Presets() {
		entries = append(entries, Entry{Name: preset.Name, Summary: preset.Summary})
	}
	return entries, nil
}

// imagePlan collects the files of the chosen presets.
type imagePlan struct {
	*Layout
	options  Options
	ppi      int
	files    []File
	problems diag.List
}

func planImages(l *Layout, o Options) ([]File, diag.List) {
	plan := &imagePlan{Layout: l, options: o, ppi: DefaultPPI}
	if o.Images.PPI != nil {
		plan.ppi = *o.Images.PPI
	}
	plan.checkFlags()
	if len(plan.problems) > 0 {
		return nil, plan.problems
	}
	for _, preset := range gallery.Presets() {
		if len(o.Images.Presets) == 0 || slices.Contains(o.Images.Presets, preset.Name) {
			plan.addPreset(preset)
		}
	}
	return plan.files, append(plan.problems, l.sameNames(plan.files)...)
}

func (p *imagePlan) checkFlags() {
	const mostPPI = 20_000
	if p.ppi < 1 || p.ppi > mostPPI {
		p.problems.Add(diag.Errorf(CodeUsage, diag.Span{}, "--ppi must be from 1 to %d, not %d", mostPPI, p.ppi).Hintf("150 suits a screen, and 300 suits print"))
	}
	var names []string
	for _, preset := range gallery.Presets() {
		names = append(names, preset.Name)
	}
	for _, name := range p.options.Images.Presets {
		if !slices.Contains(names, name) {
			p.problems.Add(diag.Errorf(CodeUsage, diag.Span{}, "there is no image preset called %q", name).
				Hintf("%s", cmp.Or(diag.DidYouMean(name, names), "choose "+diag.Join(names, "or"))))
		}
	}
}

func (p *imagePlan) addPreset(preset gallery.Preset) {
	var pages []*frame.Page
	if p.Book != nil {
		pages = p.Book.Document.Pages
	}
	switch preset.Kind {
	case gallery.PagesKind:
		p.add(preset.Name, "", gallery.Pages(pages, float64(p.ppi))...)
	case gallery.CardsKind:
		for _, set := range p.Sets {
			p.add(path.Join(preset.Name, set.Name), set.Name, gallery.Cards(set.CardSet, float64(p.ppi))...)
		}
	case gallery.VendorKind:
		p.addVendor(preset)
	case gallery.DeckKind:
		for _, set := range p.Sets {
			p.addDeck(preset, set.CardSet)
		}
	case gallery.CoverKind:
		var sets []*frame.CardSet
		for _, set := range p.Sets {
			sets = append(sets, set.CardSet)
		}
		if table, err := p.Theme.Color("highlight"); err == nil && len(pages)+len(sets) > 0 {
			p.add(preset.Name, "", preset.Cover(pages, sets, table))
		}
	}
}

func (p *imagePlan) add(folder, set string, images ...gallery.Image) {
	for _, image := range images {
		if pixels := float64(image.Pixels.X) * float64(image.Pixels.Y); pixels > picture.MaxPixels {
			p.problems.Add(diag.Errorf(CodeUsage, diag.Span{}, "at --ppi %d, one image would pass the limit of %d megapixels", p.ppi, picture.MaxPixels/1_000_000).
				Hintf("300 is enough for print"))
			return
		}
		name := path.Join("images", folder, image.Name)
		progress := p.options.Progress
		p.files = append(p.files, File{
			Path: name, Set: set, Note: fmt.Sprintf("%d × %d pixels", image.Pixels.X, image.Pixels.Y),
			Write: inMemory(func() ([]byte, error) {
				progress("drawing " + name)
				return image.PNG(), nil
			}),
		})
	}
}

// remark adds a sentence to the build's summary, by way of the last file.
func (p *imagePlan) remark(format string, args ...any) {
	if last := len(p.files) - 1; last >= 0 {
		p.files[last].Remarks = append(p.files[last].Remarks, fmt.Sprintf(format, args...))
	}
}

func (p *imagePlan) addVendor(preset gallery.Preset) {
	var leftOut, sizes []string
	for _, set := range p.Sets {
		images, bleed := preset.Vendor(set.CardSet)
		if images == nil {
			leftOut = append(leftOut, set.Name)
		} else if p.Settings.Bleed < bleed {
			p.problems.Add(diag.Warningf(codeImageBleed, p.Keys.At("bleed"), "the bleed is %.3g in and %s wants %.3g in, so its cards may get white edges",
				p.Settings.Bleed.In(geom.Inch), preset.Title, bleed.In(geom.Inch)).Hintf(`set bleed = "0.125in"`))
		}
		p.add(path.Join(preset.Name, set.Name), set.Name, images...)
	}
	for _, size := range preset.Sizes {
		sizes = append(sizes, size.Card.Name)
	}
	takes := fmt.Sprintf("%s preset takes only %s cards", preset.Name, diag.Join(sizes, "and"))
	if len(leftOut) == len(p.Sets) && len(p.options.Images.Presets) > 0 && !p.Problems.HasErrors() {
		p.problems.Add(diag.Errorf(diag.BadSetting, diag.Span{}, "the %s, and this project has none", takes).
			Hintf("--preset cards draws cards of any size"))
	} else if len(leftOut) > 0 {
		p.remark("The %s, so it leaves out %s.", takes, diag.Join(leftOut, "and"))
	}
}

func (p *imagePlan) addDeck(preset gallery.Preset, set *frame.CardSet) {
	deck := preset.Deck(set, p.plainBack(set), fullAddress(p.options.Images.DeckURL))
	p.add(preset.Name, set.Name, deck.Images...)
	p.files = append(p.files, File{Path: path.Join("images", preset.Name, set.Name+".json"), Set: set.Name, Note: "saved object", Write: inMemory(deck.SavedObject)})
	if len(p.options.Images.Presets) > 0 {
		for _, sheet := range deck.Sheets {
			p.remark("%s: width %d, height %d, number %d.", sheet.Name, sheet.Columns, sheet.Rows, sheet.Cards)
		}
	}
	if p.options.Images.DeckURL == "" {
		p.remark(`Tabletop Simulator must be told where its sheets are: see --deck-url in "zinedeck help images".`)
	}
}

// fullAddress makes a folder's path whole, since the game does not start where the command was run.
func fullAddress(address string) string {
	// A colon marks a web address, or a drive.
	if whole, err := filepath.Abs(address); err == nil && address != "" && !strings.Contains(address, ":") {
		return whole
	}
	return address
}

// plainBack names the set, for cards that have no back of their own.
func (p *imagePlan) plainBack(set *frame.CardSet) *frame.Page {
	ground, _ := p.Theme.Color("tint")
	ink, _ := p.Theme.Color("accent")
	family, _ := p.Theme.Family("display")
	short := min(set.Size.W, set.Size.H)
	border := set.Size.Rect().Inset(short / 16)
	title, problems := p.Setter.Paragraph(doc.Plain(cmp.Or(set.Title, set.Name), set.TitleAt),
		typeset.Style{Family: family, Weight: 400, Size: short / 9, Leading: short / 6, Color: ink, Align: theme.Center}, nil)
	if slices.ContainsFunc(set.Cards, func(card frame.Card) bool { return card.Back == nil }) {
		p.problems.Add(problems...)
	}
	words, height := typeset.Stack(title.Lines(border.W-short/8), border.X+short/16, 0)
	return &frame.Page{Size: set.Size, Items: []frame.Item{
		frame.Rectangle(set.Size.Rect()).Filled(ground),
		frame.Rounded(border, short/24).Stroked(ink, short/120),
		frame.Move(0, (set.Size.H-height)/2, words...),
	}}
}
