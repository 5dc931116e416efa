package dev.saggar.engine.input;

/** A key, named for what its place on a US keyboard holds. Typed characters arrive as text. */
public enum Key {
  /** The letter A. */
  A,
  /** The letter B. */
  B,
  /** The letter C. */
  C,
  /** The letter D. */
  D,
  /** The letter E. */
  E,
  /** The letter F. */
  F,
  /** The letter G. */
  G,
  /** The letter H. */
  H,
  /** The letter I. */
  I,
  /** The letter J. */
  J,
  /** The letter K. */
  K,
  /** The letter L. */
  L,
  /** The letter M. */
  M,
  /** The letter N. */
  N,
  /** The letter O. */
  O,
  /** The letter P. */
  P,
  /** The letter Q. */
  Q,
  /** The letter R. */
  R,
  /** The letter S. */
  S,
  /** The letter T. */
  T,
  /** The letter U. */
  U,
  /** The letter V. */
  V,
  /** The letter W. */
  W,
  /** The letter X. */
  X,
  /** The letter Y. */
  Y,
  /** The letter Z. */
  Z,
  /** The digit 0, above the letters or on the number pad. */
  DIGIT_0,
  /** The digit 1, above the letters or on the number pad. */
  DIGIT_1,
  /** The digit 2, above the letters or on the number pad. */
  DIGIT_2,
  /** The digit 3, above the letters or on the number pad. */
  DIGIT_3,
  /** The digit 4, above the letters or on the number pad. */
  DIGIT_4,
  /** The digit 5, above the letters or on the number pad. */
  DIGIT_5,
  /** The digit 6, above the letters or on the number pad. */
  DIGIT_6,
  /** The digit 7, above the letters or on the number pad. */
  DIGIT_7,
  /** The digit 8, above the letters or on the number pad. */
  DIGIT_8,
  /** The digit 9, above the letters or on the number pad. */
  DIGIT_9,
  /** Function key 1. */
  F1,
  /** Function key 2. */
  F2,
  /** Function key 3. */
  F3,
  /** Function key 4. */
  F4,
  /** Function key 5. */
  F5,
  /** Function key 6. */
  F6,
  /** Function key 7. */
  F7,
  /** Function key 8. */
  F8,
  /** Function key 9. */
  F9,
  /** Function key 10. */
  F10,
  /** Function key 11. */
  F11,
  /** Function key 12. */
  F12,
  /** The left arrow. */
  LEFT,
  /** The right arrow. */
  RIGHT,
  /** The up arrow. */
  UP,
  /** The down arrow. */
  DOWN,
  /** A phone's back button or gesture, and a keyboard's Escape. */
  BACK,
  /** A phone's or a keyboard's menu key. */
  MENU,
  /** Either Enter key, a soft keyboard's action key, or on Android the direction pad's centre. */
  ENTER,
  /** The space bar. */
  SPACE,
  /** The Tab key. */
  TAB,
  /** Deletes backwards. */
  BACKSPACE,
  /** The Insert key. */
  INSERT,
  /** Deletes forwards. */
  DELETE,
  /** The Home key. */
  HOME,
  /** The End key. */
  END,
  /** The Page Up key. */
  PAGE_UP,
  /** The Page Down key. */
  PAGE_DOWN,
  /** The left Shift key. */
  LEFT_SHIFT,
  /** The right Shift key. */
  RIGHT_SHIFT,
  /** The left Control key. */
  LEFT_CONTROL,
  /** The right Control key. */
  RIGHT_CONTROL,
  /** The left Alt key. */
  LEFT_ALT,
  /** The right Alt key. */
  RIGHT_ALT,
  /** The {@code -} key. */
  MINUS,
  /** The {@code =} key. */
  EQUALS,
  /** The {@code ,} key. */
  COMMA,
  /** The {@code .} key. */
  PERIOD,
  /** The {@code /} key. */
  SLASH,
  /** The {@code \} key. */
  BACKSLASH,
  /** The {@code ;} key. */
  SEMICOLON,
  /** The {@code '} key. */
  APOSTROPHE,
  /** The back quote, left of 1. */
  GRAVE,
  /** The {@code [} key. */
  LEFT_BRACKET,
  /** The {@code ]} key. */
  RIGHT_BRACKET
}
