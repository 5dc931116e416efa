package dev.saggar.build.internal.remote;

import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.hash.Hash;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Cache entries in Bazel's terms: an action under {@code ac/} that names a blob under {@code cas/}.
 * A blob starts with its key, so an action that names another's sound blob is caught too.
 */
final class Entries {
  /** A larger entry is neither sent nor taken. */
  private static final int MAX_BLOB = 256 << 20;

  private static final int MAX_ACTION = 1 << 16;

  private final Server server;

  Entries(Server server) {
    this.server = server;
  }

  byte @Nullable [] download(Hash key) throws ServerFault {
    byte[] label = label(key);
    String actionPath = "ac/" + sha256(label);
    byte[] message = server.get(actionPath, MAX_ACTION);
    if (message == null) {
      return null;
    }
    ActionResult action =
        ActionResult.parse(message, MAX_BLOB)
            .orElseThrow(() -> ServerFault.wrong(actionPath, "something that is no cache entry"));
    String blobPath = "cas/" + action.hash();
    byte[] blob = server.get(blobPath, action.size());
    if (blob == null) {
      // A server drops old files one by one, so an action can outlive its blob.
      return null;
    }
    if (!describe(blob).equals(action)) {
      throw ServerFault.wrong(blobPath, "damaged data");
    }
    if (blob.length < label.length
        || !Arrays.equals(blob, 0, label.length, label, 0, label.length)) {
      throw ServerFault.wrong(actionPath, "another entry's data");
    }
    return Arrays.copyOfRange(blob, label.length, blob.length);
  }

  /** Sends an entry; if the server {@code mayHaveIt}, only after asking. */
  void upload(Hash key, byte[] value, boolean mayHaveIt) throws ServerFault {
    byte[] label = label(key);
    if (value.length > MAX_BLOB - label.length) {
      return;
    }
    byte[] blob = Arrays.copyOf(label, label.length + value.length);
    System.arraycopy(value, 0, blob, label.length, value.length);
    ActionResult action = describe(blob);
    String actionPath = "ac/" + sha256(label);
    String blobPath = "cas/" + action.hash();
    if (mayHaveIt && holds(actionPath, action) && server.has(blobPath)) {
      return;
    }
    // In this order, so that nobody finds an action before its blob.
    server.put(blobPath, blob);
    server.put(actionPath, action.toBytes());
  }

  private boolean holds(String path, ActionResult action) throws ServerFault {
    byte[] message = server.get(path, MAX_ACTION);
    return message != null && ActionResult.parse(message, MAX_BLOB).equals(Optional.of(action));
  }

  private static byte[] label(Hash key) {
    return new Encoder().text("saggar 1").hash(key).toBytes();
  }

  private static ActionResult describe(byte[] blob) {
    return new ActionResult(sha256(blob), blob.length);
  }

  private static String sha256(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java has SHA-256", e);
    }
  }
}
