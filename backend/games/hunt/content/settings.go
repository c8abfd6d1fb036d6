package content

// Settings are the clock, the story and the look. Times are in seconds.
type Settings struct {
	Villain string `json:"villain"`
	Face    Face   `json:"face"`
	// TeamName is that of the team that everyone joins at first.
	TeamName string `json:"team_name"`

	TimeLimit int `json:"time_limit_sec"`
	// HintPenalty is the cost of a station's first, second and third hint. The last stands for any that are missing.
	HintPenalty []int `json:"hint_penalty_sec"`
	Freeze      int   `json:"freeze_sec"`
	// LowTime is the time left from which the villain gloats, and the players may win time back.
	LowTime int    `json:"low_time_sec"`
	Dice    Chance `json:"dice"`
	Quiz    Chance `json:"quiz"`
	// RequireArrival keeps a task hidden until the team is at its station.
	RequireArrival bool `json:"require_arrival"`

	Intro Intro `json:"intro"`
	// Taunts follow a wrong answer, and Cheers a right one. Where there are none, Parlor has its own.
	Taunts      []string `json:"taunts"`
	Cheers      []string `json:"cheers"`
	LowTimeText string   `json:"low_time_text"`
	TimeUpText  string   `json:"time_up_text"`
	Final       Final    `json:"final"`
	Colors      Colors   `json:"colors"`
}

// Chance is a way to win time back.
type Chance struct {
	Tries int `json:"tries"`
	Bonus int `json:"bonus_sec"`
}

// Intro is what the players read before the start.
type Intro struct {
	Title  string   `json:"title"`
	Letter string   `json:"letter"`
	Rules  []string `json:"rules"`
}

// Final is the last puzzle, and the show that follows it.
type Final struct {
	Answers []string `json:"answers"`
	Hint    string   `json:"hint"`
	// Loading, Banner, Speech, Reveal and Postscript are shown in that order.
	Loading    []string `json:"loading"`
	Banner     string   `json:"banner"`
	Speech     string   `json:"speech"`
	Reveal     string   `json:"reveal"`
	Postscript string   `json:"postscript"`
	// Photo shows where the treasure is, and Spot where on it to draw a ring.
	Photo string `json:"photo"`
	Spot  *Spot  `json:"spot,omitzero"`
	// Laugh names a recording. Without one, the phones make a laugh up.
	Laugh string `json:"laugh"`
}

// Spot is a point on a picture, in percent from its left and its top.
type Spot struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Colors dress the players' pages. Each is written as #rrggbb.
type Colors struct {
	Background string `json:"background"`
	Card       string `json:"card"`
	Text       string `json:"text"`
	Accent     string `json:"accent"`
}

func defaultSettings() Settings {
	return Settings{
		TimeLimit: 3600, HintPenalty: []int{120, 180}, Freeze: 300, LowTime: 600, RequireArrival: true,
		Dice: Chance{Tries: 3, Bonus: 120}, Quiz: Chance{Tries: 3, Bonus: 120},
		// Dark on light, since the phones are read in daylight.
		Colors: Colors{Background: "#17402f", Card: "#fff8e7", Text: "#22201a", Accent: "#f5b324"},
	}
}

// HintCost is what a station's hint costs, counting from 0.
func (s *Settings) HintCost(hint int) int { return s.HintPenalty[min(hint, len(s.HintPenalty)-1)] }
