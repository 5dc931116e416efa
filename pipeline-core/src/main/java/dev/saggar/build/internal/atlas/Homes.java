package dev.saggar.build.internal.atlas;

import dev.saggar.build.internal.importing.Catalog;
import dev.saggar.build.internal.importing.WrittenAsset;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.settings.Subject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Says which pack holds the pixels that an asset takes from a picture. */
final class Homes {
  private final Settings settings;
  private final boolean shares;

  /** By a file that a rule sends to a pack and a picture that it shows, that pack. */
  private final Map<List<String>, String> sent = new HashMap<>();

  Homes(Catalog catalog, Settings settings) {
    this.settings = settings;
    shares = settings.sharesArt();
    for (WrittenAsset asset : shares ? catalog.assets() : List.<WrittenAsset>of()) {
      if (isSent(asset.subject())) {
        String pack = packOf(asset);
        asset.regions().stream()
            .map(region -> region.region().picture().file())
            .distinct()
            .forEach(picture -> sent.putIfAbsent(List.of(asset.sources().get(0), picture), pack));
      }
    }
  }

  String packOf(WrittenAsset asset) {
    return settings.get(asset.subject(), Settings.PACK);
  }

  /**
   * The pack that a rule sends the picture to, or else the tileset or sheet that the asset has it
   * from. Without such a rule, each pack has a copy.
   */
  String of(WrittenAsset asset, String picture, String ownPack) {
    if (!shares || picture.equals(asset.sources().get(0))) {
      return ownPack;
    } else if (isSent(Subject.of(picture))) {
      return settings.get(picture, Settings.PACK);
    }
    for (String source : asset.sources().subList(1, asset.sources().size())) {
      String pack = sent.get(List.of(source, picture));
      if (pack != null) {
        return pack;
      }
    }
    return ownPack;
  }

  private boolean isSent(Subject subject) {
    return settings.given(subject, Settings.PACK.key()) != null;
  }
}
