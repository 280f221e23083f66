package audit

import (
	"slices"
	"strings"
)

// subtract returns the tokens of a text that some others do not account for. Their order does not matter.
func subtract(text string, others []string) (missing []token) {
	if isAsTyped(text, others) {
		return nil
	}
	text, others = dropExactWords(text, others)
	if strings.TrimSpace(text) == "" {
		return nil
	}
	counts := map[string]int{}
	for _, other := range others {
		for t := range tokens(other) {
			counts[t.form]++
		}
	}
	for t := range tokens(text) {
		if counts[t.form] > 0 {
			counts[t.form]--
		} else {
			missing = append(missing, t)
		}
	}
	if missing == nil {
		return nil
	}
	// Source and print may part a word in different places, as when an icon or a tag stood within it.
	var spare []string
	for _, other := range others {
		for t := range tokens(other) {
			if counts[t.form] > 0 {
				counts[t.form]--
				spare = append(spare, t.form)
			}
		}
	}
	// That explains a few words, and a search among very many would be slow.
	const mostBytes = 2000
	rest := strings.Join(spare, "")
	rest = rest[:min(len(rest), mostBytes)]
	return slices.DeleteFunc(missing, func(t token) bool {
		before, after, found := strings.Cut(rest, t.form)
		if found {
			rest = before + after
		}
		return found
	})
}

// isAsTyped is a short cut for subtract: most lines are just their printed pieces, in order, with spaces between.
func isAsTyped(text string, others []string) bool {
	for _, other := range others {
		rest, found := strings.CutPrefix(strings.TrimLeft(text, " "), strings.Trim(other, " "))
		if found && (rest == "" || rest[0] == ' ') {
			text = rest
		}
	}
	return strings.TrimLeft(text, " ") == ""
}

// dropExactWords is a short cut for the other lines, most of whose words are printed as typed and in order. It makes
// spaces of those in the text, and leaves them out of the others.
func dropExactWords(text string, others []string) (rest string, spare []string) {
	// lookAhead is how many printed words may come between two typed ones, as those of a lookup do.
	const lookAhead = 8
	words := 0
	for _, other := range others {
		words += strings.Count(other, " ") + 1
	}
	printed := make([]string, 0, words)
	for _, other := range others {
		printed = slices.AppendSeq(printed, strings.FieldsSeq(other))
	}
	left := []byte(text)
	for start := 0; start < len(text) && len(printed) > 0; start++ {
		if text[start] == ' ' {
			continue
		}
		word, _, _ := strings.Cut(text[start:], " ")
		if found := slices.Index(printed[:min(len(printed), lookAhead)], word); found >= 0 {
			spare, printed = append(spare, printed[:found]...), printed[found+1:]
			for i := range len(word) {
				left[start+i] = ' '
			}
		}
		start += len(word)
	}
	return string(left), append(spare, printed...)
}
