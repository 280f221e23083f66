package project

import "zinedeck/layout/diag"

// PictureSettings is [pictures] in zine.toml: the pixels to an inch that each kind of output keeps of a photograph.
type PictureSettings struct {
	Screen int `toml:"screen"`
	Home   int `toml:"home"`
	// Press is 0 to go by the vendor.
	Press int `toml:"press"`
	// Lossless makes no JPEGs.
	Lossless bool `toml:"lossless"`
}

func (l *settingsLoader) checkPictureSettings() (problems diag.List) {
	const leastPPI, mostPPI = 36, 2400
	s := l.Settings.Pictures
	for key, ppi := range map[string]int{"screen": s.Screen, "home": s.Home, "press": s.Press} {
		if l.Keys.Has("pictures."+key) && (ppi < leastPPI || ppi > mostPPI) {
			problems.Add(l.badSetting("pictures."+key, "%s must be from %d to %d pixels an inch, not %d", key, leastPPI, mostPPI, ppi).
				Hintf("150 suits a screen, and 300 suits print"))
		}
	}
	return problems.Sorted()
}
