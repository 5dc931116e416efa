package dev.saggar.sample;

import dev.saggar.engine.ContentManager;
import dev.saggar.engine.graphics.TextureRegion;

/** The pots' pictures. Pots take the shapes in turn. */
final class Pottery {
  private static final int SHAPES = 3;

  private final TextureRegion[] raw = new TextureRegion[SHAPES];
  private final TextureRegion[] fired = new TextureRegion[SHAPES];

  Pottery(ContentManager content) {
    for (int shape = 0; shape < SHAPES; shape++) {
      raw[shape] = content.frame("pot_" + shape + ".png");
      fired[shape] = content.frame("pot_fired_" + shape + ".png");
    }
  }

  TextureRegion raw(int pot) {
    return raw[pot % SHAPES];
  }

  TextureRegion fired(int pot) {
    return fired[pot % SHAPES];
  }
}
