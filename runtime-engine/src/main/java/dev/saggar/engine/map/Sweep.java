package dev.saggar.engine.map;

import dev.saggar.pack.Layer;

/**
 * The order in which cells are drawn, in a form that lets empty chunks be skipped. Chunks become
 * pieces, which sort into bands across the screen. A band is drawn line by line, each line passing
 * through all of the band's pieces.
 *
 * <p>On an isometric map a chunk is a diamond, whose upper and lower halves are pieces of two
 * bands. Elsewhere it is one piece.
 */
final class Sweep {
  private static final int SIDE = Layer.CHUNK_SIDE;

  /** Keeps a piece's place in its band positive. Chunks are numbered in 28 bits. */
  private static final int BIAS = 1 << 30;

  /** For each half and line, the slots of a chunk in drawing order. */
  private final int[][][] slots;

  private final int signX;
  private final int signY;

  private Sweep(int[][][] slots, int signX, int signY) {
    this.slots = slots;
    this.signX = signX;
    this.signY = signY;
  }

  static Sweep rows(boolean rightwards, boolean downwards) {
    int[][] lines = new int[SIDE][];
    for (int line = 0; line < SIDE; line++) {
      int first = (downwards ? line : SIDE - 1 - line) * SIDE;
      lines[line] = rightwards ? run(first, 1, SIDE) : run(first + SIDE - 1, -1, SIDE);
    }
    return new Sweep(new int[][][] {lines}, rightwards ? 1 : -1, downwards ? 1 : -1);
  }

  /** Each row is two lines: the columns of this parity, then the others. */
  static Sweep alternateColumns(int firstParity) {
    int[][] lines = new int[2 * SIDE][];
    for (int line = 0; line < lines.length; line++) {
      lines[line] = run(line / 2 * SIDE + ((line & 1) ^ firstParity), 2, SIDE / 2);
    }
    return new Sweep(new int[][][] {lines}, 1, 1);
  }

  static Sweep diagonals() {
    int[][][] halves = new int[2][SIDE][];
    for (int line = 0; line < SIDE; line++) {
      halves[0][line] = run(line * SIDE, 1 - SIDE, line + 1);
      halves[1][line] = run((SIDE - 1) * SIDE + line + 1, 1 - SIDE, SIDE - 1 - line);
    }
    return new Sweep(halves, 1, 1);
  }

  /** Adds the pieces of the chunk that starts at a cell. */
  void addPieces(int column, int row, LongList pieces) {
    int x = column / SIDE;
    int y = row / SIDE;
    for (int half = 0; half < slots.length; half++) {
      long band = isDiagonal() ? x + y + half : y * signY;
      pieces.add((band << 32) | (2 * x * signX + half + BIAS));
    }
  }

  static int band(long piece) {
    return (int) (piece >> 32);
  }

  /** The first column of a piece's chunk. */
  int column(long piece) {
    return chunkX(piece) * SIDE;
  }

  /** The first row of a piece's chunk. */
  int row(long piece) {
    return (isDiagonal() ? band(piece) - half(piece) - chunkX(piece) : band(piece) * signY) * SIDE;
  }

  int lineCount() {
    return slots[0].length;
  }

  /** The cells that a piece has in a line, each as its row in the chunk × 16 + its column. */
  int[] slots(long piece, int line) {
    return slots[half(piece)][line];
  }

  private boolean isDiagonal() {
    return slots.length == 2;
  }

  private int chunkX(long piece) {
    return (((int) piece - BIAS) >> 1) * signX;
  }

  private static int half(long piece) {
    return (int) piece & 1;
  }

  private static int[] run(int first, int step, int count) {
    int[] run = new int[count];
    for (int i = 0; i < count; i++) {
      run[i] = first + i * step;
    }
    return run;
  }
}
