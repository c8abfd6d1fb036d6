//go:build window

package window

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"testing"
)

const (
	sampleRate = 8000
	// The pitches of the two clips, in hertz. Neither is a note, and so neither is in any of Parlor's own sounds.
	songPitch, filmPitch = 855, 1280
)

// loudspeakers give the desk a sound card that plays to nobody, and return the recorder that listens to it.
func (d *desk) loudspeakers() *process {
	socket := filepath.Join(d.home, "sound")
	d.start("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm", "--use-pid-file=no",
		"--load=module-null-sink", "--load=module-native-protocol-unix auth-anonymous=1 socket="+socket)
	d.env = append(d.env, "PULSE_SERVER=unix:"+socket)
	waitFor(d.t, func() error {
		_, err := d.try("pactl", "info")
		return err
	})
	return d.start("parec", "--device=null.monitor", "--format=s16le", "--channels=1", "--latency-msec=100",
		fmt.Sprint("--rate=", sampleRate))
}

// wantHeard waits for a quarter of a second that is loud and, unless pitch is 0, mostly that one tone.
func (p *process) wantHeard(pitch float64) {
	p.t.Helper()
	const window = sampleRate / 4
	waitFor(p.t, func() error {
		for rest := []byte(p.read("stdout")); len(rest) >= 2*window; rest = rest[2*window:] {
			var sine, cosine, power float64
			for i := range window {
				sample := float64(int16(binary.LittleEndian.Uint16(rest[2*i:]))) / math.MaxInt16
				sin, cos := math.Sincos(2 * math.Pi * pitch * float64(i) / sampleRate)
				sine, cosine, power = sine+sample*sin, cosine+sample*cos, power+sample*sample
			}
			if power/window > 1e-4 && (pitch == 0 || 2*(sine*sine+cosine*cosine)/window > power/2) {
				return nil
			}
		}
		return fmt.Errorf("no sound of %v Hz was played", pitch)
	})
}

// wantFilm waits for the middle of a monitor to be magenta and then green, as the film is by turns.
func (d *desk) wantFilm(monitor image.Rectangle) {
	d.t.Helper()
	for _, magenta := range []bool{true, false} {
		waitFor(d.t, func() error {
			r, g, _, _ := d.capture(monitor).At(monitor.Dx()/2, monitor.Dy()/2).RGBA()
			if (magenta && r > 0xc000 && g < 0x4000) || (!magenta && g > 0xc000 && r < 0x4000) {
				return nil
			}
			return errors.New("the film's picture does not move")
		})
	}
}

func TestSoundsAndClipsPlayInTheTVWindowWithoutAClick(t *testing.T) {
	d := newDesk(t, tvBeside)
	room := d.loudspeakers()
	board := filepath.Join(t.TempDir(), "clips.csv")
	for _, name := range []string{"song.mp3", "film.mp4"} {
		clip, err := os.ReadFile(filepath.Join("testdata", name))
		must(t, err)
		must(t, os.WriteFile(filepath.Join(filepath.Dir(board), name), clip, 0o600))
	}
	must(t, os.WriteFile(board, []byte("round,cat,row,clueType,clueText,correctResponse\n"+
		"1,Clips,1,AUDIO,song.mp3,A tone\n1,Clips,2,VIDEO,film.mp4,Two colours\n1,Clips,3,TEXT,Words,More words\n"), 0o600))
	_, host := d.open(board)
	host.importAndPlay()
	tv := wantTV(host)

	host.choose(startGame)
	room.wantHeard(0)
	host.choose(sight{roleButton, `^Show the board`})
	host.choose(sight{roleButton, `^Clips 200`})
	room.wantHeard(songPitch)
	tv.wantShown(sight{anyRole, `Buzz in|Time’s up`})
	host.press("a")
	host.wantShown(sight{roleButton, `^Back to the board`})
	host.press("space")
	host.choose(sight{roleButton, `^Clips 400`})
	d.wantFilm(tvBeside)
	room.wantHeard(filmPitch)
	d.screenshot("film")
}
