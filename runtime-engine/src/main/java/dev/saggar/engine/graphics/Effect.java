package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;
import dev.saggar.pack.Shader;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A custom shader with values for its uniforms, which start at 0. Effects of one shader share its
 * program, so each enemy can have its own. Values outlast a lost context, and setting one allocates
 * nothing. A change applies to what is drawn after it, also within a batch.
 *
 * <p>Each setter throws {@link IllegalArgumentException} unless the shader has such a uniform.
 */
public final class Effect {
  private final Graphics graphics;
  private final String shaderName;
  private final List<Uniform> uniforms;
  private final EffectProgram plain;
  private final EffectProgram masked;
  private final ModelProgram plainModel;
  private final ModelProgram maskedModel;
  private final float[][] values;
  private final @Nullable Texture[] pictures;
  private final float[] matrix3 = new float[9];
  private final float[] matrix4 = new float[16];
  private final Fitting fitting = new Fitting();
  private float margin;

  /**
   * An effect to keep. A game gets one from its {@code ContentManager}.
   *
   * @throws GraphicsException if the host's {@link Gl#level} is below 2
   */
  public Effect(Graphics graphics, Shader shader) {
    if (graphics.gl.level() < 2) {
      throw new GraphicsException(shader.name() + " needs a host whose Gl is of level 2");
    }
    this.graphics = graphics;
    shaderName = shader.name();
    uniforms = Uniform.of(shader);
    plain = graphics.quads.programs.forEffect(shader, uniforms, false);
    masked = graphics.quads.programs.forEffect(shader, uniforms, true);
    plainModel = graphics.quads.programs.forModels(shaderName, shader.code(), uniforms, false);
    maskedModel = graphics.quads.programs.forModels(shaderName, shader.code(), uniforms, true);
    values = new float[uniforms.size()][];
    pictures = new Texture[uniforms.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = new float[uniforms.get(i).parts * uniforms.get(i).width];
      if (uniforms.get(i).unit > 0) {
        set(uniforms.get(i).name, graphics.white());
      }
    }
  }

  /** Compiles the shader now, so that no frame has to. */
  public void load() {
    plain.ensure();
  }

  /** How many points beyond a sprite's rectangle the effect draws; 0 at first. */
  public float margin() {
    return margin;
  }

  /**
   * Makes room around each sprite, as for an outline. The shader reads it as {@code spriteMargin}.
   */
  public Effect setMargin(float points) {
    changing();
    margin = points > 0 ? points : 0;
    return this;
  }

  /** Sets a {@code float} or an {@code int}. */
  public Effect set(String name, float value) {
    numbers(name, 1)[0] = value;
    return this;
  }

  /** Sets a {@code bool}. */
  public Effect set(String name, boolean value) {
    return set(name, value ? 1 : 0);
  }

  /** Sets a {@code vec2}. */
  public Effect set(String name, float x, float y) {
    float[] vector = numbers(name, 2);
    vector[0] = x;
    vector[1] = y;
    return this;
  }

  /** Sets a uniform from all its numbers, which are copied. A matrix goes column by column. */
  public Effect set(String name, float[] numbers) {
    System.arraycopy(numbers, 0, numbers(name, numbers.length), 0, numbers.length);
    return this;
  }

  /** Sets a {@code sampler2D}, which is white at first. The region may lie on any page. */
  public Effect set(String name, TextureRegion region) {
    int index = indexOf(name);
    if (uniforms.get(index).unit == 0) {
      throw mismatch(index, "a picture");
    }
    changing();
    // A region with no pixels is an empty place that nothing falls into.
    TextureRegion shown = region.texture == null ? graphics.white() : region;
    Texture texture = Objects.requireNonNull(shown.texture);
    float[] fields = values[index];
    System.arraycopy(fitting.set(shown, texture).edges, 0, fields, 0, 8);
    if (region.texture == null) {
      fields[0] = 1e6f;
      fields[2] = 1e6f + 1;
    }
    fields[8] = region.width();
    fields[9] = region.height();
    fields[10] = (float) fitting.traits;
    fields[11] = (float) uniforms.get(index).unit;
    pictures[index] = texture;
    return this;
  }

  /**
   * Sets a {@code vec4} or a {@code vec3} to the channels of a straight 0xAARRGGBB, from 0 to 1.
   */
  public Effect setColor(String name, int argb) {
    float[] color = numbers(name, uniforms.get(indexOf(name)).type == Shader.Type.VEC3 ? 3 : 4);
    for (int i = 0; i < color.length; i++) {
      color[i] = Colors.share(argb, i == 3 ? 24 : 16 - 8 * i);
    }
    return this;
  }

  EffectProgram program(boolean underMask) {
    return underMask ? masked : plain;
  }

  ModelProgram modelProgram(boolean underMask) {
    return underMask ? maskedModel : plainModel;
  }

  /** Sends one uniform to the current program. */
  void send(Gl gl, int index, int[] locations, Filter filter) {
    Uniform uniform = uniforms.get(index);
    uniform.send(gl, locations, values[index], uniform.width == 9 ? matrix3 : matrix4);
    Texture picture = pictures[index];
    if (picture != null) {
      graphics.requireNotTarget(picture);
      picture.bind(gl, uniform.unit, filter);
    }
  }

  private float[] numbers(String name, int count) {
    int index = indexOf(name);
    if (uniforms.get(index).unit > 0 || values[index].length != count) {
      throw mismatch(index, count == 1 ? "one number" : count + " numbers");
    }
    changing();
    return values[index];
  }

  private int indexOf(String name) {
    for (int i = 0; i < values.length; i++) {
      if (uniforms.get(i).name.equals(name)) {
        return i;
      }
    }
    throw new IllegalArgumentException(
        shaderName + " has no uniform \"" + name + "\"; it has " + uniforms);
  }

  private IllegalArgumentException mismatch(int index, String given) {
    return new IllegalArgumentException(
        "\"" + uniforms.get(index) + "\" in " + shaderName + " cannot be set to " + given);
  }

  private void changing() {
    SpriteBatch batch = graphics.activeBatch;
    if (batch != null && equals(batch.effect())) {
      batch.queue.flush();
    }
  }
}
