package dev.saggar.engine.map;

import dev.saggar.pack.Layer;
import dev.saggar.pack.MapObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws the tile objects of a layer that are in view. It indexes them when it is first drawn. */
final class ObjectLayer implements LayerView.Content {
  private final Layer layer;
  private final MapGrid grid;
  private final Tiles tiles;

  /** In drawing order. */
  private final List<MapObject> objects = new ArrayList<>();

  private final LongList found = new LongList();
  private @Nullable BoxTree tree;

  ObjectLayer(Layer layer, MapGrid grid, Tiles tiles) {
    this.layer = layer;
    this.grid = grid;
    this.tiles = tiles;
  }

  @Override
  public void paint(Pen pen) {
    if (tree == null) {
      tree = index();
    }
    tree.find(pen.view, found);
    for (int i = 0; i < found.size(); i++) {
      MapObject object = objects.get((int) found.get(i));
      pen.fade(object.opacity());
      tiles.drawObject(pen, object, x(object), y(object));
    }
  }

  private BoxTree index() {
    objects.clear();
    for (int i = 0; i < layer.objectCount(); i++) {
      MapObject object = layer.object(i);
      if (object.isVisible() && tiles.tilesetOf(object.cell()) != null) {
        objects.add(object);
      }
    }
    if (layer.drawsTopDown()) {
      // Adding 0 turns -0 into 0, which Float.compare would put after it.
      Collections.sort(objects, (a, b) -> Float.compare(a.y() + 0f, b.y() + 0f));
    }
    float[] boxes = new float[4 * objects.size()];
    for (int i = 0; i < objects.size(); i++) {
      MapObject object = objects.get(i);
      float reach = (float) tiles.reach(object);
      boxes[4 * i] = x(object) - reach;
      boxes[4 * i + 1] = y(object) - reach;
      boxes[4 * i + 2] = x(object) + reach;
      boxes[4 * i + 3] = y(object) + reach;
    }
    return new BoxTree(boxes);
  }

  private float x(MapObject object) {
    return grid.objectX(object.x(), object.y());
  }

  private float y(MapObject object) {
    return grid.objectY(object.x(), object.y());
  }
}
