package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// version is stamped into release builds by the linker: -X main.version=v1.2.3.
var version string

// currentVersion falls back on what the go command learned from git.
func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}

type versionCommand struct{}

func (versionCommand) Help() string {
	return "Prints the program's version, the Go release that built it, and the platform."
}

func (versionCommand) Run(p program) error {
	_, err := fmt.Fprintf(p.stdout, "mastermind %s (%s, %s/%s)\n", currentVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
