#!/usr/bin/env bash
# A throwaway PostgreSQL on loopback, for the tests.
#   .ci/postgres.sh start FOLDER   makes a cluster in that new folder, starts it and prints its URL
#   .ci/postgres.sh stop FOLDER
set -euo pipefail
usage() { echo "Usage: $0 start|stop FOLDER" >&2; exit 2; }
[ $# = 2 ] || usage
folder=$(realpath -m "$2")

# Debian keeps the server's programs off the path.
PATH="$PATH:$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -1)"
command -v initdb >/dev/null || { echo 'PostgreSQL is not installed.' >&2; exit 1; }

# PostgreSQL refuses to run as root.
as_owner() { if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- env PATH="$PATH" "$@"); else "$@"; fi; }

start() {
  local port password
  port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")
  password=$(node -p "crypto.randomUUID()")
  mkdir -m 700 "$folder"
  echo "$password" >"$folder/password"
  [ "$(id -u)" != 0 ] || chown -R postgres "$folder"
  # A language's collation, as most hosts have, so that a query that depends on the order of text shows it.
  as_owner initdb -D "$folder/data" -U booty --pwfile "$folder/password" -A scram-sha-256 --no-sync \
    -E UTF8 --locale C --locale-provider icu --icu-locale en-US >/dev/null
  as_owner pg_ctl start -s -w -D "$folder/data" -l "$folder/log" \
    -o "-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=300 -c fsync=off" >&2
  echo "postgres://booty:$password@127.0.0.1:$port/postgres"
}

case $1 in
  start) start ;;
  stop) [ ! -e "$folder/data/postmaster.pid" ] || as_owner pg_ctl stop -s -w -m fast -D "$folder/data" ;;
  *) usage ;;
esac
