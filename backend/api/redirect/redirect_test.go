package redirect

import "testing"

func TestWhichAddressesAreAccepted(t *testing.T) {
	for address, accepted := range map[string]bool{
		"https://app.test/done?x=1": true, "http://localhost:5000/done": true, "http://127.0.0.1": true,
		"http://[::1]:80/": true, "com.example.app:/done": true, "cursor://x/done": true, "vscode-insiders://x": true,

		"": false, "/done": false, "https://": false, "http://app.test/": false, "http://192.168.1.2/": false,
		"http://localhost.evil.test/": false, "http://localhost:80@evil.test/": false, "https://good.test@evil.test": false,
		"https://app.test/#": false, "https://*.app.test/": false, "https://app.test/*": false, "myapp://done": false,
		"javascript:alert(1)": false, "data:text/html,x": false, "file:///etc": false, "https://аpp.test/": false,
		`https://evil.test\.good.test/`: false, "https://app.test/a b": false,
	} {
		if err := Check([]string{address}); (err == nil) != accepted {
			t.Errorf("%q: %v", address, err)
		}
	}
}

func TestOnlyALoopbackPortMayDiffer(t *testing.T) {
	listed := []string{"https://app.test/done", "http://127.0.0.1:5000/done"}
	for asked, matches := range map[string]bool{
		"https://app.test/done": true, "http://127.0.0.1:6/done": true, "http://127.0.0.1/done": true,

		"https://app.test/done/": false, "https://APP.test/done": false, "https://app.test:443/done": false,
		"https://app.test/done?x": false, "http://localhost:5000/done": false, "http://127.0.0.1:5000/": false, "": false,
	} {
		if Listed(listed, asked) != matches {
			t.Errorf("%q: want %v", asked, matches)
		}
	}
}
