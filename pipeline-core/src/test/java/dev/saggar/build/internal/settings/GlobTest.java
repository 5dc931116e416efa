package dev.saggar.build.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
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

  @Test
  void manyStarsDoNotBacktrack() {
    Glob glob = Glob.of("*a".repeat(40) + "{a,a}".repeat(40) + "b");

    assertThat(glob.matches("a".repeat(200))).isFalse();
    assertThat(glob.matches("a".repeat(200) + "b")).isTrue();
  }

  @Test
  void agreesWithARegularExpression() {
    String[][] parts = {
      {"a", "a"},
      {"b", "b"},
      {"/a", "/a"},
      {"*a", "[^/]*a"},
      {"**b", ".*b"},
      {"?", "[^/]"},
      {"**/", "(.*/)?"},
      {"{a,b*,}", "(a|b[^/]*|)"},
      {"{a{a,/b},b}", "(a(a|/b)|b)"},
      {",", ","}
    };
    Random random = new Random(1);
    int matched = 0;
    for (int round = 0; round < 20_000; round++) {
      StringBuilder glob = new StringBuilder("/");
      StringBuilder regex = new StringBuilder();
      random
          .ints(random.nextInt(4), 0, parts.length)
          .forEach(
              i -> {
                glob.append(parts[i][0]);
                regex.append(parts[i][1]);
              });
      StringBuilder name = new StringBuilder();
      random.ints(1 + random.nextInt(6), 0, 4).forEach(i -> name.append("aab/".charAt(i)));

      boolean expected = name.toString().matches(regex + "[^/](/.*)?");
      assertThat(Glob.of(glob + "?").matches(name.toString()))
          .as("%s? on %s", glob, name)
          .isEqualTo(expected);
      matched += expected ? 1 : 0;
    }
    assertThat(matched).isGreaterThan(1000);
  }
}
