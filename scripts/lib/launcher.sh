# Builds and starts the command-line tool. Sourced, with $root set to the checkout.

home=$root/target/launcher
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

# Java 17 takes the encoding of file names and arguments from the locale, and under
# LC_ALL=C cannot open a file with an accent. macOS always uses UTF-8.
[ -d /System/Library ] || export LC_ALL=C.UTF-8

# A folder's date changes when a file leaves it, so deletions count too.
is_current() {
  [ -f "$home/stamp" ] &&
    [ -z "$(find "$root/pom.xml" "$root"/*/pom.xml "$root"/*/src/main "$root/scripts/lib" \
      -newer "$home/stamp" -print)" ]
}

# Replaces this process.
launch() {
  exec "$java" "@$root/scripts/lib/jvm.options" -XX:SharedArchiveFile="$home/classes.jsa" \
    -Djava.library.path="$home/natives" -Dorg.lwjgl.librarypath="$home/natives" \
    -cp "$home/lib/*" ${SAGGAR_OPTS:-} "$@"
}

prepare() (
  for tool in "$java" mvn; do
    command -v "$tool" >/dev/null || {
      echo "error: $tool is missing: building Saggar needs JDK 17 or later, and Maven"
      exit 2
    }
  done
  mkdir -p "$root/target"
  if command -v flock >/dev/null; then
    exec 9>"$root/target/launcher.lock"
    flock 9
    ! is_current || exit 0
  fi

  echo "Building Saggar, which is needed once and after its sources change..."
  # A jar of another version would be taken for this one.
  rm -rf "$home" "$root"/pipeline-cli/target/pipeline-cli-*.jar
  mkdir -p "$home/lib" "$home/natives"
  touch "$home/started"
  MAVEN_OPTS="-XX:TieredStopAtLevel=1 ${MAVEN_OPTS:-}" mvn -B -q -Dstyle.color=never -f "$root/pom.xml" \
    -pl pipeline-cli -am -Dquick -Plauncher -Dlauncher.lib="$home/lib" -Dmaven.test.skip=true \
    package </dev/null >"$home/maven.log" 2>&1 || {
    cat "$home/maven.log"
    exit 2
  }
  cp "$root"/pipeline-cli/target/pipeline-cli-*.jar "$home/lib/saggar.jar"
  cp "$root/pipeline-cli/target/picocli.jar" "$home/lib"
  unpack_natives
  archive_classes
  mv "$home/started" "$home/stamp"
)

# The libraries would otherwise copy their native code out of their jars on every run.
unpack_natives() (
  cd "$home/natives"
  for jar in "$home"/lib/lwjgl*-natives-*.jar; do
    "${java%java}jar" xf "$jar"
    rm "$jar"
  done
  case $(uname -sm) in
    "Linux x86_64") zstd=linux/amd64 ;;
    "Linux aarch64") zstd=linux/aarch64 ;;
    "Darwin x86_64") zstd=darwin/x86_64 ;;
    "Darwin arm64") zstd=darwin/aarch64 ;;
    *) zstd=none ;;
  esac
  "${java%java}jar" xf "$home"/lib/zstd-jni-*.jar "$zstd"
  find . -mindepth 2 -type f \( -name '*.so' -o -name '*.dylib' \) -exec mv {} . \;
)

# Java maps the classes of a rehearsal from an archive, instead of loading them anew each time.
# Without the archive everything works, only slower.
archive_classes() {
  (launch -XX:DumpLoadedClassList="$home/classes.list" dev.saggar.cli.Main \
    build "$root/samples/assets" -o "$home/rehearsal" --cache-dir "$home/rehearsal/cache" \
    --compress zstd) >/dev/null 2>&1 || true
  (launch -Xshare:dump -XX:SharedClassListFile="$home/classes.list") >/dev/null 2>&1 || true
  rm -rf "$home/rehearsal"
}
