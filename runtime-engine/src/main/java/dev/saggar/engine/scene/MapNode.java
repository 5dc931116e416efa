package dev.saggar.engine.scene;

import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.map.MapView;

/**
 * Updates and draws a map. Its own coordinates are the map's points, and it is hit within the map's
 * bounds. To draw actors among the layers or rows, override {@link #onDraw}.
 */
public class MapNode extends Node {
  private final MapView view;
  private final Bounds bounds;

  /** A node for a view, whose bounds it takes now. */
  public MapNode(MapView view) {
    this.view = view;
    bounds = view.bounds(new Bounds());
  }

  /** The view that it updates and draws. */
  public final MapView view() {
    return view;
  }

  @Override
  protected void onUpdate(float seconds) {
    view.update(seconds);
  }

  @Override
  protected void onDraw(SpriteBatch batch) {
    view.draw(batch);
  }

  @Override
  protected boolean contains(float x, float y) {
    return super.contains(x - bounds.left(), y - bounds.top());
  }

  @Override
  final float naturalWidth() {
    return bounds.width();
  }

  @Override
  final float naturalHeight() {
    return bounds.height();
  }
}
