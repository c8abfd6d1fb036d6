package placement

import (
	"image"
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func TestAPlacementComesBackAsItWasSaved(t *testing.T) {
	dir := t.TempDir()
	left := Placement{Width: 1400, Height: 900, Corner: &image.Point{X: -1800, Y: 40}, Maximised: true}
	if err := left.Save(dir); err != nil {
		t.Fatal(err)
	}
	if got := Load(dir); !reflect.DeepEqual(got, left) {
		t.Errorf("loaded %+v, want %+v", got, left)
	}
}

func TestAMissingOrSenselessPlacementIsAFirstLaunch(t *testing.T) {
	first := Placement{Width: 1280, Height: 800}
	dir := t.TempDir()
	if got := Load(dir); got != first {
		t.Errorf("no file loads as %+v", got)
	}
	for _, text := range []string{``, `{"width":14`, `null`, `{"width":1,"height":1}`, `{"width":99999,"height":800}`} {
		if err := os.WriteFile(filepath.Join(dir, fileName), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := Load(dir); got != first {
			t.Errorf("%q loads as %+v", text, got)
		}
	}
}
