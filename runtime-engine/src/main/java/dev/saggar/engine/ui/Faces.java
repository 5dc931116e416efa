package dev.saggar.engine.ui;

import dev.saggar.engine.graphics.Blend;
import dev.saggar.engine.graphics.Colors;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.graphics.TextureRegion;
import org.jspecify.annotations.Nullable;

/**
 * A control's picture in each state. A state that has none shows the usual one: lighter with the
 * focus, darker while pressed, and faint when disabled. A nine-patch stretches, and its padding
 * surrounds the content. Immutable.
 */
public final class Faces {
  private static final int PRESSED = 0xffb0b0b0;
  private static final float DISABLED = 0.45f;
  private static final float GLOW = 0.4f;

  final TextureRegion usual;
  private final @Nullable TextureRegion focused;
  private final @Nullable TextureRegion pressed;
  private final @Nullable TextureRegion disabled;

  /** One picture for every state. */
  public Faces(TextureRegion usual) {
    this(usual, null, null, null);
  }

  private Faces(
      TextureRegion usual,
      @Nullable TextureRegion focused,
      @Nullable TextureRegion pressed,
      @Nullable TextureRegion disabled) {
    this.usual = usual;
    this.focused = focused;
    this.pressed = pressed;
    this.disabled = disabled;
  }

  /** The same, with a picture for when keys or a pad have chosen the control. */
  public Faces focused(TextureRegion picture) {
    return new Faces(usual, picture, pressed, disabled);
  }

  /** The same, with a picture for while it is held. */
  public Faces pressed(TextureRegion picture) {
    return new Faces(usual, focused, picture, disabled);
  }

  /** The same, with a picture for when it is disabled. */
  public Faces disabled(TextureRegion picture) {
    return new Faces(usual, focused, pressed, picture);
  }

  void draw(SpriteBatch batch, Control control, float x, float y, float width, float height) {
    boolean isOff = !control.isEnabled();
    TextureRegion own =
        isOff ? disabled : control.pressed ? pressed : control.highlighted ? focused : usual;
    int outer = batch.color();
    if (own == null) {
      batch.setColor(
          isOff
              ? Colors.fade(outer, DISABLED)
              : control.pressed ? Colors.multiply(outer, PRESSED) : outer);
    }
    batch.draw(own == null ? usual : own, x, y, width, height);
    if (own == null && !isOff && !control.pressed) {
      Blend blend = batch.blend();
      batch.setBlend(Blend.ADDITIVE);
      batch.setColor(Colors.fade(outer, GLOW));
      batch.draw(usual, x, y, width, height);
      batch.setBlend(blend);
    }
    batch.setColor(outer);
  }
}
