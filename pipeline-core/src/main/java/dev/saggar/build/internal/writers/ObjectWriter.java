package dev.saggar.build.internal.writers;

import dev.saggar.pack.internal.ObjectLayout;
import dev.saggar.pack.layout.Table;
import dev.saggar.pipeline.BlockOutput;
import dev.saggar.pipeline.content.ObjectContent;
import java.util.List;

/** Writes the objects of a layer, or the shapes of a tile. */
final class ObjectWriter {
  private ObjectWriter() {}

  static void putAll(Table table, int owner, List<ObjectContent> objects, BlockOutput out) {
    out.addRows(table, owner, objects, (object, at) -> put(object, at, out));
  }

  private static void put(ObjectContent object, int at, BlockOutput out) {
    out.putInt(at + ObjectLayout.ID, object.id());
    out.putString(at + ObjectLayout.NAME, object.name());
    out.putString(at + ObjectLayout.TYPE, object.type());
    out.putChoice(at + ObjectLayout.SHAPE, object.shape());
    out.putFloat(at + ObjectLayout.X, object.position().x());
    out.putFloat(at + ObjectLayout.Y, object.position().y());
    out.putFloat(at + ObjectLayout.WIDTH, object.width());
    out.putFloat(at + ObjectLayout.HEIGHT, object.height());
    out.putFloat(at + ObjectLayout.ROTATION, object.rotation());
    out.putFloat(at + ObjectLayout.OPACITY, object.opacity());
    out.putFlag(at + ObjectLayout.VISIBLE, object.visible());
    out.putInt(at + ObjectLayout.CELL, object.cell());
    SpriteWriter.putPoints(ObjectLayout.POINTS, at, object.points(), out);
    DataWriter.put(object.text(), at + ObjectLayout.TEXT, out);
    DataWriter.put(object.properties(), at + ObjectLayout.PROPERTIES, out);
  }
}
