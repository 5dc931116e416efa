package dev.saggar.engine.input;

/**
 * One thing that the player did. The object is used again, so copy what you want to keep. Asking
 * for something that its type does not have gives no useful answer.
 */
public final class InputEvent {
  /** The {@link #device} of the mouse. Fingers count from 0. */
  public static final int MOUSE = -1;

  private static final Key[] KEYS = Key.values();
  private static final PadButton[] BUTTONS = PadButton.values();
  private static final PadAxis[] AXES = PadAxis.values();

  /** What happened. */
  public enum Type {
    /** A finger touched, or a mouse button was pressed. */
    POINTER_DOWN,
    /** The mouse moves whether or not a button is down. */
    POINTER_MOVE,
    /** A finger lifted, or a mouse button was released. */
    POINTER_UP,
    /** The system took the touch for itself. It ends the touch, and is no tap. */
    POINTER_CANCEL,
    /** The mouse's wheel turned, by {@link InputEvent#wheelX} and {@link InputEvent#wheelY}. */
    WHEEL,
    /** A key was pressed. */
    KEY_DOWN,
    /** A key that is held down repeats. */
    KEY_REPEAT,
    /** A key was released. */
    KEY_UP,
    /** A pad's button was pressed. */
    PAD_DOWN,
    /** A pad's button was released. */
    PAD_UP,
    /** A stick or a trigger moved to {@link InputEvent#value}. */
    PAD_AXIS,
    /** One character was typed, which is {@link InputEvent#codePoint}. */
    TEXT
  }

  Type type = Type.TEXT;
  int device;
  int code;
  float x;
  float y;
  float amountX;
  float amountY;

  InputEvent() {}

  /** What happened, which decides the other methods that apply. */
  public Type type() {
    return type;
  }

  /** Which finger, {@link #MOUSE}, or which game pad. */
  public int device() {
    return device;
  }

  /** Where a pointer or the wheel is, in the surface's pixels from its top left. */
  public float x() {
    return x;
  }

  /** As {@link #x}, downwards. */
  public float y() {
    return y;
  }

  /** 0 for a finger or the left mouse button, 1 for the right and 2 for the middle. */
  public int button() {
    return code;
  }

  /** The wheel's notches to the right. */
  public float wheelX() {
    return amountX;
  }

  /** The wheel's notches away from the player. */
  public float wheelY() {
    return amountY;
  }

  /** Whether this is the press of that key, not counting repeats. */
  public boolean isPress(Key key) {
    return type == Type.KEY_DOWN && code == key.ordinal();
  }

  /** Whether this is the press of that button, on any pad. */
  public boolean isPress(PadButton button) {
    return type == Type.PAD_DOWN && code == button.ordinal();
  }

  /**
   * The key that went down, repeated or went up.
   *
   * @throws IllegalStateException for an event of another type
   */
  public Key key() {
    return constant(KEYS, type == Type.KEY_DOWN || type == Type.KEY_REPEAT || type == Type.KEY_UP);
  }

  /**
   * The pad's button that went down or up.
   *
   * @throws IllegalStateException for an event of another type
   */
  public PadButton padButton() {
    return constant(BUTTONS, type == Type.PAD_DOWN || type == Type.PAD_UP);
  }

  /**
   * The pad's axis that moved.
   *
   * @throws IllegalStateException for an event of another type
   */
  public PadAxis padAxis() {
    return constant(AXES, type == Type.PAD_AXIS);
  }

  /** Where the axis now is. */
  public float value() {
    return amountX;
  }

  /** The character that was typed. */
  public int codePoint() {
    return code;
  }

  private <T> T constant(T[] constants, boolean applies) {
    if (!applies) {
      throw new IllegalStateException(
          "a " + type + " event has no " + constants[0].getClass().getSimpleName());
    }
    return constants[code];
  }
}
