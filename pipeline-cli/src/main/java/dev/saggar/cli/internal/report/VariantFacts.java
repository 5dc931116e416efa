package dev.saggar.cli.internal.report;

import dev.saggar.build.AssetCost;
import dev.saggar.build.Pipeline;
import dev.saggar.build.Presenters;
import dev.saggar.cli.internal.picture.Raster;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Page;
import dev.saggar.pack.RegionLoss;
import dev.saggar.pack.Regions;
import dev.saggar.pipeline.Presenter;
import dev.saggar.pipeline.presentation.JsonWriter;
import dev.saggar.pipeline.presentation.RegionGroup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** What the page is told of one variant. {@code model.js} reads it. */
final class VariantFacts {
  private final Pack pack;
  private final Presenters presenters;
  private final PagePictures pictures;
  private final SoundFiles sounds;
  private final Map<RegionGroup, Integer> groups = new LinkedHashMap<>();
  private final Map<List<Integer>, Integer> spotNumbers = new HashMap<>();

  /** One region for each place on a page, however many were merged there. */
  private final List<Integer> spots = new ArrayList<>();

  private final String file;
  private final Fingerprints prints;
  private final List<Comparison> worst;

  /** The visits must have run before the facts are written. */
  VariantFacts(
      String file,
      Pack pack,
      Presenters presenters,
      PagePictures pictures,
      SoundFiles sounds,
      PageVisits visits) {
    this.sounds = sounds;
    this.file = file;
    this.pack = pack;
    this.presenters = presenters;
    this.pictures = pictures;
    prints = new Fingerprints(pack, visits);
    worst = pack.worstRegions().stream().map(loss -> new Comparison(loss, visits)).toList();
  }

  /** Adds the pictures that are not of pages to {@code pngs}. */
  void write(JsonWriter json, List<byte[]> pngs, Portraits portraits) {
    json.field("pack", file).field("packBytes", pack.size());
    json.field("scale", pack.scale()).field("formats", List.copyOf(pack.formats()));
    json.objects("pages", pack.pageCount(), page -> writePage(page, json));
    // Assets number the groups, and groups the spots.
    json.objects("assets", Pipeline.costs(pack), cost -> writeAsset(cost, json, portraits));
    json.objects("groups", List.copyOf(groups.keySet()), group -> writeGroup(group, json));
    json.objects("worst", worst, comparison -> writeComparison(comparison, json, pngs));
    Map<Fingerprints.Print, Integer> firsts = new HashMap<>();
    json.key("spots")
        .array(
            spots.size(),
            spot -> {
              Fingerprints.Print print = prints.of(spots.get(spot));
              json.value(
                  place(
                      spots.get(spot),
                      print == null ? spot : firsts.computeIfAbsent(print, key -> spot)));
            });
  }

  private void writeComparison(Comparison comparison, JsonWriter json, List<byte[]> pngs) {
    RegionLoss loss = comparison.loss;
    json.field("asset", loss.entry().name())
        .field("spot", spot(loss.region()))
        .field("format", loss.format())
        .field("psnr", Float.isFinite(loss.psnr()) ? loss.psnr() : null);
    writePicture("before", comparison.before, json, pngs);
    writePicture("after", comparison.after, json, pngs);
  }

  private static void writePicture(
      String key, @Nullable Raster raster, JsonWriter json, List<byte[]> pngs) {
    if (raster != null) {
      json.key(key)
          .object(
              () ->
                  json.field("picture", pngs.size())
                      .field("width", raster.width())
                      .field("height", raster.height()));
      pngs.add(raster.toPng().array());
    }
  }

  private void writePage(int number, JsonWriter json) {
    Page page = pack.page(number);
    json.field("atlas", page.atlas())
        .field("width", page.width())
        .field("height", page.height())
        .field("format", page.format())
        .field("mipmaps", page.mipmaps())
        .field("psnr", Float.isFinite(page.psnr()) ? page.psnr() : null)
        .field("bytes", page.storedSize())
        .field("gpu", page.byteSize())
        .field("picture", pictures.number(pack, number))
        .field("reduction", pictures.reduction(pack, number));
  }

  private void writeAsset(AssetCost cost, JsonWriter json, Portraits portraits) {
    Entry entry = cost.entry();
    Presenter<?> presenter = presenters.of(entry);
    List<Integer> numbers =
        presenter.regions(entry).stream()
            .map(group -> groups.computeIfAbsent(group, key -> groups.size()))
            .distinct()
            .toList();
    json.field("name", entry.name())
        .field("type", entry.type())
        .field("holds", presenter.summary(entry))
        .field("bytes", cost.packBytes())
        .field("gpu", cost.gpuBytes())
        .field("groups", numbers);
    CRC32 crc = new CRC32();
    crc.update(entry.bytes());
    json.field("own", entry.storedSize())
        .field("print", Long.toString(entry.pixelHash() ^ crc.getValue(), Character.MAX_RADIX));
    presenter
        .figures(entry)
        .ifPresent(table -> json.field("headings", table.headings()).field("rows", table.rows()));
    if (presenter.hasPortrait()) {
      json.field("portrait", portraits.number(entry));
    }
    presenter.sound(entry).ifPresent(sound -> json.field("sound", sounds.number(sound)));
    if (!entry.sources().equals(List.of(entry.name()))) {
      json.field("sources", entry.sources());
    }
  }

  private void writeGroup(RegionGroup group, JsonWriter json) {
    List<RegionGroup.Part> visible =
        group.parts().stream().filter(part -> pack.regions().page(part.region()) >= 0).toList();
    json.field("names", visible.stream().map(RegionGroup.Part::name).toList());
    json.field("spots", visible.stream().map(part -> spot(part.region())).toList());
    if (group.borrowed()) {
      json.field("borrowed", true);
    }
  }

  private int spot(int region) {
    List<Integer> corner = Fingerprints.corner(pack.regions(), region);
    int number = spotNumbers.computeIfAbsent(corner, key -> spots.size());
    if (number == spots.size()) {
      spots.add(region);
    }
    return number;
  }

  /**
   * It ends with the first spot that has the same pixels, and the share that a mesh leaves to draw.
   */
  private List<Number> place(int region, int first) {
    Regions regions = pack.regions();
    return List.of(
        regions.page(region),
        regions.x(region),
        regions.y(region),
        regions.width(region),
        regions.height(region),
        regions.isRotated(region) ? 1 : 0,
        first,
        regions.meshShare(region));
  }
}
