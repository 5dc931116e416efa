package dev.saggar.system.draw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.engine.action.Actions;
import dev.saggar.engine.animation.SpriteAnimation;
import dev.saggar.engine.graphics.PackTextures;
import dev.saggar.engine.particles.ParticleEmitter;
import dev.saggar.engine.scene.LabelNode;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.scene.ParticleNode;
import dev.saggar.engine.scene.SpriteNode;
import dev.saggar.engine.text.Align;
import dev.saggar.engine.text.BitmapFont;
import dev.saggar.pack.LookupException;
import dev.saggar.pack.Pack;
import dev.saggar.pack.PackException;
import dev.saggar.testing.AssetFolder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class DamagedEffectsTest {
  private static final int[] WILD = {
    0, -1, 1, 0x7fffffff, 0x80000000, 0x7f800000, 0xff800000, 0x7f7fffff, 0x30000000, 0xbf800000
  };

  @RegisterExtension final Stage stage = new Stage();
  @TempDir Path directory;

  @Test
  void aWildNumberAnywhereInAFontAnimationOrParticlesWorksOrIsReported() {
    byte[] sound =
        new AssetFolder(directory)
            .bytes("t.png", Stage.png("RG"))
            .text(
                "f.fnt",
                """
                common lineHeight=1
                page id=0 file="t.png"
                char id=97 x=0 y=0 width=1 height=1 xadvance=1
                kerning first=97 second=97 amount=1
                """)
            .text(
                "t.plist",
                "{ metadata = { format = 0; }; frames = { r = { x=0; y=0; width=1; height=1; }; }; }")
            .text(
                "a.plist",
                """
                { properties = { format = 2; spritesheets = ("t.plist"); };
                  animations = { a = { delayPerUnit = 1; loops = 2;
                    frames = ({ spriteframe = r; notification = { a = b; }; }); }; }; }
                """)
            .text(
                "p.plist",
                """
                { maxParticles = 9; particleLifespan = 1; duration = 9; startParticleSize = 2;
                  textureFileName = "t.png"; }
                """)
            .build()
            .bytes();
    assertThat(play(sound)).isGreaterThan(5);
    int refused = 0;
    for (int at = 0; at + 4 <= sound.length; at += 4) {
      for (int wild : WILD) {
        byte[] bytes = sound.clone();
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(at, wild);
        try {
          play(bytes);
        } catch (PackException | LookupException e) {
          refused++;
        }
      }
    }
    assertThat(refused).isPositive();
  }

  /** Returns the number of quads drawn. */
  private int play(byte[] bytes) {
    Pack pack = Pack.open(ByteBuffer.allocateDirect(bytes.length).put(bytes).flip(), "damaged");
    PackTextures textures = new PackTextures(stage.graphics);
    SpriteAnimation animation = new SpriteAnimation(textures, pack.animations("a.plist").get("a"));
    Node root = new SpriteNode(animation.frameAt(1.5f));
    root.run(Actions.forever(Actions.animate(animation, (node, frame, notification) -> {})));
    root.add(new LabelNode(new BitmapFont(textures, pack.font("f.fnt")), "aa a?"))
        .setLayout(2, Align.CENTER);
    root.add(new ParticleNode(new ParticleEmitter(textures, pack.particles("p.plist"), 1)));
    root.update(1.5f);
    stage.batch.begin();
    try {
      root.draw(stage.batch);
    } finally {
      stage.batch.end();
      textures.forget(pack);
    }
    return stage.batch.quads();
  }
}
