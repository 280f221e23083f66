package region

import "math"

// LargeGap is the share of a page that may be left empty before it looks like a mistake.
const LargeGap = 1.0 / 3

// negligibleCost is too little for a reader to notice, on the scale of Prices. The search gives up so much to save time.
const negligibleCost = 150

// Prices are the costs of what a page looks like. They are on one scale with those that the strips bring.
type Prices struct {
	// Page is what each page costs. BudgetedPage replaces it where the budget allows the page,
	// and OverBudgetPage where the chapter would otherwise go over.
	Page, BudgetedPage, OverBudgetPage float64
	// BlankPage is a page left blank, so that a plate can be on the left.
	BlankPage float64
	Hole      HolePrices
	// ShortMidway is for each whole page of emptiness above a paragraph or table that goes on overleaf.
	ShortMidway float64
	// Scrap is a last page with only a few lines, which the next chapter might share.
	Scrap float64
	// BareEnd is a last page of its own with nothing on it. It falls to nothing as the page fills.
	// Where it is 0, every last page is priced as a Scrap.
	BareEnd float64
	// Float moves a float to the head of the next column or page, and Sink to the foot of its own page.
	Float, Sink float64
	// Squeeze is a page whose spaces have all shrunk as far as they may. It falls with the square.
	Squeeze float64
	// ThinBand starts columns so near the foot that the eye is sent to and fro for a few lines.
	// ThinTable does so with a table, which shows its head over each stub.
	ThinBand, ThinTable float64
	// ColumnRelief is the most that a break saves by leading only to the next column, which is still in sight.
	// The limit keeps a short entry whole.
	ColumnRelief float64
	// Uneven prices a column by how far it is from its band's mean height, in pages. UnevenFoot replaces
	// it at the foot of a page that the text goes on from, where one short column is better than two.
	Uneven, UnevenFoot Curve
	// EmptyColumn is for each page's height of a column that is left with nothing in it, past the first few lines.
	EmptyColumn float64
	// ShortFirst is for each page's height that a column falls short, if another follows it: of two
	// ways as even, the earlier column should be the longer.
	ShortFirst float64
	// Beam is how much dearer than a later start a page's start may be, and still be tried. With 0, all are.
	Beam float64
}

// Curve is a cost that grows with a quantity and with its square.
type Curve struct{ Linear, Square float64 }

// At is the cost of a quantity.
func (c Curve) At(x float64) float64 { return c.Linear*x + c.Square*x*x }

// HolePrices price the share of a page that is left bare above a break.
type HolePrices struct {
	// Root grows with the share's square root, which gathers the slack on one page. The Curve's
	// square does the opposite: it prefers a few lines spare on several pages to a hole in one.
	Root float64
	Curve
	// Glaring is for the square of what passes the share Glares.
	Glaring, Glares float64
	// Large is added for a LargeGap, and Larger for each page's height beyond that.
	Large, Larger float64
	// AtTopic is the share of its cost that a hole has above a main heading, unless it is a LargeGap.
	AtTopic float64
}

func (h *HolePrices) of(empty float64) float64 {
	glaring := max(empty-h.Glares, 0)
	cost := h.Root*math.Sqrt(empty) + h.At(empty) + h.Glaring*glaring*glaring
	if empty > LargeGap {
		cost += h.Large + h.Larger*(empty-LargeGap)
	}
	return cost
}
