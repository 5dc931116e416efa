# Gives the game of gradle.sh an Android SDK: the one in $sdk, or else one put together from
# Robolectric's Android classes, the JDK's own, and Debian's tools. Sourced after gradle.sh.

make_sdk() (
  install_packages aapt zipalign zip unzip
  MAVEN_OPTS=-XX:TieredStopAtLevel=1 mvn -B -q -Dstyle.color=never -f "$root/pom.xml" -Pandroid -pl samples/android -am \
    -Dquick -Dmaven.test.skip=true package </dev/null
  jdk=$("${JAVA_HOME:+$JAVA_HOME/bin/}java" -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p')
  platform=$sdk/platforms/android-35
  tools=$sdk/build-tools/36.0.0
  rm -rf "$sdk"
  mkdir -p "$platform" "$tools/lib" "$sdk/platform-tools" "$work/jar"
  cd "$work/jar"

  # Robolectric's jar leaves Java's own classes out.
  "$jdk/bin/jmod" extract "$jdk/jmods/java.base.jmod"
  (cd classes && zip -q -r "$platform/core-for-system-modules.jar" java javax)
  # Unlike a real SDK's stubs, these classes name internal ones, which R8 wants to see.
  (cd classes && zip -q -r "$platform/android.jar" java javax jdk sun)
  unzip -q -d android "$(cat "$root/samples/android/target/android.path")" \
    'android/*' 'com/android/*' 'libcore/*' 'dalvik/*' 'org/xml*' 'org/json/*' 'org/w3c/*' 'javax/xml/*' 'res/*' resources.arsc AndroidManifest.xml
  (cd android && zip -q -r -n .arsc "$platform/android.jar" .)
  (cd classes && zip -q "$tools/core-lambda-stubs.jar" java/lang/invoke/LambdaMetafactory.class)

  # The Android Gradle Plugin brings its own aapt2 and R8, and only looks whether these are there.
  for tool in aapt aapt2 aidl dexdump split-select zipalign llvm-rs-cc bcc_compat lld; do
    touch "$tools/$tool"
  done
  touch "$platform/framework.aidl"
  printf 'Pkg.Revision=36.0.0\n' >"$tools/source.properties"
  printf 'Pkg.Revision=36.0.0\n' >"$sdk/platform-tools/source.properties"
  printf 'Pkg.Revision=1\nAndroidVersion.ApiLevel=35\nLayoutlib.Api=15\n' >"$platform/source.properties"
  printf 'ro.build.version.sdk=35\nro.build.version.codename=REL\nro.build.version.release=15\n' >"$platform/build.prop"
  touch "$sdk/whole"
)

if [ -z "$sdk" ]; then
  sdk=$kept/sdk
  [ -f "$sdk/whole" ] || make_sdk >&2
  echo "android.builder.sdkDownload=false" >>"$game/gradle.properties"
  export ANDROID_USER_HOME="$kept/android-user"
  mkdir -p "$ANDROID_USER_HOME"
fi
echo "sdk.dir=$sdk" >"$game/local.properties"
