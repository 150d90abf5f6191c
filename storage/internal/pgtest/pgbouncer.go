package pgtest

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// Target is location as a line of PgBouncer's list of databases names it.
func Target(t testing.TB, location string) string {
	t.Helper()
	config, err := pgx.ParseConfig(location)
	if err != nil {
		t.Fatal("TEST_DATABASE is not a URL")
	}
	target := fmt.Sprintf("host=%s port=%d dbname=%s user=%s", config.Host, config.Port, config.Database, config.User)
	if config.Password != "" {
		target += " password='" + config.Password + "'"
	}
	return target
}

// PgBouncer starts a real one in front of location, with more lines of settings, and returns the URL that leads through it.
// If it is not installed it skips the test, or fails it if REQUIRE_PGBOUNCER is 1.
func PgBouncer(t testing.TB, location string, settings ...string) string {
	t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/pgbouncer")
	}
	if err != nil && os.Getenv("REQUIRE_PGBOUNCER") == "1" {
		t.Fatal("REQUIRE_PGBOUNCER is 1, but pgbouncer is not installed")
	} else if err != nil {
		t.Skip("needs pgbouncer")
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := listener.Addr().String()
	listener.Close()

	u := parse(t, location)
	_, port, _ := net.SplitHostPort(address)
	if os.Geteuid() == 0 { // PgBouncer refuses to run as root
		settings = append([]string{"user = nobody"}, settings...)
	}
	config := filepath.Join(t.TempDir(), "pgbouncer.ini")
	content := fmt.Sprintf("[databases]\n* = %s\n"+
		"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = %s\nunix_socket_dir =\nauth_type = any\n%s\n",
		Target(t, location), port, strings.Join(settings, "\n"))
	if err := os.WriteFile(config, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	var log strings.Builder
	process := exec.Command(program, config)
	process.Stderr = &log
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	stop := func() {
		_ = process.Process.Kill() // it may have exited
		_ = process.Wait()
	}
	t.Cleanup(stop)
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		if conn, err := net.Dial("tcp", address); err == nil {
			conn.Close()
			break
		} else if time.Now().After(deadline) {
			stop()
			t.Fatalf("pgbouncer did not start:\n%s", log.String())
		}
	}
	u.Host = address
	return With(t, u.String(), "sslmode", "disable")
}
