# Sets $zip to the zip that the script was given, or builds one. Sourced, with $root set.

if [ $# = 0 ]; then
  rm -f "$root"/pipeline-cli/target/saggar-*.zip
  mvn -B -q -Dstyle.color=never -f "$root/pom.xml" -pl pipeline-cli -am -Dmaven.test.skip=true \
    -Dcompanions.skip=true package </dev/null >&2
  set -- "$root"/pipeline-cli/target/saggar-*.zip
fi
[ $# = 1 ] && [ -f "$1" ] || {
  echo "usage: $0 [ZIP]" >&2
  exit 2
}
zip=$1
