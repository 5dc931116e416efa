package dev.saggar.system.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Wav;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class DesktopServicesTest {
  private static final int SAMPLES = 10_000;

  @RegisterExtension final Desk desk = new Desk();
  @TempDir Path directory;

  /** The only programs that the game can find are those that a test puts there. */
  @BeforeEach
  void emptyThePath() {
    desk.environment.put("PATH", directory.toString());
  }

  @Test
  void aSoundReachesTheDeviceAndALinkTheBrowser() throws IOException {
    Path opener = directory.resolve("xdg-open");
    Path opened = directory.resolve("xdg-open.got");
    Files.writeString(opener, "#!/bin/sh\nprintf '%s\\n' \"$@\" >> \"$0.got\"\n");
    Files.setPosixFilePermissions(opener, PosixFilePermissions.fromString("rwx------"));
    start();
    desk.await("the sound", () -> desk.sound().length >= SAMPLES);
    desk.await("the link", () -> opened.toFile().length() > 0);
    desk.xdotool("keydown Escape");

    assertThat(desk.awaitExit()).isZero();
    assertThat(desk.output().lines())
        .containsSequence(
            "warning: cannot play \"noise.ogg\": it is cut short, in the page at byte 0",
            "noise false",
            "noise false",
            "ramp true",
            "file false",
            "link true",
            "locale pt_BR",
            "density 1.0",
            "safe left 0, top 0, right 0, bottom 0",
            "tilt false",
            "buzz false");
    assertThat(opened).hasContent("https://saggar.invalid/?a=1&b=$c;d");
    ShortBuffer played =
        ByteBuffer.wrap(desk.sound()).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    for (int i = 0; i < SAMPLES / 2; i++) {
      assertThat(played.get(i)).isEqualTo((short) i);
    }
  }

  @Test
  void noSoundDeviceAndNoBrowserAreAnswers() throws IOException {
    desk.environment.put(
        "ALSA_CONFIG_PATH", Files.createFile(directory.resolve("none")).toString());
    start();
    desk.xdotool("keydown Escape");

    assertThat(desk.awaitExit()).isZero();
    assertThat(desk.output())
        .containsOnlyOnce("warning: playing without sound")
        .contains("ramp false", "link false");
  }

  private void start() throws IOException {
    AssetFolder folder =
        new AssetFolder(directory)
            .bytes("ramp.wav", Wav.of(44_100, 2, SAMPLES, i -> 2 * i))
            .text("noise.ogg", "OggS and nothing after");
    Path pack = folder.build().result().packs().get(0).file();
    desk.start(
        "-Duser.language=pt", "-Duser.country=BR", ServicesGame.class.getName(), pack.toString());
    desk.awaitPixel(50, 50, 0x00ff00);
  }
}
