package server

import (
	"errors"
	"fmt"

	"parlor/backend/library"
	"parlor/backend/library/gather"
	"parlor/backend/store"
)

// Import adds files to the library of a Parlor that is not running, and returns those that it added. If one of them
// cannot be read, it adds none.
func Import(config Config, paths []string) ([]library.Offer, error) {
	return ImportAs(config, "", paths)
}

// ImportAs is [Import], and takes each file that could be of several kinds for this one.
func ImportAs(config Config, kind string, paths []string) (imported []library.Offer, err error) {
	data, err := store.Open(config.Data)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, data.Close()) }()
	shelf, err := openLibrary(data, config)
	if err != nil {
		return nil, err
	}
	defer shelf.Close()
	shelf.OfferPaths(paths...)
	for _, offer := range shelf.Offers() {
		if kind != "" && offer.Kind != kind {
			_ = shelf.Choose(offer.ID, map[string]string{library.ChooseKind: kind}) // Nobody else declines it.
		}
	}
	offers := shelf.SettledOffers()
	for _, offer := range offers {
		if offer.Problem != "" {
			return nil, fmt.Errorf("%s: %s", offer.FileName, offer.Problem)
		}
	}
	for i, offer := range offers {
		if err := shelf.Accept(offer.ID, offer.Name); err != nil {
			return offers[:i], err
		}
	}
	return offers, nil
}

func openLibrary(data *store.Store, config Config) (*library.Library, error) {
	var formats []library.Format
	for _, kind := range kinds {
		formats = append(formats, kind.Content)
	}
	shelf, err := library.Open(data, formats...)
	if err == nil && !config.Offline {
		shelf.Web = gather.Internet()
	}
	return shelf, err
}
