package dev.saggar.sample.dialogue;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.layout.AssetBlock;

/** A conversation, read in place. */
public final class Dialogue {
  public static final AssetType<Dialogue> TYPE =
      new AssetType<>("sample.dialogue", 1, DialogueLayout.ROOT, Dialogue::new);

  private final AssetBlock block;

  private Dialogue(AssetBlock block) {
    this.block = block;
  }

  public int lineCount() {
    return DialogueLayout.LINES.count(block, 0);
  }

  public String speaker(int line) {
    return block.string(row(line) + DialogueLayout.SPEAKER);
  }

  public String text(int line) {
    return block.string(row(line) + DialogueLayout.TEXT);
  }

  /** The speaker's picture as an id in the pack's regions, or -1. */
  public int portrait(int line) {
    int local = block.i32(row(line) + DialogueLayout.PORTRAIT);
    return local < 0 ? -1 : block.region(local);
  }

  private int row(int line) {
    return DialogueLayout.LINES.row(block, 0, line);
  }
}
