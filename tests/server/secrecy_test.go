package server

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"testing"

	"parlor/backend/games/quiz/rules"
	"parlor/backend/room"
)

// watchedParty searches all that the audience has ever received, after every step, for what is still secret.
type watchedParty struct {
	*party
	// secrets maps each to the one device that may know it, or to nil.
	secrets map[string]*device
}

// fetchedAhead are the addresses that a TV loads without being told which clue they are for.
var fetchedAhead = regexp.MustCompile(`"preload":\[[^]]*]`)

func (d *device) wasSent(text string) bool {
	return slices.ContainsFunc(d.transcript(), func(data []byte) bool { return bytes.Contains(data, []byte(text)) })
}

func (d *device) hasSeen(secret string) bool {
	return slices.ContainsFunc(d.transcript(), func(data []byte) bool {
		return bytes.Contains(fetchedAhead.ReplaceAll(data, nil), []byte(secret))
	})
}

func (p *watchedParty) keep(owner *device, secrets ...string) {
	for _, secret := range secrets {
		p.secrets[secret] = owner
	}
}

func (p *watchedParty) check() {
	p.t.Helper()
	for _, d := range p.audience() {
		for secret, owner := range p.secrets {
			if d != owner && d.hasSeen(secret) {
				p.t.Fatalf("by phase %s, %s has been sent %q", p.phase(), d.name, secret)
			}
		}
	}
}

// reveal checks that nothing has leaked so far, and then takes a step. The search must now find the secrets on the
// TV, which shows that it would have found them before.
func (p *watchedParty) reveal(step func(), secrets ...string) {
	p.t.Helper()
	p.check()
	step()
	for _, secret := range secrets {
		_, kept := p.secrets[secret]
		want(p.t, secret+" was kept, and is now on the TV", kept && p.tv.hasSeen(secret), true)
		delete(p.secrets, secret)
	}
}

// keepPicture learns from the host where a picture is. Its name in the library is never to be told.
func (p *watchedParty) keepPicture(face rules.Face) string {
	picture := p.host.request("GET "+face.URL, nil)
	want(p.t, "the picture's status", picture.status, http.StatusOK)
	id := fmt.Sprintf("%x", sha256.Sum256(picture.body))
	want(p.t, "the status of its name", p.device("a guesser").request("GET /media/"+id, nil).status, http.StatusNotFound)
	p.keep(nil, face.URL, id)
	return face.URL
}

func TestNoSecretReachesTheTVOrAPhoneBeforeItsTime(t *testing.T) {
	t.Parallel()
	p := &watchedParty{party: newParty(t, boardFile(t, lastClue), nil), secrets: map[string]*device{}}
	ada, bo := p.join("Ada"), p.join("Bo")
	p.keep(nil, "through Cairo", "The Nile", "golden-eagle", "An eagle", "barn owl", `"wager":true`, "wagerClues")
	p.keep(nil, "highest of all", "Mount Everest", "in Delft", "Johannes Vermeer", p.host.token, "tvCode")
	for _, d := range p.audience() {
		p.keep(d, d.token)
	}
	p.next()
	p.next()
	p.playRound(ada, bo)
	p.playFinal(ada, bo)

	want(t, "the phase", p.phase(), rules.Podium)
	p.check()
	want(t, "a phone was sent an address of media", ada.wasSent("/media/") || bo.wasSent("/media/"), false)
	want(t, "the host was told the missing file's name", p.host.hasSeen("golden-eagle"), true)
}

func (p *watchedParty) playRound(ada, bo *device) {
	p.reveal(func() { p.pick(wordClue) }, "through Cairo")
	p.next()
	p.buzz(bo)
	p.rule(false)
	p.buzz(ada)
	p.reveal(func() { p.rule(true) }, "The Nile")
	p.next()

	p.check()
	ahead := gameOf[rules.TVView](p.tv).Preload
	p.pick(pictureClue)
	answer := p.keepPicture(p.host.desk().Card.Answer)
	question := gameOf[rules.TVView](p.tv).Clue.Question.URL
	want(p.t, "whether the question, and the answer, were fetched before the pick",
		[]bool{slices.Contains(ahead, question), slices.Contains(ahead, answer)}, []bool{true, false})
	want(p.t, "the answer is fetched after it", p.tv.wasSent(answer), true)
	want(p.t, "the picture on the TV", p.tv.request("GET "+question, nil).status, http.StatusOK)
	p.reveal(func() { p.do(p.host, "reveal", nil) }, answer)
	p.next()

	p.pick(linkedClue)
	p.reveal(func() { p.do(p.host, "reveal", nil) }, "An eagle")
	p.next()

	p.reveal(func() { p.pick(lastClue) }, `"wager":true`)
	question = p.keepPicture(p.host.desk().Card.Question)
	p.reveal(func() { p.do(ada, "wager", rules.Wager{Amounts: []rules.Points{5}}) }, question)
	p.reveal(func() { p.rule(true) }, "barn owl")
	p.next()
}

func (p *watchedParty) playFinal(ada, bo *device) {
	p.next()
	// Large scores allow wagers that no clock reading can be mistaken for.
	for phone, amounts := range map[*device][]rules.Points{ada: {418093, 390817}, bo: {281904, 509181}} {
		p.do(p.host, "adjust", rules.Adjust{Seat: phone.seat(), Amount: 1_000_000})
		p.keep(phone, fmt.Sprint(amounts[0]), fmt.Sprint(amounts[1]))
		p.do(phone, "wager", rules.Wager{Amounts: amounts})
	}

	p.reveal(p.next, "highest of all")
	p.write(ada, "Sagarmatha, surely", bo, "maybe Denali")
	p.reveal(p.next, "maybe Denali")
	p.reveal(func() { p.rule(false) }, "281904")
	p.reveal(p.next, "Sagarmatha, surely")
	p.reveal(func() { p.rule(true) }, "418093")
	p.reveal(p.next, "Mount Everest")

	p.reveal(p.next, "in Delft")
	p.write(ada, "Frans Hals", bo, "something rude")
	p.do(p.host, "hideAnswer", rules.HideAnswer{Seat: bo.seat(), Hidden: true})
	p.next()
	p.reveal(func() { p.rule(false) }, "509181")
	p.reveal(p.next, "Frans Hals")
	p.reveal(func() { p.rule(false) }, "390817")
	p.reveal(p.next, "Johannes Vermeer")
	p.next()
}

// write has one player lock an answer in, while the other is still typing when the host stops the writing.
func (p *watchedParty) write(quick *device, locked string, slow *device, typed string) {
	p.keep(quick, locked)
	p.keep(slow, typed)
	slow.send(room.Up{Type: room.UpDraft, Prompt: slow.prompt(), Text: typed})
	p.do(quick, "answer", rules.Answer{Text: locked})
	p.next()
}
