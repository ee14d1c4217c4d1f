# shellcheck shell=bash disable=SC2154
# How .ci/compat runs a release ("old") beside this build ("new"), and compares what they write.
# That script sets first, release, checkout, files, python and work.

fail() {
  echo "$0: release $release: $1" >&2
  exit 1
}

# quietly WHAT COMMAND...: shows the command's output only if it fails.
quietly() {
  "${@:2}" >"$work/log" 2>&1 || {
    cat "$work/log" >&2
    fail "$1"
  }
}

# The first release's 'measured' is today's 'measured-1', and the second's is 'measured-2'.
old() {
  local words=("${@//measured-2/measured}")
  [ "$release" != "$first" ] || words=("${words[@]//measured-1/measured}")
  quietly "it failed at: stormtrace ${words[*]}" "${checkout[old]}/stormtrace" "${words[@]}"
}

new() { quietly "this build failed at: stormtrace $*" "${checkout[new]}/stormtrace" "$@"; }

# refused TEXT ARGS...: this build must refuse the command, with a message that holds the text.
refused() {
  local status=0
  "${checkout[new]}/stormtrace" "${@:2}" >"$work/log" 2>&1 || status=$?
  if [ $status != 2 ] || ! grep -qF -- "$1" "$work/log"; then
    fail "stormtrace ${*:2} was not refused with '$1': $(cat "$work/log")"
  fi
}

# jars BUILD SEPARATOR [PREFIX]
jars() { printf "%s$2" "${checkout[$1]}/target/app/lib/${3:-}"*.jar | sed 's/.$//'; }

# same WHAT OLD NEW [OPTIONS FOR DIFF...]: two files or whole folders must hold the same bytes, but for the lines that
# give an index its product's version and a checksum of its own.
same() {
  local options=(-r -I '^  "index_sha256": "[0-9a-f]\{64\}",$' -I '^  "product_version": "[0-9.]*",$' "${@:4}")
  diff "${options[@]}" "$2" "$3" >"$work/log" || {
    diff -q "${options[@]}" "$2" "$3" >&2 || true
    head -n 20 "$work/log" | cut -c 1-200 >&2
    fail "$1: $3 differs from the release's $2"
  }
}

# migrated WHAT NAME FOLDER: the campaign in FOLDER must have every value of old/NAME and the table of new/NAME, and must
# name the release that began it.
migrated() {
  grep -qF "some rows were made by release '0.1.0'" "$3/campaign.json" || fail "$1: $3 does not name the release"
  holds "$1" "old/$2" "$3"
  same "$1" {"new/$2","$3"}/summary.csv
  new verify "$3"
}

# unchanged WHAT BEFORE AFTER: two folders must hold exactly the same bytes.
unchanged() { quietly "$1 changed $3" diff -r "$2" "$3"; }

# holds WHAT OLD NEW [OPTIONS FOR holds.py...]: NEW may be of a later format version, but must have every value of OLD.
holds() {
  local options=("${@:4}")
  [ "$release" != "$first" ] || options+=(--first-release)
  quietly "$1: $3 differs from the release's $2" "$python" "$files/holds.py" "${options[@]}" "$2" "$3"
}

# as_released ARGS...: as new, but a study or a campaign leaves its multicast groups as the releases did.
as_released() {
  case $1 in
  study | campaign) new "$@" --set=study.multicast.{leave_delay_s=0,robustness=1,query_bytes=0} ;;
  *) new "$@" ;;
  esac
}

# both NAME ARGS...: each build runs the command, into old/NAME and new/NAME. No other corrected default may change its figures.
both() {
  old "${@:2}" --out "old/$1"
  as_released "${@:2}" --out "new/$1"
  holds "stormtrace ${*:2}" "old/$1" "new/$1" --corrected-defaults
}

# alike NAME ARGS...: as both, for a command whose result keeps the release's format version, and so its bytes.
# Only a Parquet file may hold the same rows in other bytes, and an ns-3 trace lacks its last line end. 'both' checks those.
alike() {
  both "$@"
  same "stormtrace ${*:2}" "old/$1" "new/$1" -x '*.parquet' -x 'player_*.txt' \
    -I '\(\.parquet\|ns3/player_.*\.txt\)": "[0-9a-f]\{64\}"'
}

# exported NAME ARGS...: as alike, for an export. That of the first release's bundle is migrated, so it gains columns.
exported() {
  if [ "$release" = "$first" ]; then both "$@"; else alike "$@"; fi
  new verify "new/$1"
}

# again NAME ARGS...: this build must make the values of old/NAME with the command, which names its index.
# The inputs are hidden meanwhile, since a result must carry all that it takes to make it again.
again() {
  mv inputs hidden
  new "${@:2}" --out "again/$1"
  mv hidden inputs
  holds "stormtrace ${*:2}" "old/$1" "again/$1"
}

# A page's design may change, so it is not compared.
reports() {
  local result
  for result; do
    new report "$result" --out page.html --force
    grep -q '</html>' page.html || fail "the report of $result is cut off"
  done
}
