package dev.saggar.pipeline;

import dev.saggar.pipeline.content.Mesh;
import dev.saggar.pipeline.content.Region;
import dev.saggar.pipeline.internal.LimitException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** An asset's bytes, and the regions that they refer to by number. */
public final class AssetOutput extends BlockOutput {
  private static final int MAX_REGIONS = 500_000;

  /** A mesh is written again for each frame that shows it. */
  private static final int MAX_MESH_POINTS = 4_000_000;

  private final List<Region> regions = new ArrayList<>();
  private final List<String> frames = new ArrayList<>();
  private long meshPoints;

  /** An empty output, as the build gives each writer. */
  public AssetOutput() {}

  /** Asks for a region to be put in an atlas, and returns the next number, starting from 0. */
  public int addRegion(Region region) {
    Mesh mesh = Objects.requireNonNull(region, "a region is null").mesh();
    meshPoints += mesh == null ? 0 : mesh.vertices().size() + mesh.indices().size();
    if (regions.size() == MAX_REGIONS) {
      throw new LimitException("it has more than " + MAX_REGIONS + " frames, glyphs or tiles");
    } else if (meshPoints > MAX_MESH_POINTS) {
      throw new LimitException(
          "its frames' meshes have more than " + MAX_MESH_POINTS + " vertices and indices");
    }
    regions.add(region);
    return regions.size() - 1;
  }

  /** Enters a sheet's frame in the pack's index of frame names. */
  public void addFrameName(String name) {
    frames.add(Objects.requireNonNull(name, "a frame's name is null"));
  }

  /** A copy of the regions added so far, in order of number. */
  public List<Region> regions() {
    return List.copyOf(regions);
  }

  /** A copy of the frame names added so far. */
  public List<String> frameNames() {
    return List.copyOf(frames);
  }
}
