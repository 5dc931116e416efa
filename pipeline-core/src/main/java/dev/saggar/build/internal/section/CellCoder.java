package dev.saggar.build.internal.section;

import java.nio.ByteBuffer;
import java.util.List;

/** Turns the cells of one page, of one kind of element, into streams. Safe for several threads. */
interface CellCoder {
  /** The elements of a cell that repeat neither the one to their left nor the one above. */
  int novelty(Cell cell);

  /**
   * The most novelty in a chunk of several cells. More compresses better, and makes updates larger.
   */
  int mostNovelty();

  /** The most elements in a chunk. */
  int mostArea();

  /** Returns a chunk as it is stored. */
  ByteBuffer chunk(List<Cell> cells);
}
