package dev.saggar.sample.studio;

import dev.saggar.android.SaggarGameActivity;
import dev.saggar.engine.game.Game;
import dev.saggar.sample.KilnRun;

/** Kiln Run on GameActivity. */
public final class MainActivity extends SaggarGameActivity {
  @Override
  protected Game createGame() {
    return new KilnRun();
  }
}
