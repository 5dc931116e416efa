package dev.saggar.engine.action;

import dev.saggar.engine.scene.Action;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.scene.Playback;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An action that changes a node gradually, at a steady rate unless it is eased. Immutable. */
public final class Tween implements Action {
  private final float duration;
  private final Property property;
  private final Way[] ways;

  /** Null if it goes to a place, and so does not know where it came from. */
  private final Way @Nullable [] waysBack;

  private final Easing easing;

  Tween(float duration, Property property, Way... ways) {
    this(duration, property, ways, null, Easing.LINEAR);
  }

  private Tween(
      float duration, Property property, Way[] ways, Way @Nullable [] waysBack, Easing easing) {
    if (!(duration >= 0)) {
      throw new IllegalArgumentException("an action cannot take " + duration + " seconds");
    }
    this.duration = duration;
    this.property = property;
    this.ways = ways;
    this.waysBack = waysBack;
    this.easing = easing;
  }

  /** The same change along another curve. */
  public Tween eased(Easing easing) {
    return new Tween(duration, property, ways, waysBack, easing);
  }

  @Override
  public Tween reversed() {
    if (waysBack == null) {
      throw new UnsupportedOperationException(
          "an action that goes to a value has no reverse; use one that goes by an amount");
    }
    return new Tween(duration, property, waysBack, ways, Easing.out(easing));
  }

  @Override
  public Run bind(Playback playback) {
    return new Progress(playback.node());
  }

  /** The same, with these ways as its reverse. */
  Tween undoneBy(Way... back) {
    return new Tween(duration, property, ways, back, easing);
  }

  /** The same, for ways that only add to their start. */
  Tween reversible() {
    return undoneBy(Arrays.stream(ways).map(Way::backwards).toArray(Way[]::new));
  }

  private final class Progress implements Run {
    private final Node node;
    private final float[] starts = new float[ways.length];
    private final float[] values = new float[ways.length];

    /** What something else has moved the node by meanwhile, which shifts the whole way. */
    private final double[] drifts = new double[ways.length];

    private double elapsed;

    Progress(Node node) {
      this.node = node;
    }

    @Override
    public void start() {
      elapsed = 0;
      for (int i = 0; i < ways.length; i++) {
        starts[i] = property.get(node, i);
        values[i] = starts[i];
        drifts[i] = 0;
      }
    }

    @Override
    public float advance(float seconds) {
      elapsed += seconds;
      boolean ends = elapsed >= duration;
      float share = ends ? 1 : easing.apply((float) (elapsed / duration));
      for (int i = 0; i < ways.length; i++) {
        drifts[i] += property == Property.POSITION ? property.get(node, i) - values[i] : 0;
        values[i] = (float) (ways[i].at(starts[i], share) + drifts[i]);
      }
      property.set(node, values);
      return ends ? (float) (elapsed - duration) : UNFINISHED;
    }
  }
}
