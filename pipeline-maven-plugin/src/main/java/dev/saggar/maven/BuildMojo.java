package dev.saggar.maven;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.BuildResult;
import dev.saggar.build.Pipeline;
import java.io.File;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.settings.crypto.SettingsDecrypter;
import org.jspecify.annotations.Nullable;

/** Compiles the asset folder into packs, running only the steps whose inputs have changed. */
@Mojo(name = "build", defaultPhase = LifecyclePhase.GENERATE_RESOURCES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven fills the fields in.
public final class BuildMojo extends AssetsMojo {
  /** The folder for the packs. */
  @Parameter(property = "saggar.outputDirectory", defaultValue = "${project.build.directory}/packs")
  private File outputDirectory;

  /** Whether to add the packs to the project's resources, and so to its jar. */
  @Parameter(property = "saggar.addResources", defaultValue = "false")
  private boolean addResources;

  /** The folder among the resources that gets the packs; their root unless set. */
  @Parameter(property = "saggar.resourcePath")
  private @Nullable String resourcePath;

  /** The Java class of typed ids to generate and compile, such as com.example.Assets. */
  @Parameter(property = "saggar.ids")
  private @Nullable String ids;

  /** The source folder for the class of ids. */
  @Parameter(
      property = "saggar.idsDir",
      defaultValue = "${project.build.directory}/generated-sources/saggar")
  private File idsDir;

  @Inject
  public BuildMojo(SettingsDecrypter decrypter) {
    super(decrypter);
  }

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    super.execute();
    // After a skip too, so that the project compiles against what an earlier build left.
    if (ids != null && idsDir.isDirectory()) {
      project.addCompileSourceRoot(idsDir.getPath());
    }
    if (addResources) {
      addResource(outputDirectory, resourcePath).addInclude("*.pack");
    }
  }

  @Override
  BuildResult run(BuildOptions options) {
    if (ids != null) {
      options.ids(ids, idsDir.toPath());
    }
    return Pipeline.build(options, outputDirectory.toPath());
  }
}
