package dev.saggar.gradle;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.attributes.Usage;
import org.gradle.api.file.Directory;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.tasks.TaskProvider;

/**
 * Adds the task {@code saggarBuild}, the block {@code saggar}, and the configuration {@code
 * saggarPlugin} for Saggar's own plug-ins.
 */
public final class SaggarPlugin implements Plugin<Project> {
  /** Gradle makes the plug-in. */
  public SaggarPlugin() {}

  @Override
  public void apply(Project project) {
    SaggarExtension saggar = project.getExtensions().create("saggar", SaggarExtension.class);
    Directory module = project.getLayout().getProjectDirectory();
    saggar
        .getSourceDirectory()
        .convention(
            project.provider(
                () ->
                    module.dir(
                        module.dir("assets").getAsFile().exists()
                            ? "assets"
                            : new File(project.getRootDir(), "assets").getPath())));
    Configuration plugins =
        project
            .getConfigurations()
            .create(
                "saggarPlugin",
                it -> {
                  resolvable(project, it);
                  it.exclude(Map.of("group", "dev.saggar", "module", "pipeline-api"));
                });
    Configuration tool = project.getConfigurations().create("saggarTool", it -> tool(project, it));
    boolean offline = project.getGradle().getStartParameter().isOffline();
    TaskProvider<SaggarBuild> build =
        project
            .getTasks()
            .register(
                "saggarBuild",
                SaggarBuild.class,
                task -> {
                  DirectoryProperty out = project.getLayout().getBuildDirectory();
                  task.setGroup("build");
                  task.setDescription("Compiles the asset folder into packs.");
                  task.getSourceDirectory().convention(saggar.getSourceDirectory());
                  task.getOutputDirectory()
                      .convention(
                          out.dir(
                              saggar
                                  .getExportFor()
                                  .map(engine -> "saggar/export")
                                  .orElse("saggar/packs")));
                  // Each run empties it, so it must never be a folder of the user's sources.
                  task.getIdsDirectory().value(out.dir("saggar/ids")).disallowChanges();
                  task.getOtherFilesRecord().set(out.file("saggar/other-files"));
                  task.getTool().from(tool);
                  task.getBase().from(saggar.getBase().map(List::of).orElse(List.of()));
                  task.getPlugins().from(plugins);
                  task.getIds().set(saggar.getIds().orElse(""));
                  task.getDecidingOptions().set(project.provider(() -> Options.deciding(saggar)));
                  task.getOtherOptions()
                      .set(project.provider(() -> Options.others(saggar, offline)));
                  task.getJvmArgs().set(saggar.getJvmArgs());
                });
    project
        .getPluginManager()
        .withPlugin("java", java -> JavaModule.connect(project, saggar, build));
    project
        .getPluginManager()
        .withPlugin("application", application -> JavaModule.connectApplication(project, build));
    for (String id : List.of("com.android.application", "com.android.library")) {
      project
          .getPluginManager()
          .withPlugin(id, android -> AndroidModule.connect(project, saggar, build));
    }
  }

  /** Maven picks native code by profiles, which Gradle ignores. */
  private static void tool(Project project, Configuration tool) {
    resolvable(project, tool);
    tool.getDependencies()
        .add(project.getDependencies().create("dev.saggar:pipeline-cli:" + version()));
    tool.getResolutionStrategy()
        .eachDependency(
            dependency -> {
              if (dependency.getRequested().getGroup().equals("org.lwjgl")) {
                dependency.artifactSelection(
                    artifacts -> {
                      if (artifacts.hasSelectors()) {
                        artifacts.withoutArtifactSelectors();
                        artifacts.selectArtifact("jar", "jar", Launch.natives());
                      }
                    });
              }
            });
  }

  private static void resolvable(Project project, Configuration configuration) {
    configuration.setCanBeConsumed(false);
    configuration
        .getAttributes()
        .attribute(
            Usage.USAGE_ATTRIBUTE, project.getObjects().named(Usage.class, Usage.JAVA_RUNTIME));
  }

  private static String version() {
    try (InputStream in =
        SaggarPlugin.class.getResourceAsStream("/META-INF/gradle-plugins/dev.saggar.properties")) {
      Properties properties = new Properties();
      properties.load(in);
      return properties.getProperty("saggar-version");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
