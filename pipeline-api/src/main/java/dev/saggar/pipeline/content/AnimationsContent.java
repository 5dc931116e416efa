package dev.saggar.pipeline.content;

import dev.saggar.pack.internal.Names;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Frame animations by name, in NFC. */
public record AnimationsContent(Map<String, Clip> animations) {
  /** Keeps a sorted, read-only copy. Names that are equal in NFC become one. */
  public AnimationsContent {
    SortedMap<String, Clip> sorted = new TreeMap<>(Names::compare);
    animations.forEach((name, clip) -> sorted.put(Names.normalize(name), clip));
    animations = Collections.unmodifiableSortedMap(sorted);
  }

  /**
   * One animation.
   *
   * @param loops how often it plays; -1 is for ever
   */
  public record Clip(List<Frame> frames, int loops, boolean restoresOriginalFrame) {
    /**
     * Copies the frames.
     *
     * @throws IllegalArgumentException if there is none
     */
    public Clip {
      if (frames.isEmpty()) {
        throw new IllegalArgumentException("an animation needs a frame");
      }
      frames = List.copyOf(frames);
    }
  }

  /** A sprite, and how long it shows. */
  public record Frame(
      String name, SpriteContent sprite, double seconds, Data.Dictionary notification) {}
}
