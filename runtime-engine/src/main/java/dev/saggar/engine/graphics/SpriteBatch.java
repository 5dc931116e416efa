package dev.saggar.engine.graphics;

import dev.saggar.engine.internal.Angles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Draws sprites in the order given, in as few draw calls as it can, allocating nothing. One call
 * takes 16,384 sprites from 8 pages. Colours, transforms and additive blending are free; another
 * blend pair, filter, effect or clip starts a new call.
 *
 * <pre>{@code
 * batch.begin(camera);
 * batch.draw(logo, 10, 10);
 * batch.draw(hero, pose.at(x, y).rotation(30).flip(true, false));
 * batch.end();
 * }</pre>
 */
public final class SpriteBatch {
  /** Beyond this, floats no longer tell whole points apart. */
  private static final float EVERYWHERE = 1 << 24;

  final QuadQueue queue;

  private final Graphics graphics;
  private final DrawState state;
  private final Shapes shapes;
  private final TriangleCutter cutter;
  private final Clips clips;
  private final Figures figures = new Figures();
  private final List<Affine> savedTransforms = new ArrayList<>();

  private final Affine toScreen = new Affine();
  private final Affine transform = new Affine();
  private final Affine placement = new Affine();
  private final Affine combined = new Affine();
  private final Bounds area = new Bounds();
  private int transformDepth;

  private Blend blend = Blend.NORMAL;
  private int color = Colors.WHITE;
  private int multiplier = Colors.WHITE;

  /** A batch to keep. Only one batch of a {@code Graphics} may be between begin and end. */
  public SpriteBatch(Graphics graphics) {
    this.graphics = graphics;
    this.queue = new QuadQueue(graphics);
    this.state = queue.state;
    this.shapes = new Shapes(queue);
    this.cutter = new TriangleCutter(queue);
    this.clips = new Clips(graphics, queue);
  }

  /**
   * Starts drawing in the pixels of the screen, or of the render texture being painted. The colour,
   * the blend and the effect start afresh.
   */
  public void begin() {
    graphics.requireNoBatch("begin");
    toScreen.reset();
    state.clip.set(0, 0, (float) graphics.width(), (float) graphics.height());
    open();
  }

  /**
   * Starts drawing the world as a camera sees it now. The colour, the blend and the effect start
   * afresh.
   */
  public void begin(Camera camera) {
    graphics.requireNoBatch("begin");
    camera.resize(graphics.width(), graphics.height());
    camera.toScreen(toScreen);
    camera.screenArea(state.clip);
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

  /** The quads since {@code begin}. A sprite is one, a nine-patch nine, and a triangle one. */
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
    queue.setColor(Colors.toVertex(shade()));
  }

  /** The blend that was last set; {@link Blend#NORMAL} after {@code begin}. */
  public Blend blend() {
    return blend;
  }

  /** Blends what follows. A change starts a new draw call, except between normal and additive. */
  public void setBlend(Blend blend) {
    if (!blend.equals(this.blend)) {
      requireLive("set a blend");
    }
    Blend factors = blend.equals(Blend.ADDITIVE) ? Blend.NORMAL : blend;
    if (!factors.equals(state.blend)) {
      queue.flush();
      state.blend = factors;
    }
    this.blend = blend;
    setMultiplier(multiplier);
  }

  /** It is linear at first, and lasts from one batch to the next. */
  public void setFilter(Filter filter) {
    requireLive("set a filter");
    if (filter != state.filter) {
      queue.flush();
      state.filter = filter;
    }
  }

  /**
   * Changes how distance fields are drawn from here on, which costs no draw call. Both values are 0
   * after {@code begin}, and are shares of a region's {@linkplain TextureRegion#fieldReach reach}.
   *
   * @param spread how far the shapes grow, as for an outline
   * @param softness how far beyond that they fade out, as for a glow
   */
  public void setFieldEdge(float spread, float softness) {
    float grown = spread > 0 ? Math.min(spread, 1) : 0;
    queue.setEdge(grown, softness > 0 ? Math.min(softness, 1 - grown) : 0);
  }

  /** The effect that was last set; null after {@code begin}. */
  public @Nullable Effect effect() {
    return state.effect;
  }

  /**
   * Draws what follows through a custom shader, or with null as usual. A change starts a new draw
   * call, and so does each change of page under an effect.
   */
  public void setEffect(@Nullable Effect effect) {
    if (!Objects.equals(effect, state.effect)) {
      requireLive("set an effect");
      queue.setEffect(effect);
    }
  }

  /** Applies a transform to what follows, inside those already pushed. */
  public void pushTransform(Affine inner) {
    if (transformDepth == savedTransforms.size()) {
      savedTransforms.add(new Affine());
    }
    savedTransforms.get(transformDepth++).set(transform);
    transform.multiply(inner);
    queue.setTransformed(true);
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
    queue.setTransformed(transformDepth != 0);
  }

  /**
   * Keeps what follows inside a rectangle and any earlier clip. A turned one clips to its upright
   * bounds.
   */
  public void pushClip(float x, float y, float width, float height) {
    requireLive("clip");
    clips.push(
        area.set(x, y, x + width, y + height)
            .transform(combined.set(toScreen).multiply(transform)));
  }

  /**
   * Keeps what follows inside whatever {@code shape} draws, as far as that is opaque, and inside
   * any earlier clip. The shape is drawn at once, in the current coordinates, and does not show
   * itself.
   */
  public void pushClip(Consumer<SpriteBatch> shape) {
    pushMask(shape, true);
  }

  /** As {@link #pushClip(Consumer)}, but keeps what follows outside the shape. */
  public void pushClipOutside(Consumer<SpriteBatch> shape) {
    pushMask(shape, false);
  }

  /**
   * Undoes the last clip that was pushed.
   *
   * @throws IllegalStateException if there is none
   */
  public void popClip() {
    clips.pop();
  }

  /** Sets {@code out} to a rectangle, in the current coordinates, outside which nothing shows. */
  public Bounds visibleBounds(Bounds out) {
    boolean visible = !state.clip.isEmpty() && combined.set(toScreen).multiply(transform).invert();
    return visible ? out.set(state.clip).transform(combined) : out.set(0, 0, 0, 0);
  }

  /** Draws a region with its top left corner at a point. */
  public void draw(TextureRegion region, float x, float y) {
    if (!queue.admits(region)) {
      shapes.draw(region, transform, x, y);
      return;
    }
    float left = x + region.left;
    float top = y + region.top;
    float right = x + region.right;
    float bottom = y + region.bottom;
    queue.add(region, left, top, right, top, right, bottom, left, bottom);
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
    if (!queue.admits(region)) {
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
    queue.add(region, ax, ay, bx, by, bx + downX, by + downY, ax + downX, ay + downY);
  }

  /** Draws a region with any origin, scale, rotation, skew and flips. */
  public void draw(TextureRegion region, Pose pose) {
    draw(region, pose.toAffine(region, placement));
  }

  /** Draws a region through a transform of its points, whose top left is the origin. */
  public void draw(TextureRegion region, Affine place) {
    shapes.draw(region, place, transformDepth == 0 ? null : transform);
  }

  /** Draws triangles with a picture on them, tinted by their colours and the batch's. */
  public void draw(Triangles triangles, TextureRegion region) {
    cutter.draw(triangles, region, transform);
  }

  /**
   * Draws a cache with its origin at a point, in draw calls of its own. The batch's colour, blend,
   * filter, effect, transform and clip apply to it.
   */
  public void draw(SpriteCache cache, float x, float y) {
    requireLive("draw a cache or a map");
    queue.requireOpen();
    queue.flush();
    cache.draw(graphics, queue, placement.set(transform).translate(x, y), shade());
  }

  /**
   * Draws a model within a rectangle, in draw calls of its own. It covers what was drawn before,
   * and depth counts only within it. The batch's colour, blend, filter, effect, transform and clip
   * apply.
   */
  public void draw(ModelView model, float x, float y, float width, float height) {
    requireLive("draw a model");
    queue.requireOpen();
    queue.flush();
    placement.set(transform).translate(x + width / 2, y + height / 2).scale(width / 2, height / 2);
    area.set(-1, -1, 1, 1).transform(combined.set(toScreen).multiply(placement));
    queue.drawCalls += graphics.models.draw(model, state, placement, area, shade());
  }

  /** Fills a rectangle with the current colour. */
  public void fill(float x, float y, float width, float height) {
    draw(graphics.white(), x, y, width, height);
  }

  /** Fills triangles with their colours, tinted by the batch's. */
  public void fill(Triangles triangles) {
    draw(triangles, graphics.white());
  }

  /** Fills a polygon, given as x and y in turn. It may be concave, but its sides must not cross. */
  public void fillPolygon(float[] points) {
    fill(figures.fill(points));
  }

  /** Fills a circle around a point, with as many sides as its size on the screen needs. */
  public void fillCircle(float x, float y, float radius) {
    fill(figures.circle(x, y, 0, radius, pixelsToPoint()));
  }

  /** Draws a straight line, whose ends are cut square at the two points. */
  public void drawLine(float x1, float y1, float x2, float y2, float width) {
    fill(figures.line(x1, y1, x2, y2, width));
  }

  /**
   * Draws a line through points, given as x and y in turn. Corners are pointed, unless very sharp.
   */
  public void drawLines(float[] points, float width) {
    fill(figures.stroke(points, width, false));
  }

  /** As {@link #drawLines}, and back to the first point. */
  public void drawPolygon(float[] points, float width) {
    fill(figures.stroke(points, width, true));
  }

  /** Draws a circle's outline, half of whose width lies within the radius. */
  public void drawCircle(float x, float y, float radius, float width) {
    fill(
        figures.circle(x, y, Math.max(0, radius - width / 2), radius + width / 2, pixelsToPoint()));
  }

  /** Runs a cache's drawing into it, with vertices that suit an effect if there is one. */
  void record(SpriteCache cache, Consumer<SpriteBatch> drawing, @Nullable Effect effect) {
    toScreen.reset();
    state.clip.set(-EVERYWHERE, -EVERYWHERE, EVERYWHERE, EVERYWHERE);
    reset();
    setEffect(effect);
    queue.recording = cache;
    try {
      drawing.accept(this);
      queue.flush();
    } finally {
      queue.recording = null;
      queue.close();
    }
  }

  /** Ends the batch without drawing. */
  void abandon() {
    queue.close();
    graphics.activeBatch = null;
    graphics.quads.disturb();
  }

  private void open() {
    float scaleY = 2f / graphics.height();
    boolean topDown = graphics.isTopDown();
    state
        .toClip
        .set(2f / graphics.width(), 0, -1, 0, topDown ? scaleY : -scaleY, topDown ? -1 : 1)
        .multiply(toScreen);
    reset();
    graphics.activeBatch = this;
  }

  private void reset() {
    queue.open();
    transform.reset();
    transformDepth = 0;

    clips.reset();
    setBlend(Blend.NORMAL);
    setColor(Colors.WHITE);
  }

  private void pushMask(Consumer<SpriteBatch> shape, boolean inside) {
    requireLive("clip");
    queue.requireOpen();
    int outerColor = color;
    int outerMultiplier = multiplier;
    Blend outerBlend = blend;
    Effect outerEffect = state.effect;
    setEffect(null);
    setBlend(Blend.NORMAL);
    setColor(Colors.WHITE);
    clips.push(this, shape, inside);
    color = outerColor;
    multiplier = outerMultiplier;
    setBlend(outerBlend);
    setEffect(outerEffect);
  }

  /** With no alpha, normal blending hides nothing and so only adds. */
  private int shade() {
    return blend.equals(Blend.ADDITIVE) ? multiplier & 0xffffff : multiplier;
  }

  private float pixelsToPoint() {
    combined.set(toScreen).multiply(transform);
    return (float)
        Math.max(Math.hypot(combined.xx, combined.yx), Math.hypot(combined.xy, combined.yy));
  }

  private void requireLive(String action) {
    if (queue.recording != null) {
      throw new IllegalStateException("cannot " + action + " within a sprite cache");
    }
  }
}
