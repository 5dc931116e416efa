package dev.saggar.engine.ui;

import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.scene.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which of a tree's controls the keys go to, and which lies next to it. */
final class Focus {
  /** How much more it counts to lie off to the side than to lie far ahead. */
  private static final float SIDEWAYS = 3;

  private final Node root;

  /** Those that can have the focus, in drawing order. */
  private final List<Control> able = new ArrayList<>();

  private final Bounds from = new Bounds();
  private final Bounds to = new Bounds();
  private @Nullable Control current;
  private boolean shown;

  Focus(Node root) {
    this.root = root;
  }

  @Nullable Control current() {
    return current;
  }

  boolean isShown() {
    return shown;
  }

  void setShown(boolean shown) {
    this.shown = shown;
    refresh();
  }

  /**
   * Looks at the tree again. A control that was just touched gets the focus, and failing all else
   * the first.
   */
  void refresh() {
    able.clear();
    collect(root);
    Control wanted =
        current != null && able.contains(current) ? current : able.isEmpty() ? null : able.get(0);
    for (int i = 0; i < able.size(); i++) {
      wanted = able.get(i).landed ? able.get(i) : wanted;
      able.get(i).landed = false;
    }
    give(wanted);
  }

  /** Gives a control the focus, and scrolls to it. */
  void moveTo(Control control) {
    give(control);
    for (Node above = control.parent(); above != null; above = above.parent()) {
      if (above instanceof ScrollList list) {
        list.reveal(control);
      }
    }
  }

  /** Goes on to the next in drawing order, or with -1 to the one before. */
  void cycle(int step) {
    moveTo(able.get(Math.floorMod(able.indexOf(current) + step, able.size())));
  }

  /**
   * Goes to the nearest in a direction: within the same list or menu if there is one, then
   * anywhere, and then around the menu.
   */
  void move(int across, int down) {
    if (current == null) {
      return;
    }
    Node group = current.parent();
    while (group != null && !(group instanceof ScrollList || group instanceof Menu)) {
      group = group.parent();
    }
    Control next = group == null ? null : nearest(current, group, across, down, false);
    // A list may have more to read beyond its last control.
    if (next == null && scrolls(current, across, down)) {
      return;
    }
    next = next != null ? next : nearest(current, root, across, down, false);
    next =
        next != null || !(group instanceof Menu) || down == 0
            ? next
            : nearest(current, group, across, down, true);
    if (next != null) {
      moveTo(next);
    }
  }

  private static boolean scrolls(Control control, int across, int down) {
    for (Node above = control.parent(); above != null; above = above.parent()) {
      if (above instanceof ScrollList list && list.step(across, down)) {
        return true;
      }
    }
    return false;
  }

  private @Nullable Control nearest(
      Control start, Node within, int across, int down, boolean wraps) {
    start.boundsInScene(from);
    Control best = null;
    float least = Float.MAX_VALUE;
    for (int i = 0; i < able.size(); i++) {
      able.get(i).boundsInScene(to);
      float x = (to.left() + to.right() - from.left() - from.right()) / 2;
      float y = (to.top() + to.bottom() - from.top() - from.bottom()) / 2;
      float ahead = x * across + y * down;
      float reach =
          Math.min(
                  across == 0 ? from.height() : from.width(),
                  across == 0 ? to.height() : to.width())
              / 2;
      float gap =
          across == 0
              ? Math.abs(x) - (from.width() + to.width()) / 2
              : Math.abs(y) - (from.height() + to.height()) / 2;
      float score = ahead + SIDEWAYS * Math.max(0, gap);
      // What overlaps along the way lies beside it, and not ahead.
      boolean isAhead =
          ahead > (gap < 0 && across != 0 ? (from.width() + to.width()) / 2 - reach : reach);
      if ((wraps || isAhead) && score < least && isWithin(able.get(i), within)) {
        best = able.get(i);
        least = score;
      }
    }
    return best;
  }

  private void give(@Nullable Control control) {
    Control old = current;
    current = control;
    if (old != null && !old.equals(control)) {
      old.highlighted = false;
      old.leave();
    }
    if (control != null) {
      control.highlighted = shown;
    }
  }

  private void collect(Node node) {
    if (!node.isVisible() || node.isTreePaused() || node.opacity() == 0) {
      return;
    }
    int before = able.size();
    for (int i = 0; i < node.children().size(); i++) {
      collect(node.children().get(i));
    }
    if (able.size() == before && node instanceof Control control && control.takesFocus()) {
      able.add(control);
    }
  }

  private static boolean isWithin(@Nullable Node node, Node ancestor) {
    return node != null && (node.equals(ancestor) || isWithin(node.parent(), ancestor));
  }
}
