package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// within reports whether a package is one of the roots, or below one.
func within(pkg string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return pkg == root || strings.HasPrefix(pkg, root+"/") })
}

const (
	internal = "mastermind/bot/internal/"
	features = internal + "feature/"
)

// layers lists the packages of this module from the bottom up. Each imports only its own layer and those below.
func layers() [][]string {
	in := func(names string) (paths []string) {
		for name := range strings.FieldsSeq(names) {
			paths = append(paths, internal+name)
		}
		return paths
	}
	return [][]string{
		{"mastermind/game"},
		in("zones when league evidence rights fair action text card chat markup"),
		in("ui deduction discord discordtest console tui"),
		{"mastermind/storage"},
		in("core"),
		in("access draft rank outbox role season board judge router"),
		in("feature"),
		in("upkeep worker"),
		{"mastermind/bot"},
		append(in("bottest e2e"), "mastermind/cmd"),
	}
}

// layer is -1 for a package that has none.
func layer(pkg string) int {
	return slices.IndexFunc(layers(), func(roots []string) bool {
		return slices.ContainsFunc(roots, func(root string) bool { return pkg == root || root != "mastermind/bot" && within(pkg, root) })
	})
}

// mayUse lists the other features that a feature imports. Only those that work across features have any.
func mayUse(feature string) []string {
	return map[string][]string{
		"alerts":      {"event"},
		"eventui":     {"event"},
		"leaderboard": {"duel"},
		"moderation":  {"duel", "event", "leaderboard", "privacy"},
		"settings":    {"daily", "event", "leaderboard"},
	}[feature]
}

// The rules, as objection words them.
const (
	needsLayer   = "a new package needs its place in layers"
	oneWay       = "imports run downwards"
	ownBusiness  = "a feature keeps out of the others' business"
	noIO         = "the rules do no I/O"
	oneProtocol  = "only package discord speaks Discord's protocol"
	onlyEngines  = "only the engines know a database"
	noTransport  = "only package bot knows the ways in and out"
	onlyForTests = "that is for tests"
)

// objection says which rule an import breaks, if any.
func objection(pkg, imported string) string {
	pure := within(pkg, "mastermind/game", internal+"league", internal+"rights") &&
		pkg != "mastermind/game/solver/internal/generate" // a tool that writes the solver's tables
	feature, inFeature := strings.CutPrefix(pkg, features)
	other, ofFeature := strings.CutPrefix(imported, features)
	switch {
	case layer(pkg) < 0:
		return needsLayer
	case layer(imported) > layer(pkg), within(pkg, "mastermind/storage") && within(imported, "mastermind/bot"):
		return oneWay
	case inFeature && ofFeature && !slices.Contains(mayUse(feature), other):
		return ownBusiness
	case pure && within(imported, "os", "net", "syscall", "log", "database", "io/ioutil", "github.com"):
		return noIO
	case within(imported, "github.com/bwmarrin/discordgo") && !within(pkg, internal+"discord", internal+"discordtest"):
		return oneProtocol
	case within(imported, "go.etcd.io/bbolt", "github.com/jackc") && !within(pkg, "mastermind/storage/internal", internal+"bottest"):
		return onlyEngines
	case within(imported, internal+"discord", internal+"console", internal+"tui") && pkg != "mastermind/bot" && !within(pkg, internal+"bottest"):
		return noTransport
	case within(imported, internal+"discordtest", internal+"bottest") && !within(pkg, internal+"bottest"):
		return onlyForTests
	}
	return ""
}

func TestImportsRunOneWay(t *testing.T) {
	root, seen := os.DirFS("../.."), map[string]bool{}
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !within(name, "cmd", "bot", "game", "storage") ||
			!strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		pkg := path.Join("mastermind", path.Dir(name))
		seen[pkg] = true
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if rule := objection(pkg, imported); rule != "" {
				t.Errorf("%s imports %s, but %s", name, imported, rule)
			}
		}
		return nil
	})
	if err != nil || !seen["mastermind/game"] || !seen["mastermind/bot"] {
		t.Errorf("read only %v: %v", seen, err)
	}
}

// Each rule must be the one that objects, and must let a near miss pass, or it could be dead or too wide unnoticed.
func TestImportRulesObject(t *testing.T) {
	for _, c := range []struct{ pkg, imported, want string }{
		{internal + "novel", "strings", needsLayer},
		{features + "novel", internal + "core", ""},
		{"mastermind/game", "mastermind/storage", oneWay},
		{"mastermind/storage", internal + "league", oneWay},
		{internal + "ui", "mastermind/storage", oneWay},
		{internal + "discord", internal + "core", oneWay},
		{internal + "core", internal + "board", oneWay},
		{internal + "board", features + "duel", oneWay},
		{features + "duel", "mastermind/bot", oneWay},
		{internal + "core", "mastermind/storage", ""},
		{features + "duel", features + "daily", ownBusiness},
		{features + "event", features + "eventui", ownBusiness},
		{features + "eventui", features + "event", ""},
		{"mastermind/game/solver", "os", noIO},
		{internal + "league", "net/http", noIO},
		{"mastermind/game/solver/internal/generate", "os", ""},
		{"mastermind/bot", "github.com/bwmarrin/discordgo", oneProtocol},
		{internal + "discord", "github.com/bwmarrin/discordgo", ""},
		{"mastermind/storage", "go.etcd.io/bbolt", onlyEngines},
		{"mastermind/bot", "github.com/jackc/pgx/v5", onlyEngines},
		{"mastermind/storage/internal/bolt", "go.etcd.io/bbolt", ""},
		{features + "play", internal + "discord", noTransport},
		{"mastermind/bot", internal + "console", ""},
		{"mastermind/bot", internal + "discordtest", onlyForTests},
		{internal + "bottest", internal + "discordtest", ""},
	} {
		if got := objection(c.pkg, c.imported); got != c.want {
			t.Errorf("%s imports %s: got %q, want %q", c.pkg, c.imported, got, c.want)
		}
	}
}
