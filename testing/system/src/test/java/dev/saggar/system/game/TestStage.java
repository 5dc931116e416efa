package dev.saggar.system.game;

import dev.saggar.engine.graphics.Camera;
import dev.saggar.engine.stage.Scene;
import dev.saggar.engine.stage.Stage;

/** A stage of 100 by 100 points. */
final class TestStage extends Stage {
  private final Scene first;

  TestStage(Camera.Viewport viewport, Scene first) {
    super(viewport, 100, 100);
    this.first = first;
  }

  TestStage(Scene first) {
    this(Camera.Viewport.EXTEND, first);
  }

  @Override
  protected Scene firstScene() {
    return first;
  }
}
