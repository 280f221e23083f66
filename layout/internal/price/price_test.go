package price

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/geom"
	"zinedeck/layout/internal/region"
	"zinedeck/layout/internal/strip"
)

// A test's page is 100 points tall, so that a height is also a share of it.
const pageHeight = 100 * geom.Pt

// flaw is the cost of something that is wrong with some pages, apart from their paper.
type flaw func(*List) float64

func block(height geom.Length) strip.Strip { return strip.Strip{Height: height * geom.Pt} }

var twoColumns = &region.Columns{Count: 2}

func inColumns(heights ...geom.Length) (strips []strip.Strip) {
	for _, height := range heights {
		strips = append(strips, strip.Strip{Height: height * geom.Pt, Columns: twoColumns})
	}
	return strips
}

func paginate(l *List, options region.Options, strips []strip.Strip) region.Result {
	options.Height, options.Prices = pageHeight, &l.Prices
	return region.Paginate(l.Chapter(strips, Page{Height: pageHeight, Elastic: true}), options)
}

// pages is what is wrong with the best pages that strips can fill.
func pages(options region.Options, strips ...strip.Strip) flaw {
	return func(l *List) float64 {
		result := paginate(l, options, strips)
		return result.Cost - l.Page*float64(len(result.Pages))
	}
}

// A chapter that starts on the left goes on to a facing page, and one that starts on the right goes on overleaf.
var facing, overleaf = region.Options{First: 1}, region.Options{}

func both(a, b flaw) flaw { return func(l *List) float64 { return a(l) + b(l) } }

// above is a break above a full page, after a page of some height.
func above(options region.Options, height geom.Length, next strip.Strip) flaw {
	next.Height = pageHeight
	return pages(options, block(height), next)
}

func through(tie strip.Tie) flaw    { return above(facing, 100, strip.Strip{Tie: tie}) }
func hole(percent geom.Length) flaw { return above(facing, 100-percent, strip.Strip{}) }

// paper is the cost of each of two full pages.
func paper(budget int) flaw {
	return func(l *List) float64 {
		return paginate(l, region.Options{Budget: budget}, []strip.Strip{block(100), block(100)}).Cost / 2
	}
}

func float(kind strip.FloatKind, height geom.Length, slack int) strip.Strip {
	return strip.Strip{Height: height * geom.Pt, Float: &strip.Float{Run: region.Run{Len: 1, Slack: slack}, Kind: kind}}
}

func floated(options region.Options, kind strip.FloatKind) flaw {
	return pages(options, block(50), float(kind, 100, 1), block(50), block(100))
}

// thinBand is a page that ends with two short columns, which go on under a repeated head unless that is nil.
func thinBand(head *strip.Strip) flaw {
	rest := inColumns(99, 99)
	rest[0].Repeat = head
	return pages(facing, slices.Concat([]strip.Strip{block(90)}, inColumns(10, 10), rest)...)
}

func fromInstructions(prompts bool) flaw {
	rule, table := block(100), block(70)
	rule.Landmark = strip.ProseStart
	table.Role = strip.Role{Landmark: strip.TableEnd, Prompts: prompts}
	return pages(overleaf, rule, table)
}

func way(form strip.Form, faults strip.Faults) flaw {
	fork := &strip.Fork{Others: func() []strip.Way { return []strip.Way{{Form: form, Faults: faults}} }}
	return func(l *List) float64 { return l.Ways.Way(fork, 1) }
}

func form(form strip.Form) flaw { return way(form, strip.Faults{}) }

func faults(faults strip.Faults) flaw { return func(l *List) float64 { return l.Ways.Faults(faults) } }

// claim is what some prices are for: one thing is worse than another.
type claim struct {
	// prices are the paths of fields in a List.
	prices, says string
	worse, than  flaw
}

// element is the path of one price in an array.
func element[Index ~uint8](array string, index Index) string {
	return fmt.Sprintf("%s[%d]", array, index)
}

func tieClaim(tie strip.Tie, says string, than flaw) claim {
	return claim{element("Ties", tie), says, through(tie), than}
}

var (
	holeAtTopic = above(facing, 70, strip.Strip{Role: strip.Role{Level: 2}})
	// lateStart is cheapest if its second page starts early, though the first then ends short.
	lateStart = []strip.Strip{block(80), block(20), block(50), block(60), block(40)}
)

var claims = map[ListName][]claim{
	FullPages: {
		tieClaim(strip.InParagraph, "a page ends a line short sooner than divide a paragraph", hole(2)),
		tieClaim(strip.InItem, "a paragraph is divided sooner than a list's item", through(strip.InParagraph)),
		tieClaim(strip.InSection, "an item is divided sooner than a short section", through(strip.InItem)),
		tieClaim(strip.InWholeTable, "prose is divided sooner than a table", through(strip.InSection)),
		tieClaim(strip.InRowGroup, "a table is divided between its groups of rows sooner than within one", through(strip.InWholeTable)),
		tieClaim(strip.AfterLeadIn, "a long table is divided sooner than parted from its lead-in", through(strip.InWholeTable)),
		tieClaim(strip.AfterIntro, "a colon binds more closely than a mere lead-in", through(strip.AfterLeadIn)),
		tieClaim(strip.AfterHyphen, "a fifth of a page is left bare sooner than end it with a hyphen", hole(20)),
		tieClaim(strip.LastLine, "a fifth of a page is left bare sooner than send a section's last line on", hole(20)),
		tieClaim(strip.InLongEntry, "a quarter of a page is left bare sooner than divide a long entry", hole(25)),
		tieClaim(strip.ThreeRows, "a long entry is divided sooner than leave three rows alone", through(strip.InLongEntry)),
		tieClaim(strip.InColumnEntry, "an entry in columns is kept whole at twice the hole", through(strip.InLongEntry)),
		tieClaim(strip.TwoRows, "three rows are left alone sooner than two", through(strip.ThreeRows)),
		tieClaim(strip.InEntry, "a page is added sooner than divide a short entry", paper(0)),
		tieClaim(strip.InOpening, "a short entry is divided sooner than leave a heading behind its table", through(strip.InEntry)),
		tieClaim(strip.Widow, "a budget is missed sooner than make a widow", paper(1)),
		tieClaim(strip.UnderHeading, "a widow is made sooner than strand a heading", through(strip.Widow)),
		tieClaim(strip.Inseparable, "a heading is stranded sooner than part a marker from its item", through(strip.UnderHeading)),

		{"Page", "three tenths of a page are left bare sooner than add a page", paper(0), hole(30)},
		{"BudgetedPage", "a lead-in is parted from its table to save even a page that the budget allows", paper(2), through(strip.AfterLeadIn)},
		{"OverBudgetPage", "a short entry is divided to meet the budget", paper(1), through(strip.InEntry)},
		{"BlankPage", "a short entry is divided sooner than leave a page blank", pages(overleaf, strip.Strip{Plate: &strip.Plate{LeftHand: true}}), through(strip.InEntry)},
		{"Hole.Linear", "a paragraph is divided sooner than leave two lines bare", hole(4), through(strip.InParagraph)},
		{"Hole.Square", "a short section is divided sooner than leave a seventh of a page bare", hole(15), through(strip.InSection)},
		{"Hole.Glaring", "a long entry is divided sooner than leave a third of a page bare", hole(33), through(strip.InLongEntry)},
		{"Hole.Glares", "a hole of a fifth of a page does not yet glare", through(strip.InLongEntry), hole(20)},
		{"Hole.Large", "a hole that earns a warning is plainly worse than one that just does not", hole(34), both(hole(33), through(strip.AfterLeadIn))},
		{"Hole.AtTopic", "a hole counts even above a main heading", holeAtTopic, hole(20)},
		{"ShortMidway", "a page is full where a paragraph goes on from it", above(facing, 80, strip.Strip{Tie: strip.InParagraph}), both(hole(20), through(strip.AfterLeadIn))},
		{"Scrap", "a long table is divided sooner than run a scrap on to a shared page", pages(facing, block(100), block(5)), through(strip.InWholeTable)},
		{"BareEnd", "a long entry is divided sooner than end with a tenth of a page", pages(region.Options{First: 1, OwnsLastPage: true}, block(100), block(10)), through(strip.InLongEntry)},
		{"Float", "an item is divided sooner than move a picture", floated(facing, strip.FloatingPicture), through(strip.InItem)},
		{element("FloatOverleaf", strip.FloatingPicture), "a lead-in is parted sooner than move a picture overleaf", floated(overleaf, strip.FloatingPicture), through(strip.AfterLeadIn)},
		{element("FloatOverleaf", strip.FloatingTable), "a page is added sooner than move a table overleaf", floated(overleaf, strip.FloatingTable), paper(0)},
		{"Sink", "a paragraph is divided sooner than move a picture to the foot", pages(facing, slices.Concat(inColumns(25), []strip.Strip{float(strip.FloatingPicture, 50, 3)}, inColumns(25, 25, 25), []strip.Strip{block(100)})...), through(strip.InParagraph)},
		{"Squeeze", "a lead-in is parted sooner than shrink every space all the way", pages(facing, block(50), strip.Strip{Space: 20 * geom.Pt, Height: 39 * geom.Pt}), through(strip.AfterLeadIn)},
		{"ThinBand", "a fifth of a page is left bare sooner than start columns in its last lines", thinBand(nil), hole(20)},
		{"ThinTable", "three tenths are left bare sooner than start a table's columns there", thinBand(&strip.Strip{Height: geom.Pt}), hole(30)},
		{"ColumnRelief", "a colon may end a column sooner than a lead-in ends a page", through(strip.AfterLeadIn), pages(facing, inColumns(100)[0], strip.Strip{Height: pageHeight, Columns: twoColumns, Tie: strip.AfterIntro})},
		{"Uneven.Linear", "columns a tenth of a page apart are worse than a divided item", pages(facing, inColumns(30, 20)...), through(strip.InItem)},
		{"Uneven.Square", "lopsided columns are worse than a parted lead-in", pages(facing, inColumns(60, 20)...), through(strip.AfterLeadIn)},
		{"UnevenFoot.Linear UnevenFoot.Square", "columns end level at the foot, at the cost of an item", pages(facing, append(inColumns(100, 80), block(100))...), both(hole(10), through(strip.InItem))},
		{"ShortFirst", "of two uneven columns the first is the longer", pages(facing, inColumns(20, 60)...), both(pages(facing, inColumns(60, 20)...), through(strip.InParagraph))},
		{"Beam", "a page that ends a fifth short is still tried", both(hole(20), hole(31)), pages(facing, lateStart...)},
		{"Stub", "a page is added sooner than leave a sliver of a table", above(facing, 100, strip.Strip{PageTies: strip.PageTies{Stub: 1}}), paper(0)},
		{element("Overleaf", strip.LongTableOverleaf), "a long table is divided between facing pages, at a sixth of a page", above(overleaf, 100, strip.Strip{PageTies: strip.PageTies{Overleaf: strip.LongTableOverleaf}}), hole(17)},
		{element("Overleaf", strip.EntryOverleaf), "an entry is kept in sight, at three tenths of a page", above(overleaf, 100, strip.Strip{PageTies: strip.PageTies{Overleaf: strip.EntryOverleaf}}), hole(30)},
		{"PromptsFromInstructions", "a page is added sooner than hide a prompt table from its instructions", fromInstructions(true), paper(0)},
		{"TableFromInstructions", "a short section is divided sooner than hide any table from its instructions", fromInstructions(false), through(strip.InSection)},
	},
	CleanBreaks: {
		{"Page", "an item is divided to save a page, but little else", paper(0), through(strip.InItem)},
		{"BudgetedPage", "a budget makes a page no cheaper", paper(2), through(strip.InItem)},
		{"Hole.Root", "slack is gathered: even a tenth of a page is worth dividing an item", hole(10), through(strip.InItem)},
		{"Hole.Large", "a hole that earns a warning is plainly worse than one that just does not", hole(34), both(hole(33), through(strip.InWholeTable))},
		{"Hole.Larger", "a colon is parted sooner than leave most of a page bare", hole(60), through(strip.AfterIntro)},
		{"Hole.AtTopic", "a hole is no better above a main heading", holeAtTopic, hole(29)},
		{"PromptsFromInstructions", "half a page is left bare to keep a prompt table with its instructions", fromInstructions(true), hole(50)},
		{"TableFromInstructions", "half a page is left bare to keep any table with its instructions", fromInstructions(false), hole(50)},
	},
	ChosenForms: {
		{"Hole.Glares", "a hole of a seventh of a page does not yet glare", through(strip.InWholeTable), hole(14)},
		{"Hole.AtTopic", "a large hole above a main heading is worth two changes of form", holeAtTopic, both(form(strip.Wide), form(strip.Folded))},
		{"EmptyColumn", "a short entry is divided sooner than stand by an empty column", pages(facing, inColumns(40)...), through(strip.InEntry)},
		{"Ways.Moved", "a short section is divided sooner than change a table's form", form(strip.Wide), through(strip.InSection)},
		{"Ways.TextBeside", "text is not run beside a table only to spare a paragraph", form(strip.TextBeside), through(strip.InParagraph)},
		{"Ways.Turned", "a long entry is divided sooner than make the reader turn the book", form(strip.Turned), through(strip.InLongEntry)},
		{"Ways.Respaced", "a table is moved sooner than given other padding", form(strip.CloseRows), form(strip.Wide)},
		{"Ways.Divided", "a fifth of a page is left bare sooner than divide a callout", form(strip.Divided), hole(20)},
		{"Ways.Smaller", "a short section is divided sooner than shrink a picture", form(strip.Smaller), through(strip.InSection)},
		{"Ways.Relined", "an item is divided sooner than spoil a paragraph's spacing", form(strip.Shorter), through(strip.InItem)},
		{"Ways.Bare.Linear", "even a small table gets text beside it", faults(strip.Faults{Bare: 0.03}), form(strip.TextBeside)},
		{"Ways.Bare.Square", "a fifth of a page is not left bare beside a table, even at the cost of an entry", faults(strip.Faults{Bare: 0.2}), through(strip.InLongEntry)},
		{"Ways.Cramped", "a cramped table is moved", faults(strip.Faults{Cramped: true}), form(strip.Wide)},
		{"Ways.Slivered", "a table of slivers is turned", faults(strip.Faults{Slivered: true}), form(strip.Turned)},
		{"Ways.Unlike", "a block follows its fellows even at the cost of a page", func(l *List) float64 { return l.Ways.Unlike }, paper(0)},
		{"Ways.Tolerated", "a hole of a seventh of a page starts no search for other forms", func(l *List) float64 { return l.Ways.Tolerated }, hole(14)},
	},
}

func TestEachPriceDoesWhatItIsFor(t *testing.T) {
	for name, claims := range claims {
		for _, c := range claims {
			if worse, than := c.worse(name.List()), c.than(name.List()); worse <= than {
				t.Errorf("list %d, %s: %s, but %.0f is no more than %.0f", name, c.prices, c.says, worse, than)
			}
		}
	}
}

// pricesOf gives each number in a list by its path.
func pricesOf(l *List) map[string]*float64 {
	all := map[string]*float64{}
	var visit func(path string, v reflect.Value)
	visit = func(path string, v reflect.Value) {
		switch v.Kind() {
		case reflect.Struct:
			for field, value := range v.Fields() {
				if field.Anonymous {
					visit(path, value)
				} else {
					visit(path+"."+field.Name, value)
				}
			}
		case reflect.Array:
			for i := range v.Len() {
				visit(fmt.Sprintf("%s[%d]", path, i), v.Index(i))
			}
		default:
			all[path[1:]] = v.Addr().Interface().(*float64)
		}
	}
	visit("", reflect.ValueOf(l).Elem())
	return all
}

// The other lists are copies of FullPages with changes, so only the changes need claims of their own.
func TestCuttingAnyPriceToATenthBreaksItsClaim(t *testing.T) {
	inherited := pricesOf(FullPages.List())
	for name, claims := range claims {
		for path, listed := range pricesOf(name.List()) {
			if *listed == 0 || name != FullPages && *listed == *inherited[path] {
				continue
			}
			cut := *name.List()
			*pricesOf(&cut)[path] /= 10
			breaks := func(c claim) bool {
				return slices.Contains(strings.Fields(c.prices), path) && c.worse(&cut) <= c.than(&cut)
			}
			if !slices.ContainsFunc(claims, breaks) {
				t.Errorf("list %d: nothing holds %s", name, path)
			}
		}
	}
}
