// Package logfile keeps what Parlor logs in a file as well: an app that was started by a click has no terminal.
package logfile

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"sync"
)

// maxSize is where a file is set aside as NAME.old, in place of the one before, and a new one begun.
const maxSize = 1 << 20

// Log is an open log file. A Parlor that cannot write one runs all the same, so nothing here fails.
type Log struct {
	path    string
	earlier io.Writer // where the log went before, and goes on going
	own     *log.Logger

	mu   sync.Mutex
	file *os.File // nil if it could not be opened
	size int64
}

// Open sends the process's log and its crashes to a file too, under a line that says what has started.
func Open(path, what string) *Log {
	l := &Log{path: path, earlier: log.Writer()}
	l.own = log.New(l, "", log.LstdFlags)
	l.open()
	l.own.Printf("INFO Parlor is starting (%s, %s/%s)", what, runtime.GOOS, runtime.GOARCH)
	log.SetOutput(io.MultiWriter(l, l.earlier)) // The file is first, since on Windows there may be no stderr.
	return l
}

func (l *Log) open() {
	_ = os.MkdirAll(filepath.Dir(l.path), 0o700)
	file, err := os.OpenFile(l.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return
	}
	l.file = file
	l.size, _ = file.Seek(0, io.SeekEnd)
	_ = debug.SetCrashOutput(file, debug.CrashOptions{})
}

func (l *Log) close() {
	if l.file != nil {
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
		_ = l.file.Close()
		l.file = nil
	}
}

// Write adds a line.
func (l *Log) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.file != nil && l.size >= maxSize {
		l.close()
		_ = os.Rename(l.path, l.path+".old")
		l.open()
	}
	if l.file != nil {
		written, _ := l.file.Write(line)
		l.size += int64(written)
	}
	return len(line), nil
}

// Failure records why Parlor could not start, if it could not. The caller tells the user.
func (l *Log) Failure(err error) {
	if err != nil {
		l.own.Println("ERROR Parlor could not start:", err)
	}
}

// Close sends the log back to where it went before.
func (l *Log) Close() {
	log.SetOutput(l.earlier)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.close()
}
