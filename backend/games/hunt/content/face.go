package content

// Face is how the villain is drawn. Whatever is left empty follows from the seed.
type Face struct {
	Seed int `json:"seed"`
	// Parts has a choice of [FaceParts] under the part's name.
	Parts map[string]string `json:"parts,omitzero"`
	// Skin, Hair and Clothes are colours, written as #rrggbb.
	Skin    string `json:"skin,omitzero"`
	Hair    string `json:"hair,omitzero"`
	Clothes string `json:"clothes,omitzero"`
	// Photo names a picture that takes the drawing's place. Only a hat, glasses, a beard and a mask go over it.
	Photo string `json:"photo,omitzero"`
	// Zoom enlarges the photo by so many percent. X and Y then shift it, in percent of its longer side.
	Zoom int `json:"zoom,omitzero"`
	X    int `json:"x,omitzero"`
	Y    int `json:"y,omitzero"`
}

// FaceParts lists the choices for each part of a face. A style narrows what the seed picks for the others.
var FaceParts = map[string][]string{
	"style":   {"rogue", "pirate", "wizard", "professor", "monster"},
	"head":    {"round", "long", "square", "pear"},
	"hair":    {"none", "tuft", "wild", "slick", "long"},
	"eyes":    {"round", "sly", "beady"},
	"nose":    {"button", "hook", "bulb"},
	"mouth":   {"smirk", "grin", "fangs"},
	"beard":   {"none", "moustache", "goatee", "full"},
	"hat":     {"none", "top", "pirate", "wizard", "bowler", "horns"},
	"glasses": {"none", "round", "dark", "monocle"},
	"mask":    {"none", "bandit", "patch"},
}
