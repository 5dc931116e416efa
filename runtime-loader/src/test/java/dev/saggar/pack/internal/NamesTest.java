package dev.saggar.pack.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
  @Test
  void orderIsThatOfTheUtf8Bytes() {
    Random random = new Random(1);
    int[] alphabet = {'a', 'b', 0xe9, 0xffee, 0x1f600, 0x1f601};
    for (int round = 0; round < 2000; round++) {
      String[] pair = new String[2];
      for (int i = 0; i < 2; i++) {
        int[] text =
            random.ints(random.nextInt(4), 0, alphabet.length).map(n -> alphabet[n]).toArray();
        pair[i] = new String(text, 0, text.length);
      }
      int expected = Arrays.compareUnsigned(pair[0].getBytes(UTF_8), pair[1].getBytes(UTF_8));
      assertThat(Integer.signum(Names.compare(pair[0], pair[1])))
          .isEqualTo(Integer.signum(expected));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "a/b.png,a/b",
    "a.b/c,a.b/c",
    "x.PVR.ccz,x",
    "ui/box.9.png,ui/box",
    "hero.walk.plist,hero.walk"
  })
  void stemDropsTheExtension(String name, String stem) {
    assertThat(Names.stem(name)).isEqualTo(stem);
  }

  @Test
  void nearestNamesCoverSlipsOfLetterCaseAndFolder() {
    List<String> names = List.of("maps/tiles.png", "maps/town.tmx", "ui/logo.png");
    assertThat(Names.nearest("maps/tiels.png", names)).containsExactly("maps/tiles.png");
    assertThat(Names.nearest("UI/Logo.PNG", names)).containsExactly("ui/logo.png");
    assertThat(Names.nearest("town", names)).containsExactly("maps/town.tmx");
    assertThat(Names.nearest("dragon.png", names)).isEmpty();
  }
}
