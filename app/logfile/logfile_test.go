package logfile

import (
	"errors"
	"io"
	"log"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func wantIn(t *testing.T, path string, words ...string) {
	t.Helper()
	text, err := os.ReadFile(path)
	for _, wanted := range words {
		if !strings.Contains(string(text), wanted) {
			t.Errorf("%s lacks %q (error %v): %.300s", filepath.Base(path), wanted, err, text)
		}
	}
}

func TestTheLogIsKeptAndStaysSmall(t *testing.T) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	path := filepath.Join(t.TempDir(), "new", "parlor.log")
	l := Open(path, "version 7")
	defer l.Close()
	l.Failure(errors.New("no port"))
	slog.Warn("a game failed")
	wantIn(t, path, "starting (version 7", "could not start: no port", "WARN a game failed")

	for range 5 * maxSize / 1000 {
		slog.Info(strings.Repeat("x", 1000))
	}
	slog.Info("the last word")
	wantIn(t, path, "the last word")
	files, _ := os.ReadDir(filepath.Dir(path))
	for _, file := range files {
		if info, _ := file.Info(); len(files) != 2 || info.Size() > maxSize+2000 {
			t.Errorf("%s, one of %d files, has %d bytes", file.Name(), len(files), info.Size())
		}
	}
}

func TestACrashIsInTheLog(t *testing.T) {
	const variable = "PARLOR_CRASH_LOG"
	if path := os.Getenv(variable); path != "" {
		Open(path, "a test")
		go panic("the last straw")
		select {}
	}
	path := filepath.Join(t.TempDir(), "parlor.log")
	crash := exec.Command(os.Args[0], "-test.run", t.Name())
	crash.Env = append(os.Environ(), variable+"="+path)
	if crash.Run() == nil {
		t.Fatal("it did not crash")
	}
	wantIn(t, path, "panic: the last straw")
}
