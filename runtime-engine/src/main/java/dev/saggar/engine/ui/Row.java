package dev.saggar.engine.ui;

/** Children from left to right. */
public class Row extends Line {
  /** An empty row, with this many points between neighbours. */
  public Row(float spacing) {
    super(true, spacing);
  }
}
