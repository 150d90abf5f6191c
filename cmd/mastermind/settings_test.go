package main

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"mastermind/bot"
)

func TestEverySettingArrives(t *testing.T) {
	inEmptyFolder(t)
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	got, err := loadAll(t, `
DISCORD_TOKEN=`+sampleToken+`
DATABASE=Postgres://u:p@127.0.0.1/d
DISCORD_GUILD_ID=123456789012345678
DISCORD_API_URL=http://127.0.0.1:1/api/v10/
USER_RATE_LIMIT=off
BACKUP_DIR=~/copies
BACKUP_KEEP=30
LOG_LEVEL=WARNING
METRICS_ADDR=127.0.0.1:9090
INTERACTIONS_ADDR=:8080
DISCORD_PUBLIC_KEY=`+strings.Repeat("aB", 32)+`
SHARD_COUNT=8
SHARD_IDS=7, 0-3,2`)
	want := config{
		database: "postgres://u:p@127.0.0.1/d", backupDir: filepath.Join(home, "copies"), backupKeep: 30, logLevel: slog.LevelWarn,
		bot: bot.Config{
			Token: sampleToken, GuildID: 123456789012345678, APIURL: "http://127.0.0.1:1/api",
			MetricsAddr: "127.0.0.1:9090", InteractionsAddr: ":8080", PublicKey: bytes.Repeat([]byte{0xAB}, 32),
			ShardCount: 8, ShardIDs: []int{0, 1, 2, 3, 7}, Version: currentVersion(),
		},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v (%v)\nwant %+v", got, err, want)
	}
}

func TestSettingsAreRefused(t *testing.T) {
	inEmptyFolder(t)
	for lines, want := range map[string]string{
		"DISCORD_TOKEN=123456789012345678":          "is an ID",
		"DISCORD_TOKEN=" + strings.Repeat("ab", 32): "is the public key",
		"DATABASE=postgres:/user:pw@host/d":         "DATABASE (config.env, line 2) must be",
		"DATABASE=host=db user=bot":                 "DATABASE (config.env, line 2) must be",
		"DISCORD_GUILD_ID=1.23457E+17":              "Copy Server ID",
		"DISCORD_API_URL=127.0.0.1:8080":            "http://",
		"USER_RATE_LIMIT=-1":                        "from 0 to",
		"LOG_LEVEL=loud":                            "debug, info",
		"METRICS_ADDR=9090":                         "host:port",
		"METRICS_ADDR=http://127.0.0.1:9090":        "host:port",
		"INTERACTIONS_ADDR=:8080":                   "needs DISCORD_PUBLIC_KEY",
		"DISCORD_PUBLIC_KEY=abcd":                   "64 hexadecimal",
		"SHARD_IDS=0":                               "needs SHARD_COUNT",
		"SHARD_COUNT=0":                             "from 1 to",
		"SHARD_COUNT=4\nSHARD_IDS=2-4":              "from 0 to 3",
		"SHARD_COUNT=4\nSHARD_IDS=3-1":              "such as 0-3,7",
		"SHARD_COUNT=4\nSHARD_IDS=0-99999999999":    "such as 0-3,7",
	} {
		if _, err := loadAll(t, "DISCORD_TOKEN="+sampleToken+"\n"+lines); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", lines, err, want)
		}
	}
}

func TestPrecedence(t *testing.T) {
	inEmptyFolder(t)
	t.Setenv("DISCORD_TOKEN", `"Bot `+sampleToken+"\"\r")
	writeFile(t, ".env", "DISCORD_TOKEN=third\nDATABASE=\"broken\nBACKUP_DIR=third\nBACKUP_KEEP=3")
	c, err := loadAll(t, "DISCORD_TOKEN=second\nDATABASE=second\nBACKUP_DIR=")
	if err != nil || c.bot.Token != sampleToken || c.database != "second" || c.backupDir != "third" || c.backupKeep != 3 || c.bot.UserRateLimit != 300 {
		t.Errorf("got %+v: %v", c, err)
	}
}

func TestNotepadsExtensionIsNoticed(t *testing.T) {
	inEmptyFolder(t)
	writeFile(t, "config.env.txt", "DISCORD_TOKEN="+sampleToken)
	if _, err := loadAll(t, ""); err == nil || !strings.Contains(err.Error(), "config.env.txt") {
		t.Errorf("got %v", err)
	}
}

func readRepositoryFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile("../../" + path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func TestExampleFileMatchesTheCode(t *testing.T) {
	var got, want []string
	for line := range strings.Lines(readRepositoryFile(t, "config.example.env")) {
		line = strings.TrimSpace(strings.TrimPrefix(line, "#"))
		if assignment.MatchString(line) {
			got = append(got, line)
		}
	}
	for _, s := range settings() {
		want = append(want, s.name+"="+s.fallback)
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("config.example.env has %q\nthe code has %q", got, want)
	}
}

func TestReferenceMatchesTheCode(t *testing.T) {
	var got, want []string
	for line := range strings.Lines(readRepositoryFile(t, "docs/settings.md")) {
		if cells := strings.Split(line, "|"); strings.HasPrefix(line, "| `mastermind ") {
			got = append(got, strings.TrimSpace(cells[1]))
		} else if strings.HasPrefix(line, "| `") && len(cells) == 5 {
			got = append(got, strings.TrimSpace(cells[1])+strings.TrimSpace(cells[2]))
		}
	}
	for _, c := range kong.Must(&commands{}).Model.Children {
		usage := c.Name
		for _, argument := range c.Positional {
			if name := strings.ToUpper(argument.Name); argument.Required {
				usage += " " + name
			} else {
				usage += " [" + name + "]"
			}
		}
		for _, f := range c.Flags {
			usage += " [" + strings.TrimSpace("--"+f.Name+" "+f.PlaceHolder) + "]"
		}
		want = append(want, "`mastermind "+usage+"`")
	}
	for _, s := range settings() {
		want = append(want, strings.TrimSuffix(fmt.Sprintf("`%s``%s`", s.name, s.fallback), "``"))
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("docs/settings.md has %q\nthe code has %q", got, want)
	}
}
