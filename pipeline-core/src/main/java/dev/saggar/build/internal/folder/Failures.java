package dev.saggar.build.internal.folder;

import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** Words the file system's refusals for people. */
public final class Failures {
  private Failures() {}

  /** The cause of a failure, without the path that Java's own messages consist of. */
  public static String cause(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    } else if (failure instanceof NoSuchFileException) {
      return "it does not exist";
    } else if (failure instanceof FileAlreadyExistsException
        || failure instanceof NotDirectoryException) {
      return "a file is in the way";
    }
    String reason = failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
    return reason == null || reason.isEmpty()
        ? "the system gave no reason"
        : Character.toLowerCase(reason.charAt(0)) + reason.substring(1);
  }

  static ContentException unreadable(String name, IOException failure) {
    return new ContentException(
        "unreadable-file",
        Location.of(name),
        "cannot read this: " + cause(failure),
        "check that you can open it, and that no other program is changing it");
  }

  static Diagnostic badName(String name) {
    return Diagnostic.error(
        "bad-name",
        Location.of(name),
        "this name is not valid UTF-8, so a game could not ask for it",
        "rename the file");
  }
}
