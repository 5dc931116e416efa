package dev.saggar.engine.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.saggar.engine.services.SaveFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StorageTest {
  /**
   * Format 1 as docs/saving.md gives it, with zlib's checksum. Every release must read these bytes.
   */
  private static final byte[] RELEASED =
      HexFormat.of()
          .parseHex(
              "53474b5600000001000000040000000100620001000000010066023f00000000000001"
                  + "006e01fffffffffffffff9000000010073030000000100e9af68548a");

  @TempDir Path folder;

  @Test
  void valuesAreWrittenAndReadInTheReleasedFormat() throws IOException {
    Storage storage = open();
    storage.putString("s", "é");
    storage.putInt("n", -7);
    storage.putFloat("f", 0.5f);
    storage.putBoolean("b", true);
    storage.putInt("gone", 1);
    storage.remove("gone");
    storage.save();
    assertThat(folder.resolve("values")).hasBinaryContent(RELEASED);

    Storage again = open();
    assertThat(
            List.of(
                again.getString("s", ""),
                again.getLong("n", 0),
                again.getFloat("f", 0),
                again.getBoolean("b", false),
                again.getInt("s", 3),
                again.has("gone")))
        .containsExactly("é", -7L, 0.5f, true, 3, false);
  }

  @Test
  void anyNameIsOneFileInTheFolder() throws IOException {
    List<String> names =
        Stream.of("../up", "Slot", "slot", "con", "values", "a+b.part", "存档 1", "%41")
            .sorted()
            .toList();
    for (String name : names) {
      open().writeFile(name, name.getBytes(UTF_8));
    }

    assertThat(open().fileNames()).isEqualTo(names);
    for (String name : names) {
      assertThat(open().readFile(name)).isEqualTo(name.getBytes(UTF_8));
    }
    assertThat(folder.toFile().list()).hasSize(8).allMatch(file -> file.matches("file-[a-z0-9%]+"));
    open().deleteFile("Slot");
    assertThat(open().readFile("Slot")).isNull();
  }

  @Test
  void aFailedWriteKeepsTheOldDataAndCanBeTriedAgain() throws IOException {
    Files.write(folder.resolve("values"), RELEASED);
    boolean[] full = {true};
    Storage storage =
        new Storage(
            new SaveFolder() {
              @Override
              public File path() {
                return folder.toFile();
              }

              @Override
              public void replace(File from, File to) throws IOException {
                if (full[0]) {
                  throw new IOException("No space left on device");
                }
                SaveFolder.super.replace(from, to);
              }
            });
    storage.putInt("n", 8);

    assertThatThrownBy(storage::save).hasMessageContaining("No space");
    assertThat(folder.toFile().list()).containsExactly("values");
    assertThat(open().getInt("n", 0)).isEqualTo(-7);
    full[0] = false;
    storage.save();
    assertThat(open().getInt("n", 0)).isEqualTo(8);
  }

  @Test
  void everyChangedByteIsNoticedAndTheFileKept() throws IOException {
    for (int at = 0; at < RELEASED.length; at++) {
      byte[] damaged = RELEASED.clone();
      damaged[at] ^= 1;
      Files.write(folder.resolve("values"), damaged);
      assertThat(open().has("n")).isFalse();
    }
    assertThat(folder.toFile().list())
        .hasSize(RELEASED.length)
        .allMatch(name -> name.endsWith(".damaged"));
  }

  @Test
  void aLaterFormatIsNotWrittenOver() throws IOException {
    byte[] later = HexFormat.of().parseHex("53474b560000000200000000d291d534");
    Files.write(folder.resolve("values"), later);
    Storage storage = open();
    storage.putInt("n", 1);

    assertThatThrownBy(storage::save).hasMessageContaining("needs a later Saggar");
    assertThat(folder.resolve("values")).hasBinaryContent(later);
  }

  private Storage open() {
    return new Storage(folder::toFile);
  }
}
