package dev.saggar.engine.scene;

import dev.saggar.engine.graphics.Affine;
import dev.saggar.engine.graphics.Camera;
import dev.saggar.engine.input.InputEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Gives touches to a tree's nodes, from front to back. Only a node with a {@link TouchListener}
 * takes part, so decoration shields nothing. Nor does a node that is hidden, paused, untouchable or
 * of opacity 0. Listeners may change the tree. A stage has a router for each scene.
 */
public final class TouchRouter {
  private final Node root;
  private final List<Touch> touches = new ArrayList<>();

  /** The nodes with listeners under a point, from front to back. */
  private final List<Node> under = new ArrayList<>();

  private final Affine transform = new Affine();

  /** A router for a tree that is drawn from this root. */
  public TouchRouter(Node root) {
    this.root = root;
  }

  /**
   * Takes any event, with the camera that the tree is drawn through. Returns whether a node
   * swallowed it.
   */
  public boolean route(InputEvent event, Camera camera) {
    float x = camera.worldX(event.x(), event.y());
    float y = camera.worldY(event.x(), event.y());
    return switch (event.type()) {
      case POINTER_DOWN -> event.button() == 0 && land(event.device(), x, y);
      case POINTER_MOVE -> follow(event.device(), Touch.Phase.MOVE, x, y);
      case POINTER_UP -> event.button() == 0 && follow(event.device(), Touch.Phase.UP, x, y);
      case POINTER_CANCEL -> follow(event.device(), Touch.Phase.CANCEL, x, y);
      case WHEEL -> wheel(event, x, y);
      default -> false;
    };
  }

  /** Cancels the touches of nodes that can no longer be touched. Call it once a frame. */
  public void update() {
    for (int i = 0; i < touches.size(); i++) {
      Touch touch = touches.get(i);
      if (touch.node != null
          && !(touch.node.isTouchableWithin(root)
              && Objects.equals(touch.node.touchListener, touch.listener))) {
        cancel(touch);
      }
    }
  }

  /** Cancels every touch. */
  public void cancel() {
    for (int i = 0; i < touches.size(); i++) {
      cancel(touches.get(i));
    }
  }

  private boolean land(int finger, float x, float y) {
    // Its last touch may never have ended.
    follow(finger, Touch.Phase.CANCEL, x, y);
    collect(x, y);
    Node swallower = null;
    for (int i = 0; i < under.size(); i++) {
      Node node = under.get(i);
      TouchListener listener = node.touchListener;
      if (listener == null
          || !node.isTouchableWithin(root)
          || (swallower != null && !(listener.isContainer() && swallower.isWithin(node)))) {
        continue;
      }
      Touch touch = spare();
      touch.node = node;
      touch.listener = listener;
      touch.finger = finger;
      touch.passesOn = false;
      if (!tell(touch, Touch.Phase.DOWN, x, y)) {
        touch.node = null;
      } else if (touch.takesOver) {
        takeOver(touch);
        swallower = node;
        break;
      } else if (!touch.passesOn) {
        swallower = node;
      }
    }
    under.clear();
    return swallower != null;
  }

  private boolean follow(int finger, Touch.Phase phase, float x, float y) {
    update();
    boolean swallowed = false;
    for (int i = 0; i < touches.size(); i++) {
      Touch touch = touches.get(i);
      if (touch.node != null && touch.finger == finger) {
        swallowed |= !touch.passesOn;
        tell(touch, phase, x, y);
        if (touch.takesOver) {
          takeOver(touch);
        }
      }
    }
    return swallowed;
  }

  private boolean wheel(InputEvent event, float x, float y) {
    collect(x, y);
    boolean taken = false;
    for (int i = 0; !taken && i < under.size(); i++) {
      TouchListener listener = under.get(i).touchListener;
      taken = listener != null && listener.onWheel(event.wheelX(), event.wheelY());
    }
    under.clear();
    return taken;
  }

  private void takeOver(Touch winner) {
    Node holder = winner.node;
    winner.node = null;
    for (int i = 0; i < touches.size(); i++) {
      if (touches.get(i).finger == winner.finger) {
        cancel(touches.get(i));
      }
    }
    winner.node = holder;
    winner.passesOn = false;
  }

  private void cancel(Touch touch) {
    tell(touch, Touch.Phase.CANCEL, touch.sceneX, touch.sceneY);
  }

  private boolean tell(Touch touch, Touch.Phase phase, float x, float y) {
    Node node = touch.node;
    if (node == null || touch.listener == null) {
      return false;
    }
    boolean hasArea = node.toAncestor(root.parent(), transform).invert();
    touch.phase = phase;
    touch.sceneX = x;
    touch.sceneY = y;
    touch.x = hasArea ? transform.x(x, y) : 0;
    touch.y = hasArea ? transform.y(x, y) : 0;
    touch.inside = hasArea && node.contains(touch.x, touch.y);
    touch.takesOver = false;
    // Before the call, so that a listener that cancels everything is not told twice.
    touch.node = phase == Touch.Phase.UP || phase == Touch.Phase.CANCEL ? null : node;
    return touch.listener.onTouch(touch);
  }

  private Touch spare() {
    for (int i = 0; i < touches.size(); i++) {
      if (touches.get(i).node == null) {
        return touches.get(i);
      }
    }
    touches.add(new Touch());
    return touches.get(touches.size() - 1);
  }

  private void collect(float x, float y) {
    under.clear();
    collect(root, x, y);
  }

  private void collect(Node node, float x, float y) {
    if (!node.admitsTouches() || !node.place(transform.reset()).invert()) {
      return;
    }
    float localX = transform.x(x, y);
    float localY = transform.y(x, y);
    TouchListener listener = node.touchListener;
    boolean covers = listener != null && node.contains(localX, localY);
    boolean isContainer = listener != null && listener.isContainer();
    if (isContainer && !covers) {
      return;
    }
    List<Node> children = node.children();
    int next = children.size() - 1;
    for (; next >= 0 && (isContainer || children.get(next).z() >= 0); next--) {
      collect(children.get(next), localX, localY);
    }
    if (covers) {
      under.add(node);
    }
    for (; next >= 0; next--) {
      collect(children.get(next), localX, localY);
    }
  }
}
