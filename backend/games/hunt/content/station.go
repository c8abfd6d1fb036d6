package content

// Station is a place, a way to find it, and a task.
type Station struct {
	// ID is what the teams' progress is kept under.
	ID    string `json:"id"`
	Title string `json:"title"`
	// Icon is an emoji.
	Icon string `json:"icon"`
	// Disabled keeps a station for later.
	Disabled bool `json:"disabled,omitzero"`

	Lat *float64 `json:"lat,omitzero"`
	Lng *float64 `json:"lng,omitzero"`
	// Radius is how near a phone must come, in metres. Code does instead: it is printed on the station's card.
	Radius int    `json:"radius"`
	Code   string `json:"code"`
	Nav    Nav    `json:"nav"`
	// NavText tells the way, and NavPhoto shows the place.
	NavText  string `json:"nav_text"`
	NavPhoto string `json:"nav_photo,omitzero"`

	Task    string `json:"task"`
	Picture string `json:"picture,omitzero"`
	Tool    Tool   `json:"tool,omitzero"`
	// Morse is the word that the receiver plays.
	Morse   string   `json:"morse,omitzero"`
	Answers []string `json:"answers"`
	Hints   []string `json:"hints"`
	// Success is the villain's line for the right answer, and Letter the team's reward.
	Success string `json:"success,omitzero"`
	Letter  string `json:"letter"`

	// Prepare and Print are for the organiser alone.
	Prepare string    `json:"prepare,omitzero"`
	Print   Printable `json:"print,omitzero"`
}

// Printable holds the words of what is to be printed for a station.
type Printable struct {
	Mirror     string `json:"mirror,omitzero"`
	Directions string `json:"directions,omitzero"`
	KeyTag     string `json:"key_tag,omitzero"`
	// Pegs is a word, which is printed a letter to a peg.
	Pegs string `json:"pegs,omitzero"`
	// Secret is hidden under red scribbles.
	Secret string `json:"secret,omitzero"`
}

// Nav is a way of finding a station.
type Nav string

// The ways.
const (
	ByMap   Nav = "map"   // a pin and the distance
	ByPhoto Nav = "photo" // a riddle: a photo, and warmer or colder
	ByText  Nav = "text"  // words and the distance
)

// Navs are all that there are. The first is the default.
var Navs = []Nav{ByMap, ByPhoto, ByText}

// Tool is one of those on the players' page.
type Tool string

// The tools.
const (
	NoTool    Tool = ""
	Mirror    Tool = "mirror"
	Compass   Tool = "compass"
	Morse     Tool = "morse"
	RedFilter Tool = "red_filter"
	Alarm     Tool = "alarm"
)

// Tools are all that a station may name. The first is the default.
var Tools = []Tool{NoTool, Mirror, Compass, Morse, RedFilter, Alarm}

// DefaultRadius allows for the GPS in a wood.
const DefaultRadius = 40

// Pin returns where a station is, if that has been set.
func (s *Station) Pin() (Position, bool) {
	if s.Lat == nil || s.Lng == nil {
		return Position{}, false
	}
	return Position{Lat: *s.Lat, Lng: *s.Lng}, true
}

// SetPin puts a station somewhere.
func (s *Station) SetPin(at Position) { s.Lat, s.Lng = &at.Lat, &at.Lng }
