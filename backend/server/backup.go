package server

import (
	"context"
	"errors"

	"parlor/backend/store"
)

// BackUp writes all that is stored to one file, whether or not a Parlor is running.
func BackUp(ctx context.Context, config Config, file string) error {
	return store.SaveArchive(ctx, config.Data, file)
}

// Restore puts a backup in the place of all that is stored, for a Parlor that is not running.
func Restore(ctx context.Context, config Config, file string) error {
	data, err := store.Open(config.Data)
	if err != nil {
		return err
	}
	return errors.Join(data.Restore(ctx, file, func() {}), data.Close())
}
