//go:build !desktop

package cli_test

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"parlor/app/cli"
)

// startServing runs `parlor serve` on loopback. Calling stop interrupts it, and returns its exit status.
func startServing(t *testing.T, data string, flags ...string) (printed *bufio.Reader, stop func() int) {
	t.Helper()
	ctx, interrupt := context.WithCancel(t.Context())
	reader, writer := io.Pipe()
	status := make(chan int)
	go func() {
		args := append([]string{"serve", "--addr", "127.0.0.1:0", "--advertise", "127.0.0.1", "--data", data}, flags...)
		exit := cli.Run(ctx, args, writer, t.Output())
		writer.Close()
		status <- exit
	}()
	stop = sync.OnceValue(func() int {
		interrupt()
		_, _ = io.Copy(io.Discard, reader)
		return <-status
	})
	t.Cleanup(func() { stop() })
	return bufio.NewReader(reader), stop
}

func readLine(t *testing.T, printed *bufio.Reader) string {
	t.Helper()
	line, err := printed.ReadString('\n')
	if err != nil {
		t.Fatalf("after %q: %v", line, err)
	}
	return line
}

func TestServePrintsItsLinksAsOneLineOfJSON(t *testing.T) {
	printed, stop := startServing(t, t.TempDir(), "--json")

	var links map[string]string
	if err := json.Unmarshal([]byte(readLine(t, printed)), &links); err != nil {
		t.Fatal(err)
	}
	if ssh, ok := links["ssh"]; !ok || ssh != "" || !strings.HasPrefix(links["hostUrl"], links["url"]+"/") {
		t.Fatalf("links = %q", links)
	}
	response, err := http.Get(links["url"])
	if err != nil {
		t.Fatalf("it is not listening: %v", err)
	}
	response.Body.Close()

	if status := stop(); status != 0 {
		t.Errorf("an interrupt ended it with status %d", status)
	}
}

func TestServePrintsTheHostLinkAndItsQR(t *testing.T) {
	printed, _ := startServing(t, t.TempDir())

	var text string
	for !strings.Contains(text, "Ctrl+C") {
		text += readLine(t, printed)
	}
	if !strings.Contains(text, "\nhttp://127.0.0.1:") || !strings.Contains(text, "█") || strings.Contains(text, "\x1b") {
		t.Errorf("want a link, a QR code, and no colour codes in a pipe; got:\n%s", text)
	}
}

func TestAFailureIsOneLineThatSaysWhatIsWrong(t *testing.T) {
	taken := t.TempDir()
	printed, _ := startServing(t, taken, "--json")
	readLine(t, printed)

	cases := map[string]struct {
		args []string
		want string
	}{
		"no window":        {[]string{}, "this build has no window; run `parlor serve`"},
		"mistyped command": {[]string{"serv"}, `there is no file or command "serv"`},
		"unknown flag":     {[]string{"serve", "--port", "80"}, "unknown flag: --port"},
		"bad address":      {[]string{"serve", "--data", t.TempDir(), "--addr", "127.0.0.1:99999"}, "99999"},
		"folder in use":    {[]string{"serve", "--data", taken, "--addr", "127.0.0.1:0"}, "another Parlor is using"},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			var stdout, stderr strings.Builder
			status := cli.Run(t.Context(), c.args, &stdout, &stderr)
			said := stderr.String()
			if status != 1 || stdout.Len() > 0 || strings.Count(said, "\n") != 1 || !strings.Contains(said, c.want) {
				t.Errorf("status %d, stdout %q, stderr %q; want 1, nothing, and one line with %q",
					status, stdout.String(), said, c.want)
			}
		})
	}
}
