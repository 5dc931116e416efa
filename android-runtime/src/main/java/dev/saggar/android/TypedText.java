package dev.saggar.android;

import android.view.KeyCharacterMap;
import android.view.KeyEvent;
import dev.saggar.engine.input.InputQueue;
import dev.saggar.engine.input.Key;

/** Turns keys, and a soft keyboard's edits, into typed characters and backspaces. */
final class TypedText {
  private final InputQueue queue;
  private final Keys keys;

  /** What the soft keyboard's editor holds, as far as the game has heard. */
  private String known = "";

  /** A dead key's accent, which waits for its letter. */
  private int accent;

  TypedText(InputQueue queue, Keys keys) {
    this.queue = queue;
    this.keys = keys;
  }

  /** Returns whether the key typed something. */
  // Soft keyboards still send a character that no key has as ACTION_MULTIPLE.
  @SuppressWarnings("deprecation")
  boolean key(KeyEvent event) {
    if (event.getAction() == KeyEvent.ACTION_MULTIPLE && event.getCharacters() != null) {
      type(event.getCharacters(), 0);
      return true;
    }
    int character = event.getAction() == KeyEvent.ACTION_DOWN ? event.getUnicodeChar() : 0;
    if ((character & KeyCharacterMap.COMBINING_ACCENT) != 0) {
      accent = character & KeyCharacterMap.COMBINING_ACCENT_MASK;
      return true;
    }
    if (Character.isISOControl(character)) {
      return false;
    }
    int combined = accent == 0 ? 0 : KeyCharacterMap.getDeadChar(accent, character);
    accent = 0;
    queue.text(combined == 0 ? character : combined);
    return true;
  }

  /** The editor has new text. The game gets backspaces to the first change, then the rest. */
  void edited(String whole) {
    // The editor takes a tab as a character, which no other keyboard gives the game.
    String text = whole.replaceAll("\\p{Cc}", "");
    int same = 0;
    while (same < Math.min(known.length(), text.length())
        && known.codePointAt(same) == text.codePointAt(same)) {
      same += Character.charCount(known.codePointAt(same));
    }
    for (int left = known.codePointCount(same, known.length()); left > 0; left--) {
      keys.tap(Key.BACKSPACE);
    }
    type(text, same);
    known = text;
  }

  /** The editor is about to be emptied, which must erase nothing in the game. */
  void forget() {
    known = "";
  }

  private void type(String text, int from) {
    for (int i = from; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      queue.text(text.codePointAt(i));
    }
  }
}
