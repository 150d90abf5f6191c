package game

// Symbol is one kind of peg.
type Symbol struct {
	Letter byte   // how it is typed, in every language
	Name   string // in English
	Emoji  string
}

// Symbols lists the symbols in the order of Letters.
func (r Rules) Symbols() []Symbol {
	symbols := make([]Symbol, len(r.Letters))
	for i := range symbols {
		symbols[i] = r.Symbol(r.Letters[i])
	}
	return symbols
}

// Symbol returns the symbol that a letter stands for. A letter that the mode
// does not know is named by itself, and has no emoji.
func (r Rules) Symbol(letter byte) Symbol {
	var known []Symbol
	switch r.Mode {
	case Animals:
		known = animals[:]
	case Classic, Super:
		known = colors[:]
	case Numbers:
		known = digits[:]
	}
	for _, symbol := range known {
		if symbol.Letter == letter {
			return symbol
		}
	}
	return Symbol{Letter: letter, Name: string(rune(letter))}
}

var (
	// Unicode has no emu; the dodo looks most like one.
	animals = [...]Symbol{
		{'A', "Ant", "🐜"}, {'B', "Bear", "🐻"}, {'C', "Cat", "🐱"}, {'D', "Dog", "🐶"},
		{'E', "Emu", "🦤"}, {'G', "Goat", "🐐"}, {'L', "Lizard", "🦎"}, {'M', "Monkey", "🐵"},
		{'P', "Parrot", "🦜"}, {'R', "Rabbit", "🐰"}, {'S', "Snake", "🐍"}, {'T', "Tiger", "🐯"},
	}
	colors = [...]Symbol{
		{'R', "Red", "🔴"}, {'Y', "Yellow", "🟡"}, {'G', "Green", "🟢"}, {'O', "Orange", "🟠"},
		{'V', "Violet", "🟣"}, {'B', "Blue", "🔵"}, {'M', "Maroon", "🟤"}, {'W', "White", "⚪"},
	}
	digits = [...]Symbol{
		{'0', "0", "0️⃣"}, {'1', "1", "1️⃣"}, {'2', "2", "2️⃣"}, {'3', "3", "3️⃣"}, {'4', "4", "4️⃣"},
		{'5', "5", "5️⃣"}, {'6', "6", "6️⃣"}, {'7', "7", "7️⃣"}, {'8', "8", "8️⃣"}, {'9', "9", "9️⃣"},
	}
)
