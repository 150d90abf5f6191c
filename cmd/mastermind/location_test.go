package main

import (
	"context"
	"os"
	"strings"
	"testing"
)

// platformURL has the token for a password, so that expect notices it in any output.
const platformURL = "postgres://bot:" + sampleToken + "@127.0.0.1:1/games"

// runBriefly runs the bot until it has registered its commands.
func runBriefly(t *testing.T, application ...string) outcome {
	t.Setenv("INTERACTIONS_ADDR", "127.0.0.1:0")
	t.Setenv("DISCORD_PUBLIC_KEY", strings.Repeat("ab", 32))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	serveApplication(t, stop, application...)
	return invoke(ctx, t, "")
}

func TestDatabaseDefaultsToThePlatforms(t *testing.T) {
	example := readRepositoryFile(t, "config.example.env")
	if strings.Contains(readRepositoryFile(t, "Dockerfile"), "DATABASE") {
		t.Error("an image that sets DATABASE defeats the default")
	}
	for name, c := range map[string]struct{ database, url, file, want string }{
		"alone":              {"", platformURL, "", platformURL},
		"with the example":   {"", platformURL, example, platformURL},
		"in the file":        {"", "", "DATABASE_URL=" + platformURL, platformURL},
		"over the file's":    {"", platformURL, "DATABASE_URL=postgres://127.0.0.1:1/other", platformURL},
		"as Docker has it":   {`""`, `"` + platformURL + `" # note`, "DATABASE=\n", platformURL},
		"the long scheme":    {"", "PostgreSQL://127.0.0.1:1/games", "", "postgresql://127.0.0.1:1/games"},
		"by reference":       {"${DATABASE_URL}", platformURL, "", platformURL},
		"referred to there":  {"", "", "DATABASE_URL=" + platformURL + "\nDATABASE=${DATABASE_URL}", platformURL},
		"under DATABASE":     {"", platformURL, "DATABASE=games.db", "games.db"},
		"foreign and unused": {"games.db", "mysql://h/d", "", "games.db"},
		"broken and unused":  {"games.db", "${{Postgres.URL}}", "", "games.db"},
		"empty":              {"", " # none", "DATABASE_URL=", defaultDatabase},
	} {
		t.Run(name, func(t *testing.T) {
			inEmptyFolder(t)
			t.Setenv("DISCORD_TOKEN", sampleToken)
			t.Setenv("DATABASE", c.database)
			t.Setenv("DATABASE_URL", c.url)
			got, err := loadAll(t, c.file)
			if s, _ := readSources(); err != nil || got.database != c.want || s.warnings != nil {
				t.Errorf("got %q, %v, and the warnings %q", got.database, err, s.warnings)
			}
		})
	}
}

func expectEveryCommandToStop(t *testing.T, phrases ...string) {
	t.Helper()
	for _, line := range []string{"run", "check", "backup copy", "restore --force copy", "repair"} {
		mastermind(t, strings.Fields(line)...).expect(exitFailure, phrases...)
	}
}

func TestAnotherKindOfDatabaseURLIsRefused(t *testing.T) {
	inEmptyFolder(t)
	serveApplication(t, func() {})
	for url, want := range map[string]string{
		"mysql://bot:" + sampleToken + "@127.0.0.1:1/games":       "mysql",
		"jdbc:postgresql://127.0.0.1:1/d?password=" + sampleToken: "jdbc",
		"sqlite:games.db":            "sqlite",
		"file:./dev.db":              "file",
		"games.db":                   "not a PostgreSQL URL",
		sampleToken + ":pw@host/d":   "not a PostgreSQL URL",
		"${{Postgres.DATABASE_URL}}": "placeholder",
	} {
		t.Setenv("DATABASE_URL", url)
		expectEveryCommandToStop(t, "DATABASE_URL (the environment)", want)
	}
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("left %v behind", left)
	}
}

func TestGamesInTheDefaultFileAreNotLeftBehind(t *testing.T) {
	database := thaw(t, "release-2")
	inEmptyFolder(t)
	serveApplication(t, func() {})
	t.Setenv("DATABASE_URL", platformURL)
	for _, content := range []string{database, strings.Repeat("damaged\n", 2000)} {
		writeFile(t, defaultDatabase, content)
		expectEveryCommandToStop(t, "DATABASE=mastermind.db", "DATABASE=${DATABASE_URL}")
		expectUnchanged(t, defaultDatabase, content)
	}

	writeFile(t, defaultDatabase, database)
	for choice, want := range map[string]string{defaultDatabase: defaultDatabase, "${DATABASE_URL}": platformURL} {
		if c, err := loadAll(t, "DATABASE="+choice); err != nil || c.database != want {
			t.Errorf("%s gives %q, %v", choice, c.database, err)
		}
	}
}

func TestADefaultFileWithoutGamesStopsNothing(t *testing.T) {
	inEmptyFolder(t)
	runBriefly(t).expect(0, "database=mastermind.db")
	t.Setenv("DATABASE_URL", platformURL)
	for _, content := range []string{readFile(t, defaultDatabase), ""} {
		writeFile(t, defaultDatabase, content)
		if c, err := loadAll(t, ""); err != nil || c.database != platformURL {
			t.Errorf("a file of %d bytes gives %q, %v", len(content), c.database, err)
		}
	}
}
