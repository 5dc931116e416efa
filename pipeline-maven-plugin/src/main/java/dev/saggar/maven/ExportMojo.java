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

/** Builds the asset folder into the files of another engine, rewriting only those that change. */
@Mojo(name = "export", defaultPhase = LifecyclePhase.GENERATE_RESOURCES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven fills the fields in.
public final class ExportMojo extends AssetsMojo {
  /** The engine: pixi, phaser, libgdx, cocos2d, or a plug-in's. */
  @Parameter(property = "saggar.exportFor", required = true)
  private String exportFor;

  /** Whether to multiply the pictures' colours by alpha. */
  @Parameter(property = "saggar.premultiply", defaultValue = "false")
  private boolean premultiply;

  /** The folder for the engine's files. */
  @Parameter(
      property = "saggar.outputDirectory",
      defaultValue = "${project.build.directory}/export")
  private File outputDirectory;

  /** Whether to add the files to the project's resources, and so to its jar. */
  @Parameter(property = "saggar.addResources", defaultValue = "false")
  private boolean addResources;

  /** The folder among the resources that gets the files; their root unless set. */
  @Parameter(property = "saggar.resourcePath")
  private @Nullable String resourcePath;

  @Inject
  public ExportMojo(SettingsDecrypter decrypter) {
    super(decrypter);
  }

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    super.execute();
    if (addResources) {
      addResource(outputDirectory, resourcePath).addExclude(".*");
    }
  }

  @Override
  BuildResult run(BuildOptions options) {
    return Pipeline.build(
        options.exportFor(exportFor).premultiply(premultiply), outputDirectory.toPath());
  }
}
