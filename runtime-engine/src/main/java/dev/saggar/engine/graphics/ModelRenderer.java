package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;
import dev.saggar.engine.internal.Angles;
import dev.saggar.pack.Model;
import java.util.Collections;

/** Draws models between a batch's draw calls. Each has the depth of its square to itself. */
final class ModelRenderer {
  /** Three steps of a 16-bit depth, by which the second drawing of a surface beats the first. */
  private static final float NUDGE = 6f / 65535;

  private static final int FRONT = 1;
  private static final int BACK = -1;
  private static final int BOTH = 0;

  private final Graphics graphics;
  private final ModelProgram plain;
  private final ModelProgram masked;
  private final Affine toClip = new Affine();
  private final Bounds outerClip = new Bounds();
  private final Fitting fitting = new Fitting();
  private final float[] matrix = new float[16];
  private int drawCalls;

  ModelRenderer(Graphics graphics) {
    this.graphics = graphics;
    plain =
        new ModelProgram(
            graphics, "the basic effect", ModelProgram.BASIC, Collections.emptyList(), false);
    masked =
        new ModelProgram(
            graphics, "the basic effect", ModelProgram.BASIC, Collections.emptyList(), true);
  }

  ModelProgram basic(boolean underMask) {
    return underMask ? masked : plain;
  }

  /**
   * Returns the number of draw calls.
   *
   * @param toWorld from the square, which runs from -1 to 1 with y down
   * @param area the square's bounds, in the target's pixels
   * @param shade the batch's premultiplied colour
   */
  int draw(ModelView view, DrawState state, Affine toWorld, Bounds area, int shade) {
    Gl gl = graphics.gl;
    drawCalls = 0;
    outerClip.set(state.clip);
    try {
      state.clip.intersect(
          area.set(area.left() - 1, area.top() - 1, area.right() + 1, area.bottom() + 1));
      if (!state.clip.isEmpty()) {
        drawPasses(gl, begin(gl, view, state, toWorld, shade), view, state, shade);
      }
    } finally {
      gl.disable(GlEnum.DEPTH_TEST);
      state.clip.set(outerClip);
      graphics.quads.disturb();
    }
    return drawCalls;
  }

  /**
   * Whatever may have to be made comes before the target, since that may bind another framebuffer.
   */
  private ModelProgram begin(Gl gl, ModelView view, DrawState state, Affine toWorld, int shade) {
    RenderTexture target = state.newMask == null ? graphics.target() : state.newMask;
    if (target != null) {
      target.needDepth(gl);
    }
    Effect effect = state.effect;
    ModelProgram program =
        effect == null ? basic(state.mask != null) : effect.modelProgram(state.mask != null);
    program.use(gl);
    program.place(gl, toClip.set(state.toClip).multiply(toWorld), shade, false);
    program.sendValues(gl, effect, toWorld, state.filter);
    if (state.mask != null) {
      state.mask.bind(gl, Program.MASK_UNIT, Filter.NEAREST);
    }
    view.buffers.bind(gl);
    state.bindTarget(graphics);
    gl.clear(GlEnum.DEPTH_BUFFER_BIT);
    gl.enable(GlEnum.DEPTH_TEST);
    gl.enable(GlEnum.BLEND);
    return program;
  }

  private void drawPasses(Gl gl, ModelProgram program, ModelView view, DrawState state, int shade) {
    Model model = view.model();
    float sin = Angles.sin(view.fieldOfView() / 2);
    float cos = Angles.cos(view.fieldOfView() / 2);
    // A model that is faded or added would show its far side, so its depth is drawn first, with no
    // colour.
    if (shade >>> 24 != 255 || !state.blend.equals(Blend.NORMAL)) {
      gl.uniform3f(program.lens, sin, cos, 0);
      gl.blendFunc(0, 1);
      for (int part = 0; part < model.partCount() && !model.isTranslucent(part); part++) {
        drawPart(gl, program, view, part, state);
      }
    }
    gl.uniform3f(program.lens, sin, cos, NUDGE);
    gl.blendFunc(state.blend.source, state.blend.destination);
    for (int part = 0; part < model.partCount(); part++) {
      drawPart(gl, program, view, part, state);
    }
  }

  private void drawPart(Gl gl, ModelProgram program, ModelView view, int part, DrawState state) {
    Model model = view.model();
    TextureRegion picture = view.pictures[part];
    Texture texture = picture.texture;
    if (texture == null || model.triangleCount(part) == 0) {
      return;
    }
    texture.bind(gl, 0, model.isNearest(part) ? Filter.NEAREST : state.filter);
    float[] edges = fitting.set(picture, texture).edges;
    gl.uniform4f(program.picture[0], edges[0], edges[1], edges[2], edges[3]);
    gl.uniform4f(program.picture[1], edges[4], edges[5], edges[6], edges[7]);
    gl.uniform4f(program.picture[2], picture.width(), picture.height(), (float) fitting.traits, 0);
    gl.uniform2f(
        program.wrap, (float) model.wrapU(part).ordinal(), (float) model.wrapV(part).ordinal());
    int color = model.color(part);
    gl.uniform4f(
        program.base,
        Colors.share(color, 16),
        Colors.share(color, 8),
        Colors.share(color, 0),
        Colors.share(color, 24));
    boolean lit = model.isLit(part) && !program.lights;
    sendColor(gl, program.light[0], lit ? view.ambient : Colors.WHITE);
    sendColor(gl, program.light[1], lit ? view.light : 0);
    gl.uniform3f(program.light[2], view.toLight[0], view.toLight[1], view.toLight[2]);
    view.place(part, matrix);
    gl.uniformMatrix4fv(program.view, matrix);
    if (model.isTwoSided(part) && model.isTranslucent(part)) {
      drawSide(gl, program, model, part, BACK);
    }
    drawSide(
        gl,
        program,
        model,
        part,
        model.isTwoSided(part) && !model.isTranslucent(part) ? BOTH : FRONT);
  }

  private void drawSide(Gl gl, ModelProgram program, Model model, int part, int side) {
    float[] m = matrix;
    float volume =
        m[0] * (m[5] * m[10] - m[6] * m[9])
            - m[4] * (m[1] * m[10] - m[2] * m[9])
            + m[8] * (m[1] * m[6] - m[2] * m[5]);
    // Each mirroring turns the triangles round, and so does the square, whose y is down.
    boolean mirrored = (volume < 0) == (toClip.xx * toClip.yy < toClip.xy * toClip.yx);
    gl.uniform3f(program.sides, mirrored ? -1 : 1, (float) side, model.cutoff(part));
    gl.drawElements(
        GlEnum.TRIANGLES,
        3 * model.triangleCount(part),
        GlEnum.UNSIGNED_INT,
        12 * model.firstTriangle(part));
    drawCalls++;
  }

  private static void sendColor(Gl gl, int location, int rgb) {
    gl.uniform3f(location, Colors.share(rgb, 16), Colors.share(rgb, 8), Colors.share(rgb, 0));
  }
}
