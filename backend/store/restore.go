package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"

	"parlor/backend/fault"
)

// PortSetting is the port that Parlor listens on. It belongs to the computer, so a restore leaves it alone.
const PortSetting = "port"

// Restore puts a backup in the place of all that is stored, which becomes an automatic backup itself. The file is an
// archive, or one of [Store.Backups]. Once it has proved sound, and before anything changes, ready is called.
//
// A crash leaves either the old data or the new. It must not run beside [Store.Collect].
func (s *Store) Restore(ctx context.Context, file string, ready func()) error {
	file, err := filepath.Abs(file)
	if err != nil {
		return err
	}
	if sameFile(file, s.path(databaseFile)) { // Even to read it would cost this process SQLite's locks.
		return fault.New(fault.Invalid, "That is the database in use. Choose a backup.")
	}
	err = withScratch(s.dir, func(staged string) error {
		if err := s.unpack(ctx, file, staged); err != nil {
			return err
		}
		ready()
		return s.replaceWith(staged)
	})
	if err != nil {
		return inWords(err)
	}
	s.changed.Store(true)
	return s.DismissDamage()
}

// Receive lends use a file with what was read from a stream, since an archive cannot be read from start to end.
func (s *Store) Receive(stream io.Reader, use func(file string) error) error {
	return inWords(withScratch(s.dir, func(file string) error {
		if err := copyAtomically(file, stream); err != nil {
			return err
		}
		return use(file)
	}))
}

// inWords is [unsaved] for an error that may be in words already.
func inWords(err error) error {
	if fault.Is(err, fault.Internal) {
		return unsaved(err)
	}
	return err
}

// replaceWith has the one writer to itself throughout, so that no write falls between the old data and the new.
func (s *Store) replaceWith(staged string) error {
	ctx := context.Background()
	writer, err := s.writer.Conn(ctx)
	if err != nil {
		return err
	}
	defer writer.Close()
	if err := s.keep(ctx, BeforeRestore, stamp()); err != nil {
		return err
	}
	if err := visit(staged, "", s.carryOver); err != nil {
		return err
	}
	return writer.Raw(func(conn any) error {
		restorer, ok := conn.(interface {
			NewRestore(source string) (*sqlite.Backup, error)
		})
		if !ok {
			return errors.New("the SQLite driver cannot restore")
		}
		pages, err := restorer.NewRestore(uri(staged, readOnly))
		if err != nil {
			return err
		}
		_, err = pages.Step(-1) // All of them, in one transaction.
		return errors.Join(err, pages.Finish())
	})
}

// carryOver gives a backup this computer's port and paired devices: whoever restores stays signed in, and a device
// that was revoked stays out. Players' tokens are the backup's, like their seats. So are all the others if there are
// none here to go by. Keys and connected apps are kept like devices, unless there have never been any here.
func (s *Store) carryOver(staged *sql.DB) error {
	const credentialed = `(SELECT * FROM present.settings WHERE key = '` + credentialsSetting + `')`
	script := []string{`
		ATTACH :present AS present;
		DELETE FROM main.grants WHERE seat_id = '' AND EXISTS (SELECT 1 FROM present.grants);
		INSERT OR REPLACE INTO main.grants SELECT * FROM present.grants WHERE seat_id = '';
		INSERT OR REPLACE INTO main.settings SELECT * FROM present.settings WHERE key = :port;
		INSERT OR REPLACE INTO main.settings SELECT * FROM ` + credentialed + `;`}
	for _, table := range []string{"api_keys", "clients", "connections", "tokens", "assertions", "calls"} {
		script = append(script, fmt.Sprintf(`
			DELETE FROM main.%[1]s WHERE EXISTS %[2]s;
			INSERT INTO main.%[1]s SELECT * FROM present.%[1]s WHERE EXISTS %[2]s;`, table, credentialed))
	}
	_, err := staged.ExecContext(context.Background(), strings.Join(script, ""),
		sql.Named("present", uri(s.path(databaseFile), "mode=ro")), sql.Named("port", PortSetting))
	return err
}
