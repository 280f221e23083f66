package tomlfile

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"zinedeck/layout/diag"
)

const curlyQuotes = "“”‘’„‚«»"

// explain names the likely cause of a parser's complaint about byte offset of a line.
func explain(complaint, line string, offset int, at diag.Span) diag.Diagnostic {
	message, hint := cause(complaint, line, offset)
	return diag.Errorf(codeSyntax, at, "%s", message).Hintf("%s", hint)
}

func cause(complaint, line string, offset int) (message, hint string) {
	says := func(words string) bool { return strings.Contains(complaint, words) }
	trimmed := strings.TrimSpace(line)
	name, given, hasEquals := strings.Cut(trimmed, "=")
	name, given = strings.TrimSpace(name), strings.TrimSpace(given)
	culprit, _ := utf8.DecodeRuneInString(line[offset:])
	unclosed := says("new lines") || says("unterminated")
	switch {
	case strings.HasPrefix(trimmed, `{\rtf`):
		return "this file was saved as rich text", "save it as plain text: in TextEdit, choose Format, then Make Plain Text"
	case strings.HasPrefix(trimmed, "<<<<<<<"):
		return "this file holds both sides of an unfinished merge", "keep the lines you want, and delete the <<<<<<<, ======= and >>>>>>> lines"
	case strings.ContainsRune(curlyQuotes, culprit), unclosed && strings.ContainsAny(line, "”“"):
		return "a curly quotation mark stands where a straight one is needed",
			`word processors and phones curl quotes as you type: retype the ones around the value as "`
	case says("escape"):
		return "a backslash inside double quotes starts a special code",
			`write / between folders, \\ for a backslash, or put the text in 'single quotes'`
	case says("multiline") && says("not terminated"):
		return "text that opens with three quotation marks is never closed", "end it with the same three marks"
	case unclosed:
		return "this text has no closing quotation mark", `close it on the same line, or put """ before and after text of several lines`
	case says("control characters"):
		return "this line holds an invisible control character", "retype the line"
	case says("nested"):
		return "these brackets are nested too deeply", ""
	case says("table name"), strings.HasPrefix(trimmed, "[") && says("key"):
		return "this heading is not complete", "a heading is one word in square brackets, as in [budget]"
	case strings.HasPrefix(trimmed, "//"), strings.HasPrefix(trimmed, ";"):
		return "this line is not a setting", "start a comment with #"
	case says("array"), says("inline table"):
		return "a comma or a closing bracket is missing here or just before", `a list looks like ["one", "two"], and a group like { x = 1, y = 2 }`
	case !hasEquals && strings.Contains(trimmed, ":"):
		return "a setting takes = between its name and its value, not a colon", colonHint(trimmed)
	case !hasEquals && !says("value"):
		return "this line is not a setting", `write name = "value", or start the line with # to make it a comment`
	case says("key") && !says("keyword"):
		return "a setting's name is one word of plain letters, digits and hyphens", `put any other name in "straight quotes"`
	case !hasEquals || strings.HasPrefix(given, "[") || strings.HasPrefix(given, "{"):
		return "this value cannot be read", `put text, and numbers with units, in "straight quotes", and close each bracket`
	default:
		return valueCause(name, given)
	}
}

func colonHint(line string) string {
	name, given, _ := strings.Cut(line, ":")
	given = strings.TrimSpace(given)
	if !isBareKey(strings.TrimSpace(name)) || given == "" {
		return `write it as name = "value"`
	}
	if !strings.ContainsAny(given[:1], `"'[{`) {
		given = asTOML(given)
	}
	return "write " + strings.TrimSpace(name) + " = " + given
}

// valueCause explains a line of the right shape whose value cannot be read.
func valueCause(name, given string) (message, hint string) {
	if given == "" || strings.HasPrefix(given, "# ") {
		return name + " has no value", "give it one, or delete the line"
	}
	if quote := given[:1]; quote == `"` || quote == "'" {
		hint := "start a comment with #"
		if len(given) > 2 && strings.HasSuffix(given, quote) {
			hint = "write " + name + " = " + strconv.Quote(given[1:len(given)-1])
		} else if quote == `"` {
			hint = `write a quotation mark inside the text as \", and ` + hint
		}
		return "something follows the closing quotation mark", hint
	}
	given, _, _ = strings.Cut(given, " #")
	given = strings.TrimSpace(given)
	if truth, known := parseBool(given); known {
		spelt := "false"
		if truth {
			spelt = "true"
		}
		return "yes and no are written true and false, in small letters", "write " + name + " = " + spelt
	}
	if strings.Trim(given, "0123456789,.-") == "" && strings.Count(given, "-") < 2 {
		return "this number cannot be read", "write it like 12 or 0.5: with a point for decimals, and a digit on each side of the point"
	}
	if bare := strings.TrimRight(given, `"'`); bare != given && !strings.ContainsAny(bare, `"'`) {
		return "this value has a quotation mark at its end and none at its start", "write " + name + " = " + asTOML(bare)
	}
	return "this value needs quotation marks", "write " + name + " = " + strconv.Quote(given)
}

// asTOML spells a value as TOML wants it.
func asTOML(value string) string {
	if _, err := strconv.Atoi(value); err == nil && (value == "0" || value[0] != '0') || value == "true" || value == "false" {
		return value
	}
	return strconv.Quote(value)
}
