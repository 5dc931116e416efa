package dev.saggar.sample;

import dev.saggar.engine.graphics.Camera;
import dev.saggar.engine.graphics.Filter;
import dev.saggar.engine.graphics.Graphics;
import dev.saggar.engine.graphics.RenderTexture;
import dev.saggar.engine.scene.LabelNode;
import dev.saggar.engine.sound.Voice;
import dev.saggar.engine.stage.Scene;
import dev.saggar.engine.stage.Stage;
import dev.saggar.engine.ui.Row;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Sound;
import dev.saggar.pack.Sprite;
import dev.saggar.pack.TextureFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * Finds out whether Saggar works on a device. It draws a known picture in each texture format and
 * reads it back, plays sound by both of a host's ways, and times frames. It needs the game's pack
 * and that of {@code samples/check}.
 */
public final class SelfCheck extends Stage {
  private static final int SIDE = 48;
  private static final int FRAMES = 120;

  /** Decibels. Every format keeps more of this picture, and a wrong channel or row far less. */
  private static final double LEAST_PSNR = 28;

  private static final float PATIENCE_SECONDS = 3;

  private final Consumer<String> log;

  /** Each row of the table also goes to the log, and the last starts with "Result". */
  public SelfCheck(Consumer<String> log) {
    super(Camera.Viewport.EXTEND, 300, 220);
    this.log = log;
  }

  @Override
  protected Scene firstScene() {
    batch().setFilter(Filter.NEAREST);
    return new Table();
  }

  private final class Table extends Scene {
    private final StringBuilder names = new StringBuilder();
    private final StringBuilder results = new StringBuilder();
    private final List<LabelNode> columns = new ArrayList<>();
    private final List<Voice> voices = new ArrayList<>();
    private final float[] ends = new float[2];
    private boolean failed;
    private boolean finished;
    private int frames;
    private float time;

    @Override
    protected void onEnter() {
      Row row = safeArea().add(new Row(10), 0.5f, 0.5f, 4);
      row.setAlignment(0);
      for (int i = 0; i < 2; i++) {
        columns.add(row.add(new LabelNode(content().font(Assets.Fonts.GLAZE), "")));
      }
      show("GPU", context().graphics().gpuName());
      for (TextureFormat format : TextureFormat.values()) {
        checkFormat(format);
      }
      // A short sound, and at twice its speed the same as a raw one, which Android decodes and
      // mixes as it does music.
      Sound fanfare = content().sound(Assets.Sounds.FIRED);
      voices.add(context().audio().voice(fanfare).play());
      voices.add(context().audio().voice(fanfare.file().asSound()).setPitch(2).play());
    }

    @Override
    protected void onUpdate(float seconds) {
      time += seconds;
      for (int i = 0; i < ends.length; i++) {
        ends[i] = voices.get(i).isPlaying() ? time : ends[i];
      }
      if (++frames >= FRAMES && time > PATIENCE_SECONDS && !finished) {
        finished = true;
        checkSound("Effect", 0, 1);
        checkSound("Mixer", 1, 2);
        show("Frame", String.format(Locale.ROOT, "%.1f ms", 1000 * time / frames));
        show("Result", failed ? "FAILED" : "ok, if you hear music");
        context().audio().playMusic(content().sound(Assets.Sounds.THEME));
      }
    }

    private void checkFormat(TextureFormat format) {
      Graphics graphics = context().graphics();
      if (!graphics.textureFormats().contains(format)) {
        show(format.toString(), "not on this GPU");
        return;
      }
      Sprite sprite = content().get(AssetType.SPRITE, format + ".png");
      RenderTexture target = new RenderTexture(graphics, SIDE, SIDE);
      target.paint(
          () -> {
            batch().begin();
            batch().draw(content().sprite(format + ".png"), 0, 0);
            batch().end();
          });
      double psnr = psnr(target.readPixels());
      target.release();
      Pack pack = sprite.pack();
      judge(
          format.toString(),
          psnr >= LEAST_PSNR && pack.page(pack.regions().page(sprite.region())).format() == format,
          Double.isInfinite(psnr) ? "exact" : String.format(Locale.ROOT, "%.1f dB", psnr));
    }

    /** A sound that cannot be played ends at once, and one on a stalled device never does. */
    private void checkSound(String name, int index, float pitch) {
      float length = voices.get(0).sound().seconds() / pitch;
      judge(
          name,
          ends[index] > length / 2 && !voices.get(index).isPlaying(),
          String.format(Locale.ROOT, "%.2f s of sound took %.2f s", length, ends[index]));
    }

    private void judge(String name, boolean passed, String figure) {
      failed |= !passed;
      show(name, (passed ? "ok, " : "FAILED, ") + figure);
    }

    private void show(String name, String result) {
      log.accept(String.format(Locale.ROOT, "%-10s%s", name, result));
      columns.get(0).setText(names.append(name).append('\n'));
      columns.get(1).setText(results.append(result).append('\n'));
    }
  }

  private static double psnr(int[] pixels) {
    double squares = 0;
    for (int i = 0; i < pixels.length; i++) {
      int x = i % SIDE;
      int y = i / SIDE;
      int[] expected = {240 - 2 * x - 2 * y, 5 * y, 5 * x, 255};
      for (int channel = 0; channel < expected.length; channel++) {
        squares += Math.pow(((pixels[i] >>> (8 * channel)) & 0xff) - expected[channel], 2);
      }
    }
    return 10 * Math.log10(255.0 * 255 * 4 * pixels.length / squares);
  }
}
