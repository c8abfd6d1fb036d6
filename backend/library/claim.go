package library

import (
	"slices"

	"parlor/backend/fault"
)

// Claim is how sure a format is that a file is one of its own.
type Claim int

// The claims. The surest format reads a file. Of two that are as sure, it is the first that can.
const (
	Foreign  Claim = iota // it is not
	Unlikely              // only if the host says so
	Possible
	Likely
	Certain // no other format is asked
)

// ChooseKind is the one of an offer's choices that the library reads itself: which of its Kinds the file is.
const ChooseKind = "kind"

var errUnclaimed = fault.New(fault.Invalid, "Parlor does not import this kind of file.")

// reading is what the formats made of a file.
type reading struct {
	kind    string
	draft   Draft
	problem error
	// kinds are those that the host can choose from, if there are several.
	kinds []string
}

func readAs(formats []Format, source Source) reading {
	readers, kinds := claimants(formats, source)
	refusal := reading{problem: errUnclaimed}
	for i, format := range readers {
		draft, err := format.read(source)
		if err == nil {
			return reading{kind: format.Kind, draft: draft, kinds: kinds}
		}
		// A format that has something to show, or has counted too much, has got further than one that has not.
		if i == 0 || (refusal.draft.Preview == nil && (draft.Preview != nil || fault.Is(err, fault.TooLarge))) {
			refusal = reading{kind: format.Kind, draft: Draft{Preview: draft.Preview}, problem: err, kinds: kinds}
		}
	}
	if refusal.draft.Preview == nil && kinds == nil {
		refusal.kind = ""
	}
	return refusal
}

// claimants returns the formats that are to try a file, and the kinds that the host could choose instead.
func claimants(formats []Format, source Source) (readers []Format, kinds []string) {
	claims, surest := map[string]Claim{}, Unlikely
	for _, format := range formats {
		claim := Possible
		if format.Claims != nil {
			claim = format.Claims(source)
		}
		if claim == Certain {
			return []Format{format}, nil
		} else if claim != Foreign {
			claims[format.Kind], surest, kinds = claim, max(surest, claim), append(kinds, format.Kind)
		}
	}
	if chosen := source.Choices[ChooseKind]; slices.Contains(kinds, chosen) {
		claims = map[string]Claim{chosen: surest}
	}
	readers = slices.DeleteFunc(slices.Clone(formats), func(f Format) bool { return claims[f.Kind] != surest })
	if len(kinds) < 2 {
		kinds = nil
	}
	return readers, kinds
}

func (f Format) read(source Source) (Draft, error) {
	if f.Import != nil {
		return f.Import(source)
	}
	return f.Read(source.Name, source.Data)
}
