package dev.saggar.engine.scene;

import dev.saggar.engine.graphics.ModelView;
import dev.saggar.engine.graphics.SpriteBatch;

/** Draws a model among sprites, in their order. Its position is that of the model's centre. */
public class ModelNode extends Node {
  private final ModelView view;

  /** {@code size} is the side, in points, of the square that holds the model however it turns. */
  public ModelNode(ModelView view, float size) {
    this.view = view;
    setSize(size, size);
    setAnchor(0.5f, 0.5f);
  }

  /** What turns and lights the model. */
  public final ModelView view() {
    return view;
  }

  @Override
  protected void onDraw(SpriteBatch batch) {
    batch.draw(view, 0, 0, width(), height());
  }
}
