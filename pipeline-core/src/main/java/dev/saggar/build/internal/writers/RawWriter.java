package dev.saggar.build.internal.writers;

import dev.saggar.pack.AssetType;
import dev.saggar.pipeline.AssetOutput;
import dev.saggar.pipeline.content.RawContent;

/** Writes a file's bytes as they are. */
public final class RawWriter extends BuiltInWriter<RawContent> {
  public RawWriter() {
    super(RawContent.class, AssetType.RAW);
  }

  @Override
  public void write(RawContent content, AssetOutput out) {
    out.add(content.bytes());
  }
}
