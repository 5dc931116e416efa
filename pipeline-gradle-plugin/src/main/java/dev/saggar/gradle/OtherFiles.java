package dev.saggar.gradle;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.gradle.api.Task;

/**
 * What a build read or looked for besides the files that Gradle knows of, with a hash of each. Only
 * a build can tell which those are, so they cannot be inputs.
 *
 * @param folder the asset folder, from which they are named
 * @param record the file that lists them
 */
record OtherFiles(File folder, Path record) {
  private static final String WITHHOLD = "doNotStoreInCache";

  /** Whether {@link #record} can keep a result out of the build cache. Gradle has no public way. */
  static boolean canWithhold(Task task) {
    return Arrays.stream(task.getOutputs().getClass().getMethods())
        .anyMatch(method -> method.getName().equals(WITHHOLD));
  }

  /**
   * With no record yet, a result may come from the build cache, which holds only those that had no
   * other files.
   */
  boolean areUnchanged() {
    try {
      return !Files.exists(record)
          || Files.readAllLines(record).stream()
              .allMatch(line -> line.equals(describe(line.substring(line.indexOf(' ') + 1))));
    } catch (IOException e) {
      return false;
    }
  }

  void record(List<String> names, Task task) throws IOException {
    Files.write(record, names.stream().map(this::describe).toList());
    if (!names.isEmpty() && canWithhold(task)) {
      Dynamic.call(task.getOutputs(), WITHHOLD);
    }
  }

  private String describe(String name) {
    File file = new File(name).isAbsolute() ? new File(name) : new File(folder, name);
    try {
      return HexFormat.of()
              .formatHex(
                  MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file.toPath())))
          + " "
          + name;
    } catch (IOException | InvalidPathException e) {
      return "missing " + name;
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
