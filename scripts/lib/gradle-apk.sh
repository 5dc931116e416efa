# Takes the game of saggar new through the Android Gradle Plugin and R8 to a signed release APK, checks
# it, and prints its path last. Sourced by build-apk, with $root set.

. "$root/scripts/lib/checks.sh"
install_packages apksigner dexdump unzip
sdk=${ANDROID_HOME:-}
. "$root/scripts/lib/gradle.sh"
. "$root/scripts/lib/android-sdk.sh"
apk=$root/target/android/starter.apk
outputs=$game/android/build
mkdir -p "$root/target/android"

# The plain activity, since Google's archive of GameActivity is not to be had everywhere.
check "the release builds" in_game -Pactivity=plain :android:assembleRelease
cp "$outputs/outputs/apk/release/android-release.apk" "$apk"
check "it is signed" apksigner verify "$apk"
unzip -v "$apk" assets/main.pack >"$log"
check "its pack is stored" said Stored
"$root/saggar" build "$game/assets" --target android -o "$work/cli" >/dev/null
unzip -p "$apk" assets/main.pack >"$work/main.pack"
check "and has the command's bytes" cmp "$work/main.pack" "$work/cli/main.pack"

# The other activity is shrunk against the stand-in for GameActivity, and never packaged.
MAVEN_OPTS=-XX:TieredStopAtLevel=1 mvn -B -q -Dstyle.color=never -f "$root/pom.xml" -Pandroid -pl testing/android-stand-in -am \
  -Dquick -Dmaven.test.skip=true package </dev/null >&2
cp "$root"/testing/android-stand-in/target/*[0-9].jar "$game/android/stand-in.jar"
sed 's/"androidx.games:games-activity:[^"]*"/files("stand-in.jar")/' "$game/android/build.gradle.kts" >"$work/script"
mv "$work/script" "$game/android/build.gradle.kts"
check "GameActivity's code shrinks" in_game :android:minifyReleaseWithR8
dexdump "$outputs/intermediates/dex/release/minifyReleaseWithR8/classes.dex" >"$work/dex"

# The names of the methods with an access flag.
methods() { awk -v flag="$1" '$1 == "name" { name = $3 } $1 == "access" && $0 ~ flag { print name }' "$work/dex" | sort -u; }
methods NATIVE >"$work/native"
methods "PROTECTED FINAL|PUBLIC FINAL" >"$work/final"
check "its 24 native methods remain" [ "$(wc -l <"$work/native")" = 24 ]
check "and so does each override" [ -z "$(comm -23 "$work/native" "$work/final")" ]

echo "$apk"
