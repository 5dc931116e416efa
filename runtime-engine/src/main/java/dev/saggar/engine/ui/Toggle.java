package dev.saggar.engine.ui;

import dev.saggar.engine.graphics.SpriteBatch;

/** A switch or a check box. */
public class Toggle extends Control {
  /** Hears of the player's changes. */
  public interface Listener {
    /** It has been turned on or off. */
    void changed(boolean on);
  }

  private final Faces offFaces;
  private final Faces onFaces;
  private final Listener listener;
  private boolean on;

  /** A toggle of the size of its picture for off. */
  public Toggle(Faces off, Faces on, boolean isOn, Listener listener) {
    offFaces = off;
    onFaces = on;
    this.on = isOn;
    this.listener = listener;
    setNaturalSize(off.usual.width(), off.usual.height());
  }

  /** Its state. */
  public final boolean isOn() {
    return on;
  }

  /** Sets its state, without telling the listener. */
  public final void setOn(boolean on) {
    this.on = on;
  }

  @Override
  protected void onDraw(SpriteBatch batch) {
    (on ? onFaces : offFaces).draw(batch, this, 0, 0, width(), height());
  }

  @Override
  final void press() {
    on = !on;
    listener.changed(on);
  }
}
