package api

import (
	"errors"
	"math"
	"net/http"
	"strconv"

	"parlor/backend/api/meter"
)

// Tally puts in an answer's headers how a call's tightest counter stands, or the one that refused it.
func (s *Service) Tally(header http.Header, caller Caller, call Call, outcome error) {
	reading, limited := s.Meter.Tightest(caller.Counters(call)...)
	if refusal, ok := errors.AsType[*meter.Exhausted](outcome); ok {
		reading, limited = refusal.Reading, true
		header.Set("Retry-After", strconv.Itoa(int(math.Ceil(refusal.Wait.Seconds()))))
	}
	if limited {
		resets := max(reading.ResetsAt, s.Keys.Now().UnixMilli())
		header.Set("X-RateLimit-Limit", strconv.Itoa(reading.Limit))
		header.Set("X-RateLimit-Remaining", strconv.Itoa(reading.Left()))
		header.Set("X-RateLimit-Reset", strconv.FormatInt((resets+999)/1000, 10))
	}
}
