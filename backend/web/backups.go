package web

import (
	"net/http"
	"time"

	"parlor/backend/store"
)

// Backups are those that Parlor has made by itself, newest first.
type Backups struct {
	Automatic []store.Backup `json:"automatic"`
	// Damage is set until the host has restored a backup, or dismissed it.
	Damage *store.Damage `json:"damage,omitzero"`
}

func (s *Site) listBackups(*call) (any, error) {
	automatic, err := s.Store.Backups()
	if err != nil {
		return nil, err
	}
	damage, err := s.Store.Damage()
	return Backups{automatic, damage}, err
}

func (s *Site) dismissDamage(*call) (any, error) { return done{}, s.Store.DismissDamage() }

func (s *Site) downloadBackup(c *call) (any, error) {
	file := &download{call: c, name: store.ArchiveName(time.Now())}
	err := s.Store.WriteArchive(c.Context(), file)
	if err != nil && file.begun {
		panic(http.ErrAbortHandler) // Half a backup must not look like a download that has finished.
	}
	return served{}, err
}

// download sends its headers with its first bytes, so that until then a failure can be told in words.
type download struct {
	call  *call
	name  string
	begun bool
}

func (d *download) Write(data []byte) (int, error) {
	if !d.begun {
		d.begun = true
		d.call.announceFile(d.name)
	}
	return d.call.w.Write(data)
}

func (s *Site) saveBackup(c *call) (any, error) {
	chooser, ok := s.Desktop.(Chooser)
	if !ok {
		return nil, errNoWindow
	}
	path, err := chooser.ChooseFile("Back up everything", store.ArchiveName(time.Now()))
	if err != nil || path == "" {
		return Saved{}, err
	}
	return Saved{path}, store.SaveArchive(c.Context(), s.Store.Dir(), path)
}

// restoreUpload takes a backup as the request's body.
func (s *Site) restoreUpload(c *call) (any, error) {
	return done{}, s.Store.Receive(c.Body, func(file string) error { return s.Installation.Restore(c.Context(), file) })
}

func (s *Site) restoreAutomatic(c *call) (any, error) {
	file, err := s.Store.BackupPath(c.PathValue("name"))
	if err != nil {
		return nil, err
	}
	return done{}, s.Installation.Restore(c.Context(), file)
}
