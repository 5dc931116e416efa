package dev.saggar.desktop;

import dev.saggar.engine.input.Key;
import java.util.EnumSet;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** The engine's keys by GLFW's codes. */
final class KeyCodes {
  private final @Nullable Key[] keys = new Key[GLFW.GLFW_KEY_LAST + 1];

  KeyCodes() {
    range(GLFW.GLFW_KEY_A, Key.A, Key.Z);
    range(GLFW.GLFW_KEY_0, Key.DIGIT_0, Key.DIGIT_9);
    range(GLFW.GLFW_KEY_KP_0, Key.DIGIT_0, Key.DIGIT_9);
    range(GLFW.GLFW_KEY_F1, Key.F1, Key.F12);
    keys[GLFW.GLFW_KEY_ESCAPE] = Key.BACK;
    keys[GLFW.GLFW_KEY_KP_ENTER] = Key.ENTER;
    keys[GLFW.GLFW_KEY_EQUAL] = Key.EQUALS;
    keys[GLFW.GLFW_KEY_GRAVE_ACCENT] = Key.GRAVE;
    keys[GLFW.GLFW_KEY_LEFT] = Key.LEFT;
    keys[GLFW.GLFW_KEY_RIGHT] = Key.RIGHT;
    keys[GLFW.GLFW_KEY_UP] = Key.UP;
    keys[GLFW.GLFW_KEY_DOWN] = Key.DOWN;
    keys[GLFW.GLFW_KEY_MENU] = Key.MENU;
    keys[GLFW.GLFW_KEY_ENTER] = Key.ENTER;
    keys[GLFW.GLFW_KEY_SPACE] = Key.SPACE;
    keys[GLFW.GLFW_KEY_TAB] = Key.TAB;
    keys[GLFW.GLFW_KEY_BACKSPACE] = Key.BACKSPACE;
    keys[GLFW.GLFW_KEY_INSERT] = Key.INSERT;
    keys[GLFW.GLFW_KEY_DELETE] = Key.DELETE;
    keys[GLFW.GLFW_KEY_HOME] = Key.HOME;
    keys[GLFW.GLFW_KEY_END] = Key.END;
    keys[GLFW.GLFW_KEY_PAGE_UP] = Key.PAGE_UP;
    keys[GLFW.GLFW_KEY_PAGE_DOWN] = Key.PAGE_DOWN;
    keys[GLFW.GLFW_KEY_LEFT_SHIFT] = Key.LEFT_SHIFT;
    keys[GLFW.GLFW_KEY_RIGHT_SHIFT] = Key.RIGHT_SHIFT;
    keys[GLFW.GLFW_KEY_LEFT_CONTROL] = Key.LEFT_CONTROL;
    keys[GLFW.GLFW_KEY_RIGHT_CONTROL] = Key.RIGHT_CONTROL;
    keys[GLFW.GLFW_KEY_LEFT_ALT] = Key.LEFT_ALT;
    keys[GLFW.GLFW_KEY_RIGHT_ALT] = Key.RIGHT_ALT;
    keys[GLFW.GLFW_KEY_MINUS] = Key.MINUS;
    keys[GLFW.GLFW_KEY_COMMA] = Key.COMMA;
    keys[GLFW.GLFW_KEY_PERIOD] = Key.PERIOD;
    keys[GLFW.GLFW_KEY_SLASH] = Key.SLASH;
    keys[GLFW.GLFW_KEY_BACKSLASH] = Key.BACKSLASH;
    keys[GLFW.GLFW_KEY_SEMICOLON] = Key.SEMICOLON;
    keys[GLFW.GLFW_KEY_APOSTROPHE] = Key.APOSTROPHE;
    keys[GLFW.GLFW_KEY_LEFT_BRACKET] = Key.LEFT_BRACKET;
    keys[GLFW.GLFW_KEY_RIGHT_BRACKET] = Key.RIGHT_BRACKET;
  }

  @Nullable Key find(int code) {
    return code >= 0 && code < keys.length ? keys[code] : null;
  }

  private void range(int firstCode, Key first, Key last) {
    int code = firstCode;
    for (Key key : EnumSet.range(first, last)) {
      keys[code++] = key;
    }
  }
}
