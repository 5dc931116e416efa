package dev.saggar.engine.scene;

import dev.saggar.engine.graphics.Affine;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.particles.ParticleEmitter;
import org.jspecify.annotations.Nullable;

/**
 * Updates and draws an emitter, and places it at the node. Free particles stay where they were born
 * in the scene when the node or its ancestors move.
 */
public class ParticleNode extends Node {
  private final ParticleEmitter emitter;
  private final Affine toSpace = new Affine();
  private @Nullable Node space;
  private boolean removesWhenFinished;

  /** A node that takes over the emitter's position and updates. */
  public ParticleNode(ParticleEmitter emitter) {
    this.emitter = emitter;
  }

  /** The emitter that it updates and draws. */
  public final ParticleEmitter emitter() {
    return emitter;
  }

  /**
   * Makes free particles move with an ancestor, such as a level that scrolls. Set it before any are
   * born. With null, as at first, they move with nothing.
   */
  public final void setSpace(@Nullable Node ancestor) {
    space = ancestor;
  }

  /** With true, the node leaves its parent when the emitter has finished. */
  public final void setRemovesWhenFinished(boolean removes) {
    removesWhenFinished = removes;
  }

  @Override
  protected void onUpdate(float seconds) {
    emitter.setTransform(toAncestor(space, toSpace));
    emitter.update(seconds);
    if (removesWhenFinished && emitter.isFinished()) {
      remove();
    }
  }

  @Override
  protected void onDraw(SpriteBatch batch) {
    emitter.setTransform(toAncestor(space, toSpace));
    // The particles are in the space's coordinates, and the batch is in this node's.
    if (toSpace.invert()) {
      batch.pushTransform(toSpace);
      emitter.draw(batch);
      batch.popTransform();
    }
  }
}
