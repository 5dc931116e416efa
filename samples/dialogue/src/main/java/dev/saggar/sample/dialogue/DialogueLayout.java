package dev.saggar.sample.dialogue;

import dev.saggar.pack.layout.Struct;
import dev.saggar.pack.layout.Table;

/** A dialogue's bytes. The writer and the view both take their offsets from here. */
public final class DialogueLayout {
  public static final Struct LINE = new Struct();
  public static final int SPEAKER = LINE.string();
  public static final int TEXT = LINE.string();
  public static final int PORTRAIT = LINE.region();

  public static final Struct ROOT = new Struct();
  public static final Table LINES = ROOT.table(LINE, Struct.Order.NONE);

  private DialogueLayout() {}
}
