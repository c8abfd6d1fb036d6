package content

import "strings"

// MorseCode is the international one, for what a [Key] may hold.
var MorseCode = map[rune]string{
	'a': ".-", 'b': "-...", 'c': "-.-.", 'd': "-..", 'e': ".", 'f': "..-.", 'g': "--.", 'h': "....", 'i': "..",
	'j': ".---", 'k': "-.-", 'l': ".-..", 'm': "--", 'n': "-.", 'o': "---", 'p': ".--.", 'q': "--.-", 'r': ".-.",
	's': "...", 't': "-", 'u': "..-", 'v': "...-", 'w': ".--", 'x': "-..-", 'y': "-.--", 'z': "--..",
	'0': "-----", '1': ".----", '2': "..---", '3': "...--", '4': "....-",
	'5': ".....", '6': "-....", '7': "--...", '8': "---..", '9': "----.",
}

// Signal returns a word in dots and dashes, with a space between its letters. It is empty if one of them has no code.
func Signal(word string) string {
	var codes []string
	for _, letter := range Key(word) {
		if MorseCode[letter] == "" {
			return ""
		}
		codes = append(codes, MorseCode[letter])
	}
	return strings.Join(codes, " ")
}
