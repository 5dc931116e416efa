package dev.saggar.engine.ui;

import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.scene.Node;

/**
 * Runs code when it is tapped or pressed. It is as large as its picture, or as its content needs.
 */
public class Button extends Control {
  private final Faces faces;
  private final Node content;
  private final Runnable action;

  /** A button that is only a picture. */
  public Button(Faces faces, Runnable action) {
    this(faces, new Node(), action);
  }

  /** A button with a node, such as a label, in its middle. */
  public Button(Faces faces, Node content, Runnable action) {
    this.faces = faces;
    this.content = add(content);
    this.action = action;
    widen(0);
  }

  @Override
  protected void onDraw(SpriteBatch batch) {
    faces.draw(batch, this, 0, 0, width(), height());
  }

  @Override
  final void arrange() {
    widen(0);
  }

  @Override
  final void press() {
    action.run();
  }

  final void widen(float leastWidth) {
    wrap(content, faces.usual, leastWidth);
  }
}
