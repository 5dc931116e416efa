package dev.saggar.pack.internal;

import dev.saggar.pack.layout.Struct;
import dev.saggar.pack.layout.Table;

/** A sound: its figures, and a file that a platform's decoder reads. */
public final class SoundLayout {
  public static final String TAG = "sound";

  /** A plug-in for release 0.1.0 may have this tag too, and would count its versions from 1. */
  public static final int VERSION = 1001;

  public static final int MAX_RATE = 384_000;

  public static final Struct ROOT = new Struct();
  public static final int FORMAT = ROOT.choice(Codes.SOUND_FORMATS);
  public static final int RATE = ROOT.choice(MAX_RATE + 1);
  public static final int CHANNELS = ROOT.choice(3);
  public static final int FRAMES = ROOT.choice(Integer.MAX_VALUE);
  public static final int LOOP_START = ROOT.i32();
  public static final int LOOP_END = ROOT.i32();
  public static final Table FILE = ROOT.array(1);

  static {
    ROOT.rule(
        (block, at) ->
            block.index(at + LOOP_START, block.index(at + LOOP_END, block.i32(at + FRAMES) + 1)));
  }

  private SoundLayout() {}
}
