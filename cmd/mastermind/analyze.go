package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"mastermind/game"
	"mastermind/game/parse"
	"mastermind/game/solver"
)

type analyzeCommand struct {
	First    string       `placeholder:"CODE" help:"open every game with this code"`
	Hard     bool         `help:"every guess must fit the earlier clues"`
	Length   *wholeNumber `placeholder:"N" help:"a code has N pegs, from 3 to 6"`
	Level    string       `placeholder:"LEVEL" default:"high" help:"low or high (default ${default})"`
	Mode     string       `placeholder:"MODE" default:"animals" help:"animals, classic, numbers or super (default ${default})"`
	Repeats  *bool        `help:"let a code repeat symbols; --repeats=false forbids it"`
	Strategy string       `placeholder:"NAME" default:"best" help:"knuth, parts, entropy or best (default ${default})"`
	Symbols  *wholeNumber `placeholder:"N" help:"play with the mode's first N symbols"`
}

func (analyzeCommand) Help() string {
	return `Plays every secret of a mode with one strategy, then prints the total number of
guesses, the mean, the worst case and the distribution. It needs no settings.

Strategies:

  knuth    leaves the fewest codes in the worst case
  parts    has the most different answers
  entropy  gives the most information on average
  best     takes the fewest guesses on average that a deeper search found`
}

// rules keeps the mode's own value for each flag of a size that is left out.
func (cmd analyzeCommand) rules() (game.Rules, error) {
	rules, err := preset(cmd.Mode, cmd.Level)
	if err != nil {
		return rules, err
	}
	length, symbols, repeats := rules.Length, len(rules.Letters), rules.Repeats
	if cmd.Length != nil {
		length = int(*cmd.Length)
	}
	if cmd.Symbols != nil {
		symbols = int(*cmd.Symbols)
	}
	if cmd.Repeats != nil {
		repeats = *cmd.Repeats
	}
	rules, err = rules.Resize(length, symbols, repeats)
	rules.Hard = cmd.Hard
	return rules, err
}

func preset(mode, level string) (game.Rules, error) {
	return game.Preset(game.Mode(strings.ToLower(mode)), game.Level(strings.ToLower(level)))
}

func (cmd analyzeCommand) Run(ctx context.Context, p program) error {
	rules, err := cmd.rules()
	if err != nil {
		return usageError{err}
	}
	first, err := parse.Guess(rules, cmd.First, nil)
	if err != nil && cmd.First != "" {
		return usageError{fmt.Errorf("--first: %w", err)}
	}
	s, err := solver.New(rules)
	if errors.Is(err, solver.ErrTooLarge) {
		return usageError{fmt.Errorf("this size has %d codes, and the most is %d", rules.CodeCount(), solver.MaxCodes)}
	}
	if err != nil {
		return err
	}
	strategy := solver.Strategy(strings.ToLower(cmd.Strategy))
	progress := newProgress(p.stderr, "Playing every secret")
	analysis, err := s.Analyze(ctx, strategy, first, func(done, total int) { progress.update(int64(done), int64(total)) })
	progress.finish()
	if err != nil {
		return err
	}
	fmt.Fprintf(p.stdout, "%s\n\n", analysisTitle(rules, strategy, first))
	printAnalysis(p.stdout, analysis)
	return nil
}

func analysisTitle(rules game.Rules, strategy solver.Strategy, first game.Code) string {
	title := fmt.Sprintf("%s, level %s", rules.Mode, rules.Level)
	usual, _ := game.Preset(rules.Mode, rules.Level)
	if rules.Length != usual.Length || rules.Letters != usual.Letters || rules.Repeats != usual.Repeats {
		repeats := "no repeats"
		if rules.Repeats {
			repeats = "repeats"
		}
		title += fmt.Sprintf(", length %d, %d symbols, %s", rules.Length, len(rules.Letters), repeats)
	}
	if rules.Hard {
		title += ", hard mode"
	}
	title += ", strategy " + string(strategy)
	if first != "" {
		title += ", first guess " + string(first)
	}
	return title
}

func printAnalysis(out io.Writer, a solver.Analysis) {
	const barWidth = 40
	fmt.Fprintf(out, "secrets %d\ntotal %d\nmean %.4f\nworst %d\n\nguesses  secrets\n",
		a.Secrets, a.Total, float64(a.Total)/float64(a.Secrets), len(a.Games)-1)
	most := slices.Max(a.Games)
	for i, games := range a.Games[1:] {
		fmt.Fprintf(out, "%7d  %7d  %s\n", i+1, games, strings.Repeat("#", (games*barWidth+most-1)/most))
	}
}
