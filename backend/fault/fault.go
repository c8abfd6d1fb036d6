// Package fault holds the errors that are fit to show to a person. Any other error is a bug or a broken machine:
// it is logged, and the person is told only that something went wrong.
package fault

import (
	"errors"
	"fmt"
)

// Code says what kind of refusal an [Error] is, so that each way in can translate it.
type Code string

// The kinds of refusal.
const (
	Invalid     Code = "invalid"     // the input is wrong, or against the rules
	Stale       Code = "stale"       // the command answers a moment that has passed
	Taken       Code = "taken"       // someone else has that name
	NotFound    Code = "notFound"    // no such thing
	Unknown     Code = "unknown"     // the caller has no valid token
	Forbidden   Code = "forbidden"   // the caller's role may not do this
	TooLarge    Code = "tooLarge"    // past a stated limit
	Throttled   Code = "throttled"   // too often
	Spent       Code = "spent"       // a day's or a month's allowance is used up
	Unavailable Code = "unavailable" // it could not be done now, and nothing was changed
	Internal    Code = "internal"    // not a refusal: see the log
)

// Error is a refusal with a message in whole sentences.
type Error struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }

// New returns an [Error].
func New(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Of returns what a person may be told about err, which is nil if err is.
func Of(err error) *Error {
	if err == nil {
		return nil
	}
	if shown, ok := errors.AsType[*Error](err); ok {
		return shown
	}
	return &Error{Code: Internal, Message: "Something went wrong inside Parlor. Nothing was changed."}
}

// Is reports whether err is a refusal of that kind.
func Is(err error, code Code) bool {
	return err != nil && Of(err).Code == code
}
