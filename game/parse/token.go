package parse

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// form is the way that a symbol was written.
type form uint8

const (
	asLetter form = iota
	asName
	asEmoji
	asWord // several characters that are no name: a run of letters, or something unknown
	formCount
)

// token is a word or an emoji of a typed guess.
type token struct {
	form   form
	letter byte   // of the symbol that it means; 0 for none
	typed  string // as the player wrote it
	chars  []char // of a word or a name
}

// char is one letter or digit of a word.
type char struct {
	normalized byte // see normalize
	typed      string
}

var (
	shortcodePattern = regexp.MustCompile(`^(?:<a?:(\w{1,32}):\d{1,20}>|:(\w{1,40}):)`)
	mentionPattern   = regexp.MustCompile(`^<(?:@[!&]?|#|/[\w -]{1,100}:)\d{1,20}>`)
)

// scan cuts a guess into tokens, and leaves out whatever only separates or decorates them.
func (l lexicon) scan(typed string) []token {
	var tokens []token
	var word []char
	endWord := func() {
		if len(word) > 0 {
			tokens, word = append(tokens, l.word(word)), nil
		}
	}
	for typed != "" {
		if found, size := l.markup(typed); size > 0 {
			endWord()
			tokens, typed = append(tokens, found...), typed[size:]
			continue
		}
		cluster := firstCluster(typed)
		typed = typed[len(cluster):]
		base, _ := utf8.DecodeRuneInString(cluster)
		switch normalized := normalize(base); {
		case normalized != "" && strings.ContainsRune(cluster, keycap):
			endWord()
			tokens = append(tokens, token{form: asEmoji, letter: normalized[0], typed: cluster})
		case normalized != "":
			word = append(word, char{normalized[0], cluster})
			for _, more := range []byte(normalized[1:]) {
				word = append(word, char{normalized: more})
			}
		case isPicture(base):
			endWord()
			tokens = append(tokens, token{form: asEmoji, letter: letterOfEmoji(l.rules.Mode, base), typed: cluster})
		default:
			endWord()
		}
	}
	endWord()
	return tokens
}

// word makes the token for some characters that stand together.
func (l lexicon) word(chars []char) token {
	var typed strings.Builder
	for _, c := range chars {
		typed.WriteString(c.typed)
	}
	t := token{form: asWord, typed: typed.String(), chars: chars}
	if len(chars) == 1 {
		t.form, t.letter, t.typed = asLetter, chars[0].normalized, strings.ToUpper(t.typed)
	} else if letter, ok := l.name(t.normalized(), true); ok {
		t.form, t.letter = asName, letter
	}
	return t
}

func (t token) normalized() string {
	normalized := make([]byte, len(t.chars))
	for i, c := range t.chars {
		normalized[i] = c.normalized
	}
	return string(normalized)
}

// markup reads a mention, a shortcode or a custom emoji at the start of text.
// The size is 0 if there is none.
func (l lexicon) markup(text string) (tokens []token, size int) {
	if text[0] != ':' && text[0] != '<' {
		return nil, 0
	}
	if mention := mentionPattern.FindString(text); mention != "" {
		return nil, len(mention)
	}
	match := shortcodePattern.FindStringSubmatch(text)
	if match == nil {
		return nil, 0
	}
	name, custom := match[1]+match[2], match[1] != ""
	upper := strings.ToUpper(name)
	// Discord joins two regional indicators into a flag.
	if country, ok := strings.CutPrefix(upper, "FLAG_"); ok && len(country) == 2 {
		return l.scan(country), len(match[0])
	}
	letter := l.shortcode(upper)
	if !custom && (len(name) == 1 || letter == 0 && (len(name) == 2 || len(name) == l.rules.Length && l.isAllLetters(upper))) {
		return nil, 0 // the colons only separate, as in C:D:A:T
	}
	return []token{{form: asEmoji, letter: letter, typed: ":" + name + ":"}}, len(match[0])
}
