package build

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/ink"
	"zinedeck/layout/press"
	"zinedeck/layout/source"
)

// codeProfile is a printer's colour profile that cannot be used, or that PDF/X-1a does not provide for.
const codeProfile diag.Code = "bad-profile"

// job gathers the vendor and the colour profile. It returns nil if either cannot be used.
func (p prepress) job() (*press.Job, diag.List) {
	vendor, problems := chooseVendor(p.Project, p.options.Press.Vendor)
	if vendor == nil {
		return nil, problems
	}
	job := &press.Job{
		Vendor: vendor, Settings: p.Settings.Press, Info: p.Info, Edition: p.Settings.Edition, Pictures: p.PictureStore(),
		Home: homePrinter{p.Layout, p.options.Home}.zineSettings(), WarnOfMixedType: p.typeChosenIn(),
	}
	spots, faults := p.Settings.Press.SpotPlan(p.Keys, p.Theme.Color)
	problems.Add(faults...)
	if spots == nil {
		return nil, problems
	}
	job.Spots = spots
	if vendor.Standard == press.SpotInks {
		if vendor.Machine.BlackOnly {
			job.Spots = press.BlackOnly()
		}
		job.Inks = job.Spots.Separator()
	}
	if vendor.CropMarks || vendor.Standard == press.SpotInks {
		family, _ := p.Theme.Family("sans") // Every theme has the role.
		job.SlugFace = p.Fonts.Face(font.Style{Family: family, Weight: 400})
	}
	if vendor.Standard.IsCMYK() {
		profile, faults := loadProfile(p.Project, vendor)
		problems.Add(faults...)
		if profile == nil {
			return nil, problems
		}
		job.Profile = profile
		job.Inks = ink.NewSeparator(profile, vendor.InkLimit, p.Theme.Palette())
	}
	return job, problems
}

// typeChosenIn lists the pieces whose small type is the designer's to mend. A theme left as it comes is not.
func (p prepress) typeChosenIn() []press.Kind {
	if p.Keys.Has("styles") || p.Keys.Has("text.size") {
		return []press.Kind{press.Cards, press.Zine, press.Cover, press.Flat}
	}
	return []press.Kind{press.Cards}
}

// inkedColors finds the lines of zine.toml that give colours their own inks.
func (p prepress) inkedColors() map[frame.Color]diag.Span {
	lines := map[frame.Color]diag.Span{}
	for _, name := range slices.Sorted(maps.Keys(p.Settings.Colors)) {
		value := p.Settings.Colors[name]
		if color, err := p.Theme.Color(value); err == nil && strings.Contains(strings.ToLower(value), "cmyk(") {
			lines[color] = p.Keys.At("colors." + name)
		}
	}
	return lines
}

func chooseVendor(p *project.Project, flag string) (*press.Vendor, diag.List) {
	own, problems := ownVendors(p)
	name := strings.ToLower(cmp.Or(flag, p.Settings.Press.Vendor, press.Generic))
	names := press.VendorNames(own)
	if slices.Contains(names, name) {
		vendor, faults := press.LoadVendor(name, own, p.Settings.Bleed)
		return vendor, append(problems, faults...)
	}
	code, at := CodeUsage, diag.Span{}
	if flag == "" {
		code, at = diag.BadSetting, p.Keys.At("press.vendor")
	}
	return nil, append(problems, diag.Errorf(code, at, "there is no vendor called %q", name).
		Hintf("%s", diag.DidYouMean(name, names)).
		Hintf("use %s, or describe your own in %s", diag.Join(names, "or"), p.Path("vendors/NAME.toml")))
}

// ownVendors reads the project's own presets. There may be no project.
func ownVendors(p *project.Project) ([]*source.File, diag.List) {
	if p == nil {
		return nil, nil
	}
	names, problems := p.Files("vendors", ".toml")
	var files []*source.File
	for _, name := range names {
		file, faults := p.Text(name)
		problems.Add(faults...)
		if file != nil {
			files = append(files, file)
		}
	}
	return files, problems
}

func listVendors(p *project.Project) ([]Entry, diag.List) {
	own, problems := ownVendors(p)
	var entries []Entry
	for _, name := range press.VendorNames(own) {
		vendor, faults := press.LoadVendor(name, own, 0)
		problems.Add(faults...)
		if vendor != nil {
			entries = append(entries, Entry{Name: name, Title: vendor.Title, Summary: vendor.Summary()})
		}
	}
	return entries, problems
}

func loadProfile(p *project.Project, vendor *press.Vendor) (*ink.Profile, diag.List) {
	written, at := p.Settings.Press.Profile, p.Keys.At("press.profile")
	if load := ink.BuiltIn(cmp.Or(written, vendor.Profile)); load != nil {
		profile, err := load()
		if err != nil {
			return nil, diag.List{diag.Errorf(codeProfile, diag.Span{}, "the built-in colour profile %v", err)}
		}
		return profile, nil
	}
	name, problems := p.Locate(written, at)
	if name == "" {
		for i := range problems {
			problems[i] = problems[i].Hintf(`the built-in profiles are "gracol" and "fogra39"`)
		}
		return nil, problems
	}
	data, problems := p.Read(name, at)
	if problems.HasErrors() {
		return nil, problems
	}
	profile, err := ink.ParseProfile(data)
	switch {
	case err != nil:
		problems.Add(diag.Errorf(codeProfile, at, "the profile %s %v", written, err).
			Hintf("ask the shop for its CMYK output profile, or remove this line to use the built-in one"))
	case profile.Version > 2 && vendor.Standard != press.X4:
		problems.Add(diag.Warningf(codeProfile, at, "the profile %s is ICC version %d, which is newer than PDF/X-1a", written, profile.Version).
			Hintf("the shop's software may object: ask for a version 2 profile"))
	}
	return profile, problems
}

// Vendor returns the print shop that zine.toml chooses, or nil if its preset cannot be used.
func (l *Layout) Vendor() (*press.Vendor, diag.List) { return chooseVendor(l.Project, "") }
