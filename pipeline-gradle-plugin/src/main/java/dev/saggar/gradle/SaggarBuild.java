package dev.saggar.gradle;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.IgnoreEmptyDirectories;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.process.ExecOperations;

/**
 * Compiles an asset folder into packs, or into another engine's files. It runs Saggar in a Java of
 * its own, which keeps its libraries and its memory apart from Gradle's.
 */
@CacheableTask
@SuppressWarnings(
    "JavaxInjectOnAbstractMethod") // Gradle makes the subclass, and injects into that.
public abstract class SaggarBuild extends DefaultTask {
  /** Gradle makes the task. */
  public SaggarBuild() {
    getOutputs().upToDateWhen(task -> ((SaggarBuild) task).otherFiles().areUnchanged());
    getOutputs().cacheIf("this Gradle can keep a result out of its cache", OtherFiles::canWithhold);
  }

  /** The asset folder. */
  @Internal
  public abstract DirectoryProperty getSourceDirectory();

  /** The folder for the packs. */
  @OutputDirectory
  public abstract DirectoryProperty getOutputDirectory();

  /** The source folder for the class of ids, which cannot be changed. */
  @OutputDirectory
  public abstract DirectoryProperty getIdsDirectory();

  /** Not a directory input, so that a missing folder gets Saggar's own message. */
  @InputFiles
  @IgnoreEmptyDirectories
  @PathSensitive(PathSensitivity.RELATIVE)
  protected FileCollection getSources() {
    return getSourceDirectory().getAsFileTree();
  }

  /** The packs of the base. */
  @InputFiles
  @PathSensitive(PathSensitivity.NAME_ONLY)
  protected abstract ConfigurableFileCollection getBase();

  /** The command's jars. */
  @Classpath
  protected abstract ConfigurableFileCollection getTool();

  /** The jars of Saggar's own plug-ins. */
  @Classpath
  protected abstract ConfigurableFileCollection getPlugins();

  /** The class of ids, or empty. */
  @Input
  protected abstract Property<String> getIds();

  /** The options that can change the result. */
  @Input
  protected abstract ListProperty<String> getDecidingOptions();

  /** The options that cannot. */
  @Internal
  protected abstract ListProperty<String> getOtherOptions();

  /** The options for the command's Java. */
  @Internal
  protected abstract ListProperty<String> getJvmArgs();

  /** Lists the files that the last build looked for outside the folder. */
  @OutputFile
  protected abstract RegularFileProperty getOtherFilesRecord();

  /** What starts the command. */
  @Inject
  protected abstract ExecOperations getExec();

  /** Runs the command. */
  @TaskAction
  protected void build() throws IOException {
    File listed = new File(getTemporaryDir(), "other-files");
    boolean exports =
        getDecidingOptions().get().stream().anyMatch(word -> word.startsWith("--for="));
    List<String> arguments = arguments(exports ? "export" : "build");
    arguments.add("--other-files=" + listed);
    // A class that was generated under another name would still be compiled.
    try (Stream<Path> old = Files.walk(getIdsDirectory().get().getAsFile().toPath())) {
      old.map(Path::toFile).filter(File::isFile).forEach(File::delete);
    }
    if (!getIds().get().isEmpty()) {
      arguments.addAll(List.of("--ids=" + getIds().get(), "--ids-dir=" + getIdsDirectory().get()));
    }
    int status =
        getExec()
            .exec(
                process -> {
                  process.commandLine(Launch.command(getJvmArgs().get(), arguments));
                  process.environment(Launch.environment(getTool()));
                  process.setIgnoreExitValue(true);
                })
            .getExitValue();
    if (status != 0) {
      throw new GradleException("The assets did not build; Saggar's messages are above.");
    }
    otherFiles().record(Files.readAllLines(listed.toPath()), this);
  }

  /** A command's words, but for the ids. */
  List<String> arguments(String command) {
    List<String> words =
        new ArrayList<>(
            List.of(
                command,
                getSourceDirectory().get().toString(),
                "--output=" + getOutputDirectory().get()));
    words.addAll(getDecidingOptions().get());
    words.addAll(getOtherOptions().get());
    getPlugins().forEach(jar -> words.add("--plugin=" + jar));
    return words;
  }

  private OtherFiles otherFiles() {
    return new OtherFiles(
        getSourceDirectory().get().getAsFile(), getOtherFilesRecord().get().getAsFile().toPath());
  }
}
