package dev.saggar.sample.android;

import dev.saggar.android.SaggarActivity;
import dev.saggar.engine.game.Game;
import dev.saggar.sample.KilnRun;

/** Kiln Run on a plain activity. */
public final class MainActivity extends SaggarActivity {
  @Override
  protected Game createGame() {
    return new KilnRun();
  }
}
