package postgres

import (
	"errors"
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

const defaultConnections = 16

// errBadURL quotes nothing, because in a malformed URL any part may be the password.
var errBadURL = errors.New("the PostgreSQL URL is malformed, or names an option or a file that cannot be used: " +
	"write postgres://user:password@host:5432/database, with @ / ? & % in a password as %40 %2F %3F %26 %25")

// IsURL says whether a location is meant for this engine.
func IsURL(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// Describe returns the URL without its password and with no option but the schema.
func Describe(url string) string {
	config, err := parse(url)
	if err != nil {
		return "PostgreSQL"
	}
	c := config.ConnConfig
	name := fmt.Sprintf("postgres://%s@%s/%s", c.User, net.JoinHostPort(c.Host, strconv.Itoa(int(c.Port))), c.Database)
	if schema := c.RuntimeParams["search_path"]; schema != "" {
		name += "?search_path=" + schema
	}
	return name
}

func parse(url string) (*pgxpool.Config, error) {
	if !IsURL(url) || isAmbiguous(url) {
		return nil, errBadURL
	}
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, errBadURL
	}
	if !strings.Contains(url, "pool_max_conns=") {
		config.MaxConns = defaultConnections
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = connectTimeout
	}
	if c := config.ConnConfig; c.ValidateConnect == nil && hasSeveralHosts(c.Config) && !strings.Contains(url, "target_session_attrs=") {
		c.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite // after a failover, the first is the standby
	}
	if config.ConnConfig.RuntimeParams["application_name"] == "" {
		config.ConnConfig.RuntimeParams["application_name"] = "mastermind"
	}
	config.ConnConfig.RuntimeParams["client_encoding"] = "UTF8" // pgx needs it, whatever the database's own is
	return config, nil
}

// hasSeveralHosts passes over the fallbacks that only try the same host without TLS.
func hasSeveralHosts(c pgconn.Config) bool {
	return slices.ContainsFunc(c.Fallbacks, func(f *pgconn.FallbackConfig) bool { return f.Host != c.Host || f.Port != c.Port })
}

// isAmbiguous spots the slips that would have a piece of the password taken
// for a host, a user or a database, all of which errors go on to name.
func isAmbiguous(url string) bool {
	_, rest, _ := strings.Cut(url, "://")
	if credentials, after, found := strings.Cut(rest, "@"); found {
		user, _, _ := strings.Cut(credentials, ":")
		if strings.Contains(after, "@") || strings.ContainsAny(credentials, "/?") || strings.Contains(user, "=") {
			return true
		}
		rest = after
	}
	address, options, _ := strings.Cut(rest, "?")
	return strings.ContainsAny(address, "=&;") || strings.Contains(options, "?")
}
