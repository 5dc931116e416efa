package dev.saggar.engine.internal.mixing;

import java.io.IOException;
import java.util.function.Consumer;

/**
 * The two threads that feed a device from a mixer, until the mixer is closed. They sleep while
 * nothing plays.
 */
public final class Playout {
  /** A device that plays 16-bit stereo at the mixer's rate. Only the thread that mixes calls it. */
  public interface Device extends AutoCloseable {
    /** Starts to play if it is resting, and waits until there is room for a block. */
    void write(short[] block) throws IOException;

    /** Nothing will be written for a while. */
    void rest();

    @Override
    void close();
  }

  /** About 5 ms. */
  public static final int BLOCK_FRAMES = 256;

  /**
   * Silence follows the last sound for about 2 s. It pushes that sound out, and keeps the device
   * quick for the next.
   */
  private static final int SILENT_BLOCKS = 400;

  private static final long END_MILLIS = 500;
  private static final long RETRY_MILLIS = 400;

  private final Mixer mixer;
  private final Thread decoding;
  private final Thread mixing;

  /** Starts the threads. */
  public Playout(Mixer mixer, Device device, Consumer<String> warnings) {
    this.mixer = mixer;
    decoding = start("saggar-decode", () -> decode(mixer));
    mixing = start("saggar-sound", () -> mix(mixer, device, warnings));
  }

  /** Closes the mixer, and waits a moment for the threads. */
  public void close() {
    mixer.close();
    try {
      mixing.join(END_MILLIS);
      decoding.join(END_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static Thread start(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private static void decode(Mixer mixer) {
    try {
      boolean goesOn = true;
      while (goesOn) {
        goesOn = mixer.decode() || mixer.awaitWork();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void mix(Mixer mixer, Device device, Consumer<String> warnings) {
    short[] block = new short[2 * BLOCK_FRAMES];
    boolean warned = false;
    try (device) {
      while (mixer.awaitSound()) {
        try {
          for (int silent = 0; silent < SILENT_BLOCKS && !mixer.isClosed(); ) {
            silent = mixer.mix(block) ? 0 : silent + 1;
            device.write(block);
          }
          device.rest();
        } catch (IOException e) {
          if (!warned) {
            warnings.accept("playing without sound for now, since " + e.getMessage());
          }
          warned = true;
          Thread.sleep(RETRY_MILLIS);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
