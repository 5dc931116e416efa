package dev.saggar.system.export;

import java.awt.image.BufferedImage;
import java.nio.file.Path;

/** A real engine, which loads an export and draws from it as a game would. */
interface Client extends AutoCloseable {
  int BACKGROUND = 0xff336699;

  /**
   * Something to draw.
   *
   * @param kind sprite, patch, animation, text or map
   * @param name the asset's; of an animation, its exported one
   * @param x where a sprite's pivot goes, or the corner of anything else
   */
  record Shot(String kind, String name, float x, float y, int millis, String text) {}

  static Client of(String engine) {
    return engine.equals("libgdx") ? new GdxClient() : new WebClient(engine);
  }

  /** The scale is 0 for an export that has only one. Fails if the engine complains. */
  void load(Path export, int scale) throws Exception;

  BufferedImage draw(Shot shot, int width, int height) throws Exception;

  @Override
  void close();
}
