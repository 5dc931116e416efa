package dev.saggar.codecs.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs in a JVM of its own, from whose class path some jars are left out. */
class WithoutNativesTest {
  @ParameterizedTest
  @ValueSource(strings = {"lwjgl.*", "lwjgl-ktx.*natives.*"})
  void onlyEncodingAstcFailsAndItSaysWhy(String missingJars, @TempDir Path folder)
      throws Exception {
    String classPath =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> !new File(entry).getName().matches(missingJars))
            .collect(Collectors.joining(File.pathSeparator));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    // LWJGL would otherwise find the copy that an earlier run unpacked.
    String temporary = "-Djava.io.tmpdir=" + folder;

    Process process =
        new ProcessBuilder(java, temporary, "-cp", classPath, Main.class.getName())
            .redirectErrorStream(true)
            .start();

    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    String message = "cannot encode ASTC: the native library of org.lwjgl:lwjgl-ktx did not load";
    assertThat(output).containsSubsequence("the rest works", message, "use ETC2", message);
  }

  static final class Main {
    public static void main(String[] arguments) {
      Pixels source = Pictures.noise(4, 4);
      for (Encoder encoder : List.of(Encoder.etc2Rgba(), Encoder.rgba4444(true))) {
        encoder.format().decode(Pictures.encode(encoder, source), 0, 4, 4);
      }
      byte[] solid = new byte[16];
      solid[0] = (byte) 0xFC;
      solid[1] = (byte) 0xFD;
      Encoder.astc(4).format().decode(solid, 0, 4, 4);
      System.out.println("the rest works");
      for (int attempt = 0; attempt < 2; attempt++) {
        try {
          Pictures.encode(Encoder.astc(4), source);
        } catch (CodecException e) {
          System.out.println(e.getMessage());
        }
      }
    }
  }
}
