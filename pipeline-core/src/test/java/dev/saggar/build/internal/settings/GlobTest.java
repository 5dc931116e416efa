package dev.saggar.build.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "*.png a/b/c.png true", "ui/*.png ui/a.png true", "ui/*.png ui/deep/a.png false",
            "ui/**/*.png ui/a.png true",
        "ui/** ui/deep/a.png true", "ui menus/ui/a.png true", "/ui menus/ui/a.png false",
            "ui/ ui/a.png true",
        "*.{png,jpg} a.jpg true", "a?.png a/.png false", "a+(1).png a+(1).png true",
            "a.png aXpng false"
      })
  void matchesAsGitignoreDoes(String pattern, String name, boolean expected) {
    assertThat(Glob.of(pattern).matches(name)).isEqualTo(expected);
  }
}
