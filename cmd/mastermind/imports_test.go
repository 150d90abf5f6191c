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

// layer numbers the packages of this module. An import never goes to a higher number.
func layer(pkg string) int {
	const internal = "mastermind/bot/internal/"
	switch {
	case within(pkg, "mastermind/cmd"):
		return 8
	case pkg == "mastermind/bot":
		return 7
	case within(pkg, internal+"handler", internal+"worker"):
		return 6
	case within(pkg, internal+"render"):
		return 5
	case within(pkg, internal+"app"):
		return 3
	case within(pkg, "mastermind/storage"):
		return 2
	case within(pkg, internal+"evidence", internal+"fair", internal+"league", internal+"rights", internal+"zones", internal+"when"):
		return 1
	case within(pkg, "mastermind/bot"):
		return 4
	}
	return 0
}

// objection says which rule an import breaks, if any.
func objection(pkg, imported string) string {
	pure := within(pkg, "mastermind/game", "mastermind/bot/internal/league", "mastermind/bot/internal/rights") &&
		pkg != "mastermind/game/solver/internal/generate" // a tool that writes the solver's tables
	switch {
	case layer(imported) > layer(pkg):
		return "imports run cmd → bot → handler → render → app → storage → game; app knows no chat and no text"
	case within(imported, "mastermind/storage") && layer(pkg) > 3 && layer(pkg) < 7:
		return "handlers, renderers and the worker reach the store through app"
	case within(imported, "mastermind/bot/internal/app") && layer(pkg) == 4:
		return "the ways in and out know no use case"
	case pure && within(imported, "os", "net", "syscall", "log", "database", "io/ioutil", "github.com"):
		return "the rules do no I/O"
	case within(imported, "github.com/bwmarrin/discordgo") && !within(pkg, "mastermind/bot/internal/discord", "mastermind/bot/internal/discordtest"):
		return "only package discord speaks Discord's protocol"
	case within(imported, "go.etcd.io/bbolt", "github.com/jackc") && !within(pkg, "mastermind/storage/internal"):
		return "only the engines know a database"
	case within(imported, "mastermind/bot/internal/discordtest") && !within(pkg, imported):
		return "the test server is for tests"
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

func TestImportRulesObject(t *testing.T) {
	for _, c := range [][2]string{
		{"game", "mastermind/storage"},
		{"game/solver", "os"},
		{"bot/internal/league", "net/http"},
		{"bot/internal/league", "mastermind/storage"},
		{"storage", "mastermind/bot"},
		{"storage", "go.etcd.io/bbolt"},
		{"bot/internal/app", "mastermind/bot/internal/chat"},
		{"bot/internal/app", "mastermind/bot/internal/text"},
		{"bot/internal/handler", "mastermind/storage"},
		{"bot/internal/render", "mastermind/storage"},
		{"bot/internal/render", "mastermind/bot/internal/handler"},
		{"bot/internal/handler", "mastermind/bot"},
		{"bot/internal/discord", "mastermind/bot/internal/app"},
		{"bot", "github.com/bwmarrin/discordgo"},
		{"bot", "github.com/jackc/pgx/v5"},
		{"bot", "mastermind/bot/internal/discordtest"},
	} {
		if objection("mastermind/"+c[0], c[1]) == "" {
			t.Errorf("%s may import %s", c[0], c[1])
		}
	}
}
