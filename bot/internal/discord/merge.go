package discord

import (
	"strings"

	"mastermind/bot/internal/chat"
)

// post is some answers in one message.
type post struct {
	answers []answered
	brief   []bool // for each: only its line is shown
}

// merge packs answers, in their order, into as few posts as hold them. Of several boards of one game only the last is shown whole.
func merge(answers []answered) (posts []post) {
	last := map[uint64]int{}
	for i, a := range answers {
		last[a.Collapse.Series] = i
	}
	var length int
	var hasBoard bool
	for i, a := range answers {
		isBoard := a.Collapse.Series != 0 && last[a.Collapse.Series] == i
		brief := !isBoard && len(answers) > 1 && a.Collapse.Line != ""
		text := a.Content
		if brief {
			text = a.Collapse.Line
		}
		if length += 1 + chat.Length(text); i == 0 || length > chat.MaxContent || hasBoard && a.Collapse.Series != 0 {
			posts, length, hasBoard = append(posts, post{}), chat.Length(text), false
		}
		p := &posts[len(posts)-1]
		p.answers, p.brief, hasBoard = append(p.answers, a), append(p.brief, brief), hasBoard || isBoard
	}
	return posts
}

// message joins a post's answers. It has the buttons of its board, or else the last answer's, and shrinks to its guesses.
func (p post) message(nameless bool) (m chat.Message) {
	var texts, lines []string
	for i, a := range p.answers {
		part := a.Message
		if nameless && a.Nameless != nil {
			part = a.Nameless()
		}
		isGuess := part.Collapse.Series != 0
		if p.brief[i] {
			part.Content = part.Collapse.Line
		}
		if texts = append(texts, part.Content); isGuess {
			lines = append(lines, part.Collapse.Line)
		}
		if isGuess && !p.brief[i] {
			m.Rows, m.Collapse = part.Rows, part.Collapse
		} else if !isGuess && m.Collapse.Series == 0 && len(part.Rows) > 0 {
			m.Rows = part.Rows
		}
	}
	m.Content, m.Collapse.Line = strings.Join(texts, "\n"), strings.Join(lines, "\n")
	return m
}
