package dev.saggar.engine.map;

import java.util.Arrays;

/** A list that allocates only to grow. */
final class LongList {
  private long[] values = new long[16];
  private int size;

  int size() {
    return size;
  }

  long get(int index) {
    return values[index];
  }

  void clear() {
    size = 0;
  }

  void add(long value) {
    insert(size, value);
  }

  void insert(int index, long value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    System.arraycopy(values, index, values, index + 1, size++ - index);
    values[index] = value;
  }

  /** A heap sort, because {@code Arrays.sort} allocates to merge runs. */
  void sort() {
    for (int i = size / 2 - 1; i >= 0; i--) {
      sink(i, values[i], size);
    }
    for (int end = size - 1; end > 0; end--) {
      long last = values[end];
      values[end] = values[0];
      sink(0, last, end);
    }
  }

  private void sink(int from, long value, int end) {
    int at = from;
    for (int child = 2 * at + 1; child < end; child = 2 * at + 1) {
      int larger = child + 1 < end && values[child + 1] > values[child] ? child + 1 : child;
      if (values[larger] <= value) {
        break;
      }
      values[at] = values[larger];
      at = larger;
    }
    values[at] = value;
  }
}
