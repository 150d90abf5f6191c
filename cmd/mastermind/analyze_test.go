package main

import (
	"strings"
	"testing"
)

func TestAnalyzeTakesASizeHardModeAndAFirstGuess(t *testing.T) {
	for args, want := range map[string]string{
		"--mode classic --length 3 --symbols 5 --first rry --strategy knuth": "total 455\n",
		"--mode numbers --length 3 --symbols 5 --repeats --first 001":        "length 3, 5 symbols, repeats, strategy best, first guess 001",
		"--mode classic --repeats=false --strategy parts":                    "secrets 360\n",
		"--mode classic --length 3 --hard":                                   "hard mode",
	} {
		mastermind(t, strings.Fields("analyze "+args)...).expect(0, want)
	}
}

func TestAnalyzeRefusesASizeWithItsCause(t *testing.T) {
	for args, want := range map[string]string{
		"--length 0":                 "from 3 to 6",
		"--length four":              "whole number",
		"--mode classic --symbols 7": "from 2 to 6",
		"--symbols 3":                "at least 4",
		"--level low --symbols 4":    "only one code",
		"--length 6":                 "665280 codes",
		"--symbols 5 --first ABCT":   `"T" is no symbol`,
	} {
		mastermind(t, strings.Fields("analyze "+args)...).expect(exitUsage, want)
	}
}
