package dev.saggar.engine.ui;

import dev.saggar.engine.graphics.Affine;
import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.scene.Touch;

/**
 * A window on a larger node, such as a {@link Column} or a {@link Row}. A finger drags it, and it
 * glides on when let go. It follows the focus to the controls within it; if it has none, it takes
 * the focus and the arrows scroll it.
 */
public class ScrollList extends Control {
  /** The points that a finger may stray before it is a drag and no tap. */
  static final float SLOP = 6;

  /** The share of the window that a notch or an arrow scrolls. */
  private static final float NOTCH = 0.2f;

  /** The seconds in which a glide loses 63% of its speed. */
  private static final float GLIDE = 0.35f;

  /** The seconds over which a finger's speed is averaged. */
  private static final float SMOOTHING = 0.04f;

  /** Points a second, below which a glide ends, and above which a touch only stops it. */
  private static final float RESTING = 4;

  private static final float RUSHING = 60;

  private final Node content;
  private final Node unclip =
      new Node() {
        @Override
        protected void onDraw(SpriteBatch batch) {
          batch.popClip();
        }
      };
  private final Axis across = new Axis();
  private final Axis down = new Axis();
  private final Affine toLocal = new Affine();
  private boolean held;
  private boolean dragging;

  private static final class Axis {
    float offset;
    float most;
    float speed;
    float finger;
    float dragged;

    void set(float wanted) {
      offset = wanted > 0 ? Math.min(most, wanted) : 0;
    }

    boolean nudge(float distance) {
      float before = offset;
      speed = 0;
      set(offset + distance);
      return offset != before;
    }

    void drag(float to) {
      float before = offset;
      set(offset + finger - to);
      dragged += offset - before;
      finger = to;
    }

    void update(float seconds, boolean held) {
      if (held || dragged != 0) {
        speed += (dragged / seconds - speed) * Math.min(1, seconds / SMOOTHING);
        dragged = 0;
      } else {
        float slower = speed * (float) Math.exp(-seconds / GLIDE);
        set(offset + (speed - slower) * GLIDE);
        speed = Math.abs(slower) < RESTING || offset == 0 || offset == most ? 0 : slower;
      }
    }
  }

  /** A window of this size, which scrolls in whichever way the content is larger. */
  public ScrollList(Node content, float width, float height) {
    this.content = add(content);
    // Drawn last, to end the clip that this node begins.
    add(unclip).setZ(Float.MAX_VALUE);
    setNaturalSize(width, height);
  }

  /** The content's points that lie left of the window. */
  public final float scrollX() {
    return across.offset;
  }

  /** The content's points that lie above the window. */
  public final float scrollY() {
    return down.offset;
  }

  /** Jumps to a place, as far as the content goes. */
  public final void scrollTo(float x, float y) {
    arrangeTree(this);
    across.nudge(x - across.offset);
    down.nudge(y - down.offset);
    arrange();
  }

  /** Scrolls just far enough to show one of its descendants. */
  public final void reveal(Node node) {
    arrangeTree(this);
    if (toScene(toLocal).invert()) {
      Bounds place = node.boundsInScene(scratch).transform(toLocal);
      scrollTo(
          across.offset + Math.min(place.left(), Math.max(0, place.right() - width())),
          down.offset + Math.min(place.top(), Math.max(0, place.bottom() - height())));
    }
  }

  @Override
  protected final void onUpdate(float seconds) {
    held &= isEnabled();
    if (seconds > 0) {
      across.update(seconds, held);
      down.update(seconds, held);
    }
  }

  @Override
  protected final void onDraw(SpriteBatch batch) {
    batch.pushClip(0, 0, width(), height());
  }

  @Override
  final void arrange() {
    content.boundsInParent(scratch);
    across.most = Math.max(0, scratch.width() - width());
    down.most = Math.max(0, scratch.height() - height());
    across.set(across.offset);
    down.set(down.offset);
    align(content, -across.offset, -down.offset, 0, 0, 0, 0);
  }

  @Override
  final boolean scrolls() {
    return true;
  }

  @Override
  final boolean takesFocus() {
    return super.takesFocus() && across.most + down.most > 0;
  }

  @Override
  final boolean step(int x, int y) {
    return scrollBy((float) x, (float) y);
  }

  @Override
  final boolean wheel(float notchesX, float notchesY) {
    return down.most > 0 ? scrollBy(notchesX, -notchesY) : scrollBy(notchesX - notchesY, 0);
  }

  @Override
  final void touch(Touch touch) {
    held = touch.phase() == Touch.Phase.DOWN || touch.phase() == Touch.Phase.MOVE;
    if (touch.phase() == Touch.Phase.DOWN) {
      dragging = Math.abs(across.speed) + Math.abs(down.speed) > RUSHING;
      across.finger = touch.x();
      down.finger = touch.y();
    } else if (touch.phase() == Touch.Phase.MOVE) {
      dragging |=
          (across.most > 0 && Math.abs(touch.x() - across.finger) > SLOP)
              || (down.most > 0 && Math.abs(touch.y() - down.finger) > SLOP);
    }
    if (dragging && held) {
      touch.takeOver();
      across.drag(touch.x());
      down.drag(touch.y());
    }
    if (touch.phase() == Touch.Phase.DOWN || touch.phase() == Touch.Phase.CANCEL) {
      scrollBy(0, 0);
    }
  }

  private boolean scrollBy(float notchesX, float notchesY) {
    boolean moved = across.nudge(notchesX * NOTCH * width());
    return down.nudge(notchesY * NOTCH * height()) || moved;
  }
}
