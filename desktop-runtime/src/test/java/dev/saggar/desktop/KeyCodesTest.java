package dev.saggar.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.engine.input.Key;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

class KeyCodesTest {
  @Test
  void everyKeyCanBePressed() {
    KeyCodes codes = new KeyCodes();
    assertThat(IntStream.rangeClosed(GLFW.GLFW_KEY_UNKNOWN, 1000).mapToObj(codes::find))
        .contains(Key.values());
    assertThat(codes.find(GLFW.GLFW_KEY_W)).isEqualTo(Key.W);
    assertThat(codes.find(GLFW.GLFW_KEY_KP_7)).isEqualTo(Key.DIGIT_7);
  }
}
