package dev.saggar.gradle.internal;

import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileSystemOperations;
import org.gradle.api.tasks.InputDirectory;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.work.DisableCachingByDefault;

/** Copies what a build made, without its hidden files, to where an Android variant wants it. */
@DisableCachingByDefault(because = "a cache would copy as much")
@SuppressWarnings(
    "JavaxInjectOnAbstractMethod") // Gradle makes the subclass, and injects into that.
public abstract class CopyToVariant extends DefaultTask {

  @InputDirectory
  @PathSensitive(PathSensitivity.RELATIVE)
  public abstract DirectoryProperty getBuilt();

  @OutputDirectory
  public abstract DirectoryProperty getCopy();

  @Inject
  protected abstract FileSystemOperations getFiles();

  @TaskAction
  public void copy() {
    getFiles().sync(spec -> spec.from(getBuilt()).into(getCopy()).exclude(".*"));
  }
}
