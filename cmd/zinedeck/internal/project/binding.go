package project

import (
	"zinedeck/layout/binding"
	"zinedeck/layout/diag"
	"zinedeck/layout/impose"
)

// usualBudget is the budget of a project that gives none.
func usualBudget(style binding.Style) Budget {
	switch style {
	case binding.Sheets:
		return Budget{Min: 1, Max: 30}
	case binding.TriFold:
		return Budget{Min: 1, Max: binding.Panels}
	}
	return Budget{Min: 20, Max: 30}
}

// applyBinding fills in the settings that follow from the binding, and reports those that are at odds with it.
func (l *settingsLoader) applyBinding() diag.List {
	s := &l.Settings
	usual := usualBudget(s.Binding)
	if !l.Keys.Has("budget.min") || l.isOverruledBy("budget.min", "binding") {
		s.Budget.Min = usual.Min
	}
	if !l.Keys.Has("budget.max") || l.isOverruledBy("budget.max", "binding") {
		s.Budget.Max = usual.Max
	}
	if s.Binding == binding.Saddle {
		return nil
	}
	var problems diag.List
	if s.Print.Fold == impose.TopFold && !l.isOverruledBy("print.fold", "binding") {
		problems.Add(l.badSetting("print.fold", `fold = "top" is for a stapled booklet, and the binding is %q`, s.Binding).Hintf("remove this line"))
	}
	if s.Binding == binding.TriFold {
		problems.Add(l.applyTriFold()...)
	}
	return problems
}

// applyTriFold takes the trim from the paper, and holds the budget to six panels.
func (l *settingsLoader) applyTriFold() diag.List {
	var problems diag.List
	s := &l.Settings
	if l.Keys.Has("trim") && !l.isOverruledBy("trim", "binding") {
		problems.Add(l.badSetting("trim", "a tri-fold has no trim of its own: its panels are thirds of the paper, which is %s", impose.PaperName(s.Print.Paper)).
			Hintf(`remove this line; to choose the sheet, write paper = "a4" or paper = "letter"`))
	}
	if s.Budget.Min > binding.Panels || s.Budget.Max < binding.Panels {
		problems.Add(l.badSetting("budget", "a tri-fold always has %d panels, which this budget does not allow", binding.Panels).
			Hintf("remove [budget]: a tri-fold needs none"))
		s.Budget.Min = 1
	}
	s.Budget.Max = binding.Panels
	s.Trim = impose.PanelTrim(s.Print.Paper)
	s.Panels = true
	return problems
}
