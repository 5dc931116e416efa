package dev.saggar.engine.map;

import dev.saggar.pack.Cells;
import dev.saggar.pack.Layer;

/** Draws the cells of a tile layer that are in view, in Tiled's order. */
final class TileLayer implements LayerView.Content {
  private static final int SIDE = Layer.CHUNK_SIDE;
  private static final int AREA = SIDE * SIDE;

  final LayerCells cells;

  private final MapGrid grid;
  private final Tiles tiles;
  private final Sweep usual;
  private final Sweep downwards;
  private final Area anchors = new Area();
  private final Area range = new Area();
  private final LongList pieces = new LongList();

  /** The cells of the chunks in the band being drawn. */
  private int[] band = new int[0];

  TileLayer(Layer layer, MapGrid grid, Tiles tiles, Sweep usual, Sweep downwards) {
    this.cells = new LayerCells(layer);
    this.grid = grid;
    this.tiles = tiles;
    this.usual = usual;
    this.downwards = downwards;
  }

  @Override
  public void paint(Pen pen) {
    Sweep sweep = pen.hasActors() ? downwards : usual;
    Area view = pen.view;
    double reach = tiles.reach();
    anchors.set(view.left - reach, view.top - reach, view.right + reach, view.bottom + reach);
    grid.cellsAnchoredIn(anchors, range);
    pieces.clear();
    cells.collect(range, sweep, pieces);
    pieces.sort();
    int from = 0;
    for (int to = 1; to <= pieces.size(); to++) {
      if (to == pieces.size() || Sweep.band(pieces.get(to)) != Sweep.band(pieces.get(from))) {
        readBand(sweep, from, to);
        for (int line = 0; line < sweep.lineCount(); line++) {
          paintLine(pen, sweep, from, to, line);
        }
        from = to;
      }
    }
  }

  private void readBand(Sweep sweep, int from, int to) {
    if (band.length < (to - from) * AREA) {
      band = new int[Math.max(2 * band.length, (to - from) * AREA)];
    }
    for (int i = from; i < to; i++) {
      cells.read(sweep.column(pieces.get(i)), sweep.row(pieces.get(i)), band, (i - from) * AREA);
    }
  }

  private void paintLine(Pen pen, Sweep sweep, int from, int to, int line) {
    boolean actorsWait = pen.hasActors();
    for (int i = from; i < to; i++) {
      long piece = pieces.get(i);
      int firstColumn = sweep.column(piece);
      int firstRow = sweep.row(piece);
      for (int slot : sweep.slots(piece, line)) {
        int cell = band[(i - from) * AREA + slot];
        if (cell == Cells.EMPTY) {
          continue;
        }
        int column = firstColumn + slot % SIDE;
        int row = firstRow + slot / SIDE;
        double x = grid.anchorX(column, row);
        double y = grid.anchorY(column, row);
        if (anchors.contains(x, y)) {
          if (actorsWait) {
            pen.drawActorsAbove(grid.depth(column, row));
            actorsWait = false;
          }
          tiles.drawCell(pen, cell, x, y);
        }
      }
    }
  }
}
