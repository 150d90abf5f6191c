package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"slices"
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
			return func(ctx context.Context, p program, _ string) error {
				rules, err := preset(*mode, *level)
				if err != nil {
					return newUsageError("analyze", err)
				}
				return analyze(ctx, p, rules, solver.Strategy(strings.ToLower(*strategy)))
			}
		},
	}
}

func preset(mode, level string) (game.Rules, error) {
	return game.Preset(game.Mode(strings.ToLower(mode)), game.Level(strings.ToLower(level)))
}

func analyze(ctx context.Context, p program, rules game.Rules, strategy solver.Strategy) error {
	s, err := solver.New(rules)
	if err != nil {
		return err
	}
	progress := newProgress(p.stderr, "Playing every secret")
	analysis, err := s.Analyze(ctx, strategy, func(done, total int) { progress.update(int64(done), int64(total)) })
	progress.finish()
	if err != nil {
		return err
	}
	fmt.Fprintf(p.stdout, "%s, level %s, strategy %s\n\n", rules.Mode, rules.Level, strategy)
	printAnalysis(p.stdout, analysis)
	return nil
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
