package dev.saggar.sample.desktop;

import dev.saggar.engine.graphics.Affine;
import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.input.Key;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.stage.Scene;
import dev.saggar.sample.KilnRun;
import java.nio.ByteBuffer;
import java.util.Objects;

/** Plays Kiln Run through every scene, with only the input that a player has. */
public final class Demo {
  /** What the script needs of a host. */
  public interface Player {
    /** Lets at least one frame pass, at 60 a second of the game's time. */
    void pass(float seconds);

    void key(Key key, boolean down);

    /** Taps a place in pixels. */
    void tap(float x, float y);

    /** The screen shows something worth a picture. */
    void see(String name);
  }

  /** The points of a way past every pot, in three parts. */
  private static final float[][] TRIPS = {
    {296, 184, 296, 160, 392, 160, 248, 146},
    {248, 222, 216, 222, 216, 146, 152, 146, 110, 170, 56, 170, 110, 146, 210, 158},
    {
      248, 146, 248, 272, 120, 284, 120, 272, 248, 146, 248, 272, 300, 294, 344, 294, 344, 279, 444,
      236, 444, 279, 248, 146
    }
  };

  /** The potter's, from rules.plist. */
  private static final float SPEED = 70;

  private final KilnRun game;
  private final Player player;

  public Demo(KilnRun game, Player player) {
    this.game = game;
    this.player = player;
  }

  /**
   * Starts at the title, turns the music down, takes the next language, wins a round, and ends at
   * the title.
   */
  public void play() {
    settle();
    player.see("title");
    tap("options", 0.5f);
    tap("music", 0.3f);
    tap("language", 0.5f);
    player.see("options");
    press(Key.BACK);
    tap("play", 0.5f);
    walk(TRIPS[0]);
    walk(TRIPS[1]);
    player.see("play");
    tap("pause", 0.5f);
    player.pass(0.5f);
    player.see("pause");
    press(Key.ENTER);
    walk(TRIPS[2]);
    player.pass(0.6f);
    settle();
    player.see("game-over");
    press(Key.DOWN);
    press(Key.ENTER);
    player.see("title-again");
  }

  private void tap(String name, float across) {
    Scene scene = Objects.requireNonNull(game.top());
    Node node =
        Objects.requireNonNull(
            scene.findNode(name), () -> scene.getClass().getSimpleName() + " has no " + name);
    Bounds place = node.boundsInScene(new Bounds()).transform(game.camera().toScreen(new Affine()));
    player.tap(place.left() + across * place.width(), place.top() + place.height() / 2);
    settle();
  }

  private void press(Key key) {
    hold(key, 0);
    settle();
  }

  private void hold(Key key, float seconds) {
    player.key(key, true);
    player.pass(seconds);
    player.key(key, false);
  }

  private void settle() {
    do {
      player.pass(0.1f);
    } while (game.isChanging());
  }

  /** It goes across and then down, and finds the potter in the game's saved state. */
  private void walk(float... points) {
    for (int i = 0; i < points.length; i++) {
      float way =
          points[i]
              - ByteBuffer.wrap(Objects.requireNonNull(game.saveState()))
                  .getFloat(Float.BYTES * (1 + i % 2));
      hold(
          i % 2 == 0 ? (way < 0 ? Key.LEFT : Key.RIGHT) : (way < 0 ? Key.UP : Key.DOWN),
          Math.abs(way) / SPEED);
    }
  }
}
