package editor

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"zinedeck/cmd/zinedeck/internal/preview"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/names"
	"zinedeck/layout/parallel"
	"zinedeck/layout/source"
)

// The most bytes in a request.
const (
	smallRequest = 16 << 10
	// textRequest holds a file as it was and as it is typed, with room for JSON's escapes.
	textRequest = 4 * source.MaxBytes
	// putBackRequest holds a third version of the file.
	putBackRequest = 6 * source.MaxBytes
	// documentRequest holds a text file, in base 64.
	documentRequest = source.MaxBytes*4/3 + smallRequest
	// pictureRequest holds a picture of largestPicture, in base 64.
	pictureRequest = largestPicture*4/3 + smallRequest
)

// reason tells the page what to offer after a refusal.
type reason string

const (
	wrongSecret reason = "secret"
	forbidden   reason = "forbidden"
	malformed   reason = "malformed"
	tooLarge    reason = "too-large"
	conflict    reason = "conflict"
	locked      reason = "locked"
	// narrowEncoding is a character that the file's encoding lacks.
	narrowEncoding reason = "encoding"
	// impossible is anything else, which the message explains.
	impossible reason = "impossible"
)

// refusal is an action that was not taken, in a designer's words. Nothing was changed.
type refusal struct {
	Reason  reason `json:"reason"`
	Message string `json:"message"`
	// Theirs is, after a conflict, what the file now has in that place.
	Theirs *opened `json:"theirs,omitempty"`
	// Question is what must be answered before the words can be saved.
	Question *question `json:"question,omitempty"`
}

func (r *refusal) Error() string { return r.Message }

func refusef(why reason, format string, args ...any) error {
	return &refusal{Reason: why, Message: fmt.Sprintf(format, args...)}
}

// firstError words the first error among some problems as a refusal. It is nil if there is none.
func firstError(problems diag.List) error {
	return firstErrorIn(&project.Project{Folder: &project.Folder{}}, problems)
}

// firstErrorIn is firstError for problems that may name other lines, which it quotes from a project.
func firstErrorIn(p *project.Project, problems diag.List) error {
	for _, d := range problems {
		if d.Severity == diag.Error {
			return refusef(impossible, "%s.", capitalised(strings.Join(preview.InWords(d, p), "; ")))
		}
	}
	return nil
}

func capitalised(sentence string) string {
	if first, _, _ := strings.Cut(sentence, " "); strings.ContainsAny(first, "./") {
		return sentence // It begins with a file's name.
	}
	return names.Capitalised(sentence)
}

func refuse(w http.ResponseWriter, r *refusal) {
	statuses := map[reason]int{
		wrongSecret: http.StatusForbidden, forbidden: http.StatusForbidden, malformed: http.StatusBadRequest,
		tooLarge: http.StatusRequestEntityTooLarge, conflict: http.StatusConflict,
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(cmp.Or(statuses[r.Reason], http.StatusUnprocessableEntity))
	preview.SendJSON(w, r)
}

// overtaken is an action that changed nothing, because a file was saved elsewhere after the action had read it.
type overtaken struct{ file string }

func (o overtaken) Error() string { return o.file + " has just been changed" }

// mostAttempts is reached only beside a program that never stops saving.
const mostAttempts = 100

// untilNotOvertaken takes an action afresh, from the reading of its files on, for as long as it is overtaken.
func untilNotOvertaken[Request, Answer any](action func(Request) (Answer, error), request Request) (Answer, error) {
	for attempt := 1; ; attempt++ {
		result, err := action(request)
		late, isOvertaken := errors.AsType[overtaken](err)
		if !isOvertaken {
			return result, err
		}
		if attempt == mostAttempts {
			return result, refusef(impossible, "Nothing was changed: another program keeps saving %s. Close it there.", late.file)
		}
	}
}

// upload is a file of the designer's own, as it has been dropped on the page: a picture, a document or a spreadsheet.
type upload struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// nothing is the request or the answer of an action that needs none.
type nothing struct{}

// answer makes the handler of an action, whose request is JSON of at most limit bytes.
func answer[Request, Answer any](e *Editor, limit int64, action func(Request) (Answer, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var request Request
		var result Answer
		err := json.NewDecoder(http.MaxBytesReader(w, r.Body, limit)).Decode(&request)
		if _, isTooLarge := errors.AsType[*http.MaxBytesError](err); isTooLarge {
			err = refusef(tooLarge, "That is too large for zinedeck to take.")
		} else if err != nil {
			err = refusef(malformed, "The request cannot be read: %v.", err)
		} else if caught := parallel.Catch(func() {
			e.acting.Lock()
			defer e.acting.Unlock()
			result, err = untilNotOvertaken(action, request)
		}); caught != nil {
			err = caught
		}
		if refused, isRefusal := errors.AsType[*refusal](err); isRefusal {
			refuse(w, refused)
		} else if err != nil {
			refuse(w, &refusal{Reason: impossible, Message: fmt.Sprintf("zinedeck went wrong: %v.", err)})
		} else {
			preview.SendJSON(w, result)
		}
	}
}
