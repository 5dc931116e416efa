package dev.saggar.pipeline;

import dev.saggar.pipeline.content.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** An asset's bytes, and the regions that they refer to by number. */
public final class AssetOutput extends BlockOutput {
  private final List<Region> regions = new ArrayList<>();
  private final List<String> frames = new ArrayList<>();

  /** Asks for a region to be put in an atlas, and returns the next number, starting from 0. */
  public int addRegion(Region region) {
    regions.add(Objects.requireNonNull(region, "a region is null"));
    return regions.size() - 1;
  }

  /** Enters a sheet's frame in the pack's index of frame names. */
  public void addFrameName(String name) {
    frames.add(Objects.requireNonNull(name, "a frame's name is null"));
  }

  public List<Region> regions() {
    return List.copyOf(regions);
  }

  public List<String> frameNames() {
    return List.copyOf(frames);
  }
}
