package dev.saggar.build.internal.unused;

import dev.saggar.build.internal.ids.IdClass;
import dev.saggar.pipeline.internal.DecodedText;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.EnumSet;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/** Reads the text files of a game's code. */
public final class CodeFiles {
  /** A larger file is not code. */
  static final int MAX_SIZE = 16 << 20;

  private CodeFiles() {}

  /**
   * Passes on each file's text and name, and returns their number. It leaves out hidden folders,
   * the asset folder, a generated class of ids, and files that are not text.
   */
  public static int read(Path code, Path assets, BiConsumer<String, String> reader)
      throws IOException {
    int count = 0;
    for (Path file : list(code, assets)) {
      String text = DecodedText.of(Files.readAllBytes(file)).text();
      if (text.indexOf('\0') < 0 && !text.startsWith(IdClass.FIRST_WORDS)) {
        reader.accept(text, file.toString());
        count++;
      }
    }
    return count;
  }

  private static SortedSet<Path> list(Path code, Path assets) throws IOException {
    SortedSet<Path> files = new TreeSet<>();
    Files.walkFileTree(
        code,
        EnumSet.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
              throws IOException {
            boolean apart =
                String.valueOf(folder.getFileName()).startsWith(".")
                    || Files.isSameFile(folder, assets);
            return apart && !folder.equals(code)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && attributes.size() <= MAX_SIZE) {
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure)
              throws IOException {
            return failure instanceof FileSystemLoopException
                ? FileVisitResult.CONTINUE
                : super.visitFileFailed(file, failure);
          }
        });
    return files;
  }
}
