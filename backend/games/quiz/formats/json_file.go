package formats

import (
	"encoding/json"

	"parlor/backend/games/quiz/content"
)

const (
	jsonFormat  = "cluejack-board"
	jsonVersion = 1
	// The values of finalVariant.
	classicFinal, splitFinal = "classic", "split"
)

// jsonFile is a .cluejack.json file. Its board stays undecoded until its size is known to be within the limit.
type jsonFile struct {
	Format       string               `json:"format"`
	Version      int                  `json:"v"`
	ExportedAt   json.RawMessage      `json:"exportedAt"`
	Board        json.RawMessage      `json:"board"`
	Media        map[string]jsonMedia `json:"media"`
	MissingMedia []string             `json:"missingMedia"`
	// Settings is Parlor's own addition to the format, written only when they are not the usual ones.
	Settings content.Settings `json:"parlorSettings,omitzero"`
}

type jsonMedia struct {
	ContentType string `json:"contentType"`
	Data        string `json:"data"`
}

type jsonBoard struct {
	ID        any    `json:"id"`
	Name      string `json:"name"`
	HasRound3 bool   `json:"hasRound3"`
	Celebrity bool   `json:"celebrity"`
	Content   struct {
		Categories   []jsonCategory `json:"categories"`
		FinalVariant string         `json:"finalVariant"`
	} `json:"content"`
}

type jsonCategory struct {
	ID          any        `json:"id"`
	Round       int        `json:"round"`
	Position    int        `json:"position"`
	Title       string     `json:"title"`
	Description string     `json:"description"`
	BuzzerMode  nullable   `json:"buzzerMode"`
	TwoPart     bool       `json:"twoPart,omitzero"`
	Clues       []jsonClue `json:"clues"`
}

type jsonClue struct {
	ID            any             `json:"id"`
	Row           int             `json:"row"`
	CustomValue   *content.Points `json:"customValue"`
	IsDailyDouble bool            `json:"isDailyDouble"`
	BuzzerMode    nullable        `json:"buzzerMode"`
	Clue          jsonSide        `json:"clue"`
	Answer        jsonSide        `json:"answer"`
	Reveal        content.Reveal  `json:"reveal,omitzero"`
	RevealSeconds int             `json:"revealSeconds,omitzero"`
	Focus         *content.Focus  `json:"focus,omitzero"`
	Ballpark      *float64        `json:"ballpark,omitzero"`
	Parts         []jsonPart      `json:"parts,omitzero"`
	// Everyone is Parlor's own addition to the format.
	Everyone bool `json:"parlorEveryone,omitzero"`
}

type jsonSide struct {
	Type          string   `json:"type"`
	Text          string   `json:"text"`
	MediaID       nullable `json:"mediaId"`
	TopCaption    string   `json:"topCaption"`
	BottomCaption string   `json:"bottomCaption"`
	AudioOnly     bool     `json:"audioOnly"`
	// Parlor is Parlor's own addition to the format.
	Parlor jsonExtras `json:"parlor,omitzero"`
}

type jsonExtras struct {
	Start float64    `json:"start,omitzero"`
	End   float64    `json:"end,omitzero"`
	Rebus []jsonTile `json:"rebus,omitzero"`
}

type jsonTile struct {
	Text    string `json:"text,omitzero"`
	MediaID string `json:"mediaId,omitzero"`
}

type jsonPart struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

// A nullable is a string that the format writes as null when it is empty.
type nullable string

func (n nullable) MarshalJSON() ([]byte, error) {
	if n == "" {
		return []byte("null"), nil
	}
	return json.Marshal(string(n))
}

// jsonFieldNames translates the fields that a [content.Place] names into those of this format.
var jsonFieldNames = map[string]string{
	"cat": "title", "catDescription": "description", "buzzerActivationMode": "buzzerMode",
	"clueText": "clue.text", "clueType": "clue.type", "isAudioOnly": "clue.audioOnly",
	"topCaption": "clue.topCaption", "bottomCaption": "clue.bottomCaption",
	"correctResponse": "answer.text", "answerType": "answer.type", "isAnswerAudioOnly": "answer.audioOnly",
	"answerTopCaption": "answer.topCaption", "answerBottomCaption": "answer.bottomCaption",
	"blurReveal": "reveal", "zoomReveal": "reveal", "zoomFocus": "focus",
	"partA": "parts", "partB": "parts", "partALabel": "parts", "partBLabel": "parts",
}
