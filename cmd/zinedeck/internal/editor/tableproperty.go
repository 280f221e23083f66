package editor

import (
	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/cmd/zinedeck/internal/reshape"
)

// propertyRequest gives a table the setting that one of its problems has proposed.
type propertyRequest struct {
	File    string `json:"file"`
	Setting string `json:"setting"`
}

// proposedSetting matches all that a problem may propose.
var proposedSetting = lazy.Pattern(`^(head|keys|hidden): \w+$`)

func (sh shaper) setTableProperty(r propertyRequest) (history, error) {
	l := sh.current()
	name, err := partNamed(l, r.File)
	if err != nil {
		return history{}, err
	}
	if !proposedSetting().MatchString(r.Setting) {
		return history{}, refusef(malformed, "A table has no such setting.")
	}
	work, title := reshape.On(l.Folder), l.TitleOf(name)
	work.SetProperty(name, r.Setting)
	return sh.takeWork(step{what: "the change to " + title, news: "Changed how " + title + " is read"}, work)
}
