package dev.saggar.android;

import static org.assertj.core.api.Assertions.assertThat;

import android.view.KeyEvent;
import android.view.MotionEvent;
import dev.saggar.engine.game.Game;
import dev.saggar.engine.game.GameContext;
import dev.saggar.engine.input.InputEvent;
import dev.saggar.engine.input.Key;
import dev.saggar.engine.scene.LabelNode;
import dev.saggar.sample.KilnRun;
import dev.saggar.sample.desktop.Demo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.annotation.Config;

/** The sample's demo, through an activity's own events, packs, sound and storage. */
@RunWith(PhoneRunner.class)
@Config(sdk = {24, 35})
public class WholeGameTest implements Demo.Player {
  private static final Map<Key, Integer> CODES =
      Map.of(
          Key.LEFT,
          KeyEvent.KEYCODE_DPAD_LEFT,
          Key.RIGHT,
          KeyEvent.KEYCODE_DPAD_RIGHT,
          Key.UP,
          KeyEvent.KEYCODE_DPAD_UP,
          Key.DOWN,
          KeyEvent.KEYCODE_DPAD_DOWN,
          Key.ENTER,
          KeyEvent.KEYCODE_ENTER,
          Key.BACK,
          KeyEvent.KEYCODE_BACK);

  @Rule public final Phone phone = new Phone();

  private final List<String> seen = new ArrayList<>();
  private Stepped stepped;

  /** The sample, whose time passes only when the script says so. */
  private static final class Stepped implements Game {
    final KilnRun game = new KilnRun();
    final AtomicInteger due = new AtomicInteger();

    /** Only for a picture, since the script measures the nodes from its own thread. */
    volatile boolean draws;

    @Override
    public void start(GameContext context) {
      game.start(context);
    }

    @Override
    public void input(InputEvent event) {
      game.input(event);
    }

    @Override
    public void resume() {
      game.resume();
    }

    @Override
    public void pause() {
      game.pause();
    }

    @Override
    public void draw() {
      if (draws) {
        game.draw();
      }
    }

    @Override
    public void stop() {
      game.stop();
    }

    /**
     * Steps wait for the frame after the one that first sees them, which has had all the input
     * before them.
     */
    @Override
    public void update(float seconds) {
      int steps = due.get();
      for (int step = 0; step < steps; step++) {
        game.update(1 / 60f);
      }
      if (steps != 0) {
        due.set(Math.max(0, -steps));
      }
    }
  }

  @Test
  public void theDemoPlaysThroughAndItsScoreOutlivesTheActivity() {
    launch();
    FakeSoundPool.last.finishDecoding(1, 0);

    new Demo(stepped.game, this).play();

    assertThat(seen)
        .containsExactly(
            "Title music", "Options music", "Play music", "Pause", "GameOver music", "Title music");
    assertThat(FakeSoundPool.last.calls)
        .filteredOn("play 1 at 0.7"::equals)
        .as("pots picked up")
        .hasSize(8);
    phone.home();
    phone.finish();
    launch();
    pass(0.1f);
    assertThat(((LabelNode) stepped.game.top().findNode("best")).text()).isEqualTo("Rekord: 1080");
    assertThat(Phone.log()).isEmpty();
  }

  @Override
  public void pass(float seconds) {
    stepped.due.set(-Math.max(1, Math.round(seconds * 60)));
    phone.await("the steps", () -> stepped.due.get() == 0);
  }

  @Override
  public void key(Key key, boolean down) {
    phone
        .activity()
        .dispatchKeyEvent(
            Events.key(down ? KeyEvent.ACTION_DOWN : KeyEvent.ACTION_UP, CODES.get(key)));
  }

  @Override
  public void tap(float x, float y) {
    for (int action : new int[] {MotionEvent.ACTION_DOWN, MotionEvent.ACTION_UP}) {
      phone.activity().dispatchTouchEvent(Events.touch(action, 0, 0, (int) x, (int) y));
      pass(0);
    }
  }

  @Override
  public void see(String name) {
    stepped.draws = true;
    assertThat(IntStream.of(phone.photograph()).distinct().count()).as("colours").isGreaterThan(50);
    stepped.draws = false;
    phone.awaitFrames();
    String scene = stepped.game.top().getClass().getSimpleName();
    boolean plays = stepped.game.context().audio().music().isPlaying();
    FakeAudioTrack.take();
    if (plays) {
      phone.await(
          "music",
          () -> {
            short[] heard = FakeAudioTrack.take();
            return !Arrays.equals(heard, new short[heard.length]);
          });
    }

    seen.add(scene + (plays ? " music" : ""));
  }

  private void launch() {
    stepped = new Stepped();
    phone.launch(Phone.OnGameActivity.class, stepped, null);
  }
}
