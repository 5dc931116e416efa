package dev.saggar.exporters.internal.atlas;

import dev.saggar.pack.Animation;
import dev.saggar.pack.Entry;
import java.util.List;
import java.util.stream.IntStream;

/** An animation under its exported name, with the frame that each of its steps shows. */
public record Clip(String name, Entry entry, Animation animation, List<Frame> frames) {
  /**
   * How long each step shows. The pack has the sums, whose rounding must not make even steps
   * uneven.
   */
  public List<Float> millis() {
    boolean even = isEven();
    return IntStream.range(0, frames.size())
        .mapToObj(step -> round(1000 * (even ? mean() : seconds(step))))
        .toList();
  }

  /** Whether all its steps show for as long. */
  public boolean isEven() {
    return IntStream.range(0, frames.size())
        .allMatch(step -> Math.abs(seconds(step) - mean()) < 2e-4);
  }

  /** The seconds of a step, on average. */
  public double mean() {
    return (double) animation.duration() / frames.size();
  }

  /** Whether it neither plays once nor loops for ever. */
  public boolean isCounted() {
    return animation.loops() > 1;
  }

  private double seconds(int step) {
    return (double) animation.frameEnd(step) - (step == 0 ? 0 : animation.frameEnd(step - 1));
  }

  private static float round(double millis) {
    return Math.round(millis * 100) / 100f;
  }
}
