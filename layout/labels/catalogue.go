package labels

// Catalogue is every label. Its name in a settings file is the path to its field, in lower case
// with hyphens: Guide.ShortBars is "guide-short-bars".
type Catalogue struct {
	// These stand on the zine's pages.
	Page, By, Playtest, Sketch, Notes, Red, Black, Placeholder, Layer Label
	// Unit is counts and measures.
	Unit struct {
		Page, Pages, Card, Cards, Inches, Millimetres, OneInch Label
		DecimalMark                                            Label
	}
	// Printer is how a file goes through the printer.
	Printer struct {
		LongEdge, ShortEdge, OneSided, TwoSided, Flip, Avery, SingleCards Label
		ToFold, ToCut                                                     Label
	}
	// Sheet is the writing around cards, and on a tuck box.
	Sheet struct {
		Number, Front, Back, OneSided, TwoSided, Avery, GutterFold Label
		CutFromFront, Box, Glue                                    Label
	}
	// Guide is how-to-print.pdf, apart from its steps.
	Guide struct {
		Title, FolderHeading, Or, Folder, WideMargins, Screen, SizeHeading Label
		Size, FilesHeading, File, Makes, Sheets, Setting, Zine             Label
		Mini, TriFold, Card, Cards, WithBacks, Box, MoreFiles              Label
		CuresHeading, ShortBars, MissingEdge, UpsideDown                   Label
		WideMarginsOn, WideCards, MoreSheets                               Label
	}
	// Step is the first step of any zine in the guide. The groups below are its other steps.
	Step struct {
		OneSide, BothSides, BothSidesByPaper Label
	}
	Booklet struct {
		Heading, Stack, Fold, Staple, FoldOne, Press, Cut Label
		Piles, FoldAndStaple                              Label
	}
	Mini struct {
		Heading, Crease, Slit, Pinch, Wrap Label
	}
	Loose struct {
		Heading, Cut, One, Several Label
	}
	TriFold struct {
		Heading, Flap, Cover, Press Label
	}
	Cards struct {
		Heading, Print, Flip, CutMarks, CutLines, CutEdges, Sleeve Label
	}
	GutterFold struct {
		Heading, Print, Glue, Cut, Done Label
	}
	// Test is test-sheet.pdf.
	Test struct {
		Title, Print, SizeHeading, Size, EdgeHeading, Edge, OffsetHeading Label
		Offset, MarginHeading, Margin, FormHeading, Answer                Label
	}

	// callouts has the title of each kind of callout that is headed by its kind.
	callouts map[string]*Label
	// language is the code of the file that it was made from.
	language string
	// deck has the words for cards, ranks and suits.
	deck map[string]*Label
}
