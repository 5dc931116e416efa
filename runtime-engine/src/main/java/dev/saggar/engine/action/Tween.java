package dev.saggar.engine.action;

import dev.saggar.engine.scene.Action;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.scene.Playback;

/** An action that changes a node gradually, at a steady rate unless it is eased. Immutable. */
public final class Tween implements Action {
  /** Where a number ends, given where it starts. */
  interface Goal {
    float from(float start);
  }

  private final float duration;
  private final Property property;
  private final Goal firstGoal;
  private final Goal secondGoal;
  private final Easing easing;

  Tween(float duration, Property property, Goal goal) {
    this(duration, property, goal, goal);
  }

  Tween(float duration, Property property, Goal firstGoal, Goal secondGoal) {
    this(duration, property, firstGoal, secondGoal, Easing.LINEAR);
  }

  private Tween(float duration, Property property, Goal firstGoal, Goal secondGoal, Easing easing) {
    if (!(duration >= 0)) {
      throw new IllegalArgumentException("an action cannot take " + duration + " seconds");
    }
    this.duration = duration;
    this.property = property;
    this.firstGoal = firstGoal;
    this.secondGoal = secondGoal;
    this.easing = easing;
  }

  /** The same change along another curve. */
  public Tween eased(Easing easing) {
    return new Tween(duration, property, firstGoal, secondGoal, easing);
  }

  @Override
  public Run bind(Playback playback) {
    return new Progress(playback.node());
  }

  private final class Progress implements Run {
    private final Node node;
    private final Track first = new Track();
    private final Track second = new Track();
    private double elapsed;

    Progress(Node node) {
      this.node = node;
    }

    @Override
    public void start() {
      elapsed = 0;
      first.start(property.first(node), firstGoal);
      second.start(property.second(node), secondGoal);
    }

    @Override
    public float advance(float seconds) {
      elapsed += seconds;
      boolean ends = elapsed >= duration;
      float share = ends ? 1 : easing.apply((float) (elapsed / duration));
      if (property == Property.POSITION) {
        first.follow(node.x());
        second.follow(node.y());
      }
      property.set(node, first.at(share), second.at(share));
      return ends ? (float) (elapsed - duration) : UNFINISHED;
    }
  }

  /** One number on its way. */
  private static final class Track {
    private double from;
    private double to;
    private float last;

    void start(float value, Goal goal) {
      from = value;
      to = goal.from(value);
      last = value;
    }

    /** Shifts the whole way by what something else has added since the last step. */
    void follow(float value) {
      from += value - last;
      to += value - last;
    }

    float at(float share) {
      last = (float) (from * (1.0 - share) + to * share);
      return last;
    }
  }
}
