package dev.saggar.engine.scene;

import dev.saggar.engine.graphics.Affine;
import dev.saggar.engine.graphics.Colors;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.engine.graphics.Triangles;
import org.jspecify.annotations.Nullable;

/**
 * A ribbon that fades along the way that the node has come. Add it to whatever moves. The picture's
 * left is at the node, and its right at the tail.
 */
public class StreakNode extends Node {
  private static final float POINT_SECONDS = 1 / 60f;
  private static final float LONGEST = 60;

  private final TextureRegion region;
  private final float lifetime;
  private final float thickness;
  private final Triangles triangles = new Triangles();
  private final Affine toSpace = new Affine();

  // The points, newest first. The first is where the node is.
  private final float[] xs;
  private final float[] ys;
  private final float[] ages;
  private int count;
  private @Nullable Node space;

  /**
   * A streak that is this many points across, and whose every part lasts this long.
   *
   * @throws IllegalArgumentException unless the time is above 0 and at most a minute
   */
  public StreakNode(TextureRegion region, float seconds, float thickness) {
    if (!(seconds > 0 && seconds <= LONGEST)) {
      throw new IllegalArgumentException("a streak cannot last " + seconds + " seconds");
    }
    this.region = region;
    this.lifetime = seconds;
    this.thickness = thickness;
    xs = new float[(int) (seconds / POINT_SECONDS) + 4];
    ys = new float[xs.length];
    ages = new float[xs.length];
  }

  /** Makes the streak move with an ancestor, as {@link ParticleNode#setSpace} does. */
  public final void setSpace(@Nullable Node ancestor) {
    space = ancestor;
    clear();
  }

  /** Forgets the way so far, as after a jump to another place. */
  public final void clear() {
    count = 0;
  }

  @Override
  protected void onUpdate(float seconds) {
    for (int i = 0; i < count; i++) {
      ages[i] += seconds;
    }
    while (count > 1 && ages[count - 2] >= lifetime) {
      count--;
    }
    toAncestor(space, toSpace);
    float x = toSpace.x(0, 0);
    float y = toSpace.y(0, 0);
    if (count > 0 && x == xs[0] && y == ys[0]) {
      ages[0] = count == 1 ? 0 : ages[0];
      return;
    }
    // On a fast display the newest point is moved, until it is a point's time from the one before.
    if (count < 2 || ages[1] - ages[0] >= POINT_SECONDS * 0.99f) {
      count = Math.min(count + 1, xs.length);
      System.arraycopy(xs, 0, xs, 1, count - 1);
      System.arraycopy(ys, 0, ys, 1, count - 1);
      System.arraycopy(ages, 0, ages, 1, count - 1);
    }
    xs[0] = x;
    ys[0] = y;
    ages[0] = 0;
  }

  @Override
  protected void onDraw(SpriteBatch batch) {
    if (count < 2 || !toAncestor(space, toSpace).invert()) {
      return;
    }
    triangles.clear();
    for (int i = 0; i < count; i++) {
      float alongX = xs[Math.max(0, i - 1)] - xs[Math.min(count - 1, i + 1)];
      float alongY = ys[Math.max(0, i - 1)] - ys[Math.min(count - 1, i + 1)];
      float length = (float) Math.sqrt(alongX * alongX + alongY * alongY);
      float scale = length > 0 ? thickness / 2 / length : 0;
      float age = Math.min(1, ages[i] / lifetime);
      int color = Colors.fade(Colors.WHITE, 1 - age);
      int at = triangles.vertex(xs[i] - alongY * scale, ys[i] + alongX * scale, age, 0, color);
      triangles.vertex(xs[i] + alongY * scale, ys[i] - alongX * scale, age, 1, color);
      if (i > 0) {
        triangles.triangle(at - 2, at - 1, at).triangle(at - 1, at, at + 1);
      }
    }
    batch.pushTransform(toSpace);
    batch.draw(triangles, region);
    batch.popTransform();
  }
}
