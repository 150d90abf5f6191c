// Package cluster holds the tests of several bot processes on one PostgreSQL.
package cluster
