# shellcheck shell=bash
# What the benchmarks share. Each times whole processes, in turns, and compares medians of one run.
set -euo pipefail
export LC_ALL=C.UTF-8

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
stormtrace=$root/stormtrace
runs=${RUNS:-5}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
missed=0

# Builds now, so that no timing includes it.
"$stormtrace" --version

# timed NAME COMMAND...: runs the command and notes its wall time. Its output is kept in $work/NAME.out.
timed() {
  local name=$1 TIMEFORMAT=%R
  shift
  # Pages that an earlier command left to be written must not be charged to this one.
  sync
  if ! { time "$@" >"$work/$name.out" 2>"$work/$name.err"; } 2>>"$work/$name.times"; then
    cat "$work/$name.err" >&2
    exit 1
  fi
}

median() {
  sort -n "$work/$1.times" | awk '{ times[NR] = $1 } END { print times[int((NR + 1) / 2)] }'
}

calc() {
  awk "BEGIN { print $1 }"
}

# with_heap SIZE ARGS...: stormtrace in a heap of that size.
with_heap() {
  JAVA_OPTS="-Xmx$1" "$stormtrace" "${@:2}"
}

# floor NAME ARGS...: times Floor.java, which makes the same packets as a command but does nothing with them.
floor() {
  [ -f "$work/Floor.class" ] ||
    "${JAVA_HOME:+$JAVA_HOME/bin/}javac" -proc:none -cp "$root/target/app/lib/*" -d "$work" "$root/bench/Floor.java"
  timed "floor-$1" launch_floor "${@:2}"
}

launch_floor() (
  # shellcheck source=sim/release/src/bin/jvm.sh
  . "$root/sim/release/src/bin/jvm.sh"
  app=$root/target/app
  find_classes "$app" "$app"
  main=Floor more_classes=$work JAVA_OPTS=-Xmx256m launch "$app" "$classes" "$@"
)

megabytes() {
  calc "$(wc -c <"$1") / 1e6"
}

# gzip_all FOLDER: the baseline, on every file in a folder.
gzip_all() {
  find "$1" -type f -exec gzip -1 -c {} + >/dev/null
}

# json_number NAME KEY: the first number under that key in a command's JSON output.
json_number() {
  sed -n "s/.*\"$2\": \([0-9.]*\).*/\1/p" "$work/$1.out" | sed -n 1p
}

# report LABEL VALUE BASELINE UNIT '<=|>=' LIMIT [FLOOR_NAME]: prints a ratio, and notes a miss.
report() {
  local verdict=ok
  if [ "$(calc "($2 / $3 $5 $6)")" != 1 ]; then
    verdict=MISSED
    missed=1
  fi
  printf '%-52s %7.2f / %6.2f %-10s = %5.2f  (%s %s) %s%s\n' "$1" "$2" "$3" "$4" "$(calc "$2 / $3")" "$5" "$6" \
    $verdict "${7:+, floor $(median "floor-$7") s}"
}

# compare LABEL NAME BASELINE_NAME LIMIT [FLOOR_NAME]: reports the ratio of two median times.
compare() {
  report "$1" "$(median "$2")" "$(median "$3")" s '<=' "$4" "${5:-}"
}

# rounds FUNCTION: calls it once for each run, with an empty folder $out.
rounds() {
  local run
  out=$work/out
  for ((run = 0; run < runs; run++)); do
    rm -rf "$out"
    mkdir "$out"
    "$1"
  done
}

finish() {
  return $missed
}
