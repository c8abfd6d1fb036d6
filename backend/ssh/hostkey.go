package ssh

import (
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/pem"

	gossh "golang.org/x/crypto/ssh"

	"parlor/backend/store"
)

// The key is a setting, so that it is in every backup: ssh refuses a server whose key has changed.
const keySetting = "sshHostKey"

// hostKey is the server's private key, as PEM.
type hostKey []byte

func loadHostKey(data *store.Store) (hostKey, error) {
	var stored string
	if err := data.Setting(keySetting, &stored); err != nil || stored != "" {
		return hostKey(stored), err
	}
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := gossh.MarshalPrivateKey(private, "")
	if err != nil {
		return nil, err
	}
	key := pem.EncodeToMemory(block)
	return key, data.SaveSetting(keySetting, string(key))
}

// device stretches a ticket into the long secret that a room knows a seat's holder by. A ticket is short enough to
// type, so it must be of use only here, where guessing is slow.
func (k hostKey) device(ticket string) string {
	mac := hmac.New(sha256.New, k)
	mac.Write([]byte(ticket))
	return hex.EncodeToString(mac.Sum(nil))
}
