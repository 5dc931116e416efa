package dev.saggar.engine.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.saggar.engine.graphics.Affine;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AnglesTest {
  @Test
  void sinesAreWithinAMillionth() {
    Random random = new Random(1);
    for (int i = 0; i < 20000; i++) {
      float degrees = (random.nextFloat() - 0.5f) * 100000;
      assertThat((double) Angles.sin(degrees))
          .isCloseTo(Math.sin(Math.toRadians(degrees)), within(1e-6));
      assertThat((double) Angles.cos(degrees))
          .isCloseTo(Math.cos(Math.toRadians(degrees)), within(1e-6));
    }
  }

  @Test
  void rightAnglesTurnPointsExactly() {
    Affine turn = new Affine().translate(10, 0).rotate(-270);
    assertThat(new float[] {turn.x(1000, 0), turn.y(1000, 0)}).containsExactly(10, 1000);
  }
}
