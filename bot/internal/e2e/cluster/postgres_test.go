//go:build unix

package cluster

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
)

// clusterSkip skips a test, unless the PostgreSQL tests are required.
func clusterSkip(t *testing.T, reason string) {
	t.Helper()
	if os.Getenv("REQUIRE_POSTGRES") == "1" {
		t.Fatal("REQUIRE_POSTGRES is 1, but this test " + reason)
	}
	t.Skip(reason)
}

// clusterSchema returns TEST_DATABASE, pointed at an empty schema that is dropped after the test.
func clusterSchema(t *testing.T) string {
	t.Helper()
	server, schema := os.Getenv("TEST_DATABASE"), "test_"+strings.ToLower(rand.Text())
	u, err := url.Parse(server)
	if err != nil {
		t.Fatal("TEST_DATABASE is not a URL")
	}
	ctx := context.WithoutCancel(t.Context()) // which has ended by the time of a cleanup
	clusterMust(t, clusterExec(ctx, server, "CREATE SCHEMA "+schema))
	t.Cleanup(func() { clusterMust(t, clusterExec(ctx, server, "DROP SCHEMA "+schema+" CASCADE")) })
	options := u.Query()
	options.Set("search_path", schema)
	u.RawQuery = strings.ReplaceAll(options.Encode(), "+", "%20")
	return u.String()
}

func clusterExec(ctx context.Context, location, sql string) error {
	conn, err := pgx.Connect(ctx, location)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, sql)
	return err
}

// The signals that stop PostgreSQL.
const (
	clusterShutdown = syscall.SIGINT
	clusterCrash    = syscall.SIGQUIT // with no checkpoint, so that the next start has to recover
)

// clusterPostgres is a server that a test may stop, as no other test uses it.
// It listens on a Unix socket, since a port could be taken while it is down.
type clusterPostgres struct {
	t             *testing.T
	url, bin, dir string
	owner         *syscall.Credential
	process       *clusterProcess
}

func clusterNewPostgres(t *testing.T) *clusterPostgres {
	t.Helper()
	p := &clusterPostgres{t: t, bin: clusterPostgresPrograms(t)}
	var err error
	// t.TempDir is closed to other users, and can be too long for a socket's path.
	p.dir, err = os.MkdirTemp("/tmp", "mastermind-cluster-")
	clusterMust(t, err)
	t.Cleanup(func() { clusterMust(t, os.RemoveAll(p.dir)) })
	password, passwordFile := rand.Text(), filepath.Join(p.dir, "password")
	p.url = "postgres://bot:" + password + "@/postgres?port=5432&host=" + p.dir
	clusterMust(t, os.WriteFile(passwordFile, []byte(password), 0o644))
	if os.Geteuid() == 0 {
		p.disown()
	}
	out, err := p.command("initdb", "--username=bot", "--pwfile="+passwordFile, "--auth=scram-sha-256", "--no-locale", "--no-sync").CombinedOutput()
	if err != nil {
		t.Fatalf("initdb: %v\n%s", err, out)
	}
	p.start()
	return p
}

// clusterPostgresPrograms finds the folder of the server's programs.
func clusterPostgresPrograms(t *testing.T) string {
	t.Helper()
	folders := filepath.SplitList(os.Getenv("PATH"))
	if out, err := exec.Command("pg_config", "--bindir").Output(); err == nil {
		folders = slices.Insert(folders, 0, strings.TrimSpace(string(out)))
	}
	debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin") // fails only on a bad pattern
	for _, folder := range append(folders, debian...) {
		if _, err := exec.LookPath(filepath.Join(folder, "initdb")); err == nil {
			return folder
		}
	}
	clusterSkip(t, "needs PostgreSQL's initdb in PATH, to make a server that it can restart")
	return ""
}

// disown hands the server to the user postgres, because it refuses to run as root.
func (p *clusterPostgres) disown() {
	account, err := user.Lookup("postgres")
	if err != nil {
		clusterSkip(p.t, "needs a user named postgres when it is run as root")
	}
	uid, err := strconv.Atoi(account.Uid)
	clusterMust(p.t, err)
	gid, err := strconv.Atoi(account.Gid)
	clusterMust(p.t, err)
	clusterMust(p.t, os.Chown(p.dir, uid, gid))
	p.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
}

func (p *clusterPostgres) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(p.bin, program), args...)
	cmd.Dir, cmd.SysProcAttr = p.dir, &syscall.SysProcAttr{Credential: p.owner}
	cmd.Env = []string{"PGDATA=" + filepath.Join(p.dir, "data"), "LC_ALL=C"}
	return cmd
}

func (p *clusterPostgres) start() {
	p.t.Helper()
	// Only the process ever crashes, and what it has written survives that without a sync.
	cmd := p.command("postgres", "-k", p.dir, "-c", "listen_addresses=", "-c", "fsync=off")
	p.process = clusterLaunch(p.t, "PostgreSQL", cmd, clusterCrash)
	p.process.await("takes connections", func() bool { return clusterExec(p.t.Context(), p.url, "SELECT 1") == nil })
}

func (p *clusterPostgres) stop(how syscall.Signal) {
	_ = p.process.end(how) // a crash has an exit code
}
