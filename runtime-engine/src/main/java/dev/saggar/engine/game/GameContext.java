package dev.saggar.engine.game;

import dev.saggar.engine.ContentManager;
import dev.saggar.engine.graphics.Graphics;
import dev.saggar.engine.input.InputState;
import dev.saggar.engine.services.Services;
import dev.saggar.engine.sound.Audio;
import dev.saggar.engine.storage.Storage;
import org.jspecify.annotations.Nullable;

/** What a host gives its game. Only {@link #exit} may be used off the game thread. */
public final class GameContext {
  private final Graphics graphics;
  private final ContentManager content;
  private final InputState input;
  private final Services services;
  private final Audio audio;
  private final Storage storage;
  private final Runnable stillLoading;
  private final Runnable exit;
  private final byte @Nullable [] savedState;

  GameContext(
      Graphics graphics,
      InputState input,
      Services services,
      byte @Nullable [] savedState,
      Runnable stillLoading,
      Runnable exit) {
    this.graphics = graphics;
    this.content = new ContentManager(graphics);
    content.setScale(services.display().density());
    content.setLocale(services.system().locale());
    this.input = input;
    this.services = services;
    this.savedState = savedState;
    this.stillLoading = stillLoading;
    this.exit = exit;
    audio = new Audio(services.speaker());
    storage = new Storage(services.saveFolder());
  }

  /** What draws to the window. It stays the same object through a lost context. */
  public Graphics graphics() {
    return graphics;
  }

  /** The content of the host's packs. */
  public ContentManager content() {
    return content;
  }

  /** What is held down, as of the last event that the game was given. */
  public InputState input() {
    return input;
  }

  /** What plays sounds and music. */
  public Audio audio() {
    return audio;
  }

  /** What is kept between runs. */
  public Storage storage() {
    return storage;
  }

  /** Sensors, the safe area and the rest of the device. */
  public Services services() {
    return services;
  }

  /** What {@link Game#saveState} gave in an earlier life of this game; null on a fresh start. */
  public byte @Nullable [] savedState() {
    return savedState;
  }

  /**
   * Gives the window back if the host is waiting for it. Call this now and then from an update that
   * takes more than a second, as when it loads a level. {@link Game#start} has no need to.
   */
  public void stillLoading() {
    stillLoading.run();
  }

  /** Ends the game once the present call returns. */
  public void exit() {
    exit.run();
  }
}
