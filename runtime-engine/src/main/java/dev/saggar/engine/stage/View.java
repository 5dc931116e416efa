package dev.saggar.engine.stage;

import dev.saggar.engine.game.GameContext;
import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.Camera;
import dev.saggar.engine.graphics.Graphics;
import dev.saggar.engine.graphics.RenderTexture;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.services.SafeArea;
import org.jspecify.annotations.Nullable;

/**
 * What a stage shows of the screen: its size and its safe area in the scenes' units, and a still
 * picture of it.
 */
final class View {
  final Camera camera;
  float width;
  float height;

  private final Bounds safe = new Bounds();
  private final Bounds area = new Bounds();
  private @Nullable RenderTexture texture;
  private @Nullable TextureRegion still;

  View(Camera camera) {
    this.camera = camera;
  }

  /** Follows the window, with the view's top left at 0, 0. */
  void measure(GameContext context) {
    int columns = context.graphics().width();
    int rows = context.graphics().height();
    camera.resize(columns, rows);
    width = camera.visibleWidth();
    height = camera.visibleHeight();
    camera.lookAt(width / 2, height / 2);
    camera.screenArea(area);
    SafeArea covered = context.services().display().safeArea();
    safe.set(
        inset(covered.left() - area.left()),
        inset(covered.top() - area.top()),
        width - inset(covered.right() + area.right() - columns),
        height - inset(covered.bottom() + area.bottom() - rows));
  }

  /** Gives a scene its size and its safe area. Returns whether either has changed. */
  boolean fit(Scene scene) {
    Node inner = scene.safeArea();
    boolean same =
        scene.width() == width
            && scene.height() == height
            && inner.x() == safe.left()
            && inner.y() == safe.top()
            && inner.width() == safe.width()
            && inner.height() == safe.height();
    scene.setSize(width, height);
    inner.setPosition(safe.left(), safe.top());
    inner.setSize(safe.width(), safe.height());
    return !same;
  }

  /** Keeps what a drawing of the screen gives. */
  void photograph(Graphics graphics, Runnable drawing) {
    if (texture == null
        || texture.width() != graphics.width()
        || texture.height() != graphics.height()) {
      release();
      texture = new RenderTexture(graphics, graphics.width(), graphics.height());
    }
    texture.paint(drawing);
    still = texture.region().part(area.left(), area.top(), area.width(), area.height());
  }

  /** The last photograph, or null. */
  @Nullable TextureRegion still() {
    return still;
  }

  void release() {
    if (texture != null) {
      texture.release();
    }
    texture = null;
    still = null;
  }

  /** In whole points, which keep what is anchored sharp. */
  private float inset(float pixels) {
    return (float) Math.ceil(Math.max(0, pixels) / camera.scale());
  }
}
