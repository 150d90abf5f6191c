//go:build unix

package cluster

import (
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// clusterPatience covers the lease of a dead process's post, on a busy machine.
const clusterPatience = time.Minute

func clusterMust(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func clusterAwait(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(clusterPatience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain until %s", what)
		}
	}
}

// clusterProcess is a bot or a database server.
type clusterProcess struct {
	t             *testing.T
	name, logFile string
	cmd           *exec.Cmd
	exited        chan struct{}
	err           error // once it has exited
}

// clusterLaunch starts a process, which gets the signal if it outlives the test.
func clusterLaunch(t *testing.T, name string, cmd *exec.Cmd, last syscall.Signal) *clusterProcess {
	t.Helper()
	p := &clusterProcess{t: t, name: name, logFile: filepath.Join(t.TempDir(), "log"), cmd: cmd, exited: make(chan struct{})}
	log, err := os.Create(p.logFile)
	clusterMust(t, err)
	defer log.Close()
	cmd.Stdout, cmd.Stderr = log, log
	clusterMust(t, cmd.Start())
	go func() {
		defer close(p.exited)
		p.err = cmd.Wait()
	}()
	t.Cleanup(func() {
		_ = p.end(last)
		// A process that is killed has no exit code to report a race with.
		if _, report, found := strings.Cut(p.log(), "WARNING: DATA RACE"); found {
			report, _, _ = strings.Cut(report, "==================")
			t.Errorf("%s has a data race:%s", name, report)
		}
		if t.Failed() {
			lines := strings.SplitAfter(p.log(), "\n")
			t.Logf("the log of %s ends:\n%s", name, strings.Join(lines[max(0, len(lines)-15):], ""))
		}
	})
	return p
}

// end sends a signal, and returns how the process exited.
func (p *clusterProcess) end(signal syscall.Signal) error {
	_ = p.cmd.Process.Signal(signal) // fails if it is gone already
	select {
	case <-p.exited:
	case <-time.After(clusterPatience):
		p.t.Errorf("%s ignored the signal %q", p.name, signal)
		_ = p.cmd.Process.Kill()
		<-p.exited
	}
	return p.err
}

func (p *clusterProcess) log() string {
	p.t.Helper()
	log, err := os.ReadFile(p.logFile)
	clusterMust(p.t, err)
	return string(log)
}

// await is clusterAwait, but gives up when the process exits.
func (p *clusterProcess) await(what string, holds func() bool) {
	p.t.Helper()
	clusterAwait(p.t, p.name+" "+what, func() bool {
		select {
		case <-p.exited:
			p.t.Fatalf("%s has exited: %v", p.name, p.err)
		default:
		}
		return holds()
	})
}

// address learns from a bot's log which port it was given for a setting.
func (p *clusterProcess) address(setting string) string {
	p.t.Helper()
	line := regexp.MustCompile(`listening.*` + setting + `.*(127\.0\.0\.1:\d+).*\n`)
	p.await("listens at "+setting, func() bool { return line.MatchString(p.log()) })
	return "http://" + line.FindStringSubmatch(p.log())[1]
}

func (p *clusterProcess) endpoint() string { return p.address("INTERACTIONS_ADDR") + "/interactions" }

func (p *clusterProcess) get(path string) (status int, body string) {
	p.t.Helper()
	client := http.Client{Timeout: clusterPatience}
	response, err := client.Get(p.address("METRICS_ADDR") + path)
	clusterMust(p.t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	clusterMust(p.t, err)
	return response.StatusCode, string(data)
}

func (p *clusterProcess) healthy() bool {
	status, _ := p.get("/healthz")
	return status == http.StatusOK
}

// interactions counts those that a bot has ended with an outcome.
func (p *clusterProcess) interactions(outcome string) int {
	p.t.Helper()
	_, metrics := p.get("/metrics")
	_, rest, _ := strings.Cut(metrics, `mastermind_interactions_total{outcome="`+outcome+`"} `)
	value, _, _ := strings.Cut(rest, "\n")
	count, err := strconv.Atoi(value)
	clusterMust(p.t, err)
	return count
}
