package content

// Side is how many rooms make a row, and a column.
const Side = 3

// MaxPassages are as many as a map can tell apart.
const MaxPassages = 2

// Passage joins two rooms, both ways.
type Passage [2]Card

// Plan is the floor plan. Only its passages differ from theme to theme.
type Plan []Passage

// Doors lead to the rooms beside a room.
func Doors(room Card) (beside Set) {
	at := room - Rooms.First()
	if at%Side > 0 {
		beside |= SetOf(room - 1)
	}
	if at%Side < Side-1 {
		beside |= SetOf(room + 1)
	}
	return (beside | SetOf(room-Side, room+Side)) & Rooms
}

// Exits are the rooms that one move can reach.
func (p Plan) Exits(room Card) Set {
	exits := Doors(room)
	for _, passage := range p {
		if ends := SetOf(passage[:]...); ends.Has(room) {
			exits |= ends &^ SetOf(room)
		}
	}
	return exits
}

// Distance counts the moves from a room to the nearest of some rooms, of which there must be one.
func (p Plan) Distance(from Card, to Set) (moves int) {
	for reached := SetOf(from); reached&to == 0; moves++ {
		for room := range reached.Each() {
			reached |= p.Exits(room)
		}
	}
	return moves
}
