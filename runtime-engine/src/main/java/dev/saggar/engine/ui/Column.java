package dev.saggar.engine.ui;

/** Children from top to bottom. */
public class Column extends Line {
  /** An empty column, with this many points between neighbours. */
  public Column(float spacing) {
    super(false, spacing);
  }
}
