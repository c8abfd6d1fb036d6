//go:build install

package install

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// given returns what build/test-package has put in a variable.
func given(t *testing.T, variable string) string {
	t.Helper()
	value := os.Getenv(variable)
	if value == "" {
		t.Fatalf("%s is not set; run build/test-package", variable)
	}
	return value
}

// made returns the path of the file that build/package has made for this release. The name has * for the release.
func made(t *testing.T, name string) string {
	t.Helper()
	return filepath.Join(given(t, "PARLOR_PACKAGES"), strings.Replace(name, "*", given(t, "PARLOR_RELEASE"), 1))
}

// run returns what a program printed. It must succeed.
func run(t *testing.T, name string, args ...string) string {
	t.Helper()
	cmd := exec.Command(name, args...)
	printed, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, printed)
	}
	return string(printed)
}

func wantIn(t *testing.T, what, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%s lacks %q", what, want)
		}
	}
}

func wantLicences(t *testing.T, path string) {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	wantIn(t, path, string(text), "The Parlor authors", "\nGo go1.", "\nmodernc.org/sqlite v", "SIL OPEN FONT LICENSE")
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
