package dev.saggar.engine.scene;

import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.text.Align;
import dev.saggar.engine.text.BitmapFont;
import dev.saggar.engine.text.Phrase;
import dev.saggar.engine.text.TextLayout;
import org.jspecify.annotations.Nullable;

/** Text, which is laid out when it changes. It is as wide as its wrap width, if it has one. */
public class LabelNode extends Node {
  private static final long STALE = -1;

  private final @Nullable BitmapFont font;
  private final StringBuilder text = new StringBuilder();
  private final TextLayout layout = new TextLayout();
  private @Nullable Phrase phrase;
  private long revision = STALE;
  private float wrapWidth;
  private Align align = Align.START;

  /** A label with a copy of the text, unwrapped and aligned left. */
  public LabelNode(BitmapFont font, CharSequence text) {
    this.font = font;
    setText(text);
  }

  /** A label that follows a phrase as its values and the language change, aligned to its start. */
  public LabelNode(Phrase phrase) {
    this.font = null;
    this.phrase = phrase;
  }

  /** A copy of the text. */
  public final String text() {
    return phrase == null ? text.toString() : phrase.toString();
  }

  /**
   * Copies the text. It allocates nothing once the label has held one as long.
   *
   * @throws IllegalStateException if the label was made without a font
   */
  public final void setText(CharSequence text) {
    if (font == null) {
      throw new IllegalStateException("this label has no font, so give it a phrase");
    }
    phrase = null;
    this.text.setLength(0);
    this.text.append(text, 0, text.length());
    setLayout(wrapWidth, align);
  }

  /** Follows a phrase from now on. */
  public void setPhrase(Phrase phrase) {
    this.phrase = phrase;
    revision = STALE;
  }

  /** As in {@link TextLayout#set}. At first it does not wrap, and is aligned to the start. */
  public final void setLayout(float wrapWidth, Align align) {
    this.wrapWidth = wrapWidth;
    this.align = align;
    revision = STALE;
    if (phrase == null && font != null) {
      layout.set(font, text, wrapWidth, align);
    }
  }

  /** As {@link TextLayout#setOutline}. */
  public void setOutline(float width, int argb) {
    layout.setOutline(width, argb);
  }

  /** As {@link TextLayout#setGlow}. */
  public void setGlow(float radius, int argb) {
    layout.setGlow(radius, argb);
  }

  @Override
  protected void onDraw(SpriteBatch batch) {
    layout().draw(batch, 0, 0);
  }

  @Override
  final float naturalWidth() {
    return wrapWidth > 0 ? wrapWidth : layout().width();
  }

  @Override
  final float naturalHeight() {
    return layout().height();
  }

  private TextLayout layout() {
    if (phrase != null && phrase.revision() != revision) {
      revision = phrase.revision();
      layout.set(phrase, wrapWidth, align);
    }
    return layout;
  }
}
