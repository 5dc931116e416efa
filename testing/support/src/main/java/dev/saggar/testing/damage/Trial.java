package dev.saggar.testing.damage;

import com.sun.management.ThreadMXBean;
import dev.saggar.engine.ContentManager;
import dev.saggar.engine.graphics.Graphics;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pack.PackException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * Verifies, reads and draws any bytes as a pack, and throws if that breaks a promise: an exception
 * other than {@link PackException}, a huge allocation, or damage that {@code verify} let through.
 */
public final class Trial {
  /** What became of a pack. */
  public record Outcome(boolean verified, int quads) {}

  /** All that is allocated counts, garbage included. The specimen itself takes under 1 MB. */
  private static final long MOST_BYTES = 64 << 20;

  private static final int SIDE = 16;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final BufferPoolMXBean DIRECT =
      ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
          .filter(pool -> pool.getName().equals("direct"))
          .findFirst()
          .orElseThrow();

  private final Graphics graphics;
  private final SpriteBatch batch;
  private int quads;
  private byte[] companion = {};

  /** Draws on a {@link StrictGl}. */
  public Trial() {
    this(new Graphics(StrictGl.create(1 << 14), SIDE, SIDE));
  }

  public Trial(Graphics graphics) {
    this.graphics = graphics;
    batch = new SpriteBatch(graphics);
  }

  /** From now on, a pack that draws from another is given this one, which may be damaged too. */
  public Trial beside(byte[] other) {
    companion = other.clone();
    return this;
  }

  public Outcome run(byte[] bytes) {
    long spent = 0;
    // Twice, since the first time may pay for loading classes, which a fuzzer also rewrites.
    for (int attempt = 0; attempt < 2; attempt++) {
      long before = allocated();
      Outcome outcome = once(bytes);
      spent = allocated() - before;
      if (spent <= MOST_BYTES) {
        return outcome;
      }
    }
    throw new AssertionError("a pack of " + bytes.length + " bytes took " + spent);
  }

  private Outcome once(byte[] bytes) {
    Refusals verifying = new Refusals();
    verifying.attempt(() -> linked(bytes).forEach(Pack::verify));
    Refusals refusals = new Refusals();
    quads = 0;
    refusals.attempt(
        () -> {
          List<Pack> packs = linked(bytes);
          Pack first = packs.get(packs.size() - 1);
          refusals.attempt(() -> use(first, refusals));
          first.variants().stream().skip(1).forEach(variant -> use(variant, refusals));
        });
    if (verifying.all.isEmpty() && !refusals.all.isEmpty()) {
      throw new AssertionError("verify passed a pack that cannot be used", refusals.all.get(0));
    }
    return new Outcome(verifying.all.isEmpty(), quads);
  }

  private void use(Pack pack, Refusals refusals) {
    Reading reading = new Reading(pack, refusals);
    refusals.attempt(reading::index);
    List<Entry> entries = pack.entries();
    refusals.each(entries.size(), i -> reading.asset(entries.get(i)));

    ContentManager content = new ContentManager(graphics);
    content.setScale(pack.scale());
    content.add(pack);
    // The manager chooses a variant for itself.
    List<Entry> chosen = content.packs().get(0).entries();
    Drawing drawing = new Drawing(content, batch, refusals);
    refusals.each(chosen.size(), i -> draw(drawing, chosen.get(i)));
    refusals.each(Math.min(1, chosen.size()), i -> content.unload(chosen.get(i).name()));
    content.unloadAll();
  }

  private void draw(Drawing drawing, Entry entry) {
    batch.begin();
    try {
      drawing.asset(entry);
    } finally {
      batch.end();
      quads += batch.quads();
    }
  }

  private List<Pack> linked(byte[] bytes) {
    Pack pack = open(bytes);
    try {
      List<Pack> packs =
          pack.needs().isEmpty() ? List.of(pack) : pack.withNeeded(name -> open(companion));
      pack.link(packs);
      return packs;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Pack open(byte[] bytes) {
    return Pack.open(ByteBuffer.wrap(bytes), "the pack");
  }

  private static long allocated() {
    return THREADS.getCurrentThreadAllocatedBytes() + DIRECT.getTotalCapacity();
  }
}
