package dev.saggar.engine.ui;

import dev.saggar.engine.scene.Node;

/** A column of buttons of one width. Past its last, the focus goes round to its first. */
public class Menu extends Column {
  private final Faces faces;

  /** An empty menu, whose buttons get these faces. */
  public Menu(Faces faces, float spacing) {
    super(spacing);
    this.faces = faces;
  }

  /** Adds a button, and returns it. */
  public final Button add(Node content, Runnable action) {
    return add(new Button(faces, content, action));
  }

  @Override
  final void arrange() {
    float widest = 0;
    for (int i = 0; i < children().size(); i++) {
      if (children().get(i) instanceof Button button && button.isVisible()) {
        widest = Math.max(widest, button.width());
      }
    }
    for (int i = 0; i < children().size(); i++) {
      if (children().get(i) instanceof Button button) {
        button.widen(widest);
      }
    }
    super.arrange();
  }
}
