package dev.saggar.cli.internal.preview;

import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.Colors;
import dev.saggar.engine.graphics.SpriteBatch;

/** What lies behind an asset. */
enum Backdrop {
  CHECKERS(0xff4a4a52, 0xff3c3c44),
  BLACK(0xff000000, 0xff000000),
  WHITE(0xffffffff, 0xffffffff),
  MAGENTA(0xffff00ff, 0xffff00ff);

  private static final int SQUARE = 16;

  private final int color;
  private final int alternate;

  Backdrop(int color, int alternate) {
    this.color = color;
    this.alternate = alternate;
  }

  Backdrop next() {
    return values()[(ordinal() + 1) % values().length];
  }

  void draw(SpriteBatch batch, Bounds area) {
    batch.setColor(color);
    batch.fill(area.left(), area.top(), area.width(), area.height());
    batch.setColor(alternate);
    for (int row = 0; color != alternate && row * SQUARE < area.height(); row++) {
      for (int column = row % 2; column * SQUARE < area.width(); column += 2) {
        batch.fill(area.left() + column * SQUARE, area.top() + row * SQUARE, SQUARE, SQUARE);
      }
    }
    batch.setColor(Colors.WHITE);
  }
}
