package dev.saggar.engine.map;

import dev.saggar.pack.Layer;

/** Squares of cells, sorted by row and then column. */
abstract class Chunks {
  static final int SIDE = Layer.CHUNK_SIDE;

  abstract int count();

  /** A chunk's first column. */
  abstract int column(int chunk);

  /** A chunk's first row. */
  abstract int row(int chunk);

  /** The first column or row of the chunk that holds this one. */
  static int start(int position) {
    return position & -SIDE;
  }

  /** The chunk that holds a cell, or -1. */
  final int find(int column, int row) {
    int chunk = firstFrom(0, start(column), start(row));
    return chunk < count() && column(chunk) == start(column) && row(chunk) == start(row)
        ? chunk
        : -1;
  }

  /**
   * The first chunk from an index on that has cells in a range, or -1. What lies beside the range
   * is skipped by searching.
   */
  final int next(int from, Area cells) {
    int left = start(MapGrid.floor(cells.left));
    int top = start(MapGrid.floor(cells.top));
    int chunk = from;
    while (chunk < count() && row(chunk) <= cells.bottom) {
      if (row(chunk) < top || column(chunk) < left) {
        chunk = firstFrom(chunk + 1, left, Math.max(top, row(chunk)));
      } else if (column(chunk) > cells.right) {
        chunk = firstFrom(chunk + 1, left, row(chunk) + 1);
      } else {
        return chunk;
      }
    }
    return -1;
  }

  /** The first chunk from an index on that does not start before a cell, or the count. */
  final int firstFrom(int from, int column, int row) {
    int low = from;
    int high = count();
    while (low < high) {
      int middle = (low + high) >>> 1;
      int middleRow = row(middle);
      if (middleRow < row || (middleRow == row && column(middle) < column)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
