package dev.saggar.build.internal.remote;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class PatienceTest {
  private long millis;
  private final Patience patience = new Patience(Duration.ofSeconds(5), () -> millis * 1_000_000);

  @Test
  void serverThatIsAlwaysNearlyLateIsTooSlow() {
    patience.asked();
    millis += 4000;
    assertThat(patience.isSpent()).isFalse();
    patience.answered();
    patience.asked();
    millis += 4000;
    assertThat(patience.isSpent()).isTrue();
  }

  @Test
  void longTransferAtAFairSpeedIsNotButEarnsNoReserve() {
    patience.asked();
    for (int second = 0; second < 60; second++) {
      millis += 1000;
      patience.moved(1_000_000);
      assertThat(patience.isSpent()).isFalse();
    }
    millis += 5001;
    assertThat(patience.isSpent()).isTrue();
  }

  @Test
  void distantServerThatIsAskedNowAndThenIsNot() {
    for (int request = 0; request < 100; request++) {
      patience.asked();
      millis += 600;
      assertThat(patience.isSpent()).isFalse();
      patience.answered();
      millis += 500;
    }
  }
}
