# shellcheck shell=sh
# How Java is found and started, for the launchers of both the checkout and the archive.
# JAVA_HOME chooses the Java; JAVA_OPTS adds options for it, such as -Xmx256m.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
# The benchmarks change these two, to start a program of theirs in the same way.
main=org.stormtrace.cli.Main
more_classes=
# Parquet's compressor and the video libraries are native code, of which Java 24 and later would warn.
natives=--enable-native-access=ALL-UNNAMED

fail() {
  echo "stormtrace: $1" >&2
  exit 1
}

command -v "$java" >/dev/null || fail "Java is not installed, or JAVA_HOME is wrong; Java 17 or later is needed"

# share_classes FOLDER FILE: stores the everyday commands' classes in FILE, ready to use, which saves most of the
# start-up time. The file suits only this Java and the jars in FOLDER/lib, and appears whole. Everything works without it.
share_classes() (
  scratch=$(mktemp -d "$2.XXXXXX") || exit
  trap 'rm -rf "$scratch"' EXIT
  trap 'exit 130' HUP INT TERM
  "$java" -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList="$scratch/loaded" -Djava.awt.headless=true \
    -Djava.io.tmpdir="$scratch" -cp "$1/lib/*" org.stormtrace.cli.ClassDataTrainingRun "$scratch" &&
    # Storing these lambdas would link picocli, whose old class files could then not be stored.
    grep -v '^@lambda-proxy org/stormtrace/cli/' "$scratch/loaded" >"$scratch/list" &&
    "$java" $natives -Xshare:dump -XX:SharedClassListFile="$scratch/list" -XX:SharedArchiveFile="$scratch/classes" -cp "$1/lib/*" &&
    mv -f "$scratch/classes" "$2"
)

# find_classes FOLDER CACHE: sets $classes to the file in CACHE that has the shared classes for this Java and the jars
# in FOLDER/lib, and makes that file if it is absent. An updated Java or a moved folder thus gets a new one.
find_classes() {
  classes=
  case ${JAVA_OPTS:-} in
  *-Xshare:off*) return ;;
  esac
  # Every build gives our own jars the same date, so their content counts too.
  name=$({
    LC_ALL=C TZ=UTC ls -lLn "$(command -v "$java")" "$1"/lib/*.jar
    cksum "$1"/lib/stormtrace-*.jar
  } | cksum)
  classes=$2/classes-${name%% *}.jsa
  if [ ! -e "$classes" ] && mkdir -p "$2" 2>/dev/null && [ -w "$2" ]; then
    echo "Preparing stormtrace for a quick start (on first use with this Java)..." >&2
    trap 'exit 130' HUP INT TERM
    find "$2"/classes-*.jsa* -prune -mtime +30 -exec rm -rf {} + 2>/dev/null || true
    # An empty file says that it cannot be done, so that it is not tried at every start.
    share_classes "$1" "$classes" </dev/null >/dev/null 2>&1 || touch "$classes" 2>/dev/null || true
  fi
}

# launch FOLDER CLASSES ARGS...: becomes stormtrace, with the jars in FOLDER/lib and the shared classes in that file.
launch() {
  folder=$1
  classes=$2
  shift 2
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
  [ -s "$classes" ] || classes=

  # Ten times Java's own thresholds. Its optimising compiler would otherwise spend a short run's first second on the
  # battle, which is over by then, while the packets' loops wait their turn.
  compiler='-XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000 -XX:Tier4CompileThreshold=150000'
  # Long loops wait longer too. With less inlining, that compiler also takes less of the time from the program's threads.
  compiler="$compiler -XX:Tier4BackEdgeThreshold=1000000 -XX:InlineSmallCode=1000 -XX:FreqInlineSize=150"

  set -f
  # shellcheck disable=SC2086 # JAVA_OPTS is a list of words.
  exec "$java" $collector $compiler $natives -XX:-UsePerfData ${classes:+"-XX:SharedArchiveFile=$classes"} \
    -Xshare:auto -Xlog:disable -Djava.awt.headless=true -Dstormtrace.columns="$columns" -Dstormtrace.launcher="$0" \
    ${JAVA_OPTS:-} -cp "$folder/lib/*${more_classes:+:$more_classes}" $main "$@"
}
