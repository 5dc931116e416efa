package dev.saggar.engine.graphics;

import dev.saggar.engine.internal.Angles;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws sprites in the order given, in as few draw calls as it can, allocating nothing. One call
 * takes 16,384 sprites from 8 pages. Colours, transforms and additive blending are free; another
 * blend pair, filter or clip starts a new call.
 *
 * <pre>{@code
 * batch.begin(camera);
 * batch.draw(logo, 10, 10);
 * batch.draw(hero, pose.at(x, y).rotation(30).flip(true, false));
 * batch.end();
 * }</pre>
 */
public final class SpriteBatch {
  private final Graphics graphics;
  private final QuadQueue queue;
  private final Shapes shapes;
  private final List<Affine> savedTransforms = new ArrayList<>();
  private final List<Bounds> savedClips = new ArrayList<>();
  private final Affine toScreen = new Affine();
  private final Affine transform = new Affine();
  private final Affine placement = new Affine();
  private final Affine combined = new Affine();
  private final Bounds area = new Bounds();
  private int transformDepth;
  private int clipDepth;
  private Blend blend = Blend.NORMAL;
  private int color = Colors.WHITE;
  private int multiplier = Colors.WHITE;

  /** A batch to keep. Only one batch of a {@code Graphics} may be between begin and end. */
  public SpriteBatch(Graphics graphics) {
    this.graphics = graphics;
    this.queue = new QuadQueue(graphics);
    this.shapes = new Shapes(queue);
  }

  /**
   * Starts drawing in the pixels of the screen, or of the render texture being painted. The colour
   * and the blend start afresh.
   */
  public void begin() {
    graphics.requireNoBatch("begin");
    toScreen.reset();
    queue.clip.set(0, 0, (float) graphics.width(), (float) graphics.height());
    open();
  }

  /** Starts drawing the world as a camera sees it now. The colour and the blend start afresh. */
  public void begin(Camera camera) {
    graphics.requireNoBatch("begin");
    camera.resize(graphics.width(), graphics.height());
    camera.toScreen(toScreen);
    camera.screenArea(queue.clip);
    open();
  }

  /** Draws what is waiting, and ends the batch. */
  public void end() {
    if (!equals(graphics.activeBatch)) {
      throw new IllegalStateException("call begin before end");
    }
    try {
      queue.flush();
    } finally {
      abandon();
    }
  }

  /** The draw calls since {@code begin}; read it after {@code end}. */
  public int drawCalls() {
    return queue.drawCalls;
  }

  /**
   * The quads since {@code begin}. A sprite is one, a nine-patch nine, and a polygon one a
   * triangle.
   */
  public int quads() {
    return queue.quads();
  }

  /** The straight 0xAARRGGBB that was last set. */
  public int color() {
    return color;
  }

  /** Tints what follows with a straight 0xAARRGGBB, whose alpha is the opacity. */
  public void setColor(int argb) {
    color = argb;
    setMultiplier(Colors.premultiply(argb));
  }

  /**
   * Multiplies the premultiplied texture by exactly this 0xAARRGGBB, until the next {@link
   * #setColor}. Some of cocos2d's blend pairs need a colour that is not multiplied by its alpha.
   */
  public void setMultiplier(int argb) {
    multiplier = argb;
    // With no alpha, normal blending hides nothing and so only adds.
    queue.setColor(Colors.toVertex(blend.equals(Blend.ADDITIVE) ? argb & 0xffffff : argb));
  }

  /** The blend that was last set; {@link Blend#NORMAL} after {@code begin}. */
  public Blend blend() {
    return blend;
  }

  /** Blends what follows. A change starts a new draw call, except between normal and additive. */
  public void setBlend(Blend blend) {
    Blend factors = blend.equals(Blend.ADDITIVE) ? Blend.NORMAL : blend;
    if (!factors.equals(queue.blend)) {
      queue.flush();
      queue.blend = factors;
    }
    this.blend = blend;
    setMultiplier(multiplier);
  }

  /** It is linear at first, and lasts from one batch to the next. */
  public void setFilter(Filter filter) {
    if (filter != queue.filter) {
      queue.flush();
      queue.filter = filter;
    }
  }

  /** Applies a transform to what follows, inside those already pushed. */
  public void pushTransform(Affine inner) {
    if (transformDepth == savedTransforms.size()) {
      savedTransforms.add(new Affine());
    }
    savedTransforms.get(transformDepth++).set(transform);
    transform.multiply(inner);
  }

  /**
   * Undoes the last {@link #pushTransform}.
   *
   * @throws IllegalStateException if there is none
   */
  public void popTransform() {
    if (transformDepth == 0) {
      throw new IllegalStateException("no transform was pushed");
    }
    transform.set(savedTransforms.get(--transformDepth));
  }

  /**
   * Keeps what follows inside a rectangle and any earlier clip. A turned one clips to its upright
   * bounds.
   */
  public void pushClip(float x, float y, float width, float height) {
    queue.flush();
    if (clipDepth == savedClips.size()) {
      savedClips.add(new Bounds());
    }
    savedClips.get(clipDepth++).set(queue.clip);
    queue.clip.intersect(
        area.set(x, y, x + width, y + height)
            .transform(combined.set(toScreen).multiply(transform)));
  }

  /**
   * Undoes the last {@link #pushClip}.
   *
   * @throws IllegalStateException if there is none
   */
  public void popClip() {
    if (clipDepth == 0) {
      throw new IllegalStateException("no clip was pushed");
    }
    queue.flush();
    queue.clip.set(savedClips.get(--clipDepth));
  }

  /** Sets {@code out} to a rectangle, in the current coordinates, outside which nothing shows. */
  public Bounds visibleBounds(Bounds out) {
    boolean visible = !queue.clip.isEmpty() && combined.set(toScreen).multiply(transform).invert();
    return visible ? out.set(queue.clip).transform(combined) : out.set(0, 0, 0, 0);
  }

  /** Draws a region with its top left corner at a point. */
  public void draw(TextureRegion region, float x, float y) {
    Texture texture = region.quadTexture;
    if (texture == null || transformDepth != 0) {
      shapes.draw(region, transform, x, y);
      return;
    }
    queue.addUpright(
        texture,
        region,
        QuadQueue.point(x + region.left, y + region.top),
        QuadQueue.point(x + region.right, y + region.bottom));
  }

  /**
   * Stretches a region over a rectangle. The borders of a nine-patch keep their size while they
   * fit.
   */
  public void draw(TextureRegion region, float x, float y, float width, float height) {
    shapes.stretch(region, transform, x, y, width, height);
  }

  /** Draws a region with its pivot at a point, turned clockwise about it. */
  public void drawRotated(TextureRegion region, float x, float y, float degrees) {
    Texture texture = region.quadTexture;
    if (texture == null || transformDepth != 0) {
      draw(
          region,
          placement
              .reset()
              .translate(x, y)
              .rotate(degrees)
              .translate(-region.originX, -region.originY));
      return;
    }
    float sin = Angles.sin(degrees);
    float cos = Angles.cos(degrees);
    float left = region.left - region.originX;
    float top = region.top - region.originY;
    float width = region.right - region.left;
    float height = region.bottom - region.top;
    float ax = x + cos * left - sin * top;
    float ay = y + sin * left + cos * top;
    float bx = ax + cos * width;
    float by = ay + sin * width;
    float downX = -sin * height;
    float downY = cos * height;
    queue.add(
        texture,
        region,
        QuadQueue.point(ax, ay),
        QuadQueue.point(bx, by),
        QuadQueue.point(bx + downX, by + downY),
        QuadQueue.point(ax + downX, ay + downY));
  }

  /** Draws a region with any origin, scale, rotation, skew and flips. */
  public void draw(TextureRegion region, Pose pose) {
    draw(region, pose.toAffine(region, placement));
  }

  /** Draws a region through a transform of its points, whose top left is the origin. */
  public void draw(TextureRegion region, Affine place) {
    shapes.draw(region, place, transformDepth == 0 ? null : transform);
  }

  /** Fills a rectangle with the current colour. */
  public void fill(float x, float y, float width, float height) {
    draw(graphics.white(), x, y, width, height);
  }

  /** Ends the batch without drawing. */
  void abandon() {
    queue.close();
    graphics.activeBatch = null;
  }

  private void open() {
    float scaleY = 2f / graphics.height();
    boolean topDown = graphics.isTopDown();
    queue
        .toClip
        .set(2f / graphics.width(), 0, -1, 0, topDown ? scaleY : -scaleY, topDown ? -1 : 1)
        .multiply(toScreen);
    queue.open();
    graphics.activeBatch = this;
    transform.reset();
    transformDepth = 0;
    clipDepth = 0;
    setBlend(Blend.NORMAL);
    setColor(Colors.WHITE);
  }
}
