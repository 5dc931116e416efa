package dev.saggar.build.internal.writers;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.internal.SoundLayout;
import dev.saggar.pipeline.AssetOutput;
import dev.saggar.pipeline.content.SoundContent;

/** Writes a sound. */
public final class SoundWriter extends BuiltInWriter<SoundContent> {
  public SoundWriter() {
    super(SoundContent.class, AssetType.SOUND);
  }

  @Override
  public boolean yieldsItsTag() {
    return true;
  }

  @Override
  public void write(SoundContent content, AssetOutput out) {
    int root = out.add(SoundLayout.ROOT);
    out.putChoice(root + SoundLayout.FORMAT, content.format());
    out.putInt(root + SoundLayout.RATE, content.rate());
    out.putInt(root + SoundLayout.CHANNELS, content.channels());
    out.putInt(root + SoundLayout.FRAMES, content.frames());
    out.putInt(root + SoundLayout.LOOP_START, content.loopStart());
    out.putInt(root + SoundLayout.LOOP_END, content.loopEnd());
    out.putBytes(out.addRows(SoundLayout.FILE, root, content.file().length), content.file());
  }
}
