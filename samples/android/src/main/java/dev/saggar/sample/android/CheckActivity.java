package dev.saggar.sample.android;

import android.util.Log;
import dev.saggar.android.AndroidPacks;
import dev.saggar.android.SaggarActivity;
import dev.saggar.engine.game.Game;
import dev.saggar.pack.Pack;
import dev.saggar.sample.SelfCheck;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** The self-check, which has an icon of its own. {@code adb logcat -s Saggar} shows its table. */
public final class CheckActivity extends SaggarActivity {
  @Override
  protected Game createGame() {
    return new SelfCheck(row -> Log.i("Saggar", row));
  }

  @Override
  protected List<Pack> openPacks(AndroidPacks packs) throws IOException {
    return Arrays.asList(packs.openAsset("main.pack"), packs.openAsset("check.pack"));
  }
}
