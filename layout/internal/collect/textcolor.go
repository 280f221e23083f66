package collect

import (
	"zinedeck/layout/contrast"
	"zinedeck/layout/diag"
	"zinedeck/layout/theme"
)

// inChaptersColor returns the input with the colour that the chapter's front matter gives its words.
// Tables and callouts have grounds of their own, and so keep their colours.
func (in Input) inChaptersColor() Input {
	asked := in.Section.Chapter.TextColor.Value
	if asked == "" {
		return in
	}
	color, err := in.Style.Theme.Color(asked)
	if err != nil {
		return in // checkTextColor tells of it.
	}
	look := new(*in.Style.Theme)
	s := &look.Styles
	for _, style := range []*theme.Style{
		&s.Body, &s.Title, &s.Heading, &s.Subheading, &s.Minor, &s.Kicker, &s.Quote, &s.Caption, &s.Note, &s.Contents, &s.CoverTitle, &s.CoverText, &s.CoverLine,
	} {
		style.Color = color
	}
	in.Style, in.Setter = new(*in.Style), new(*in.Setter)
	in.Style.Theme, in.Setter.Theme = look, look
	in.Style.ChosenText = color
	return in
}

// checkTextColor says why a chapter's words do not have the colour that it asks for.
func (c *collector) checkTextColor() {
	asked := c.chapter.TextColor
	if asked.Value == "" {
		return
	}
	color, err := c.Theme.Color(asked.Value)
	if err != nil {
		c.Problems.Add(diag.Errorf(diag.BadSetting, asked.Source, "%v", err))
	} else if contrast.Ratio(color, c.ground.Color) < contrast.LeastRatio {
		c.Problems.Add(diag.Warningf(diag.BadSetting, asked.Source, "words of this colour could not be read on these pages, so they have another").
			Hintf("choose a colour that is further from the one behind them"))
	}
}
