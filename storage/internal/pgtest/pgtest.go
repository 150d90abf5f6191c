// Package pgtest gives tests a PostgreSQL schema of their own, and a network to it that can fail.
package pgtest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// URL returns TEST_DATABASE, pointed at an empty schema that is dropped after the test.
// Without that setting it skips the test, or fails it if REQUIRE_POSTGRES is 1.
func URL(t testing.TB) string {
	t.Helper()
	server := os.Getenv("TEST_DATABASE")
	if server == "" && os.Getenv("REQUIRE_POSTGRES") == "1" {
		t.Fatal("REQUIRE_POSTGRES is 1, but TEST_DATABASE is not set")
	} else if server == "" {
		t.Skip("needs PostgreSQL: set TEST_DATABASE to the URL of a database in which this user may create schemas")
	}
	schema := "test_" + strings.ToLower(rand.Text())
	Exec(t, server, "CREATE SCHEMA "+schema)
	t.Cleanup(func() { Exec(t, server, "DROP SCHEMA "+schema+" CASCADE") })
	return With(t, server, "search_path", schema)
}

// With sets an option of a URL.
func With(t testing.TB, location, option, value string) string {
	t.Helper()
	u := parse(t, location)
	options := u.Query()
	options.Set(option, value)
	u.RawQuery = strings.ReplaceAll(options.Encode(), "+", "%20")
	return u.String()
}

// Exec runs a statement on a connection of its own.
func Exec(t testing.TB, location, sql string) {
	t.Helper()
	ctx := context.WithoutCancel(t.Context()) // which has ended by the time of a cleanup
	conn, err := pgx.Connect(ctx, location)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, sql); err != nil {
		t.Fatal(err)
	}
}

func parse(t testing.TB, location string) *url.URL {
	t.Helper()
	u, err := url.Parse(location)
	if err != nil {
		t.Fatal("TEST_DATABASE is not a URL")
	}
	return u
}
