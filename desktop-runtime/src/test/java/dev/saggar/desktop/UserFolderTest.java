package dev.saggar.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.Platform;

class UserFolderTest {
  private static final Path HOME = Path.of("/home/a");

  @Test
  void eachSystemHasItsOwnPlace() {
    Map<String, String> set = Map.of("XDG_DATA_HOME", "/data", "APPDATA", "/roaming");

    assertThat(UserFolder.parent(Platform.LINUX, Map.of("XDG_DATA_HOME", "relative"), HOME))
        .isEqualTo(HOME.resolve(".local/share"));
    assertThat(UserFolder.parent(Platform.LINUX, set, HOME)).isEqualTo(Path.of("/data"));
    assertThat(UserFolder.parent(Platform.WINDOWS, set, HOME)).isEqualTo(Path.of("/roaming"));
    assertThat(UserFolder.parent(Platform.MACOSX, set, HOME))
        .isEqualTo(HOME.resolve("Library/Application Support"));
  }

  @Test
  void aTitleIsOneFolderEverywhere() {
    assertThat(Stream.of("Kiln Run", "../é: 2", "Con", " ").map(UserFolder::folderName))
        .containsExactly("Kiln Run", "%2e%2e%2f%e9%3a 2", "Con%", "%");
  }
}
