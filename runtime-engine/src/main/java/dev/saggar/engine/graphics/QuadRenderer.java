package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sends quads to the GPU. All batches of one {@link Graphics} share it, as only one draws at a
 * time.
 */
final class QuadRenderer {

  /** What the buffers of sprite caches may take together. */
  private static final int KEPT_BYTES = 32 << 20;

  /** A smaller buffer counts as this, which bounds their number. */
  private static final int LEAST_KEPT_BYTES = 8 << 10;

  final Staging staging;
  final QuadIndices indices;
  final Programs programs;

  /**
   * Counts the draw calls that have been put together, so that a texture knows if its slot is
   * current.
   */
  long serial;

  private final Graphics graphics;

  private final QuadBuffer narrow;
  private final QuadBuffer wide;
  private final List<QuadBuffer> kept = new ArrayList<>();
  private final Affine unmoved = new Affine();
  private final Affine toClip = new Affine();

  // What GL was last set up for.
  private final DrawCall lastCall = new DrawCall();
  private final DrawState lastState = new DrawState();
  private @Nullable Program lastProgram;

  QuadRenderer(Graphics graphics) {
    this.graphics = graphics;
    staging = new Staging(graphics.gl.level() >= 2);
    indices = new QuadIndices(graphics);
    programs = new Programs(graphics);
    narrow = new QuadBuffer(graphics, false);
    wide = new QuadBuffer(graphics, true);
  }

  /** Draws the call that is staged. */
  void stream(DrawCall call, DrawState state) {
    QuadBuffer buffer = state.effect == null ? narrow : wide;
    buffer.upload(graphics.gl, call, GlEnum.STREAM_DRAW);
    // The game may have called GL itself since the last call.
    disturb();
    draw(buffer, call, state, unmoved, Colors.WHITE);
  }

  /** Keeps the staged call in a buffer. Past the budget, those drawn longest ago are freed. */
  void keep(DrawCall call, QuadBuffer buffer) {
    buffer.upload(graphics.gl, call, GlEnum.STATIC_DRAW);
    buffer.lastUse = serial;
    buffer.bytes = Math.max(buffer.bytes, LEAST_KEPT_BYTES);
    long total = buffer.bytes;
    for (int i = kept.size() - 1; i >= 0; i--) {
      if (kept.get(i).equals(buffer) || !kept.get(i).isLive()) {
        kept.remove(i);
      } else {
        total += kept.get(i).bytes;
      }
    }
    while (total > KEPT_BYTES) {
      int oldest = 0;
      for (int i = 1; i < kept.size(); i++) {
        oldest = kept.get(i).lastUse < kept.get(oldest).lastUse ? i : oldest;
      }
      total -= kept.get(oldest).bytes;
      kept.remove(oldest).free();
    }

    kept.add(buffer);
  }

  /** Says that GL's state may no longer be that of the last draw call. */
  void disturb() {
    lastProgram = null;
    Arrays.fill(lastCall.textures, null);
  }

  /** Draws a buffer through a transform, with its colours times a premultiplied 0xAARRGGBB. */
  void draw(QuadBuffer buffer, DrawCall call, DrawState state, Affine transform, int shade) {
    Gl gl = graphics.gl;
    boolean masked = state.mask != null;
    Effect effect = state.effect;
    if (effect == null) {
      SpriteProgram program = programs.forSprites(call, shade != Colors.WHITE, masked);
      // The rows of a map are many calls that differ only in their buffer.
      if (!program.equals(lastProgram)
          || !Arrays.equals(call.textures, lastCall.textures)
          || !Arrays.equals(call.edges, lastCall.edges)
          || !state.bindsAs(lastState)) {
        program.use(gl);
        for (int slot = 0; slot < call.textureCount; slot++) {
          program.setPage(gl, slot, call);
        }
        bind(program, call, state);
      }
      program.place(gl, toClip.set(state.toClip).multiply(transform), shade, call.tinted);
    } else {
      EffectProgram program = effect.program(masked);
      program.use(gl);
      program.place(gl, toClip.set(state.toClip).multiply(transform), shade, call.tinted);
      program.send(gl, effect, call, transform, state.filter);
      bind(program, call, state);
    }
    buffer.draw(gl, call.quads);
  }

  /** Textures come before the target, since making one may bind another framebuffer. */
  private void bind(Program program, DrawCall call, DrawState state) {
    Gl gl = graphics.gl;
    for (int slot = 0; slot < call.textureCount; slot++) {
      call.textures[slot].bind(gl, slot, state.filter);
    }
    if (state.mask != null) {
      state.mask.bind(gl, Program.MASK_UNIT, Filter.NEAREST);
    }
    state.bindTarget(graphics);
    gl.enable(GlEnum.BLEND);
    gl.blendFunc(state.blend.source, state.blend.destination);
    lastProgram = program;
    lastCall.set(call);
    lastState.copyBindings(state);
  }
}
