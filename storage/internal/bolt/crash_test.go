//go:build linux || darwin

package bolt

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/kvtest"
)

// childPath is set when a test runs itself in a process of its own.
const childPath = "MASTERMIND_TEST_CHILD"

func child(t *testing.T, path string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=1m")
	cmd.Env = append(os.Environ(), childPath+"="+path, "GORACE=halt_on_error=1") // or killing it would hide a race
	return cmd
}

func TestKillLosesNoAnsweredChange(t *testing.T) {
	const writers = 32
	if path := os.Getenv(childPath); path != "" {
		e, failed := openAt(t, path), make(chan error)
		for writer := range writers {
			go func() { failed <- countAloud(t, e, writer) }()
		}
		t.Fatal(<-failed)
	}

	path, random := tempPath(t), rand.New(rand.NewPCG(3, 4))
	var answered [writers]int
	for range 8 {
		cmd := child(t, path)
		output, err := cmd.StdoutPipe()
		kvtest.Must(t, errors.Join(err, cmd.Start()))
		left := 1 + random.IntN(500)
		for lines := bufio.NewScanner(output); lines.Scan(); {
			var writer int
			if _, err := fmt.Sscan(lines.Text(), &writer); err != nil {
				t.Fatal(lines.Text())
			}
			answered[writer]++
			left--
			if left == 0 {
				kvtest.Must(t, cmd.Process.Kill())
			}
		}
		if err := cmd.Wait(); left > 0 {
			t.Fatalf("the child ended early: %v", err)
		}

		e := openAt(t, path)
		for writer := range writers {
			first, twin := kvtest.Get(t, e, fmt.Sprint("a", writer)), kvtest.Get(t, e, fmt.Sprint("z", writer))
			saved, _ := strconv.Atoi(first) // an absent key counts as 0
			if first != twin || saved < answered[writer] || saved > answered[writer]+1 {
				t.Fatalf("writer %d had %d answers, and its records say %q and %q", writer, answered[writer], first, twin)
			}
			answered[writer] = saved
		}
		kvtest.Must(t, e.Close())
	}
}

func countAloud(t *testing.T, e *Engine, writer int) error {
	for {
		err := e.Update(t.Context(), uint64(writer), func(w kv.Writer) error {
			return errors.Join(kvtest.Increment(fmt.Sprint("a", writer))(w), kvtest.Increment(fmt.Sprint("z", writer))(w))
		})
		if err != nil {
			return err
		}
		fmt.Println(writer)
	}
}

func TestFullDiskRefusesAndRecovers(t *testing.T) {
	path := os.Getenv(childPath)
	if path == "" {
		if output, err := child(t, tempPath(t)).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return
	}
	var ample syscall.Rlimit
	kvtest.Must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &ample))
	allow := func(size uint64) {
		kvtest.Must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: size, Max: ample.Max}))
	}
	defer allow(ample.Cur)

	allow(5000)
	if _, err := openQuietly(path); err == nil || isDamage(err) {
		t.Fatalf("with no room for a new file, Open = %v", err)
	}
	allow(512 << 10)
	e, value := openAt(t, path), strings.Repeat("v", 10_000)
	save := func(n int) error {
		return e.Update(t.Context(), 1, func(w kv.Writer) error { return w.Put(fmt.Append(nil, n), []byte(value)) })
	}
	saved := 0
	for saved < 100 && save(saved) == nil {
		saved++
	}
	if err := save(saved); !errors.Is(err, kv.ErrNotSaved) || kvtest.Get(t, e, fmt.Sprint(saved)) != "" {
		t.Fatalf("on a full disk, Update = %v", err)
	}

	allow(ample.Cur)
	kvtest.Must(t, save(saved))
	kvtest.Must(t, e.Close())
	e = openAt(t, path)
	for n := range saved + 1 {
		if kvtest.Get(t, e, fmt.Sprint(n)) != value {
			t.Errorf("record %d of %d is lost", n, saved)
		}
	}
}
