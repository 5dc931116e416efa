package dev.saggar.build.internal.writers;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.internal.SheetLayout;
import dev.saggar.pipeline.AssetOutput;
import dev.saggar.pipeline.content.SheetContent;

/** Writes a sprite sheet. */
public final class SheetWriter extends BuiltInWriter<SheetContent> {
  public SheetWriter() {
    super(SheetContent.class, AssetType.SHEET);
  }

  @Override
  public void write(SheetContent content, AssetOutput out) {
    out.addRows(
        SheetLayout.FRAMES,
        out.add(SheetLayout.ROOT),
        content.frames().entrySet(),
        (frame, at) -> {
          out.addFrameName(frame.getKey());
          out.putString(at + SheetLayout.FRAME_NAME, frame.getKey());
          SpriteWriter.put(frame.getValue(), at + SheetLayout.FRAME_SPRITE, out);
        });
  }
}
