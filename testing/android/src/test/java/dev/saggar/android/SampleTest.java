package dev.saggar.android;

import static android.view.KeyEvent.ACTION_DOWN;
import static android.view.KeyEvent.ACTION_UP;
import static org.assertj.core.api.Assertions.assertThat;

import android.os.Bundle;
import android.view.KeyEvent;
import dev.saggar.sample.android.CheckActivity;
import dev.saggar.sample.android.MainActivity;
import java.time.Duration;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.annotation.Config;
import org.robolectric.shadows.ShadowSystemClock;

/**
 * The APK's own activity, on the oldest Android that it supports and on the one that it targets.
 */
@RunWith(PhoneRunner.class)
@Config(sdk = {24, 35})
public class SampleTest {
  @Rule public final Phone phone = new Phone();

  @Test
  public void aRoundOutlivesTheProcessAndBackLeavesTheTitle() {
    phone.launch(MainActivity.class, null, null);
    assertThat(FakeSoundPool.last.loaded).hasSize(1);
    phone.await(
        "a round",
        () -> {
          press(KeyEvent.KEYCODE_ENTER);
          return FakeSoundPool.last.loaded.size() == 2;
        });
    phone.awaitFrames();
    phone.awaitFrames();
    Bundle saved = phone.home();
    phone.finish();

    phone.launch(MainActivity.class, null, saved);
    assertThat(FakeSoundPool.last.loaded).as("the round's sounds").hasSize(2);
    phone.finish();

    phone.launch(MainActivity.class, null, null);
    phone.await(
        "the finish",
        () -> {
          press(KeyEvent.KEYCODE_BACK);
          return phone.activity().isFinishing();
        });
    assertThat(Phone.log()).isEmpty();
  }

  @Test
  public void theSelfCheckLogsItsTable() {
    phone.launch(CheckActivity.class, null, null);
    FakeSoundPool.last.finishDecoding(1, 0);

    phone.await(
        "the result",
        () -> {
          ShadowSystemClock.advanceBy(Duration.ofMillis(1));
          return Phone.log().size() == 12;
        });

    assertThat(Phone.log())
        .noneMatch(row -> row.contains("FAILED"))
        .anyMatch(row -> row.matches("GPU +llvmpipe.*"));
  }

  private void press(int key) {
    phone.activity().dispatchKeyEvent(Events.key(ACTION_DOWN, key));
    phone.activity().dispatchKeyEvent(Events.key(ACTION_UP, key));
  }
}
