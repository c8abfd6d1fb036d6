package library

import (
	"io/fs"

	"parlor/backend/library/gather"
	"parlor/backend/library/media"
	"parlor/backend/store"
)

// Format is what the library needs to know of one game's content.
type Format struct {
	Kind string
	// Read imports a file that comes by itself, or says what is wrong with it.
	Read func(fileName string, data []byte) (Draft, error)
	// Import, if it is set, takes Read's place for the host's own files. Beside an error it may return a Preview, from
	// which the host can make other choices.
	Import func(Source) (Draft, error)
	// Claims says whether a file is one of this format's. Without it, any file is [Possible].
	Claims func(Source) Claim
	// Joins, if it is set, reports whether a file is the other half of one that waits.
	Joins func(waiting, next Source) bool
	// Outline sums a stored document up for the library's page.
	Outline func(body []byte) (any, error)
	// Lines are a stored document's words, for a search.
	Lines func(body []byte) []string
	// Edition must change whenever Outline or Lines does, since their results are stored.
	Edition int
	// Pack, if it is set, makes what a game begins with out of the chosen document and all that are of its kind.
	Pack func(chosen store.Document, shelf []store.Document) (store.Document, error)
	// Bundled are the files that a new library starts with.
	Bundled fs.FS

	// Exports lists the ways in which Export can write a document. It gets the document's media from open.
	Exports func(body []byte) ([]Export, error)
	Export  func(body []byte, format string, open func(id string) (media.File, error)) (File, error)
	// Template is a blank document, to be filled in elsewhere.
	Template func() (File, error)

	// Blank is an empty document, to be filled in here.
	Blank  func() (name string, body []byte)
	Rename func(body []byte, name string) ([]byte, error)
	// Inspect refuses only what is no document at all: a draft is kept with its problems.
	Inspect func(body []byte, held func(mediaID string) bool) (Inspected, error)
	// Carry, if it is set, returns an edited body with what it must keep of the present one. Revert does so for an old
	// version that is being restored.
	Carry, Revert func(present, next []byte) []byte
	// Abridge, if it is set, leaves out the empty slots of a body that a program is to read. Propose does for an
	// assistant's body what an editor would have done.
	Abridge func(body []byte) []byte
	Propose func(present, next []byte) []byte
	// Private is set if a document is deleted at once, without the bin.
	Private bool
	// Papers, if it is set, takes Print's place: it returns what a page needs, besides the document, to print it.
	Papers func(body []byte) (any, error)
	// Changes says what differs between two versions.
	Changes func(before, after []byte) []string
	// Print returns an HTML page. Any style or script in it needs the nonce.
	Print func(body []byte, mediaURL func(id string) string, nonce string) ([]byte, error)
}

// Inspected is a document that has been looked over.
type Inspected struct {
	Name string
	// Body is the document as it is to be stored.
	Body []byte
	// Media are the ids of the files that it uses and the library holds.
	Media []string
	// Review is what its editor is told.
	Review any
	// Problems keep it, or a part of it, from being played. Advice is only worth a look, and Adjusted says where it
	// differs from what was sent. They are the Review in a shape that every kind shares.
	Problems, Advice, Adjusted []Note
	// Pictures are the names of the files that were uploaded for it, if it knows them by name.
	Pictures []string
	// Stations are the ids under which a running game keeps its teams' progress.
	Stations []string
}

// Note is something to be said of one value of a document.
type Note struct {
	// Path leads to the value, as a JSON Pointer. It is empty for the whole document.
	Path    string `json:"path"`
	Message string `json:"message"`
}

// Source is a file to be imported, and what came with it.
type Source struct {
	Name string
	Data []byte
	// Dir is the folder on this computer in which it lies, if that is known.
	Dir string
	// With are the files that have joined it.
	With []Source
	// Choices are the host's corrections of how the file was read, in the format's own terms.
	Choices  map[string]string
	Gatherer *gather.Gatherer
}

// Draft is content that has been read, but not stored.
type Draft struct {
	Name string
	// Body returns the document under the name that it is given in the end. More do so for any further documents.
	Body func(name string) ([]byte, error)
	More []func(name string) ([]byte, error)
	// Beside are further documents that have names of their own. Only their Name and Body are used.
	Beside []Draft
	// Over, if it is set, returns a stored document with its content replaced by this.
	Over  func(body []byte) ([]byte, error)
	Media []media.File
	// Preview is what the host is shown before saying yes.
	Preview any
}

// Export is one way of writing a document to a file.
type Export struct {
	Format   string `json:"format"`
	Label    string `json:"label"`
	Hint     string `json:"hint"`
	FileName string `json:"fileName"`
	// Losses say what such a file leaves out.
	Losses []string `json:"losses,omitzero"`
}

// File is for the host to keep.
type File struct {
	Name string
	Data []byte
}
