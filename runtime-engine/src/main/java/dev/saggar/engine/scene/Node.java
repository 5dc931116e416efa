package dev.saggar.engine.scene;

import dev.saggar.engine.graphics.Affine;
import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.Colors;
import dev.saggar.engine.graphics.Effect;
import dev.saggar.engine.graphics.SpriteBatch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A place in a tree. It draws nothing itself, and passes its transform, colour, opacity and
 * visibility on to its children. Any node can be the root: update and draw it once a frame. Nodes
 * and actions may be added and removed at any time during an update.
 */
// A method that is added here is never final, and has a name that a game's own subclass is unlikely
// to have, or to import from Actions.
public class Node extends Placeable {
  final List<Playback> playbacks = new ArrayList<>();

  /** Orders siblings that have the same z. */
  long arrival;

  @Nullable TouchListener touchListener;

  private final Children children = new Children();
  private final Affine transform = new Affine();
  private @Nullable Node parent;
  private @Nullable Updater updater;
  private @Nullable Effect effect;
  private @Nullable Consumer<SpriteBatch> clip;
  private boolean clipsOutside;
  private String name = "";
  private boolean paused;
  private float z;
  private int color = Colors.WHITE;
  private float opacity = 1;
  private boolean visible = true;
  private boolean touchable = true;

  /** A visible node of no size at 0, 0, for grouping others. */
  public Node() {}

  /** Adds a child, taking it from any parent that it has, and returns it. */
  public final <T extends Node> T add(T child) {
    if (isWithin(child)) {
      throw new IllegalArgumentException("a node cannot be added to itself or its descendant");
    }
    Node node = child;
    node.remove();
    node.parent = this;
    children.add(node);
    return child;
  }

  /** Leaves its parent, if it has one. Its actions wait until it is updated again. */
  public final void remove() {
    if (parent != null) {
      parent.children.remove(this);
      parent = null;
    }
  }

  /** The node that it was added to, or null. */
  public final @Nullable Node parent() {
    return parent;
  }

  /** A read-only view, from back to front. Copy it to add or remove while going through it. */
  public final List<Node> children() {
    return children.inOrder();
  }

  /** What {@link #findNode} knows it by; empty at first. */
  public String nodeName() {
    return name;
  }

  /** Names it. Names need not be unique. */
  public void setNodeName(String name) {
    this.name = name;
  }

  /** The first of it and its descendants that has a name, from back to front, or null. */
  public @Nullable Node findNode(String name) {
    Node found = this.name.equals(name) ? this : null;
    for (int i = 0; found == null && i < children().size(); i++) {
      found = children().get(i).findNode(name);
    }
    return found;
  }

  /** Its place in the drawing order of its siblings; 0 at first. */
  public final float z() {
    return z;
  }

  /** Siblings are drawn by z, then in the order added. A negative z is behind the parent. */
  public final void setZ(float z) {
    if (parent != null && z != this.z) {
      parent.children.reorder();
    }
    this.z = z;
  }

  /** Its own tint as a straight 0xAARRGGBB, without its ancestors'; white at first. */
  public final int color() {
    return color;
  }

  /** Tints it and its descendants with a straight 0xAARRGGBB. */
  public final void setColor(int argb) {
    color = argb;
  }

  /** Its own opacity from 0 to 1, without its ancestors'; 1 at first. */
  public final float opacity() {
    return opacity;
  }

  /** From 0 to 1. It multiplies the colour's alpha. */
  public final void setOpacity(float opacity) {
    this.opacity = Math.max(0, Math.min(1, opacity));
  }

  /** Its own setting. A hidden ancestor hides it whatever this is. */
  public final boolean isVisible() {
    return visible;
  }

  /** A hidden node and its descendants are not drawn or hit, but are still updated. */
  public final void setVisible(boolean visible) {
    this.visible = visible;
  }

  /**
   * Draws it and its descendants through an effect, in place of any ancestor's. Null removes it.
   */
  public final void setEffect(@Nullable Effect effect) {
    this.effect = effect;
  }

  /**
   * Keeps it and its descendants inside whatever {@code shape} draws in its coordinates, such as
   * {@code otherNode::draw}. Null removes the clip. Hits are not clipped.
   */
  public final void clipInside(@Nullable Consumer<SpriteBatch> shape) {
    clip = shape;
    clipsOutside = false;
  }

  /** As {@link #clipInside}, but keeps them outside the shape. */
  public final void clipOutside(@Nullable Consumer<SpriteBatch> shape) {
    clip = shape;
    clipsOutside = true;
  }

  /** With false, hits pass through it and its descendants. */
  public final void setTouchable(boolean touchable) {
    this.touchable = touchable;
  }

  /**
   * Gives it the touches that land on it, through a {@link TouchRouter}. With null, as at first,
   * they pass through to what is behind.
   */
  public void setTouchListener(@Nullable TouchListener listener) {
    touchListener = listener;
  }

  /** Its own setting. A paused ancestor pauses it whatever this is. */
  public boolean isTreePaused() {
    return paused;
  }

  /** A paused node and its descendants are drawn, but get no time and no touches. */
  public void setTreePaused(boolean paused) {
    this.paused = paused;
  }

  /**
   * Runs code once after a time. It is an action, so it waits while the node is paused or removed.
   */
  public Playback runAfter(float seconds, Runnable code) {
    return run(new Timer(seconds, false, code));
  }

  /**
   * Runs code at an interval, without drifting, until it is stopped. With 0 it runs in each update.
   */
  public Playback runEvery(float seconds, Runnable code) {
    return run(new Timer(seconds, true, code));
  }

  /** Starts an action beside any that are running. Its time begins with the next update. */
  public final Playback run(Action action) {
    Playback playback = new Playback(this, action);
    playbacks.add(playback);
    return playback;
  }

  /** Stops this node's actions, and not its children's. */
  public final void stopActions() {
    for (int i = 0; i < playbacks.size(); i++) {
      playbacks.get(i).stop();
    }
    playbacks.clear();
  }

  /** Lets time pass for it and its descendants. What is added meanwhile waits for the next call. */
  public final void update(float seconds) {
    if (updater == null) {
      updater = new Updater(this);
    }
    updater.update(seconds > 0 ? seconds : 0);
  }

  /** Draws it and its descendants, taking the batch's coordinates as its parent's. */
  public final void draw(SpriteBatch batch) {
    if (!visible) {
      return;
    }
    int outerColor = batch.color();
    batch.setColor(Colors.fade(Colors.multiply(outerColor, color), opacity));
    batch.pushTransform(place(transform.reset()));
    Effect outerEffect = batch.effect();
    batch.setEffect(effect == null ? outerEffect : effect);
    Consumer<SpriteBatch> shape = clip;
    if (shape != null && clipsOutside) {
      batch.pushClipOutside(shape);
    } else if (shape != null) {
      batch.pushClip(shape);
    }
    List<Node> order = children();
    int next = 0;
    while (next < order.size() && order.get(next).z < 0) {
      order.get(next++).draw(batch);
    }
    onDraw(batch);
    while (next < order.size()) {
      order.get(next++).draw(batch);
    }
    if (shape != null) {
      batch.popClip();
    }
    batch.setEffect(outerEffect);
    batch.popTransform();
    batch.setColor(outerColor);
  }

  /** The frontmost of it and its descendants at a point in its parent's coordinates, or null. */
  public final @Nullable Node hit(float x, float y) {
    if (!visible || !touchable || !place(transform.reset()).invert()) {
      return null;
    }
    float localX = transform.x(x, y);
    float localY = transform.y(x, y);
    boolean covers = contains(localX, localY);
    List<Node> order = children();
    for (int i = order.size() - 1; i >= 0 && !(covers && order.get(i).z < 0); i--) {
      Node found = order.get(i).hit(localX, localY);
      if (found != null) {
        return found;
      }
    }
    return covers ? this : null;
  }

  /**
   * Sets {@code out} to take its coordinates to those that the root is drawn in, and returns it.
   */
  public final Affine toScene(Affine out) {
    return toAncestor(null, out);
  }

  /**
   * Sets {@code out} to the upright rectangle around its own, in its parent's coordinates, and
   * returns it.
   */
  public Bounds boundsInParent(Bounds out) {
    return out.set(0, 0, width(), height()).transform(place(transform.reset()));
  }

  /** As {@link #boundsInParent}, in the coordinates that the root is drawn in. */
  public Bounds boundsInScene(Bounds out) {
    return out.set(0, 0, width(), height()).transform(toScene(transform));
  }

  /** Called in each update, after the tree's actions. */
  protected void onUpdate(float seconds) {}

  /** Draws its own content, in its own coordinates. It must leave the batch as it found it. */
  protected void onDraw(SpriteBatch batch) {}

  /** Whether a point in its own coordinates hits it: by default, any point of its rectangle. */
  protected boolean contains(float x, float y) {
    return x >= 0 && y >= 0 && x < width() && y < height();
  }

  /** As {@link #toScene}, but stopping in an ancestor's coordinates if that is on the way. */
  final Affine toAncestor(@Nullable Node ancestor, Affine out) {
    if (isSame(ancestor)) {
      return out.reset();
    }
    return place(parent == null ? out.reset() : parent.toAncestor(ancestor, out));
  }

  /** Whether it is within a root, with no paused node on the way. */
  final boolean runsWithin(Node root) {
    return !paused && (isSame(root) || (parent != null && parent.runsWithin(root)));
  }

  /** Whether its own settings let it and its descendants be touched. */
  final boolean admitsTouches() {
    return visible && touchable && !paused && opacity > 0;
  }

  final boolean isTouchableWithin(Node root) {
    return admitsTouches() && (isSame(root) || (parent != null && parent.isTouchableWithin(root)));
  }

  final boolean isWithin(Node other) {
    return isSame(other) || (parent != null && parent.isWithin(other));
  }

  @SuppressWarnings("ReferenceEquality") // A subclass may have its own idea of equals.
  private boolean isSame(@Nullable Node other) {
    return this == other;
  }
}
