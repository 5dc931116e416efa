package dev.saggar.engine.ui;

import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.engine.scene.ColorNode;
import dev.saggar.engine.scene.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Children one after another, in their drawing order. A hidden one takes no room. */
public abstract class Line extends Widget {
  private final boolean isAcross;
  private final float spacing;
  private float alignment = 0.5f;
  private @Nullable TextureRegion background;
  private float padding;

  Line(boolean isAcross, float spacing) {
    this.isAcross = isAcross;
    this.spacing = spacing;
  }

  /**
   * Where a narrower child goes: 0 is the left or the top, 1 the other side, and 0.5, as at first,
   * the middle.
   */
  public final void setAlignment(float fraction) {
    alignment = fraction;
  }

  /** Stretches a picture behind it, and keeps the children this far from each edge. */
  public final void setBackground(@Nullable TextureRegion picture, float padding) {
    background = picture;
    this.padding = padding;
  }

  @Override
  protected void onDraw(SpriteBatch batch) {
    if (background != null) {
      batch.draw(background, 0, 0, width(), height());
    }
  }

  @Override
  void arrange() {
    List<Node> children = children();
    float length = -spacing;
    float breadth = 0;
    for (int i = 0; i < children.size(); i++) {
      if (takesRoom(children.get(i))) {
        children.get(i).boundsInParent(scratch);
        length += spacing + (isAcross ? scratch.width() : scratch.height());
        breadth = Math.max(breadth, isAcross ? scratch.height() : scratch.width());
      }
    }
    length = Math.max(0, length) + 2 * padding;
    breadth += 2 * padding;
    setNaturalSize(isAcross ? length : breadth, isAcross ? breadth : length);
    float at = padding;
    for (int i = 0; i < children.size(); i++) {
      Node child = children.get(i);
      if (takesRoom(child) && isAcross) {
        align(child, at, padding, 0, height() - 2 * padding, 0, alignment);
        at += scratch.width() + spacing;
      } else if (takesRoom(child)) {
        align(child, padding, at, width() - 2 * padding, 0, alignment, 0);
        at += scratch.height() + spacing;
      }
    }
  }

  /** One that covers its parent is a backdrop. */
  private static boolean takesRoom(Node child) {
    return child.isVisible()
        && (child.isSizeSet() || !(child instanceof ColorNode || child instanceof Anchors));
  }
}
