package dev.saggar.desktop;

import dev.saggar.engine.game.Game;
import dev.saggar.engine.game.GameContext;
import dev.saggar.engine.game.GameStepper;
import dev.saggar.engine.graphics.Affine;
import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.Camera;
import dev.saggar.engine.input.InputQueue;
import dev.saggar.engine.input.Key;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.services.Display;
import dev.saggar.engine.services.SafeArea;
import dev.saggar.pack.Pack;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/**
 * Runs a game with no display and no sound device, on the caller's thread, at exactly 60 frames a
 * second of the game's time. What the game throws comes out of the call that ran it, and so does a
 * sound that cannot be played.
 *
 * <pre>{@code
 * try (GameTester tester = new GameTester(800, 480).pack(pack).start(new Shooter())) {
 *   tester.tap(400, 300);
 *   tester.pass(2);
 *   tester.writePng(Path.of("level.png"));
 * }
 * }</pre>
 */
public final class GameTester implements AutoCloseable {
  /** The frames a second of {@link #takeSound}. */
  public static final int SOUND_RATE = MixedSounds.RATE;

  private static final int FRAME_RATE = 60;
  private static final int KEPT_SAMPLES = 2 * SOUND_RATE * 120;

  private final int width;
  private final int height;
  private final List<Pack> packs = new ArrayList<>();
  private final PretendDevice device = new PretendDevice();
  private final short[] block = new short[2 * SOUND_RATE / FRAME_RATE];
  private short[] heard = new short[0];
  private int heardCount;
  private byte @Nullable [] savedState;
  private @Nullable Headless headless;
  private @Nullable GameStepper stepper;

  /** A tester with a screen of this many pixels, a density of 1, and English as its language. */
  public GameTester(int width, int height) {
    this.width = width;
    this.height = height;
  }

  /** Adds a pack, which overrides those added before. */
  public GameTester pack(Path file) throws IOException {
    packs.add(Pack.open(file.toFile()));
    return this;
  }

  /** Adds the packs that {@link GameWindow#builtPacks} does. */
  public GameTester builtPacks() throws IOException {
    for (Path file : BuiltPacks.find()) {
      pack(file);
    }
    return this;
  }

  /** Gives the game a folder to save in. Without one, saving fails, as on a full disk. */
  public GameTester saveIn(Path folder) {
    device.saves = new UserFolder(folder);
    return this;
  }

  /** Sets the device's language, before the game starts. */
  public GameTester locale(Locale locale) {
    device.locale = locale;
    return this;
  }

  /** Sets what bars and cut-outs cover. The game finds it through its {@link Display}. */
  public GameTester safeArea(SafeArea covered) {
    device.safeArea = covered;
    return this;
  }

  /** Gives the game a state from {@link Game#saveState}, as after the system has ended it. */
  public GameTester savedState(byte @Nullable [] state) {
    savedState = state;
    return this;
  }

  /**
   * Starts a game, and runs its first frame.
   *
   * @throws dev.saggar.engine.graphics.GraphicsException if there is no OpenGL; its message says
   *     what to install
   */
  public GameTester start(Game game) {
    if (headless != null) {
      throw new IllegalStateException("a tester runs one game");
    }
    headless = Headless.open(width, height);
    try {
      stepper = new GameStepper(game, headless.graphics(), device, packs, savedState);
      pass(0);
      return this;
    } catch (RuntimeException | Error e) {
      stepper = null;
      close();
      throw e;
    }
  }

  /** What the game was given. */
  public GameContext context() {
    return stepper().context();
  }

  /** Takes any input, which the game gets in the next frame. */
  public InputQueue input() {
    return stepper().input();
  }

  /** Whether the game has asked to end. It then gets no more frames. */
  public boolean hasExited() {
    return stepper().hasExited();
  }

  /** Lets time pass, for at least one frame. Only the last frame is drawn. */
  public void pass(float seconds) {
    for (int left = Math.max(1, Math.round(seconds * FRAME_RATE));
        left > 0 && !hasExited();
        left--) {
      stepper().update(1f / FRAME_RATE);
      listen();
    }
    stepper().draw();
  }

  /** Hides the game for a time, as the home button does. The next frame shows it again. */
  public void hide(float seconds) {
    stepper().pause();
    for (int left = Math.round(seconds * FRAME_RATE); left > 0; left--) {
      listen();
    }
  }

  /** Touches a place in pixels for one frame, and runs another. */
  public void tap(float x, float y) {
    input().pointer(0, 0, true, x, y);
    pass(0);
    input().pointer(0, 0, false, x, y);
    pass(0);
  }

  /** Taps the middle of a node that is drawn through a camera. */
  public void tap(Node node, Camera camera) {
    Bounds place = node.boundsInScene(new Bounds()).transform(camera.toScreen(new Affine()));
    tap(place.left() + place.width() / 2, place.top() + place.height() / 2);
  }

  /** Holds a key for a time, at least one frame. The next frame sees it released. */
  public void hold(Key key, float seconds) {
    input().key(key, true);
    pass(seconds);
    input().key(key, false);
  }

  /** The last frame, as 0xAARRGGBB with the top row first. */
  public int[] pixels() {
    return context().graphics().readPixels();
  }

  /** Writes the last frame to a file. */
  public void writePng(Path file) throws IOException {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, height, pixels(), 0, width);
    try (OutputStream out = Files.newOutputStream(file)) {
      ImageIO.write(image, "png", out);
    }
  }

  /**
   * What has been heard since the last call, as left and right samples in turn. Only the last two
   * minutes are sure to be kept.
   */
  public short[] takeSound() {
    short[] taken = Arrays.copyOf(heard, heardCount);
    heardCount = 0;
    return taken;
  }

  /** Stops the game, and frees its graphics. */
  @Override
  public void close() {
    try (Headless open = headless) {
      if (open != null && stepper != null) {
        stepper.stop();
      }
    } finally {
      headless = null;
      stepper = null;
    }
  }

  private void listen() {
    boolean decoding = true;
    while (decoding) {
      decoding = device.sounds.mixer.decode();
    }
    device.sounds.mixer.mix(block);
    if (heardCount >= 2 * KEPT_SAMPLES) {
      System.arraycopy(heard, heardCount - KEPT_SAMPLES, heard, 0, KEPT_SAMPLES);
      heardCount = KEPT_SAMPLES;
    }
    heard =
        heardCount + block.length <= heard.length
            ? heard
            : Arrays.copyOf(heard, 2 * heard.length + block.length);
    System.arraycopy(block, 0, heard, heardCount, block.length);
    heardCount += block.length;
  }

  private GameStepper stepper() {
    return Objects.requireNonNull(stepper, "no game is running");
  }
}
