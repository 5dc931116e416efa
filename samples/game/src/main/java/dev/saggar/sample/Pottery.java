package dev.saggar.sample;

import dev.saggar.engine.ContentManager;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.pack.FrameId;
import dev.saggar.sample.Assets.Characters.PotterFrames;

/** The pots' pictures. Pots take the shapes in turn. */
final class Pottery {
  private static final FrameId[] RAW = {PotterFrames.POT_0, PotterFrames.POT_1, PotterFrames.POT_2};
  private static final FrameId[] FIRED = {
    PotterFrames.POT_FIRED_0, PotterFrames.POT_FIRED_1, PotterFrames.POT_FIRED_2
  };
  private static final int SHAPES = RAW.length;

  private final TextureRegion[] raw = new TextureRegion[SHAPES];
  private final TextureRegion[] fired = new TextureRegion[SHAPES];

  Pottery(ContentManager content) {
    for (int shape = 0; shape < SHAPES; shape++) {
      raw[shape] = content.frame(RAW[shape]);
      fired[shape] = content.frame(FIRED[shape]);
    }
  }

  TextureRegion raw(int pot) {
    return raw[pot % SHAPES];
  }

  TextureRegion fired(int pot) {
    return fired[pot % SHAPES];
  }
}
