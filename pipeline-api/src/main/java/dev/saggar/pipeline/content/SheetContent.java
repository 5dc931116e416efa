package dev.saggar.pipeline.content;

import dev.saggar.pack.internal.Names;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Frames by name, in NFC. An alias is one more name for an equal frame. */
public record SheetContent(Map<String, SpriteContent> frames) {
  /** Keeps a sorted, read-only copy. Names that are equal in NFC become one. */
  public SheetContent {
    SortedMap<String, SpriteContent> sorted = new TreeMap<>(Names::compare);
    frames.forEach((name, frame) -> sorted.put(Names.normalize(name), frame));
    frames = Collections.unmodifiableSortedMap(sorted);
  }
}
