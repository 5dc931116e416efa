package dev.saggar.pipeline.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecodedTextTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void unicodeIsReadWithOrWithoutItsMark(String charset) {
    String text = "<?xml version='1.0' encoding='UTF-16'?><a>é漢😀</a>";
    for (String mark : List.of("", "\ufeff")) {
      DecodedText decoded = DecodedText.of((mark + text).getBytes(Charset.forName(charset)));
      assertThat(decoded).isEqualTo(new DecodedText(text, charset, 0));
    }
  }

  @Test
  void declaredCharsetCountsUnlessTheFileWasSavedAgainAsUtf8() {
    String text = "<?xml version='1.0' encoding='Shift_JIS'?><a>漢字</a>";
    assertThat(DecodedText.of(text.getBytes(Charset.forName("Shift_JIS"))).text()).isEqualTo(text);
    assertThat(DecodedText.of(text.getBytes(UTF_8)).text()).isEqualTo(text);
  }

  @Test
  void strayBytesAreReadAsWindowsLettersAndTheirLineIsGiven() {
    DecodedText decoded =
        DecodedText.of(new byte[] {'a', '\n', 'c', 'a', 'f', (byte) 0xe9, ' ', (byte) 0x80});
    assertThat(decoded).isEqualTo(new DecodedText("a\ncafé €", "UTF-8", 2));
  }
}
