package dev.saggar.gradle;

import dev.saggar.gradle.internal.CopyToVariant;
import java.lang.reflect.Proxy;
import org.gradle.api.Action;
import org.gradle.api.GradleException;
import org.gradle.api.Project;
import org.gradle.api.file.Directory;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.TaskProvider;

/**
 * Gives each variant of an Android module its packs and ids. It calls the Android Gradle Plugin by
 * name, since a build may load the two plug-ins apart, and so that building this one needs nothing
 * from Google.
 */
final class AndroidModule {
  private AndroidModule() {}

  static void connect(Project project, SaggarExtension saggar, TaskProvider<SaggarBuild> build) {
    // That target's formats are those of packs.
    saggar
        .getTarget()
        .convention(project.provider(() -> saggar.getExportFor().isPresent() ? null : "android"));
    // A stored pack is mapped where it lies in the APK.
    Dynamic.call(
        Dynamic.call(
            Dynamic.call(project.getExtensions().getByName("android"), "getAndroidResources"),
            "getNoCompress"),
        "add",
        ".pack");
    Object components = project.getExtensions().getByName("androidComponents");
    Action<Object> add =
        variant -> {
          Object sources = Dynamic.call(variant, "getSources");
          String name = (String) Dynamic.call(variant, "getName");
          addFolder(
              project,
              Dynamic.call(sources, "getAssets"),
              name + "SaggarPacks",
              build.flatMap(SaggarBuild::getOutputDirectory));
          addFolder(
              project,
              Dynamic.call(sources, "getJava"),
              name + "SaggarIds",
              build.flatMap(SaggarBuild::getIdsDirectory));
        };
    Dynamic.call(
        components, "onVariants", Dynamic.call(Dynamic.call(components, "selector"), "all"), add);
  }

  /**
   * Android chooses where a generating task writes, for each variant, so each gets a copy of the
   * one build.
   */
  private static void addFolder(
      Project project, Object sources, String name, Provider<Directory> folder) {
    TaskProvider<CopyToVariant> copy =
        project.getTasks().register(name, CopyToVariant.class, task -> task.getBuilt().set(folder));
    try {
      Class<?> function =
          Class.forName(
              "kotlin.jvm.functions.Function1", false, sources.getClass().getClassLoader());
      Object output =
          Proxy.newProxyInstance(
              function.getClassLoader(),
              new Class<?>[] {function},
              (proxy, method, arguments) ->
                  method.getName().equals("invoke")
                      ? ((CopyToVariant) arguments[0]).getCopy()
                      : method.invoke(copy, arguments));
      Dynamic.call(sources, "addGeneratedSourceDirectory", copy, output);
    } catch (ClassNotFoundException e) {
      throw new GradleException("Saggar does not know this Android Gradle Plugin", e);
    }
  }
}
