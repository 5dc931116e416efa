package dev.saggar.build.internal.cache;

import dev.saggar.build.internal.hash.Decoder;
import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.pipeline.content.Data;
import dev.saggar.pipeline.content.Mesh;
import dev.saggar.pipeline.content.Picture;
import dev.saggar.pipeline.content.Point;
import dev.saggar.pipeline.content.Rect;
import dev.saggar.pipeline.content.Region;
import dev.saggar.pipeline.content.Tone;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Measured regions as bytes. Each picture is written once, however many regions it has. */
final class RegionCodec {
  private static final Region.Use[] USES = Region.Use.values();
  private static final Tone.Channel[] CHANNELS = Tone.Channel.values();

  private static final int PLAIN = 0;
  private static final int PREMULTIPLIED = 1;
  private static final int COLOR_KEY = 2;
  private static final int FROM_CHANNELS = 3;
  private static final int FIELD = 4;

  private RegionCodec() {}

  static void write(List<MeasuredRegion> regions, Encoder out) {
    Map<Picture, Integer> pictures = new HashMap<>();
    out.integer(regions.size());
    for (MeasuredRegion measured : regions) {
      Region region = measured.region();
      Picture picture = region.picture();
      Integer number = pictures.putIfAbsent(picture, pictures.size());
      out.integer(number == null ? pictures.size() - 1 : number);
      if (number == null) {
        Data.Bytes embedded = picture.embedded();
        out.text(picture.file())
            .bytes(embedded == null ? new byte[0] : embedded.value())
            .integer(picture.width())
            .integer(picture.height())
            .text(picture.label());
      }
      write(region.area(), out.choice(region.use()));
      out.flag(region.rotated())
          .real(region.offset().x())
          .real(region.offset().y())
          .integer(region.fullWidth())
          .integer(region.fullHeight());
      write(region.tone(), out);
      write(region.mesh(), out);
      write(measured.box(), out.flag(region.upsideDown()));
      out.hash(measured.hash()).flag(measured.alone()).flag(measured.opaque());
      Hash drawing = measured.drawing();
      out.flag(drawing != null);
      if (drawing != null) {
        out.hash(drawing);
      }
      MeasuredRegion.Traced traced = measured.traced();
      write(traced == null ? null : traced.mesh(), out);
      if (traced != null) {
        out.real(traced.shrink());
      }
    }
  }

  static List<MeasuredRegion> read(Decoder in) {
    List<Picture> pictures = new ArrayList<>();
    List<MeasuredRegion> regions = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      int number = in.integer();
      if (number == pictures.size()) {
        String file = in.text();
        byte[] embedded = in.bytes();
        pictures.add(
            new Picture(
                file,
                embedded.length == 0 ? null : new Data.Bytes(embedded),
                in.integer(),
                in.integer(),
                in.text()));
      }
      Region region =
          new Region(
              pictures.get(number),
              in.choice(USES),
              rect(in),
              in.flag(),
              new Point(in.real(), in.real()),
              in.integer(),
              in.integer(),
              tone(in),
              mesh(in),
              in.flag());
      regions.add(
          new MeasuredRegion(
              region,
              rect(in),
              in.hash(),
              in.flag(),
              in.flag(),
              in.flag() ? in.hash() : null,
              traced(in)));
    }
    return regions;
  }

  private static void write(@Nullable Mesh mesh, Encoder out) {
    out.flag(mesh != null);
    if (mesh != null) {
      out.list(mesh.vertices(), point -> out.real(point.x()).real(point.y()))
          .list(mesh.indices(), out::integer);
    }
  }

  private static @Nullable Mesh mesh(Decoder in) {
    return in.flag()
        ? new Mesh(in.list(() -> new Point(in.real(), in.real())), in.list(in::integer))
        : null;
  }

  private static MeasuredRegion.@Nullable Traced traced(Decoder in) {
    Mesh mesh = mesh(in);
    return mesh == null ? null : new MeasuredRegion.Traced(mesh, in.real());
  }

  private static void write(Rect rect, Encoder out) {
    out.integer(rect.x()).integer(rect.y()).integer(rect.width()).integer(rect.height());
  }

  private static Rect rect(Decoder in) {
    return new Rect(in.integer(), in.integer(), in.integer(), in.integer());
  }

  private static void write(Tone tone, Encoder out) {
    if (tone instanceof Tone.ColorKey key) {
      out.integer(COLOR_KEY).integer(key.rgb());
    } else if (tone instanceof Tone.Channels channels) {
      out.integer(FROM_CHANNELS).choice(channels.color()).choice(channels.alpha());
    } else if (tone instanceof Tone.DistanceField field) {
      out.integer(FIELD).real(field.scale());
    } else {
      out.integer(tone instanceof Tone.Premultiplied ? PREMULTIPLIED : PLAIN);
    }
  }

  private static Tone tone(Decoder in) {
    return switch (in.integer()) {
      case COLOR_KEY -> new Tone.ColorKey(in.integer());
      case FROM_CHANNELS -> new Tone.Channels(in.choice(CHANNELS), in.choice(CHANNELS));
      case FIELD -> new Tone.DistanceField(in.real());
      case PREMULTIPLIED -> new Tone.Premultiplied();
      default -> Tone.PLAIN;
    };
  }
}
