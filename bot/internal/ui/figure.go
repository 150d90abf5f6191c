package ui

import (
	"mastermind/bot/internal/card"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

// BoardFigure is a board that a full screen draws, with its title, its latest clue and its solution.
// The text of its message has only what else there is to say.
type BoardFigure struct {
	Board
	WordsOnly bool      // its rows are sentences
	Open      bool      // it takes a guess. Otherwise it is over, or its message asks something
	Draft     game.Code // a guess that is ready to play
	Instead   bool      // it was there already, and is not what was asked for
}

// ReviewFigure is what a review's picture shows.
type ReviewFigure card.Review

// StatsFigure is what the picture of a player's statistics shows.
type StatsFigure card.Stats

// IsFigure implements chat.Figure.
func (*BoardFigure) IsFigure() {}

// IsFigure implements chat.Figure.
func (ReviewFigure) IsFigure() {}

// IsFigure implements chat.Figure.
func (StatsFigure) IsFigure() {}

// FigureOf is nil except on a full screen. Its board takes no guess.
func FigureOf(r Renderer, b *Board) chat.Figure {
	if !r.FullScreen {
		return nil
	}
	return &BoardFigure{Board: *b, WordsOnly: r.WordsOnly}
}

// PegMarkup stands for symbols in a full screen's text. Package markup reads it.
func PegMarkup(rules game.Rules, code game.Code) string {
	return "<pegs:" + FamilyOf(rules) + ":" + string(code) + ">"
}
