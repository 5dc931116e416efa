package dev.saggar.build.internal.atlas;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The empty part of a page, as all its maximal rectangles: Jylänki's MaxRects. */
final class FreeSpace {
  /** Which free spot a rectangle takes. */
  enum Fit {
    /** The one that it fills best along one side. Packs a full page tightly. */
    SHORT_SIDE,
    /** The one nearest the top. Keeps a part-filled page short. */
    TOP
  }

  /** Where a rectangle went. */
  record Spot(int x, int y, boolean rotated) {}

  private static final int LEFT = 0;
  private static final int TOP = 1;
  private static final int RIGHT = 2;
  private static final int BOTTOM = 3;
  private static final int STRIDE = 4;

  private final Fit fit;
  private final int smallestSide;
  private final boolean rotates;
  private int[] free = new int[64];
  private int end;
  private int[] fresh = new int[64];
  private int freshEnd;

  // The smallest rectangle known not to fit, which spares a full page most searches.
  private int failedFirst = Integer.MAX_VALUE;
  private int failedSecond = Integer.MAX_VALUE;

  /** Gaps narrower than {@code smallestSide} are forgotten, since nothing will ever fit them. */
  FreeSpace(int width, int height, Fit fit, int smallestSide, boolean rotates) {
    this.rotates = rotates;
    this.fit = fit;
    this.smallestSide = smallestSide;
    free[RIGHT] = width;
    free[BOTTOM] = height;
    end = STRIDE;
  }

  /** Takes room for a rectangle, upright or turned, or returns null if there is none. */
  @Nullable Spot insert(int width, int height, boolean upright) {
    int first = rotates ? Math.min(width, height) : width;
    int second = rotates ? Math.max(width, height) : height;
    if (first >= failedFirst && second >= failedSecond) {
      return null;
    }
    long bestScore = Long.MAX_VALUE;
    int best = -1;
    boolean rotated = false;
    for (int i = 0; i < end; i += STRIDE) {
      int roomX = free[i + RIGHT] - free[i + LEFT];
      int roomY = free[i + BOTTOM] - free[i + TOP];
      long straight =
          roomX >= width && roomY >= height
              ? score(i, roomX - width, roomY - height)
              : Long.MAX_VALUE;
      long turned =
          rotates && !upright && roomX >= height && roomY >= width
              ? score(i, roomX - height, roomY - width)
              : Long.MAX_VALUE;
      if (straight < bestScore || turned < bestScore) {
        bestScore = Math.min(straight, turned);
        best = i;
        rotated = turned < straight;
      }
    }
    if (best < 0) {
      if (!upright) {
        failedFirst = first;
        failedSecond = second;
      }
      return null;
    }
    int x = free[best + LEFT];
    int y = free[best + TOP];
    take(x, y, x + (rotated ? height : width), y + (rotated ? width : height));
    return new Spot(x, y, rotated);
  }

  private long score(int at, int spareX, int spareY) {
    return fit == Fit.TOP
        ? ((long) (free[at + BOTTOM] - spareY) << 32) | free[at + LEFT]
        : ((long) Math.min(spareX, spareY) << 32) | Math.max(spareX, spareY);
  }

  /** Marks a rectangle as used. */
  void take(int left, int top, int right, int bottom) {
    freshEnd = 0;
    for (int i = 0; i < end; ) {
      int l = free[i + LEFT];
      int t = free[i + TOP];
      int r = free[i + RIGHT];
      int b = free[i + BOTTOM];
      if (top >= b || bottom <= t || left >= r || right <= l) {
        i += STRIDE;
      } else {
        offer(l, t, left, b);
        offer(right, t, r, b);
        offer(l, t, r, top);
        offer(l, bottom, r, b);
        end -= STRIDE;
        System.arraycopy(free, end, free, i, STRIDE);
      }
    }
    // A new piece may lie inside an old rectangle, but never the other way round.
    int old = end;
    if (end + freshEnd > free.length) {
      free = Arrays.copyOf(free, 2 * (end + freshEnd));
    }
    for (int i = 0; i < freshEnd; i += STRIDE) {
      if (!anyHolds(
          free, old, fresh[i + LEFT], fresh[i + TOP], fresh[i + RIGHT], fresh[i + BOTTOM])) {
        System.arraycopy(fresh, i, free, end, STRIDE);
        end += STRIDE;
      }
    }
  }

  /** Adds a piece to the new ones, keeping only those that lie in no other. */
  private void offer(int left, int top, int right, int bottom) {
    if (right - left < smallestSide
        || bottom - top < smallestSide
        || anyHolds(fresh, freshEnd, left, top, right, bottom)) {
      return;
    }
    for (int i = 0; i < freshEnd; ) {
      if (left <= fresh[i + LEFT]
          && top <= fresh[i + TOP]
          && right >= fresh[i + RIGHT]
          && bottom >= fresh[i + BOTTOM]) {
        freshEnd -= STRIDE;
        System.arraycopy(fresh, freshEnd, fresh, i, STRIDE);
      } else {
        i += STRIDE;
      }
    }
    if (freshEnd == fresh.length) {
      fresh = Arrays.copyOf(fresh, 2 * freshEnd);
    }
    fresh[freshEnd + LEFT] = left;
    fresh[freshEnd + TOP] = top;
    fresh[freshEnd + RIGHT] = right;
    fresh[freshEnd + BOTTOM] = bottom;
    freshEnd += STRIDE;
  }

  private static boolean anyHolds(int[] list, int end, int left, int top, int right, int bottom) {
    for (int i = 0; i < end; i += STRIDE) {
      if (list[i + BOTTOM] >= bottom
          && list[i + TOP] <= top
          && list[i + LEFT] <= left
          && list[i + RIGHT] >= right) {
        return true;
      }
    }
    return false;
  }
}
