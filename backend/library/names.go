package library

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/store"
)

const maxName = 1000

// Create adds an empty document, and returns its id.
func (l *Library) Create(kind string) (string, error) {
	format := l.format(kind)
	if format.Blank == nil {
		return "", errNotEditable
	}
	name, body := format.Blank()
	return l.addCopy(kind, name, body, "")
}

// Duplicate adds a copy of a document, and returns its id.
func (l *Library) Duplicate(id string) (string, error) {
	document, err := l.store.Document(id)
	if err != nil {
		return "", err
	}
	return l.addCopy(document.Kind, document.Name, document.Body, "copy")
}

func (l *Library) addCopy(kind, name string, body []byte, mark string) (string, error) {
	l.writing.Lock()
	defer l.writing.Unlock()
	taken, err := l.store.DocumentNames(kind)
	if err != nil {
		return "", err
	}
	document := store.Document{ID: rand.Text(), Kind: kind, Body: body}
	return document.ID, l.rename(document, freeName(name, mark, taken))
}

// Rename gives a document another name.
func (l *Library) Rename(id, name string) error {
	name, err := checkName(name)
	if err != nil {
		return err
	}
	l.writing.Lock()
	defer l.writing.Unlock()
	document, err := l.store.Document(id)
	if err != nil || document.Name == name {
		return err
	}
	return l.rename(document, name)
}

func (l *Library) rename(document store.Document, name string) error {
	format := l.format(document.Kind)
	if format.Rename == nil {
		return errNotEditable
	}
	body, err := format.Rename(document.Body, name)
	if err != nil {
		return err
	}
	return l.store.Revise(l.revision(document, name, body))
}

func checkName(name string) (string, error) {
	if name = strings.TrimSpace(name); name == "" || len([]rune(name)) > maxName {
		return "", fault.New(fault.Invalid, "Give it a name of up to %d characters.", maxName)
	}
	return name, nil
}

// freeName makes "Quiz (copy)" and then "Quiz (copy 2)" of a name that is taken, or without a mark "Quiz (2)".
func freeName(name, mark string, taken []string) string {
	free := name
	for n := 1; slices.Contains(taken, free); n++ {
		if n > 1 {
			free = withSuffix(name, " ("+strings.TrimSpace(fmt.Sprint(mark, " ", n))+")", maxName)
		} else if mark != "" {
			free = withSuffix(name, " ("+mark+")", maxName)
		}
	}
	return free
}

// withSuffix shortens a text so that it comes to no more characters than the limit.
func withSuffix(text, suffix string, limit int) string {
	return fmt.Sprintf("%.*s%s", limit-len(suffix), text, suffix)
}
