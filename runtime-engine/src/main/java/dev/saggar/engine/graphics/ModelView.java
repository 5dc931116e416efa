package dev.saggar.engine.graphics;

import dev.saggar.engine.internal.Angles;
import dev.saggar.pack.Model;

/**
 * A model, with the way that it is turned, seen and lit. It is drawn within a square that holds it
 * however it turns. Directions are those of the viewer: x to the right, y up, and z towards the
 * eye. Setting a value allocates nothing.
 */
public final class ModelView {
  private static final float WIDEST = 120;

  final ModelBuffers buffers;

  /** For each part. */
  final TextureRegion[] pictures;

  /** The way to the light, of length 1. */
  final float[] toLight = new float[3];

  int ambient = 0xff595959;
  int light = 0xffa6a6a6;

  private final Model model;
  private final float[] turn = new float[9];
  private float yaw;
  private float pitch;
  private float roll;
  private float fieldOfView = 30;

  /**
   * A model seen from its front, and lit from the upper left. Views of one model share its memory
   * on the GPU. A game gets one from its {@code ContentManager}.
   *
   * @throws GraphicsException if the host's {@link dev.saggar.engine.gl.Gl#level} is below 2
   */
  public ModelView(PackTextures textures, Model model) {
    this.model = model;
    buffers = textures.buffers(model);
    // It refuses a damaged model that would draw without end.
    model.triangleCount();
    pictures = new TextureRegion[model.partCount()];
    for (int part = 0; part < pictures.length; part++) {
      int region = model.region(part);
      pictures[part] =
          region < 0 ? buffers.graphics.white() : textures.region(model.pack(), region);
    }
    setLight(light, 1, -2, -2);
    setRotation(0, 0, 0);
  }

  /** The loader's view of the model. */
  public Model model() {
    return model;
  }

  /** Uploads the model and compiles the basic effect now, so that no frame has to. */
  public void load() {
    buffers.ensure();
    buffers.graphics.models.basic(false).ensure();
    for (TextureRegion picture : pictures) {
      if (picture.texture != null) {
        picture.texture.load();
      }
    }
  }

  /**
   * Turns the model about its centre, in degrees and in this order.
   *
   * @param yaw about its upright axis, so that its front goes to the right
   * @param pitch so that its top comes towards the eye
   * @param roll clockwise, as a sprite turns
   */
  public ModelView setRotation(float yaw, float pitch, float roll) {
    this.yaw = yaw;
    this.pitch = pitch;
    this.roll = roll;
    for (int axis = 0; axis < 3; axis++) {
      for (int row = 0; row < 3; row++) {
        turn[3 * axis + row] = row == axis ? 1 : 0;
      }
      rotate(3 * axis + 2, 3 * axis, yaw);
      rotate(3 * axis + 1, 3 * axis + 2, pitch);
      rotate(3 * axis + 1, 3 * axis, roll);
    }
    return this;
  }

  /** Takes one of a column's numbers towards another. */
  private void rotate(int from, int to, float degrees) {
    float first = turn[from];
    turn[from] = first * Angles.cos(degrees) - turn[to] * Angles.sin(degrees);
    turn[to] = first * Angles.sin(degrees) + turn[to] * Angles.cos(degrees);
  }

  /** As it was last set. */
  public float yaw() {
    return yaw;
  }

  /** As it was last set. */
  public float pitch() {
    return pitch;
  }

  /** As it was last set. */
  public float roll() {
    return roll;
  }

  /** The angle that the square spans for the eye, in degrees; 30 at first. */
  public float fieldOfView() {
    return fieldOfView;
  }

  /** From 0, which has no perspective, to 120. */
  public ModelView setFieldOfView(float degrees) {
    fieldOfView = degrees > 0 ? Math.min(degrees, WIDEST) : 0;
    return this;
  }

  /** The light that falls on every side, as 0xRRGGBB; 35% grey at first. */
  public ModelView setAmbient(int rgb) {
    ambient = rgb;
    return this;
  }

  /**
   * The colour of the one light, as 0xRRGGBB, and the direction that it shines in; 65% grey at
   * first.
   */
  public ModelView setLight(int rgb, float x, float y, float z) {
    light = rgb;
    float length = (float) Math.sqrt(x * x + y * y + z * z);
    float scale = length > 0 ? -1 / length : 0;
    toLight[0] = x * scale;
    toLight[1] = y * scale;
    toLight[2] = z * scale;
    return this;
  }

  /** Fills a matrix, column by column, that takes a part into the viewer's ball of radius 1. */
  void place(int part, float[] matrix) {
    float scale = model.radius() > 0 ? 1 / model.radius() : 0;
    for (int column = 0; column < 4; column++) {
      for (int row = 0; row < 3; row++) {
        float sum = 0;
        for (int axis = 0; axis < 3; axis++) {
          sum +=
              turn[3 * axis + row]
                  * (model.transform(part, axis, column) - (column == 3 ? model.center(axis) : 0));
        }
        matrix[4 * column + row] = sum * scale;
      }
      matrix[4 * column + 3] = column == 3 ? 1 : 0;
    }
  }
}
