package dev.saggar.audio;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A whole sound in memory, in 16 bits. It is immutable, and each conversion gives the same result
 * on every machine.
 */
public final class Pcm {
  /** The resampling filter's zero crossings on each side. */
  private static final int CROSSINGS = 32;

  /** Where the filter cuts, as a share of the highest frequency that both rates hold. */
  private static final double CUTOFF = 0.93;

  private static final int MOST_PHASES = 2048;

  final short[] samples;
  private final int rate;
  private final int channels;

  Pcm(int rate, int channels, short[] samples) {
    this.rate = rate;
    this.channels = channels;
    this.samples = samples;
  }

  /** Frames a second. */
  public int rate() {
    return rate;
  }

  /** 1 or 2. */
  public int channels() {
    return channels;
  }

  /** Its length. A frame is a sample of each channel. */
  public int frames() {
    return samples.length / channels;
  }

  /** The mean of its channels. */
  public Pcm mono() {
    short[] mixed = new short[frames()];
    for (int i = 0; i < mixed.length; i++) {
      mixed[i] = round((samples[i * channels] + samples[(i + 1) * channels - 1]) / 2.0);
    }
    return new Pcm(rate, 1, mixed);
  }

  /** The same sound at another rate, with its length rounded to a frame. */
  public Pcm resampled(int newRate) {
    if (newRate == rate) {
      return this;
    }
    int phases =
        Math.min(
            MOST_PHASES,
            newRate / BigInteger.valueOf(rate).gcd(BigInteger.valueOf(newRate)).intValue());
    float[][] filters = filters(phases, CUTOFF * Math.min(1, (double) newRate / rate));
    int taps = filters[0].length;
    short[] result =
        new short
            [Math.toIntExact(
                Math.max(1, Math.round((double) frames() * newRate / rate)) * channels)];
    for (int i = 0; i < result.length; i++) {
      long place = (long) (i / channels) * rate;
      int first = (int) (place / newRate) - taps / 2 + 1;
      float[] filter = filters[(int) (place % newRate * phases / newRate)];
      float sum = 0;
      if (first >= 0 && first + taps <= frames()) {
        for (int tap = 0, at = first * channels + i % channels; tap < taps; tap++, at += channels) {
          sum += filter[tap] * samples[at];
        }
      } else {
        for (int tap = 0; tap < taps; tap++) {
          sum += filter[tap] * continued(first + tap, i % channels);
        }
      }
      result[i] = round(sum);
    }
    return new Pcm(newRate, channels, result);
  }

  /** A WAV file of 16 bits, which states the loop if there is one. */
  public byte[] toWav(@Nullable Loop loop) {
    return WavFile.write(this, loop);
  }

  /**
   * An Ogg Opus file that decodes to exactly this length, and states the loop if there is one.
   *
   * @throws IllegalStateException unless the rate is 48,000
   */
  public byte[] toOpus(int bitsPerSecond, @Nullable Loop loop) {
    if (rate != OpusFile.RATE) {
      throw new IllegalStateException("Opus needs 48000 Hz, not " + rate);
    }
    return OpusFile.write(this, bitsPerSecond, loop);
  }

  /** A sample; past either end, the sound goes on as its mirror image. */
  short continued(int frame, int channel) {
    int last = frames() - 1;
    int mirrored = frame < 0 ? -frame : frame > last ? 2 * last - frame : frame;
    return samples[Math.max(0, Math.min(last, mirrored)) * channels + channel];
  }

  /** The nearest sample. NaN is silence. */
  static short round(double value) {
    return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(value)));
  }

  /** A sinc in a Blackman window, for each place between two frames. */
  private static float[][] filters(int phases, double cutoff) {
    int half = (int) Math.ceil(CROSSINGS / cutoff);
    float[][] filters = new float[phases][2 * half];
    for (int phase = 0; phase < phases; phase++) {
      for (int tap = 0; tap < 2 * half; tap++) {
        double angle = Math.PI * (tap - half + 1 - (double) phase / phases);
        double window =
            0.42 + 0.5 * StrictMath.cos(angle / half) + 0.08 * StrictMath.cos(2 * angle / half);
        filters[phase][tap] =
            (float) (window * (angle == 0 ? cutoff : StrictMath.sin(cutoff * angle) / angle));
      }
    }
    return filters;
  }
}
