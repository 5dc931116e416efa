package dev.saggar.engine.scene;

import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.text.Align;
import dev.saggar.engine.text.BitmapFont;
import dev.saggar.engine.text.TextLayout;

/** Text, which is laid out when it changes. It is as wide as its wrap width, if it has one. */
public class LabelNode extends Node {
  private final BitmapFont font;
  private final StringBuilder text = new StringBuilder();
  private final TextLayout layout = new TextLayout();
  private float wrapWidth;
  private Align align = Align.LEFT;

  /** A label with a copy of the text, unwrapped and aligned left. */
  public LabelNode(BitmapFont font, CharSequence text) {
    this.font = font;
    setText(text);
  }

  /** A copy of the text. */
  public final String text() {
    return text.toString();
  }

  /** Copies the text. It allocates nothing once the label has held one as long. */
  public final void setText(CharSequence text) {
    this.text.setLength(0);
    this.text.append(text, 0, text.length());
    setLayout(wrapWidth, align);
  }

  /** As in {@link TextLayout#set}. At first it does not wrap, and is aligned left. */
  public final void setLayout(float wrapWidth, Align align) {
    this.wrapWidth = wrapWidth;
    this.align = align;
    layout.set(font, text, wrapWidth, align);
  }

  @Override
  protected void onDraw(SpriteBatch batch) {
    layout.draw(batch, 0, 0);
  }

  @Override
  final float naturalWidth() {
    return wrapWidth > 0 ? wrapWidth : layout.width();
  }

  @Override
  final float naturalHeight() {
    return layout.height();
  }
}
