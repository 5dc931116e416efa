package dev.saggar.build.internal.atlas;

import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.settings.Style;
import dev.saggar.build.internal.work.Workers;
import dev.saggar.codecs.internal.CodecException;
import dev.saggar.codecs.internal.Encoder;
import dev.saggar.codecs.internal.Loss;
import dev.saggar.codecs.internal.PixelArt;
import dev.saggar.codecs.internal.Pixels;
import dev.saggar.codecs.internal.Resampling;
import dev.saggar.codecs.internal.Window;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Encodes a page and its mipmaps, and measures what that does to each slot. Safe for several
 * threads.
 */
final class PageEncoder {
  /** A multiple of every block's side, and enough rows to be worth handing to a thread. */
  private static final int BAND = 192;

  /** The part of the error that its floor allows which a block may take on, to compress better. */
  private static final double TRADED = 0.5;

  /** What a floor of 30 dB allows. A lower floor is there to keep art lossy, and not to blur it. */
  private static final double MOST_ALLOWED = 260;

  /**
   * Pixel art is encoded only so that the report can show what it was spared, and so not if it is
   * large.
   */
  private static final int MOST_PIXEL_ART = 128 * 128;

  private static final Window NOTHING = new Window(0, 0, 0, 0);

  private final Workers workers;
  private final Map<Integer, Encoder> etc2 = new ConcurrentHashMap<>();

  PageEncoder(Workers workers) {
    this.workers = workers;
  }

  /** The bytes of one clear pixel or block. */
  byte[] clear(PagePlan plan) {
    Encoder encoder = encoder(plan, 0);
    int side = encoder.blockSide();
    byte[] clear = new byte[(int) encoder.format().byteCount(side, side)];
    encode(
        plan,
        encoder,
        Pixels.of(new int[side * side], side, side),
        ByteBuffer.wrap(clear),
        NOTHING);
    return clear;
  }

  /** Encodes a page that has been painted. */
  List<Quality> whole(PagePlan plan, Pixels page, ByteBuffer bytes) {
    Encoder encoder = encoder(plan, 0);
    encodeLevels(plan, encoder, page, bytes, NOTHING);
    if (!plan.style().isLossy()) {
      return List.of();
    }
    return workers.share(
        plan.slots(),
        slot ->
            new Quality(
                Loss.measure(encoder, page, bytes, slot.x(), slot.y(), slot.width(), slot.height()),
                isPixelArt(plan, page, slot)));
  }

  /**
   * Paints and encodes each slot of an ETC2 page by itself. That spares the space between them and
   * large pixel art, and lets a slot that has traded too much be encoded again.
   */
  List<Quality> bySlot(PagePlan plan, Function<MeasuredRegion, int[]> pixelsOf, ByteBuffer bytes) {
    BlockCopier.fill(bytes, clear(plan));
    return workers.share(
        plan.slots(),
        slot -> {
          PagePlan own = plan.only(slot);
          PagePlan.Slot placed = own.slots().get(0);
          int[] canvas = new int[own.width() * own.height()];
          PagePainter.paint(own, own.slots(), pixelsOf, IntBuffer.wrap(canvas), 0);
          Pixels cell = Pixels.of(canvas, own.width(), own.height());
          boolean pixelArt = isPixelArt(plan, cell, placed);
          if (pixelArt && canvas.length > MOST_PIXEL_ART) {
            return new Quality(Loss.NONE, true);
          }
          ByteBuffer blocks = plan.alone() ? bytes : ByteBuffer.allocate((int) own.byteSize());
          Loss loss =
              encodeCell(
                  own,
                  cell,
                  blocks,
                  new Window(placed.x(), placed.y(), placed.width(), placed.height()));
          if (!plan.alone()) {
            BlockCopier.copy(own, placed, blocks, plan, slot, bytes);
          }
          return new Quality(loss, pixelArt);
        });
  }

  private Loss encodeCell(PagePlan own, Pixels cell, ByteBuffer blocks, Window window) {
    Style style = own.style();
    // Of a pixel's four channels.
    double allowed = 4 * 255 * 255 / StrictMath.pow(10, style.minPsnr() / 10);
    int tolerance =
        style.tradesQuality() ? (int) (16 * TRADED * Math.min(allowed, MOST_ALLOWED)) : 0;
    Loss loss = encodeLevels(own, encoder(own, tolerance), cell, blocks, window);
    boolean tradedTooMuch =
        tolerance > 0
            && loss.psnr() < style.minPsnr()
            && loss.squaredError() <= (allowed + tolerance / 16.0) * loss.pixelCount();
    return tradedTooMuch ? encodeLevels(own, encoder(own, 0), cell, blocks, window) : loss;
  }

  private static boolean isPixelArt(PagePlan plan, Pixels pixels, PagePlan.Slot slot) {
    return plan.style().minPsnr() > 0
        && PixelArt.isAt(pixels, slot.x(), slot.y(), slot.width(), slot.height());
  }

  /** Returns the loss within a window of the first level. */
  private Loss encodeLevels(
      PagePlan plan, Encoder encoder, Pixels page, ByteBuffer bytes, Window window) {
    Loss loss = Loss.NONE;
    Pixels level = page;
    for (int number = 0, start = 0; number <= plan.mipmaps(); number++) {
      level = number == 0 ? page : Resampling.halve(level);
      int size = (int) plan.byteSize(number);
      loss =
          loss.plus(
              encode(
                  plan, encoder, level, bytes.slice(start, size), number == 0 ? window : NOTHING));
      start += size;
    }
    return loss;
  }

  private Loss encode(
      PagePlan plan, Encoder encoder, Pixels level, ByteBuffer target, Window window) {
    try {
      if (level.height() <= BAND) {
        return encoder.encode(level, 0, level.height(), target, window);
      }
      return workers
          .share(
              IntStream.iterate(0, top -> top < level.height(), top -> top + BAND).boxed().toList(),
              top ->
                  encoder.encode(level, top, Math.min(BAND, level.height() - top), target, window))
          .stream()
          .reduce(Loss.NONE, Loss::plus);
    } catch (CodecException e) {
      throw new ContentException(
          "encoder-failure",
          Location.of(plan.slots().get(0).content().region().picture().file()),
          "cannot encode this as " + plan.style().format() + ": " + e.getMessage(),
          "etc2 and the other formats need no native library");
    }
  }

  private Encoder encoder(PagePlan plan, int tolerance) {
    Style style = plan.style();
    return switch (style.format()) {
      case RGBA8 -> Encoder.rgba8888();
      case RGBA4444 -> Encoder.rgba4444(style.dithers());
      case RGB565 -> Encoder.rgb565(style.dithers());
      case ETC2 ->
          etc2.computeIfAbsent(
              plan.opaque() ? ~tolerance : tolerance,
              key -> Encoder.etc2(!plan.opaque(), tolerance));
      case ASTC_4X4, ASTC_6X6, ASTC_8X8 -> Encoder.astc(style.format().blockSide());
    };
  }
}
