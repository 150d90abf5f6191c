package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/alecthomas/kong"
)

// outcome is what a command line did.
type outcome struct {
	t              *testing.T
	code           int
	stdout, stderr string
}

func invoke(ctx context.Context, t *testing.T, stdin string, args ...string) outcome {
	var stdout, stderr strings.Builder
	code := program{strings.NewReader(stdin), &stdout, &stderr}.main(ctx, args)
	return outcome{t, code, stdout.String(), stderr.String()}
}

func mastermind(t *testing.T, args ...string) outcome { return invoke(t.Context(), t, "", args...) }

func (o outcome) expect(code int, phrases ...string) {
	o.t.Helper()
	said := o.stdout + o.stderr
	for _, phrase := range phrases {
		if !strings.Contains(said, phrase) {
			o.t.Errorf("%q is missing from:\n%s", phrase, said)
		}
	}
	if o.code != code || strings.Contains(strings.ToLower(said), strings.ToLower(sampleToken)) {
		o.t.Errorf("exit code %d, want %d, and no token in:\n%s", o.code, code, said)
	}
}

// serveApplication answers the few REST calls that a bot with no gateway makes, and points the settings there.
// The application also has the given JSON fields.
func serveApplication(t *testing.T, registered func(), fields ...string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Header.Get("Authorization") != "Bot "+sampleToken:
			http.Error(w, `{"message": "401: Unauthorized", "code": 0}`, http.StatusUnauthorized)
		case strings.Contains(r.URL.Path, "applications/@me"):
			fmt.Fprintf(w, `{%s}`, strings.Join(append(fields, `"id": "1234", "name": "Code breaker"`), ","))
		case strings.Contains(r.URL.Path, "gateway/bot"):
			fmt.Fprint(w, `{}`)
		default:
			fmt.Fprint(w, `[]`)
			if r.Method == http.MethodPut {
				registered()
			}
		}
	}))
	t.Cleanup(server.Close)
	t.Setenv("DISCORD_API_URL", server.URL+"/api")
	t.Setenv("DISCORD_TOKEN", sampleToken)
}

func TestHelp(t *testing.T) {
	for _, c := range kong.Must(&commands{}).Model.Children {
		mastermind(t, "--help").expect(0, c.Help, "DISCORD_TOKEN")
		for _, o := range []outcome{mastermind(t, c.Name, "-h"), mastermind(t, "help", c.Name)} {
			o.expect(0, "Usage: mastermind "+c.Name)
			if words := strings.Fields; c.Detail == "" || !strings.Contains(strings.Join(words(o.stdout), " "), strings.Join(words(c.Detail), " ")) {
				t.Errorf("the description of %s is missing from:\n%s", c.Name, o.stdout)
			}
		}
	}
	mastermind(t, "restore", "x", "--help").expect(0, "--force")
	for _, spelling := range []string{"version", "--version", "-version", "-v"} {
		mastermind(t, spelling).expect(0, "mastermind "+currentVersion())
	}
}

func TestMisuse(t *testing.T) {
	inEmptyFolder(t)
	for line, want := range map[string]string{
		"paly":                             `unexpected argument paly, did you mean "play"?`,
		sampleToken:                        "unexpected argument",
		"run " + sampleToken:               "unexpected argument",
		"run --token=" + sampleToken:       "unknown flag --token",
		"--" + sampleToken:                 "unknown flag",
		"restore a --force=" + sampleToken: "--force",
		"play --mode " + sampleToken:       "animals, classic",
		"analyze --first " + sampleToken:   "--first",
		"play --database=":                 "must name a file",
		"backup":                           `expected "<file>"`,
		"restore a b":                      "unexpected argument b",
		"restore a --forse":                "mastermind restore --help",
		"play --mode chess":                "animals, classic",
		"play --database pg://x":           "must name a file",
		"analyze --level extreme":          "low or high",
	} {
		mastermind(t, strings.Fields(line)...).expect(exitUsage, want)
	}
	mastermind(t, "").expect(exitUsage)
	for _, command := range []string{"backup", "restore", "repair"} {
		mastermind(t, command, "").expect(exitUsage, "must name a file")
	}
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("left %v behind", left)
	}
}

func TestRunWithoutAToken(t *testing.T) {
	inEmptyFolder(t)
	writeFile(t, "config.env", "DISCORD_TOKN="+sampleToken)
	mastermind(t).expect(exitFailure, "line 1 names no setting", "Reset Token", "mastermind play")
}

func TestCheck(t *testing.T) {
	inEmptyFolder(t)
	serveApplication(t, func() {})
	mastermind(t, "check").expect(0, "not set up yet", "Code breaker", "client_id=1234")

	t.Setenv("BACKUP_DIR", "new/folder")
	mastermind(t, "check").expect(0, "ok       Backups")
	writeFile(t, "new", "a file in the way")
	mastermind(t, "check").expect(exitFailure, "PROBLEM  Backups")
	t.Setenv("BACKUP_DIR", "")

	writeFile(t, "mastermind.db", strings.Repeat("not a database\n", 2000))
	mastermind(t, "check").expect(exitFailure, "PROBLEM  Database", "client_id=1234")

	t.Setenv("DATABASE", "other.db")
	t.Setenv("DISCORD_TOKEN", "revoked")
	mastermind(t, "check").expect(exitFailure, "ok       Database", "PROBLEM  Discord", "DISCORD_TOKEN")

	t.Setenv("LOG_LEVEL", "loud")
	t.Setenv("BACKUP_KEEP", "all")
	mastermind(t, "check").expect(exitFailure, "LOG_LEVEL (the environment)", "BACKUP_KEEP", "ok       Database")
}

func TestAnalyze(t *testing.T) {
	mastermind(t, "analyse", "-mode", "classic", "-length=3", "-hard").expect(0, "length 3", "hard mode")
	// Knuth's published figures.
	mastermind(t, "analyze", "--mode", "Classic", "--strategy=knuth").
		expect(0, "total 5801\n", "mean 4.4761\n", "worst 5\n", "  1        1  #\n", "  5      694  #")
	mastermind(t, "analyze", "--mode", "classic", "--strategy", "luck").expect(exitFailure, "knuth, parts")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	invoke(ctx, t, "", "analyze", "--mode", "classic").expect(exitFailure, "interrupted")
}

func TestHealth(t *testing.T) {
	inEmptyFolder(t)
	t.Setenv("DISCORD_TOKEN", "broken, and not needed")
	mastermind(t, "health").expect(exitFailure, "neither METRICS_ADDR nor INTERACTIONS_ADDR is set")

	var deaf atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if deaf.Load() || r.URL.Path != "/healthz" {
			http.Error(w, "shard 0 is down", http.StatusServiceUnavailable)
		}
	}))
	defer server.Close()
	t.Setenv("METRICS_ADDR", strings.TrimPrefix(server.URL, "http://127.0.0.1"))
	mastermind(t, "health").expect(0, "healthy")
	deaf.Store(true)
	mastermind(t, "health").expect(exitFailure, "shard 0 is down")
}

func TestHealthAsksThePublicPortWithoutMetrics(t *testing.T) {
	inEmptyFolder(t)
	serve := func(setting string, status int) {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) }))
		t.Cleanup(server.Close)
		t.Setenv(setting, strings.TrimPrefix(server.URL, "http://"))
	}
	serve("INTERACTIONS_ADDR", http.StatusOK)
	mastermind(t, "health").expect(0, "healthy")
	serve("METRICS_ADDR", http.StatusServiceUnavailable)
	mastermind(t, "health").expect(exitFailure, "not healthy")
}

func TestAPrivateBotsLinkIsSaidToBeItsOwners(t *testing.T) {
	inEmptyFolder(t)
	const note = "only for the application's owner"
	for field, private := range map[string]bool{`"bot_public": false`: true, `"bot_public": true`: false, `"flags": 0`: false} {
		for _, o := range []outcome{runBriefly(t, field), mastermind(t, "check")} {
			said := o.stdout + o.stderr
			if !strings.Contains(said, "client_id=1234") || strings.Contains(said, note) != private || private && strings.Contains(said, "tick User Install") {
				t.Errorf("with %s:\n%s", field, said)
			}
		}
	}
}
