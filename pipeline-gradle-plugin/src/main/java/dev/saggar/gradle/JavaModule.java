package dev.saggar.gradle;

import dev.saggar.gradle.internal.Watcher;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.distribution.DistributionContainer;
import org.gradle.api.file.Directory;
import org.gradle.api.file.FileCollection;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.JavaExec;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.api.tasks.testing.Test;
import org.gradle.jvm.application.tasks.CreateStartScripts;
import org.gradle.process.CommandLineArgumentProvider;

/** Gives a Java module its ids, and its tests, its {@code run} and its distribution the packs. */
final class JavaModule {
  private static final String FIRST_THREAD = "-XstartOnFirstThread";

  private JavaModule() {}

  /** Tells a Java where the packs are, and makes them an input wherever the project lies. */
  static final class Packs implements CommandLineArgumentProvider {
    private final Provider<Directory> folder;

    Packs(Provider<Directory> folder) {
      this.folder = folder;
    }

    @InputFiles
    @PathSensitive(PathSensitivity.RELATIVE)
    public Provider<Directory> getFolder() {
      return folder;
    }

    /** macOS opens a window, even a hidden one, only from a process's first thread. */
    @Override
    public Iterable<String> asArguments() {
      String property = "-Dsaggar.packs=" + folder.get();
      return System.getProperty("os.name").startsWith("Mac")
          ? List.of(property, FIRST_THREAD)
          : List.of(property);
    }
  }

  static void connect(Project project, SaggarExtension saggar, TaskProvider<SaggarBuild> build) {
    Provider<Directory> ids = build.flatMap(SaggarBuild::getIdsDirectory);
    SourceSet main = project.getExtensions().getByType(SourceSetContainer.class).getByName("main");
    main.getJava()
        .srcDir(project.provider(() -> saggar.getIds().isPresent() ? List.of(ids) : List.of()));
    Provider<Directory> output = build.flatMap(SaggarBuild::getOutputDirectory);
    main.getResources()
        .srcDir(
            project.provider(() -> saggar.getExportFor().isPresent() ? List.of(output) : List.of()))
        .exclude(".saggar-*");
    project
        .getTasks()
        .withType(Test.class)
        .configureEach(test -> test.getJvmArgumentProviders().add(new Packs(output)));
  }

  static void connectApplication(Project project, TaskProvider<SaggarBuild> build) {
    Provider<Directory> packs = build.flatMap(SaggarBuild::getOutputDirectory);
    project
        .getExtensions()
        .getByType(DistributionContainer.class)
        .getByName("main")
        .getContents()
        .from(packs, spec -> spec.into("packs").include("*.pack"));
    project
        .getTasks()
        .named(
            "startScripts",
            CreateStartScripts.class,
            scripts -> scripts.doLast(JavaModule::startOnTheFirstThread));

    // A name for each module, since they may load the plug-in apart.
    Provider<Watcher> watcher =
        project
            .getGradle()
            .getSharedServices()
            .registerIfAbsent("saggarWatcher" + project.getPath(), Watcher.class, spec -> {});
    project
        .getTasks()
        .named(
            "run",
            JavaExec.class,
            run -> {
              SaggarBuild task = build.get();
              FileCollection tool = task.getTool();
              Provider<List<String>> command =
                  project.provider(
                      () -> {
                        List<String> words = task.arguments("watch");
                        words.add("--until-eof");
                        return Launch.command(task.getJvmArgs().get(), words);
                      });
              run.getJvmArgumentProviders().add(new Packs(packs));
              run.usesService(watcher);
              run.doFirst(same -> watcher.get().start(command.get(), Launch.environment(tool)));
            });
  }

  private static void startOnTheFirstThread(Task task) {
    Path script = ((CreateStartScripts) task).getUnixScript().toPath();
    try {
      Files.writeString(
          script,
          Files.readString(script)
              .replaceFirst(
                  "(?m)^DEFAULT_JVM_OPTS=.*$",
                  "$0\n[ ! -d /System/Library ] || DEFAULT_JVM_OPTS=\"\\$DEFAULT_JVM_OPTS "
                      + FIRST_THREAD
                      + '"'));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
