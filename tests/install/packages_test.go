//go:build install

package install

import (
	"debug/elf"
	"debug/pe"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tc-hib/winres"

	"parlor/backend/games/quiz/rules"
	"parlor/bench/party"
)

func deb(t *testing.T) string {
	return made(t, "parlor_*_"+strings.TrimSpace(run(t, "dpkg", "--print-architecture"))+".deb")
}

func TestAptCouldInstallTheDebWithAllThatTheWindowNeeds(t *testing.T) {
	wantIn(t, "Depends", run(t, "dpkg-deb", "--field", deb(t), "Depends"),
		"libc6 (>=", "libgtk-3-0", "libwebkit2gtk-4.1-0", "gstreamer1.0-libav", "fonts-noto-color-emoji")
	wantIn(t, "apt's plan", run(t, "apt-get", "install", "--simulate", "--reinstall", deb(t)), "Inst parlor ")
}

func TestBothInstallationsHaveALauncherIconsAndLicences(t *testing.T) {
	for variable, licences := range map[string]string{
		"PARLOR_DEB_PREFIX": "copyright", "PARLOR_GIT_PREFIX": "licences.txt",
	} {
		share := filepath.Join(given(t, variable), "share")
		if said := run(t, "desktop-file-validate", filepath.Join(share, "applications/parlor.desktop")); said != "" {
			t.Error(said)
		}
		for _, icon := range []string{"scalable/apps/parlor.svg", "256x256/apps/parlor.png"} {
			_, err := os.Stat(filepath.Join(share, "icons/hicolor", icon))
			must(t, err)
		}
		wantLicences(t, filepath.Join(share, "doc/parlor", licences))
	}
}

func TestTheChecksumsAreThoseOfThePackages(t *testing.T) {
	t.Chdir(given(t, "PARLOR_PACKAGES"))
	wantIn(t, "SHA256SUMS", run(t, "sha256sum", "--check", "SHA256SUMS"), ".deb", "-setup.exe", ".tar.gz")
}

func TestTheWindowsInstallerHoldsAWindowAndACommand(t *testing.T) {
	files := t.TempDir()
	run(t, "7zz", "e", "-o"+files, made(t, "parlor-*-windows-setup.exe"))
	wantLicences(t, filepath.Join(files, "licences.txt"))
	for name, subsystem := range map[string]uint16{
		"parlor.exe": pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, "parlor.com": pe.IMAGE_SUBSYSTEM_WINDOWS_CUI,
	} {
		file, err := os.Open(filepath.Join(files, name))
		must(t, err)
		defer file.Close()
		program, err := pe.NewFile(file)
		must(t, err)
		if header, ok := program.OptionalHeader.(*pe.OptionalHeader64); !ok || header.Subsystem != subsystem {
			t.Errorf("%s is no 64-bit program for subsystem %d", name, subsystem)
		}
		resources, err := winres.LoadFromEXE(file)
		must(t, err)
		for _, kind := range []winres.ID{winres.RT_GROUP_ICON, winres.RT_VERSION, winres.RT_MANIFEST} {
			found := false
			resources.WalkType(kind, func(winres.Identifier, uint16, []byte) bool { found = true; return false })
			if !found {
				t.Errorf("%s has no resource of type %d", name, kind)
			}
		}
	}
}

func TestTheHeadlessBinaryIsStaticAndHostsAGame(t *testing.T) {
	archive := made(t, "parlor-*-linux-"+runtime.GOARCH+".tar.gz")
	t.Chdir(t.TempDir())
	run(t, "tar", "--strip-components=1", "-xf", archive)
	wantLicences(t, "licences.txt")
	wantIn(t, "the version", run(t, "./parlor", "version"), "parlor "+given(t, "PARLOR_RELEASE"))
	binary, err := elf.Open("parlor")
	must(t, err)
	defer binary.Close()
	if slices.ContainsFunc(binary.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP }) {
		t.Error("it needs a dynamic linker")
	}

	server, err := party.Serve("./parlor", "data")
	must(t, err)
	defer server.Stop()
	room, err := server.Open()
	must(t, err)
	must(t, room.Seat(1))
	must(t, room.Connect())
	must(t, room.Start())
	winTheFirstClue(t, room)
}

func winTheFirstClue(t *testing.T, room *party.Room) {
	await := func(text string, page *party.Page) {
		t.Helper()
		_, err := party.Expect(text, page).Wait()
		must(t, err)
	}
	await(party.InPhase(rules.Picking), room.Page)
	clues, err := room.PlainClues()
	must(t, err)
	must(t, room.Run("pick", rules.Pick{Slot: clues[0]}))
	await(party.InPhase(rules.Reading), room.Page)
	must(t, room.Run("openBuzzers", nil))

	// The buzzers open a moment after they are announced, and an early press locks the phone for 250 ms.
	phone := room.Phones[0]
	thumb := time.NewTicker(500 * time.Millisecond)
	defer thumb.Stop()
	go func() {
		for {
			select {
			case <-thumb.C:
				phone.Press(time.Now())
			case <-t.Context().Done():
				return
			}
		}
	}()
	await(party.InPhase(rules.Answering), room.Page)
	thumb.Stop()
	must(t, room.Run("rule", rules.Rule{Right: true}))
	await(`"score":200`, phone)
}
