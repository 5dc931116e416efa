// A game on Pixi that loads an export by its manifest, and draws one thing at a time. It counts in the export's pixels.
const { AnimatedSprite, Application, Assets, BitmapText, NineSliceSprite, Sprite, Texture } = PIXI;
const app = new Application();
let loaded;

async function load(scale) {
  await app.init({ preference: 'webgl', background: 0x336699, autoStart: false, preserveDrawingBuffer: true });
  const manifest = await (await fetch('assets/manifest.json')).json();
  // Sounds need a further library.
  manifest.bundles.forEach(bundle => bundle.assets = bundle.assets.filter(asset => !/\.(wav|ogg)$/.test(asset.src[0].src)));
  await Assets.init({ basePath: 'assets', manifest, texturePreference: { resolution: scale || 1 } });
  loaded = Object.assign({}, ...Object.values(await Assets.loadBundle(manifest.bundles.map(bundle => bundle.name))));
}

function animation({ name, millis }) {
  const sheet = Object.values(loaded).find(asset => asset?.data?.timings?.[name]);
  const { times, loops } = sheet.data.timings[name];
  const textures = [sheet, ...sheet.linkedSheets].map(page => page.animations[name]).find(Boolean);
  const sprite = new AnimatedSprite({ textures: textures.map((texture, i) => ({ texture, time: times[i] })), autoUpdate: false, loop: loops < 0 });
  sprite.play();
  for (let time = 0; time < millis; time += 10) {
    sprite.update({ deltaTime: 0.6 });
  }
  return sprite;
}

function draw(shot) {
  const thing = {
    sprite: () => new Sprite(Texture.from(shot.name)),
    patch: () => new NineSliceSprite({ texture: Texture.from(shot.name) }),
    animation: () => animation(shot),
    text: () => new BitmapText({ text: shot.text, style: { fontFamily: shot.name, fontSize: loaded[shot.name].fontMetrics.fontSize, fill: 0xffffff } }),
  }[shot.kind]();
  const pixelsToAPoint = thing.texture?.source.resolution ?? 1;
  if (shot.kind === 'patch') {
    thing.anchor.set(0);
    thing.setSize(shot.width / pixelsToAPoint, shot.height / pixelsToAPoint);
  }
  thing.scale.set(pixelsToAPoint);
  thing.position.set(shot.x, shot.y);
  app.stage.removeChildren();
  app.stage.addChild(thing);
  app.renderer.resize(shot.width, shot.height);
  app.render();
  return app.canvas.toDataURL();
}
