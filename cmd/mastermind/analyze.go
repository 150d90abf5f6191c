package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"mastermind/game"
	"mastermind/game/solver"
)

func analyzeCommand() command {
	return command{
		name:    "analyze",
		summary: "let a strategy play every secret, and print how it fares",
		details: `Plays every secret of a mode with one strategy, then prints the total number of
guesses, the mean, the worst case and the distribution. It needs no settings.

Strategies:
  knuth    leaves the fewest codes in the worst case
  parts    has the most different answers
  entropy  gives the most information on average
  best     takes the fewest guesses on average that a deeper search found`,
		prepare: func(flags *flag.FlagSet) action {
			mode := flags.String("mode", string(game.Animals), "`MODE` is animals, classic, numbers or super")
			level := flags.String("level", string(game.High), "`LEVEL` is low or high")
			strategy := flags.String("strategy", "best", "`NAME` is knuth, parts, entropy or best")
			resize := sizeFlags(flags)
			hard := flags.Bool("hard", false, "every guess must fit the earlier clues")
			first := flags.String("first", "", "open every game with `CODE`")
			return func(ctx context.Context, p program, _ string) error {
				rules, err := preset(*mode, *level)
				if err == nil {
					rules, err = resize(rules)
				}
				if err != nil {
					return newUsageError("analyze", err)
				}
				rules.Hard = *hard
				return analyze(ctx, p, rules, solver.Strategy(strings.ToLower(*strategy)), *first)
			}
		},
	}
}

// sizeFlags declares the flags of a size, and returns what applies them. One that is left out keeps the mode's value.
func sizeFlags(flags *flag.FlagSet) func(game.Rules) (game.Rules, error) {
	numbers := map[string]int{}
	number := func(name, usage string) {
		flags.Func(name, usage, func(text string) (err error) {
			if numbers[name], err = strconv.Atoi(text); err != nil {
				return errors.New("it must be a whole number")
			}
			return nil
		})
	}
	number("length", "a code has `N` pegs, from 3 to 6")
	number("symbols", "play with the mode's first `N` symbols")
	repeats := flags.Bool("repeats", false, "let a code repeat symbols; --repeats=false forbids it")
	return func(rules game.Rules) (game.Rules, error) {
		length, symbols := rules.Length, len(rules.Letters)
		flags.Visit(func(given *flag.Flag) {
			switch given.Name {
			case "length":
				length = numbers[given.Name]
			case "symbols":
				symbols = numbers[given.Name]
			case "repeats":
				rules.Repeats = *repeats
			}
		})
		return rules.Resize(length, symbols, rules.Repeats)
	}
}

func preset(mode, level string) (game.Rules, error) {
	return game.Preset(game.Mode(strings.ToLower(mode)), game.Level(strings.ToLower(level)))
}

func analyze(ctx context.Context, p program, rules game.Rules, strategy solver.Strategy, typedFirst string) error {
	first, err := rules.Parse(typedFirst, nil)
	if err != nil && typedFirst != "" {
		return newUsageError("analyze", fmt.Errorf("--first: %w", err))
	}
	s, err := solver.New(rules)
	if errors.Is(err, solver.ErrTooLarge) {
		return newUsageError("analyze", fmt.Errorf("this size has %d codes, and the most is %d", rules.CodeCount(), solver.MaxCodes))
	}
	if err != nil {
		return err
	}
	progress := newProgress(p.stderr, "Playing every secret")
	analysis, err := s.AnalyzeFrom(ctx, strategy, first, func(done, total int) { progress.update(int64(done), int64(total)) })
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
