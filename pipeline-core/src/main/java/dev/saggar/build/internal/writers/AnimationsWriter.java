package dev.saggar.build.internal.writers;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.internal.AnimationsLayout;
import dev.saggar.pipeline.AssetOutput;
import dev.saggar.pipeline.content.AnimationsContent;

/** Writes frame animations. */
public final class AnimationsWriter extends BuiltInWriter<AnimationsContent> {
  public AnimationsWriter() {
    super(AnimationsContent.class, AssetType.ANIMATIONS);
  }

  @Override
  public void write(AnimationsContent content, AssetOutput out) {
    out.addRows(
        AnimationsLayout.ANIMATIONS,
        out.add(AnimationsLayout.ROOT),
        content.animations().entrySet(),
        (animation, at) -> {
          out.putString(at + AnimationsLayout.NAME, animation.getKey());
          putClip(animation.getValue(), at, out);
        });
  }

  private static void putClip(AnimationsContent.Clip clip, int at, AssetOutput out) {
    out.putInt(at + AnimationsLayout.LOOPS, clip.loops());
    out.putFlag(at + AnimationsLayout.RESTORES, clip.restoresOriginalFrame());
    int row = out.addRows(AnimationsLayout.FRAMES, at, clip.frames().size());
    double end = 0;
    for (AnimationsContent.Frame frame : clip.frames()) {
      end += frame.seconds();
      out.putString(row + AnimationsLayout.FRAME_NAME, frame.name());
      out.putFloat(row + AnimationsLayout.FRAME_END, (float) end);
      SpriteWriter.put(frame.sprite(), row + AnimationsLayout.FRAME_SPRITE, out);
      DataWriter.put(frame.notification(), row + AnimationsLayout.FRAME_NOTIFICATION, out);
      row += AnimationsLayout.FRAMES.stride();
    }
  }
}
