# shellcheck shell=sh
# How Java is found and started, for the launchers of both the checkout and the archive.
# JAVA_HOME chooses the Java; JAVA_OPTS adds options for it, such as -Xmx256m.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
main=org.stormtrace.cli.Main

fail() {
  echo "stormtrace: $1" >&2
  exit 1
}

command -v "$java" >/dev/null || fail "Java is not installed, or JAVA_HOME is wrong; Java 17 or later is needed"

# launch FOLDER ARGS...: becomes stormtrace, with the jars in FOLDER/lib.
launch() {
  folder=$1
  shift
  case $folder in
  *:*) fail "Java cannot load a program from $folder, since that path has a colon; move or rename the folder" ;;
  esac

  # In the plain C locale, Java 17 cannot open a file whose name has an accent.
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) export LC_ALL=C.UTF-8 ;;
  esac
  case "${JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" in
  *+Use*GC*) collector= ;;
  *) collector=-XX:+UseSerialGC ;;
  esac
  columns=0
  if [ -t 2 ]; then
    size=$(stty size <&2 2>/dev/null) || size=
    case $size in
    *' '[1-9]*) columns=${size#* } ;;
    *) columns=80 ;;
    esac
  fi
  # Naming a file of shared classes that is absent would turn off those of Java itself.
  classes=$folder/classes.jsa
  [ -f "$classes" ] || classes=

  set -f
  # shellcheck disable=SC2086 # JAVA_OPTS is a list of words.
  exec "$java" $collector -XX:-UsePerfData ${classes:+"-XX:SharedArchiveFile=$classes"} -Xshare:auto -Xlog:disable \
    -Djava.awt.headless=true -Dstormtrace.columns="$columns" -Dstormtrace.launcher="$0" \
    ${JAVA_OPTS:-} -cp "$folder/lib/*" $main "$@"
}
