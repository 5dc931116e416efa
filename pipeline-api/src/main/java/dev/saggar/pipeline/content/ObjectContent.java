package dev.saggar.pipeline.content;

import dev.saggar.pack.MapObject;
import java.util.List;

/** An object of a map or a collision shape. {@link MapObject} explains each value. */
public record ObjectContent(
    int id,
    String name,
    String type,
    MapObject.Shape shape,
    Point position,
    float width,
    float height,
    float rotation,
    float opacity,
    boolean visible,
    int cell,
    List<Point> points,
    Data.Dictionary text,
    Data.Dictionary properties) {
  /** Keeps a read-only copy of the list. */
  public ObjectContent {
    points = List.copyOf(points);
  }
}
