# shellcheck shell=bash
# Sourced by .ci/run. Starts a throwaway PostgreSQL on loopback, which stops when the shell exits, and exports:
#   TEST_DATABASE     its URL
#   REQUIRE_POSTGRES  makes a test fail where it would have skipped

pg_bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
pg_dir=$(mktemp -d /tmp/mastermind-postgres.XXXXXX)
pg_password=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
echo "$pg_password" >"$pg_dir/password"

pg_run=(env -C "$pg_dir")
if ((EUID == 0)); then # PostgreSQL refuses to run as root
  chown -R postgres "$pg_dir"
  pg_run+=(setpriv --reuid postgres --regid postgres --init-groups)
fi
pg_ctl=("${pg_run[@]}" "$pg_bin/pg_ctl" --pgdata "$pg_dir/data" --log "$pg_dir/log" --silent --wait)

trap '"${pg_ctl[@]}" stop --mode immediate 2>/dev/null || true; rm -rf "$pg_dir"' EXIT
trap 'exit 130' INT
trap 'exit 143' TERM HUP

"${pg_run[@]}" "$pg_bin/initdb" --pgdata "$pg_dir/data" --username mastermind --pwfile "$pg_dir/password" \
  --auth scram-sha-256 --encoding UTF8 --no-locale --no-sync >/dev/null

# The ports lie below those that the system hands to clients, so they are seldom taken.
for pg_try in 1 2 3 4 5; do
  pg_port=$((20000 + RANDOM % 10000))
  if "${pg_ctl[@]}" start --options "-h 127.0.0.1 -p $pg_port -k $pg_dir -c max_connections=300"; then
    break
  elif ((pg_try == 5)); then
    cat "$pg_dir/log" >&2
    exit 1
  fi
done

export TEST_DATABASE="postgres://mastermind:$pg_password@127.0.0.1:$pg_port/postgres?sslmode=disable"
export REQUIRE_POSTGRES=1
