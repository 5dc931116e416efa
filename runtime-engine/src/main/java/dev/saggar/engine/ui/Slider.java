package dev.saggar.engine.ui;

import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.scene.Touch;

/** A knob on a track, for a value from 0 at the left to 1. An arrow moves it by a tenth. */
public class Slider extends Control {
  /** Hears of the player's changes. */
  public interface Listener {
    /** The knob has moved to a value. */
    void changed(float value);
  }

  private static final float STEPS = 10;

  private final TextureRegion track;
  private final Faces knob;
  private final Listener listener;
  private float value;
  private float landedAt;
  private boolean grabbed;

  /** A slider of some width, over which the track is stretched. */
  public Slider(TextureRegion track, Faces knob, float width, float value, Listener listener) {
    this.track = track;
    this.knob = knob;
    this.listener = listener;
    setValue(value);
    setNaturalSize(width, Math.max(track.height(), knob.usual.height()));
  }

  /** From 0 to 1. */
  public final float value() {
    return value;
  }

  /** Moves the knob, without telling the listener. */
  public final void setValue(float value) {
    this.value = value > 0 ? Math.min(1, value) : 0;
  }

  @Override
  protected void onDraw(SpriteBatch batch) {
    TextureRegion face = knob.usual;
    batch.draw(track, 0, (height() - track.height()) / 2, width(), track.height());
    knob.draw(
        batch,
        this,
        (float) Math.rint(value * travel()),
        (height() - face.height()) / 2,
        face.width(),
        face.height());
  }

  @Override
  final void touch(Touch touch) {
    if (touch.phase() == Touch.Phase.DOWN) {
      landedAt = touch.x();
      // In a list, the finger may have come to scroll.
      grabbed = true;
      for (Node above = parent(); above != null; above = above.parent()) {
        grabbed &= !(above instanceof ScrollList);
      }
    }
    grabbed |= Math.abs(touch.x() - landedAt) > ScrollList.SLOP || touch.phase() == Touch.Phase.UP;
    if (grabbed && touch.phase() != Touch.Phase.CANCEL) {
      pressed = touch.phase() != Touch.Phase.UP;
      touch.takeOver();
      move((touch.x() - knob.usual.width() / 2) / travel());
    }
  }

  @Override
  final boolean step(int across, int down) {
    if (across != 0) {
      move((float) (Math.rint(value * STEPS) + across) / STEPS);
    }
    return across != 0;
  }

  private float travel() {
    return width() - knob.usual.width();
  }

  private void move(float to) {
    float before = value;
    setValue(to);
    if (value != before) {
      listener.changed(value);
    }
  }
}
