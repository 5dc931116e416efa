package dev.saggar.exporters.internal.cocos2d;

import dev.saggar.exporters.internal.output.FilePaths;
import dev.saggar.exporters.internal.output.Output;
import dev.saggar.exporters.internal.text.Node;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Particles;
import dev.saggar.pack.Particles.Trait;
import dev.saggar.pipeline.AssetPaths;
import java.util.List;
import java.util.Locale;

/** Writes a particle system and its texture, with y up and angles anticlockwise again. */
final class ParticlePlist {
  private static final int SOURCE_ALPHA = 770;
  private static final int ONE_MINUS_SOURCE_ALPHA = 771;

  private final Particles system;
  private final Node root = new Node();

  private ParticlePlist(Particles system) {
    this.system = system;
  }

  static void write(Entry entry, Output out) {
    Particles system = entry.pack().particles(entry.name());
    String stem = FilePaths.stemOf(entry);
    String path = out.path(entry, ".plist");
    // cocos2d premultiplies a PNG as the pack does, but a particle's colour only for ordinary
    // blending.
    boolean inexact =
        system.premultipliesColor() && system.blendDestination() != ONE_MINUS_SOURCE_ALPHA;
    if (inexact) {
      out.losses()
          .add(
              entry,
              "",
              "premultiplies the PNG that this texture becomes, so any half-clear pixels of it will be fainter",
              "save the texture as a colour PNG, and check the blend in the editor");
    }
    Node root =
        new ParticlePlist(system)
            .describe()
            .put("blendFuncSource", inexact ? SOURCE_ALPHA : system.blendSource())
            .put("blendFuncDestination", system.blendDestination())
            .put(
                "textureFileName",
                AssetPaths.leaf(out.picture(stem + "_0", entry.pack(), system.region())));
    out.write(path, Plist.of(root, entry));
  }

  private Node describe() {
    boolean isGravity = system.mode() == Particles.Mode.GRAVITY;
    root.put("maxParticles", system.capacity())
        .put("duration", system.duration())
        .put("emitterType", isGravity ? 0 : 1)
        .put("yCoordFlipped", 1);
    put("particleLifespan", Trait.LIFESPAN, 1);
    put("sourcePositionx", "sourcePositionVariancex", Trait.X, 1);
    put("sourcePositiony", "sourcePositionVariancey", Trait.Y, -1);
    put("startParticleSize", Trait.START_SIZE, 1);
    put("finishParticleSize", Trait.END_SIZE, 1);
    put("rotationStart", Trait.START_SPIN, 1);
    put("rotationEnd", Trait.END_SPIN, 1);
    for (String channel : List.of("Red", "Green", "Blue", "Alpha")) {
      put(
          "startColor" + channel,
          "startColorVariance" + channel,
          Trait.valueOf("START_" + channel.toUpperCase(Locale.ROOT)),
          1);
      put(
          "finishColor" + channel,
          "finishColorVariance" + channel,
          Trait.valueOf("END_" + channel.toUpperCase(Locale.ROOT)),
          1);
    }
    root.put("angle", (isGravity ? 0 : 180) - system.value(Trait.ANGLE))
        .put("angleVariance", system.variance(Trait.ANGLE));
    if (isGravity) {
      root.put("gravityx", system.value(Trait.GRAVITY_X))
          .put("gravityy", -system.value(Trait.GRAVITY_Y))
          .put("rotationIsDir", system.facesDirection());
      put("speed", Trait.SPEED, 1);
      put("radialAcceleration", "radialAccelVariance", Trait.RADIAL_ACCELERATION, 1);
      put("tangentialAcceleration", "tangentialAccelVariance", Trait.TANGENTIAL_ACCELERATION, -1);
    } else {
      put("maxRadius", Trait.START_RADIUS, 1);
      put("minRadius", Trait.END_RADIUS, 1);
      put("rotatePerSecond", Trait.DEGREES_PER_SECOND, -1);
    }
    return root;
  }

  private void put(String key, Trait trait, int sign) {
    put(key, key + "Variance", trait, sign);
  }

  private void put(String key, String varianceKey, Trait trait, int sign) {
    root.put(key, sign * system.value(trait)).put(varianceKey, system.variance(trait));
  }
}
