package dev.saggar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Wav;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** scripts/test-gradle builds and plays what it writes. */
class NewCommandTest {
  @TempDir Path temp;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Kiln Run | Kiln Run | kilnrun",
        "2048 | 2048 | game2048",
        "new | new | gamenew",
        "a\"<b>$@NAME@ | a b NAME | abname",
        "陶 | 陶 | mygame"
      })
  void anyFoldersNameGivesAPlainTitleAndAPackage(String folder, String title, String word) {
    assertThat(Run.of("new", temp.resolve(folder)).status()).isZero();

    assertThat(temp.resolve(folder + "/android/src/main/AndroidManifest.xml"))
        .content(UTF_8)
        .contains("android:label=\"" + title + '"');
    assertThat(temp.resolve(folder + "/game/src/main/java/com/example/" + word + "/MainGame.java"))
        .content()
        .startsWith("package com.example." + word + ";");
    assertThat(
            Run.of("check", temp.resolve(folder + "/assets"), "--strict", "--target", "android")
                .status())
        .isZero();
  }

  @Test
  void nothingIsWrittenOverOrBesideAnotherProject() throws IOException {
    Files.writeString(temp.resolve("README.md"), "mine");

    assertThat(Run.of("new", temp).err()).contains("README.md is already there");
    assertThat(Run.of("new", temp.resolve("a"), "--package", "one").err())
        .contains("com.example.kiln");
    assertThat(temp.toFile().list()).containsExactly("README.md");
  }

  @Test
  void aFolderWithNoTargetsBuildsForAndroidAsInitWouldHaveIt() {
    AssetFolder folder =
        new AssetFolder(temp)
            .png("a.png", 64, 64, (x, y) -> 0xff000000 | x * 3 << 16 | y * 3 << 8 | x + y)
            .bytes("a.wav", Wav.of(8000, 1, 900, i -> i));
    byte[] bare = folder.build(options -> options.edition(2).target("android")).bytes();

    Run.of("init", folder.root());

    assertThat(folder.build(options -> options.target("android")).bytes())
        .isEqualTo(bare)
        .isNotEqualTo(folder.build().bytes());
  }
}
