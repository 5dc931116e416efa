package dev.saggar.build.internal.cache;

import dev.saggar.build.internal.disk.FolderLock;
import dev.saggar.build.internal.disk.PendingFile;
import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.hash.Hash;
import dev.saggar.pack.internal.FileLayout;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A folder of entries that any number of builds may share. An entry is a file named for its key,
 * put in place whole, and checked when it is read. Its date is that of its last use.
 */
public final class DiskStore implements Store {
  /** How many entries there are, and the bytes that they take. */
  public record Usage(int entries, long bytes) {}

  private record Item(Path file, long size, long used) {}

  private static final int KEY_DIGITS = 32;

  private final Path folder;
  private final Path ledger;

  /** Apart from the entries, so that finding litter takes no long listing. */
  private final Path pending;

  private final AtomicLong written = new AtomicLong();

  /** There from the first entry until the ledger has them all. A kill leaves it as a sign. */
  private @Nullable PendingFile uncounted;

  /**
   * Entries go in a folder of their own below {@code root}, so that clearing can touch nothing
   * else.
   */
  public DiskStore(Path root) {
    folder = root.resolve("entries-1");
    ledger = folder.resolve("size");
    pending = folder.resolve("pending");
  }

  @Override
  public byte @Nullable [] get(Hash key) {
    File file = folder.resolve(key.toString()).toFile();
    long size = file.length() - Integer.BYTES;
    if (size < 0 || size > FileLayout.MAX_SECTION_SIZE) {
      return null;
    }
    try (DataInputStream input = new DataInputStream(new FileInputStream(file))) {
      int checksum = input.readInt();
      byte[] value = new byte[(int) size];
      input.readFully(value);
      if (checksum != checksum(key, value)) {
        return null;
      }
      file.setLastModified(System.currentTimeMillis());
      return value;
    } catch (IOException e) {
      return null;
    }
  }

  @Override
  public void put(Hash key, byte[] value) {
    try {
      markUncounted();
      // No flush to the disk: an entry that a power cut tears fails its checksum.
      try (PendingFile entry = PendingFile.in(pending)) {
        entry.write(ByteBuffer.allocate(Integer.BYTES).putInt(0, checksum(key, value)), 0);
        long size = entry.write(ByteBuffer.wrap(value), Integer.BYTES);
        entry.moveTo(folder.resolve(key.toString()));
        written.addAndGet(size);
      }
    } catch (IOException e) {
      // The step will run again.
    }
  }

  /**
   * Ends a build: sweeps up after killed ones, and drops the entries that have gone unused longest,
   * if there are too many bytes. A running total, which errs high, spares most builds the listing.
   */
  public synchronized void trim(long limit) {
    long added = written.getAndSet(0);
    boolean afterKill = PendingFile.sweep(pending);
    if (added > 0 || afterKill) {
      FolderLock.hold(pending, () -> count(afterKill ? -1 : readLedger(), added, limit));
    } else {
      FolderLock.sweep(pending);
    }
    if (uncounted != null) {
      uncounted.close();
      uncounted = null;
    }
  }

  private synchronized void markUncounted() throws IOException {
    if (uncounted == null) {
      uncounted = PendingFile.in(pending);
    }
  }

  private void count(long before, long added, long limit) {
    long total = before + added;
    if (total > limit || total < added) {
      List<Item> items = items();
      total = items.stream().mapToLong(Item::size).sum();
      long goal = total > limit ? limit - limit / 8 : limit;
      items.sort(Comparator.comparingLong(Item::used));
      for (Item item : items) {
        total -= total > goal && item.file().toFile().delete() ? item.size() : 0;
      }
    }
    try (DataOutputStream output = new DataOutputStream(new FileOutputStream(ledger.toFile()))) {
      output.writeLong(total);
    } catch (IOException e) {
      ledger.toFile().delete();
    }
  }

  public Usage usage() {
    List<Item> items = items();
    return new Usage(items.size(), items.stream().mapToLong(Item::size).sum());
  }

  public void clear() throws IOException {
    for (Item item : items()) {
      Files.deleteIfExists(item.file());
    }
    Files.deleteIfExists(ledger);
    PendingFile.sweep(pending);
  }

  /** Negative if unknown. */
  private long readLedger() {
    try (DataInputStream input = new DataInputStream(new FileInputStream(ledger.toFile()))) {
      return input.readLong();
    } catch (IOException e) {
      return -1;
    }
  }

  private List<Item> items() {
    List<Item> items = new ArrayList<>();
    for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
      if (file.getName().length() >= KEY_DIGITS) {
        items.add(new Item(file.toPath(), file.length(), file.lastModified()));
      }
    }
    return items;
  }

  /** Over the key too, so that an entry under another's name is damage as well. */
  private static int checksum(Hash key, byte[] value) {
    CRC32 crc = new CRC32();
    crc.update(new Encoder().hash(key).toBytes());
    crc.update(value);
    return (int) crc.getValue();
  }
}
