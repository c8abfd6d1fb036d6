package content

// Clue is one tile of the board.
type Clue struct {
	Question Side `json:"question,omitzero"`
	Answer   Side `json:"answer,omitzero"`
	// CustomValue replaces the value that the clue's row would give it.
	CustomValue Points     `json:"customValue,omitzero"`
	Wager       bool       `json:"wager,omitzero"`
	BuzzerMode  BuzzerMode `json:"buzzerMode,omitzero"`
	Reveal      Reveal     `json:"reveal,omitzero"`
	// RevealSeconds is 0 for the board's own reveal time.
	RevealSeconds int `json:"revealSeconds,omitzero"`
	// Focus is where a zoom starts; without one, it starts at the centre.
	Focus *Focus `json:"focus,omitzero"`
	// Ballpark is the target of a closest-number clue.
	Ballpark *float64 `json:"ballpark,omitzero"`
	// Everyone has all type an answer, in place of a race.
	Everyone bool `json:"everyone,omitzero"`
	// Parts are the two answers of a clue in a two-part category.
	Parts [2]Part `json:"parts,omitzero"`
}

// Side is the question or the answer of a clue.
type Side struct {
	Medium Medium `json:"medium,omitzero"`
	// Text is the wording of a text side.
	Text string `json:"text,omitzero"`
	// Media is the SHA-256 of the side's file in the library.
	Media string `json:"media,omitzero"`
	// Link is a YouTube address, or where a file that the library lacks was said to be.
	Link          string `json:"link,omitzero"`
	TopCaption    string `json:"topCaption,omitzero"`
	BottomCaption string `json:"bottomCaption,omitzero"`
	AudioOnly     bool   `json:"audioOnly,omitzero"`
	// Start and End are the part of a sound's or a video's file that is played, in seconds. An End of 0 is its own.
	Start float64 `json:"start,omitzero"`
	End   float64 `json:"end,omitzero"`
	// Rebus is what a picture was made from, if it is one.
	Rebus *Rebus `json:"rebus,omitzero"`
}

// Rebus is a row of tiles to be read aloud. Its editor draws them into the side's picture, which is all that is played.
type Rebus struct {
	Tiles []RebusTile `json:"tiles"`
}

// RebusTile is a few letters, an emoji or a sign, or else a picture in the library.
type RebusTile struct {
	Text  string `json:"text,omitzero"`
	Media string `json:"media,omitzero"`
}

// Files lists the ids of the files that the side uses.
func (s Side) Files() (ids []string) {
	if s.Media != "" {
		ids = append(ids, s.Media)
	}
	for i := 0; s.Rebus != nil && i < len(s.Rebus.Tiles); i++ {
		if id := s.Rebus.Tiles[i].Media; id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}

// Empty reports whether there is nothing to show. A side whose file is missing is not empty while it has a
// link or a caption.
func (s Side) Empty() bool {
	if s.Medium == Text {
		return s.Text == ""
	}
	return s.Media == "" && s.Link == "" && !s.Captioned()
}

// Captioned reports whether any words go with the side's media.
func (s Side) Captioned() bool { return s.TopCaption != "" || s.BottomCaption != "" }

// Medium is what a side is made of.
type Medium string

// The media. Text is the zero value, so that a slot which nobody wrote is an empty text clue.
const (
	Text  Medium = ""
	Image Medium = "image"
	Audio Medium = "audio"
	Video Medium = "video"
)

// Reveal is how a picture comes into view.
type Reveal string

// The reveals.
const (
	NoReveal Reveal = ""
	Blur     Reveal = "blur"
	Zoom     Reveal = "zoom"
)

// Focus is a point of a picture, from 0 (left, top) to 1.
type Focus struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Part is one half of a two-part answer.
type Part struct {
	Label string `json:"label,omitzero"`
	Text  string `json:"text,omitzero"`
}
