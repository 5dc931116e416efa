package dev.saggar.engine.graphics;

/** Looks at a part of the world, and says how that fits a screen of any size. */
public final class Camera {
  /** What to do when the screen has another shape than the camera's view. */
  public enum Viewport {
    /** Shows exactly the view, as large as it fits, with bars at two sides. */
    FIT,
    /** Covers the screen, and crops the view at two sides. */
    FILL,
    /** As {@link #FIT} at a whole scale, with the view's corner on a whole screen pixel. */
    PIXEL_PERFECT,
    /** Shows exactly the view's width, and as much height as the screen has. */
    KEEP_WIDTH,
    /** Shows exactly the view's height, and as much width as the screen has. */
    KEEP_HEIGHT,
    /** As {@link #FIT}, but shows more of the world where the bars would be. */
    EXTEND,
    /** As {@link #PIXEL_PERFECT}, but shows more of the world where the bars would be. */
    PIXEL_EXTEND
  }

  private final Viewport viewport;
  private final float width;
  private final float height;
  private final Affine scratch = new Affine();
  private final Bounds area = new Bounds();
  private float x;
  private float y;
  private float zoom = 1;
  private float rotation;
  private int screenWidth;
  private int screenHeight;

  /** A camera whose view is this many world units, with its top left at the world's origin. */
  public Camera(Viewport viewport, float width, float height) {
    if (!(width > 0 && height > 0)) {
      throw new IllegalArgumentException("a camera's view cannot be " + width + " by " + height);
    }
    this.viewport = viewport;
    this.width = width;
    this.height = height;
    lookAt(width / 2, height / 2);
    resize((int) Math.ceil(width), (int) Math.ceil(height));
  }

  /** Puts a point of the world in the middle of the screen. */
  public void lookAt(float x, float y) {
    this.x = x;
    this.y = y;
  }

  /** The world's x in the middle of the screen. */
  public float x() {
    return x;
  }

  /** The world's y in the middle of the screen. */
  public float y() {
    return y;
  }

  /** How many times larger everything looks; 1 at first. */
  public float zoom() {
    return zoom;
  }

  /** At 2 everything looks twice as large. */
  public void setZoom(float zoom) {
    if (!(zoom > 0)) {
      throw new IllegalArgumentException("the zoom must be above 0, not " + zoom);
    }
    this.zoom = zoom;
  }

  /** Degrees clockwise; 0 at first. */
  public float rotation() {
    return rotation;
  }

  /** Turns the camera clockwise, so that the world seems to turn the other way. */
  public void setRotation(float degrees) {
    rotation = degrees;
  }

  /** Sets the screen's size in pixels. A batch does this whenever it begins with this camera. */
  public void resize(int screenWidth, int screenHeight) {
    this.screenWidth = screenWidth;
    this.screenHeight = screenHeight;
  }

  /**
   * The screen's pixels to one unit of the world, zoom included, as of the last {@link #resize}. It
   * is the figure that {@link dev.saggar.engine.ContentManager#setScale} takes.
   */
  public float scale() {
    return viewScale() * zoom;
  }

  /** How many of the world's units the screen shows across, as of the last {@link #resize}. */
  public float visibleWidth() {
    return screenArea(area).width() / scale();
  }

  /** As {@link #visibleWidth}, from top to bottom. */
  public float visibleHeight() {
    return screenArea(area).height() / scale();
  }

  /** The world's x under a point of the screen, such as a touch. */
  public float worldX(float screenX, float screenY) {
    return toScreen(scratch).invert() ? scratch.x(screenX, screenY) : x;
  }

  /** The world's y under a point of the screen, which is in pixels from its top left. */
  public float worldY(float screenX, float screenY) {
    return toScreen(scratch).invert() ? scratch.y(screenX, screenY) : y;
  }

  /** Sets {@code out} to the transform from the world to the screen's pixels, and returns it. */
  public Affine toScreen(Affine out) {
    screenArea(area);
    float scale = scale();
    out.reset().translate(area.left() + area.width() / 2, area.top() + area.height() / 2);
    out.rotate(-rotation).scale(scale, scale).translate(-x, -y);
    if (viewport == Viewport.PIXEL_PERFECT || viewport == Viewport.PIXEL_EXTEND) {
      out.tx = (float) Math.rint(out.tx);
      out.ty = (float) Math.rint(out.ty);
    }
    return out;
  }

  /** Sets {@code out} to the pixels of the screen that the camera draws to, and returns it. */
  public Bounds screenArea(Bounds out) {
    if (viewport != Viewport.FIT && viewport != Viewport.PIXEL_PERFECT) {
      return out.set(0, 0, (float) screenWidth, (float) screenHeight);
    }
    int columns = Math.min(screenWidth, Math.round(width * viewScale()));
    int rows = Math.min(screenHeight, Math.round(height * viewScale()));
    int left = (screenWidth - columns) / 2;
    int top = (screenHeight - rows) / 2;
    return out.set((float) left, (float) top, (float) (left + columns), (float) (top + rows));
  }

  private float viewScale() {
    float fit = Math.min(screenWidth / width, screenHeight / height);
    return switch (viewport) {
      case FIT, EXTEND -> fit;
      case KEEP_WIDTH -> screenWidth / width;
      case KEEP_HEIGHT -> screenHeight / height;
      case FILL -> Math.max(screenWidth / width, screenHeight / height);
      case PIXEL_PERFECT, PIXEL_EXTEND -> fit < 1 ? fit : (float) Math.floor(fit);
    };
  }
}
