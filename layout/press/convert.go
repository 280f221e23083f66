package press

import (
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/ink"
)

// converter gives a page's items the colours of a press file. What pages share, its results share.
type converter func(*frame.Page) []frame.Item

// area is what is printed of a page.
func (j *Job) area(page *frame.Page) geom.Rect { return page.Size.Rect().Inset(-j.Vendor.Bleed) }

// IsOneInk reports whether a page of a piece, counted from 0, is one of those that the setting inside prints in one ink.
func (j *Job) IsOneInk(piece Piece, index int) bool {
	if j.Spots == nil || j.Spots.inside < 0 {
		return false
	}
	if piece.Kind == Flat {
		return index > 0
	}
	isCover := j.Vendor.Zine.Cover == CoverIncluded && (index == 0 || index == len(piece.Pages)-1)
	return piece.Kind == Zine && !isCover
}

// inColor converts to all of the job's inks.
func (j *Job) inColor() converter {
	if j.Vendor.Standard == SpotInks {
		return j.finished(j.inSpots(j.Spots.inks))
	}
	return j.finished(j.separated())
}

// inOneInk converts as for a machine that has only the inside's ink, and then puts that ink in its channel.
func (j *Job) inOneInk() converter {
	plan, channel := BlackOnly(), keyChannel
	if j.Vendor.Standard == SpotInks {
		channel = j.Spots.inside
		plan.inks = ink.NewSpots([]ink.Spot{j.Spots.inks[channel]})
	}
	vendor := *j.Vendor
	vendor.Standard = SpotInks
	alone := &Job{Vendor: &vendor, Inks: plan.Separator(), Pictures: j.Pictures, Store: j.Store, Progress: j.Progress}
	convert, grays, moved := alone.inSpots(plan.inks), plate(keyChannel), inChannel(channel)
	return j.finished(func(page *frame.Page) []frame.Item {
		items := grays.items(convert(page))
		if channel != keyChannel {
			items = moved.items(items)
		}
		return items
	})
}

func (j *Job) inSpots(spots *ink.Spots) converter {
	// A theme's own CMYK means nothing here, and would be taken for tints of the spots.
	screen, separated, lines := recolorEach(onScreen), j.separated(), fineLines(spots)
	return func(page *frame.Page) []frame.Item {
		plain := *page
		plain.Items = screen.items(page.Items)
		return solidType(lines.items(separated(&plain)), j.area(page), spots, j.Vendor.LeastMixedType)
	}
}

// separated converts colours and pictures, and flattens what the standard cannot leave see-through.
func (j *Job) separated() converter {
	printed, needs := separating(j.palette(), frame.Color{}, 1), &survey{}
	if j.Inks == nil {
		printed = recolorEach(onScreen)
	}
	var live *recolorer
	if j.Vendor.Standard == X4 {
		live = j.keepingTransparency()
	}
	return func(page *frame.Page) []frame.Item {
		switch n := needs.of(page.Items); {
		case n.translucent == 0 && (n.pictures == 0 || j.Inks == nil):
			return printed.items(page.Items)
		case live != nil && n.blends == 0:
			return live.items(page.Items)
		}
		f := &flattener{job: j, printed: printed, needs: needs, area: j.area(page)}
		return f.page(page)
	}
}

// finished adds what the press asks of any page, whatever its inks.
func (j *Job) finished(convert converter) converter {
	return func(page *frame.Page) []frame.Item {
		switch items := convert(page); {
		case j.Vendor.Standard == SpotInks:
			return j.ease(items, j.area(page))
		case j.Vendor.Standard.IsCMYK() && j.Vendor.OverprintBlack:
			return overprintBlack(items, j.area(page), j.Vendor.InkLimit)
		default:
			return items
		}
	}
}
