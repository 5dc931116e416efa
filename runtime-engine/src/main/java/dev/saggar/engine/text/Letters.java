package dev.saggar.engine.text;

import dev.saggar.pack.ShapedGlyphs.Break;
import dev.saggar.pack.ShapedGlyphs.Kind;
import java.util.ArrayList;
import java.util.List;

/** The letters of a layout in the order of reading, and how they fall into lines. */
final class Letters {
  private final List<Letter> letters = new ArrayList<>();
  private int[] order = new int[16];
  private int count;

  int count() {
    return count;
  }

  Letter get(int index) {
    return letters.get(index);
  }

  void clear() {
    count = 0;
  }

  /** Appends a letter, which still has the values of its last use. */
  Letter add() {
    if (count == letters.size()) {
      letters.add(new Letter());
      order = order.length > count ? order : new int[2 * count];
    }
    return letters.get(count++);
  }

  /** Where the next line starts. Blanks never overflow, so they stay at the end of their line. */
  int lineEnd(int start, float limit) {
    int lastGap = -1;
    int lastCluster = -1;
    boolean hasWord = false;
    float pen = 0;
    for (int i = start; i < count; i++) {
      Letter letter = get(i);
      if (letter.kind == Kind.NEWLINE) {
        return i + 1;
      } else if (letter.kind == Kind.SOFT_HYPHEN) {
        continue;
      }
      float hyphen = i > start && get(i - 1).kind == Kind.SOFT_HYPHEN ? get(i - 1).advance : 0;
      if (letter.kind != Kind.BLANK
          && hasWord
          && letter.breakBefore == Break.ALLOWED
          && (hyphen == 0 || pen + hyphen <= limit)) {
        lastGap = i;
      }
      pen += (i == start ? 0 : letter.kerning) + letter.advance;
      if (letter.kind == Kind.BLANK) {
        continue;
      }
      lastCluster = i > start && letter.breakBefore != Break.NEVER ? i : lastCluster;
      if (pen > limit && lastCluster >= 0 && (lastCluster == i || letter.advance > 0)) {
        return lastGap < 0 ? lastCluster : lastGap;
      }
      hasWord = true;
    }
    return count;
  }

  /** Places a line's letters from the left, and returns its width. */
  float place(int start, int end, float top, float limit, boolean rightToLeft) {
    boolean wraps = end < count && get(end - 1).kind != Kind.NEWLINE;
    int wordsEnd = start;
    float wordsWidth = 0;
    float width = 0;
    for (int i = start; i < end; i++) {
      Letter letter = get(i);
      if (letter.kind == Kind.SOFT_HYPHEN && !(wraps && i == end - 1)) {
        letter.region = null;
        letter.backing = null;
        letter.advance = 0;
      }
      letter.kerning = i == start ? 0 : letter.kerning;
      width = width + letter.kerning + letter.advance;
      if (letter.kind != Kind.NEWLINE && letter.kind != Kind.BLANK) {
        wordsEnd = i + 1;
        wordsWidth = width;
      }
    }
    float lineWidth = wraps || width > limit ? wordsWidth : width;
    for (int i = wordsEnd; i < end; i++) {
      get(i).level = rightToLeft ? 1 : 0;
    }
    reorder(start, end);
    // Blanks that do not count hang beyond the end of the line.
    float pen = rightToLeft ? lineWidth - width : 0;
    for (int i = start; i < end; i++) {
      Letter letter = get(order[i]);
      pen += letter.kerning;
      letter.x = letter.snap(pen + letter.offsetX);
      letter.y = letter.snap(top + letter.offsetY);
      letter.lineWidth = lineWidth;
      pen += letter.advance;
    }
    return lineWidth;
  }

  /**
   * Rule L2 of Unicode's bidirectional algorithm: from the deepest level up, each run is reversed.
   */
  private void reorder(int start, int end) {
    int deepest = 0;
    for (int i = start; i < end; i++) {
      order[i] = i;
      deepest = Math.max(deepest, get(i).level);
    }
    for (int level = deepest; level > 0; level--) {
      for (int first = start, next; first < end; first = next + 1) {
        next = first;
        while (next < end && get(order[next]).level >= level) {
          next++;
        }
        for (int left = first, right = next - 1; left < right; left++, right--) {
          int swapped = order[left];
          order[left] = order[right];
          order[right] = swapped;
        }
      }
    }
  }
}
