package dev.saggar.android;

import android.util.SparseArray;
import android.view.KeyEvent;
import dev.saggar.engine.input.InputQueue;
import dev.saggar.engine.input.Key;
import java.util.EnumSet;

/** The keyboard. Whatever Android repeats or leaves out, presses and releases take turns. */
final class Keys {
  private static final Key[] ALL = Key.values();

  private final InputQueue queue;
  private final SparseArray<Key> byCode = new SparseArray<>();
  private final boolean[] held = new boolean[ALL.length];

  Keys(InputQueue queue) {
    this.queue = queue;
    range(KeyEvent.KEYCODE_A, Key.A, Key.Z);
    range(KeyEvent.KEYCODE_0, Key.DIGIT_0, Key.DIGIT_9);
    range(KeyEvent.KEYCODE_NUMPAD_0, Key.DIGIT_0, Key.DIGIT_9);
    range(KeyEvent.KEYCODE_F1, Key.F1, Key.F12);
    byCode.put(KeyEvent.KEYCODE_DPAD_LEFT, Key.LEFT);
    byCode.put(KeyEvent.KEYCODE_DPAD_RIGHT, Key.RIGHT);
    byCode.put(KeyEvent.KEYCODE_DPAD_UP, Key.UP);
    byCode.put(KeyEvent.KEYCODE_DPAD_DOWN, Key.DOWN);
    byCode.put(KeyEvent.KEYCODE_DPAD_CENTER, Key.ENTER);
    byCode.put(KeyEvent.KEYCODE_BACK, Key.BACK);
    byCode.put(KeyEvent.KEYCODE_ESCAPE, Key.BACK);
    byCode.put(KeyEvent.KEYCODE_MENU, Key.MENU);
    byCode.put(KeyEvent.KEYCODE_ENTER, Key.ENTER);
    byCode.put(KeyEvent.KEYCODE_NUMPAD_ENTER, Key.ENTER);
    byCode.put(KeyEvent.KEYCODE_SPACE, Key.SPACE);
    byCode.put(KeyEvent.KEYCODE_TAB, Key.TAB);
    byCode.put(KeyEvent.KEYCODE_DEL, Key.BACKSPACE);
    byCode.put(KeyEvent.KEYCODE_INSERT, Key.INSERT);
    byCode.put(KeyEvent.KEYCODE_FORWARD_DEL, Key.DELETE);
    byCode.put(KeyEvent.KEYCODE_MOVE_HOME, Key.HOME);
    byCode.put(KeyEvent.KEYCODE_MOVE_END, Key.END);
    byCode.put(KeyEvent.KEYCODE_PAGE_UP, Key.PAGE_UP);
    byCode.put(KeyEvent.KEYCODE_PAGE_DOWN, Key.PAGE_DOWN);
    byCode.put(KeyEvent.KEYCODE_SHIFT_LEFT, Key.LEFT_SHIFT);
    byCode.put(KeyEvent.KEYCODE_SHIFT_RIGHT, Key.RIGHT_SHIFT);
    byCode.put(KeyEvent.KEYCODE_CTRL_LEFT, Key.LEFT_CONTROL);
    byCode.put(KeyEvent.KEYCODE_CTRL_RIGHT, Key.RIGHT_CONTROL);
    byCode.put(KeyEvent.KEYCODE_ALT_LEFT, Key.LEFT_ALT);
    byCode.put(KeyEvent.KEYCODE_ALT_RIGHT, Key.RIGHT_ALT);
    byCode.put(KeyEvent.KEYCODE_MINUS, Key.MINUS);
    byCode.put(KeyEvent.KEYCODE_EQUALS, Key.EQUALS);
    byCode.put(KeyEvent.KEYCODE_COMMA, Key.COMMA);
    byCode.put(KeyEvent.KEYCODE_PERIOD, Key.PERIOD);
    byCode.put(KeyEvent.KEYCODE_SLASH, Key.SLASH);
    byCode.put(KeyEvent.KEYCODE_BACKSLASH, Key.BACKSLASH);
    byCode.put(KeyEvent.KEYCODE_SEMICOLON, Key.SEMICOLON);
    byCode.put(KeyEvent.KEYCODE_APOSTROPHE, Key.APOSTROPHE);
    byCode.put(KeyEvent.KEYCODE_GRAVE, Key.GRAVE);
    byCode.put(KeyEvent.KEYCODE_LEFT_BRACKET, Key.LEFT_BRACKET);
    byCode.put(KeyEvent.KEYCODE_RIGHT_BRACKET, Key.RIGHT_BRACKET);
  }

  /** Returns whether the engine has such a key. */
  boolean key(KeyEvent event) {
    Key key = byCode.get(event.getKeyCode());
    if (key == null) {
      return false;
    }
    if (event.getAction() == KeyEvent.ACTION_UP) {
      set(key, false);
    } else if (held[key.ordinal()] && event.getRepeatCount() > 0) {
      queue.keyRepeated(key);
    } else if (event.getAction() == KeyEvent.ACTION_DOWN) {
      set(key, true);
    }
    return true;
  }

  /** A press and its release. If the key is already down, the two are the same press. */
  void tap(Key key) {
    set(key, true);
    set(key, false);
  }

  void releaseAll() {
    for (Key key : ALL) {
      set(key, false);
    }
  }

  private void set(Key key, boolean down) {
    if (held[key.ordinal()] != down) {
      held[key.ordinal()] = down;
      queue.key(key, down);
    }
  }

  private void range(int firstCode, Key first, Key last) {
    int code = firstCode;
    for (Key key : EnumSet.range(first, last)) {
      byCode.put(code++, key);
    }
  }
}
