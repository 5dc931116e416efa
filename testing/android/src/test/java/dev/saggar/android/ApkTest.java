package dev.saggar.android;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.BeforeClass;
import org.junit.Test;

public class ApkTest {
  private static final String APK = Apk.FILE.getPath();

  @BeforeClass
  public static void requireTheApk() {
    Apk.require();
  }

  @Test
  public void itIsSignedAndAligned() throws IOException {
    assertThat(run("apksigner", "verify", "-v", APK)).contains("Signature Scheme v2): true");
    assertThat(run("zipalign", "-c", "-v", "4", APK)).contains("assets/main.pack (OK)");
  }

  @Test
  public void itStartsOnAndroid7() throws IOException {
    assertThat(run("aapt", "dump", "badging", APK))
        .contains(
            "sdkVersion:'24'",
            "uses-gl-es: '0x30000'",
            "launchable-activity: name='dev.saggar.sample.android.MainActivity'");
  }

  @Test
  public void itsPackIsStoredAndItHasNoNativeLibrary() throws IOException {
    try (ZipFile zip = new ZipFile(APK)) {
      assertThat(zip.getEntry("assets/main.pack").getMethod()).isEqualTo(ZipEntry.STORED);
      assertThat(zip.stream().map(ZipEntry::getName).filter(name -> !name.startsWith("META-INF/")))
          .containsExactlyInAnyOrder(
              "AndroidManifest.xml",
              "resources.arsc",
              "assets/main.pack",
              "assets/check.pack",
              "classes.dex");
    }
  }

  /** A dex file spells out every type that it holds or names. */
  @Test
  public void itsCodeHasNoStandInAndNothingThatAndroid7Lacks() throws IOException {
    String dex = new String(Apk.read("classes.dex"), ISO_8859_1);
    assertThat(dex.contains("Ldev/saggar/sample/android/MainActivity;")).isTrue();
    assertThat(dex.contains("Ldev/saggar/pack/Pack;")).isTrue();
    assertThat(dex.contains("Lcom/google/")).isFalse();
    assertThat(dex.contains("Ljava/lang/invoke/")).isFalse();
    assertThat(dex.contains("Ljava/nio/file/")).isFalse();
  }

  private static String run(String... command) throws IOException {
    Process tool = new ProcessBuilder(command).redirectErrorStream(true).start();
    String said = new String(tool.getInputStream().readAllBytes(), UTF_8);
    assertThat(tool.onExit().join().exitValue()).as(said).isZero();
    return said;
  }
}
