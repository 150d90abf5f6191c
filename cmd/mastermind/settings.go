package main

import (
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mastermind/bot"
)

const (
	maxShards       = 4096
	defaultDatabase = "mastermind.db"
)

// config is the settings, parsed.
type config struct {
	bot        bot.Config
	database   string
	backupDir  string
	backupKeep int
	logLevel   slog.Level
}

// setting is one variable. Each has a parser of its own, which is why they are rows and not a struct with tags.
//
// The error of apply completes a sentence that starts with the name. It never quotes
// the value, which may be a token pasted in the wrong place.
type setting struct {
	name, fallback, meaning string
	apply                   func(c *config, value string) error
}

func settings() []setting {
	return []setting{
		{"DISCORD_TOKEN", "", "the bot's token",
			func(c *config, v string) (err error) { c.bot.Token, err = parseToken(v); return }},
		{"DISCORD_TOKEN_FILE", "", "a file that holds the token, such as a Docker secret",
			func(c *config, v string) (err error) { c.bot.Token, err = readTokenFile(v); return }},
		{"DATABASE", defaultDatabase, "a file, or a postgres:// URL",
			func(c *config, v string) (err error) { c.database, err = parseDatabase(v); return }},
		{"DATABASE_URL", "", "a platform's postgres:// URL, used unless DATABASE is set",
			func(c *config, v string) (err error) { c.database, err = usePlatformDatabase(v); return }},
		{"DISCORD_GUILD_ID", "", "register the commands in this one server",
			func(c *config, v string) (err error) { c.bot.GuildID, err = parseID(v); return }},
		{"DISCORD_API_URL", "https://discord.com/api", "where REST calls go",
			func(c *config, v string) (err error) { c.bot.APIURL, err = parseAPIURL(v); return }},
		{"USER_RATE_LIMIT", "300", "interactions per user per minute; 0 is off",
			func(c *config, v string) (err error) { c.bot.UserRateLimit, err = parseInt(v, 0, 1_000_000); return }},
		{"BACKUP_DIR", "", "the folder for daily backups",
			func(c *config, v string) (err error) { c.backupDir, err = parsePath(v); return }},
		{"BACKUP_KEEP", "7", "daily backups to keep; 0 is off",
			func(c *config, v string) (err error) { c.backupKeep, err = parseInt(v, 0, 3650); return }},
		{"LOG_LEVEL", "info", "debug, info, warn or error",
			func(c *config, v string) (err error) { c.logLevel, err = parseLogLevel(v); return }},
		{"METRICS_ADDR", "", "serve /healthz and /metrics at this host:port",
			func(c *config, v string) (err error) { c.bot.MetricsAddr, err = parseAddr(v); return }},
		{"INTERACTIONS_ADDR", "", "take interactions, and serve /healthz, at this host:port",
			func(c *config, v string) (err error) { c.bot.InteractionsAddr, err = parseAddr(v); return }},
		{"DISCORD_PUBLIC_KEY", "", "verifies those interactions",
			func(c *config, v string) (err error) { c.bot.PublicKey, err = parsePublicKey(v); return }},
		{"SHARD_COUNT", "", "gateway shards in all, if not as Discord advises",
			func(c *config, v string) (err error) { c.bot.ShardCount, err = parseInt(v, 1, maxShards); return }},
		{"SHARD_IDS", "", "this process's shards, such as 0-3,7",
			func(c *config, v string) (err error) { c.bot.ShardIDs, err = parseShards(v); return }},
	}
}

func isSetting(name string) bool {
	return slices.ContainsFunc(settings(), func(s setting) bool { return s.name == name })
}

var apiVersion = regexp.MustCompile(`(/v\d+)?/*$`)

// parseDatabase keeps a mistyped URL from becoming a file named after its password.
func parseDatabase(value string) (string, error) {
	scheme, rest, isURL := strings.Cut(value, "://")
	scheme = strings.ToLower(scheme)
	if isURL && (scheme == "postgres" || scheme == "postgresql") {
		return scheme + "://" + rest, nil
	}
	if isURL || strings.HasPrefix(scheme, "postgres:") || strings.HasPrefix(scheme, "postgresql:") ||
		strings.Contains(value, "password=") || strings.HasPrefix(value, "host=") {
		return "", errors.New("must be a file's path, or a URL like postgres://user:password@host/database")
	}
	return parsePath(value)
}

// parsePath expands a leading ~, as a shell would have.
func parsePath(value string) (string, error) {
	if rest, ok := strings.CutPrefix(value, "~"); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", errors.New("starts with ~, but this user has no home folder")
		}
		return filepath.Join(home, rest), nil
	}
	return value, nil
}

func parseID(value string) (uint64, error) {
	id, err := strconv.ParseUint(value, 10, 64)
	if err != nil || id == 0 {
		return 0, errors.New("must be the number that Discord's Copy Server ID gives")
	}
	return id, nil
}

func parseAPIURL(value string) (string, error) {
	u, err := url.Parse(value)
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" || strings.ContainsAny(value, "?#") {
		return "", errors.New("must be an http:// or https:// URL, with no query")
	}
	u.Path = apiVersion.ReplaceAllString(u.Path, "") // the bot appends its own
	return u.String(), nil
}

func parseInt(value string, least, most int) (int, error) {
	if strings.EqualFold(value, "off") {
		value = "0"
	}
	n, err := strconv.Atoi(value)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("must be a whole number from %d to %d", least, most)
	}
	return n, nil
}

func parseLogLevel(value string) (level slog.Level, err error) {
	if strings.EqualFold(value, "warning") {
		value = "warn"
	}
	if level.UnmarshalText([]byte(value)) != nil {
		return 0, errors.New("must be debug, info, warn or error")
	}
	return level, nil
}

func parseAddr(value string) (string, error) {
	if strings.EqualFold(value, "off") {
		return "", nil
	}
	_, port, splitErr := net.SplitHostPort(value)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil || splitErr != nil {
		return "", errors.New("must be host:port, such as 127.0.0.1:9090, or :9090 for every interface")
	}
	return value, nil
}

func parsePublicKey(value string) (ed25519.PublicKey, error) {
	key, err := hex.DecodeString(value)
	if err != nil || len(key) != ed25519.PublicKeySize {
		return nil, errors.New("must be the 64 hexadecimal digits on the application's General Information page")
	}
	return key, nil
}

// parseShards reads a list such as "0-3,7", and returns it in order.
func parseShards(value string) ([]int, error) {
	var listed [maxShards]bool
	for part := range strings.SplitSeq(strings.ReplaceAll(value, "–", "-"), ",") {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.ParseUint(strings.TrimSpace(from), 10, 16)
		last, lastErr := strconv.ParseUint(strings.TrimSpace(to), 10, 16)
		if firstErr != nil || lastErr != nil || first > last || last >= maxShards {
			return nil, fmt.Errorf("must list shards from 0 to %d, such as 0-3,7", maxShards-1)
		}
		for id := first; id <= last; id++ {
			listed[id] = true
		}
	}
	var ids []int
	for id, in := range listed {
		if in {
			ids = append(ids, id)
		}
	}
	return ids, nil
}
