package dev.saggar.importers.internal.bmfont;

import dev.saggar.pipeline.content.Picture;
import dev.saggar.pipeline.content.Rect;

/** A {@code char} record, before its page is known. */
record Glyph(Fields fields, int id, int page, Rect area) {
  static Glyph of(Fields fields, int id) {
    Rect area =
        new Rect(
            fields.integer("x"), fields.integer("y"), fields.side("width"), fields.side("height"));
    return new Glyph(fields, id, fields.integer("page", 0), area);
  }

  int right() {
    return area.isEmpty() ? 0 : area.x() + area.width();
  }

  int bottom() {
    return area.isEmpty() ? 0 : area.y() + area.height();
  }

  boolean fits(Picture picture) {
    return right() <= picture.width()
        && bottom() <= picture.height()
        && (area.isEmpty() || Math.min(area.x(), area.y()) >= 0);
  }

  /** How a message names the glyph. */
  String label() {
    return "the glyph " + id + (id > ' ' && id < 0x7f ? " (" + (char) id + ")" : "");
  }
}
