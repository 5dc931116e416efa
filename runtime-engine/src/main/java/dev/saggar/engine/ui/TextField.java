package dev.saggar.engine.ui;

import dev.saggar.engine.graphics.Colors;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.engine.input.InputEvent;
import dev.saggar.engine.input.Key;
import dev.saggar.engine.input.PadButton;
import dev.saggar.engine.services.SoftKeyboard;
import dev.saggar.engine.text.Align;
import dev.saggar.engine.text.BitmapFont;
import dev.saggar.engine.text.TextLayout;
import dev.saggar.pack.Sprite;
import java.util.function.Consumer;

/**
 * One line of text that the player types. A tap, Enter or a pad's A starts to edit it and shows the
 * soft keyboard; those keys, Back or a tap elsewhere end that. On a pad, up and down change the
 * last letter, right adds one and left deletes one. The text is not shaped.
 */
public class TextField extends Control {
  private static final String PAD_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
  private static final float BLINK_SECONDS = 0.5f;

  private final Faces faces;
  private final BitmapFont font;
  private final SoftKeyboard keyboard;
  private final Consumer<String> listener;
  private final StringBuilder text = new StringBuilder();
  private final StringBuilder beforeCaret = new StringBuilder();
  private final TextLayout layout = new TextLayout();
  private int mostCharacters = 256;
  private int textColor = Colors.WHITE;
  private int caret;
  private float caretX;
  private float sinceEdit;
  private boolean editing;

  /** An empty field of some width. The listener gets the text each time that editing ends. */
  public TextField(
      Faces faces, BitmapFont font, float width, SoftKeyboard keyboard, Consumer<String> listener) {
    this.faces = faces;
    this.font = font;
    this.keyboard = keyboard;
    this.listener = listener;
    TextureRegion face = faces.usual;
    setNaturalSize(
        width,
        Math.max(
            face.height(),
            font.font().lineHeight()
                + face.padding(Sprite.Edge.TOP)
                + face.padding(Sprite.Edge.BOTTOM)));
  }

  /** A copy of the text. */
  public final String text() {
    return text.toString();
  }

  /** Replaces the text, without telling the listener. */
  public final void setText(CharSequence text) {
    this.text.setLength(0);
    moveCaret(this.text.append(text).length());
  }

  /** The most characters that the player can type; 256 at first. */
  public final void setMaxLength(int characters) {
    mostCharacters = characters;
  }

  /** Tints the text with a straight 0xAARRGGBB. */
  public final void setTextColor(int argb) {
    textColor = argb;
  }

  /** Whether keys go to it. */
  public final boolean isEditing() {
    return editing;
  }

  @Override
  protected void onUpdate(float seconds) {
    sinceEdit += seconds;
  }

  @Override
  protected void onDraw(SpriteBatch batch) {
    highlighted |= editing;
    faces.draw(batch, this, 0, 0, width(), height());
    float left = faces.usual.padding(Sprite.Edge.LEFT);
    float room = width() - left - faces.usual.padding(Sprite.Edge.RIGHT);
    float x = left - (editing ? Math.max(0, caretX + 1 - room) : 0);
    float y = (float) Math.floor((height() - font.font().lineHeight()) / 2);
    int outer = batch.color();
    batch.setColor(Colors.multiply(outer, textColor));
    batch.pushClip(left - 1, 0, room + 2, height());
    layout.draw(batch, x, y);
    if (editing && sinceEdit % (2 * BLINK_SECONDS) < BLINK_SECONDS) {
      batch.fill(x + caretX, y, 1, font.font().lineHeight());
    }
    batch.popClip();
    batch.setColor(outer);
  }

  @Override
  final void press() {
    editing = true;
    moveCaret(text.length());
    keyboard.setVisible(true);
  }

  @Override
  final void leave() {
    if (editing) {
      editing = false;
      keyboard.setVisible(false);
      listener.accept(text());
    }
  }

  @Override
  final boolean intercept(InputEvent event) {
    if (!editing) {
      // It would start to edit, and then type a space.
      return event.isPress(Key.SPACE);
    }
    switch (event.type()) {
      case TEXT -> type(event.codePoint());
      case KEY_DOWN, KEY_REPEAT -> {
        return edit(event.key(), event.type() == InputEvent.Type.KEY_REPEAT);
      }
      case PAD_DOWN -> edit(event.padButton());
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean edit(Key key, boolean repeats) {
    switch (key) {
      case LEFT -> moveCaret(neighbour(-1));
      case RIGHT -> moveCaret(neighbour(1));
      case HOME -> moveCaret(0);
      case END -> moveCaret(text.length());
      case BACKSPACE -> delete(neighbour(-1), caret);
      case DELETE -> delete(caret, neighbour(1));
      case ENTER, BACK -> {
        if (!repeats) {
          leave();
        }
      }
      case TAB, UP, DOWN -> {
        return false;
      }
      default -> {}
    }
    return true;
  }

  private void edit(PadButton button) {
    switch (button) {
      case UP, DOWN -> {
        int letter =
            caret == 0 ? -1 : PAD_LETTERS.indexOf(Character.toUpperCase(text.charAt(caret - 1)));
        delete(neighbour(-1), caret);
        type(
            PAD_LETTERS.charAt(
                letter < 0
                    ? 0
                    : Math.floorMod(
                        letter + (button == PadButton.UP ? 1 : -1), PAD_LETTERS.length())));
      }
      case RIGHT -> type(PAD_LETTERS.charAt(0));
      case LEFT -> delete(neighbour(-1), caret);
      case A, B, START -> leave();
      default -> {}
    }
  }

  private void type(int codePoint) {
    if (Character.isValidCodePoint(codePoint)
        && !Character.isISOControl(codePoint)
        && text.codePointCount(0, text.length()) < mostCharacters) {
      text.insert(caret, Character.toChars(codePoint));
      moveCaret(caret + Character.charCount(codePoint));
    }
  }

  private void delete(int from, int to) {
    text.delete(from, to);
    moveCaret(from);
  }

  private int neighbour(int step) {
    return caret == (step < 0 ? 0 : text.length()) ? caret : text.offsetByCodePoints(caret, step);
  }

  private void moveCaret(int to) {
    caret = to;
    sinceEdit = 0;
    beforeCaret.setLength(0);
    caretX = font.width(beforeCaret.append(text, 0, caret));
    layout.set(font, text, 0, Align.LEFT);
  }
}
