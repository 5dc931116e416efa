// A game on Phaser that loads an export by its pack file, and draws one thing at a time.
let scene;

function load(scale) {
  return new Promise(done => new Phaser.Game({
    type: Phaser.WEBGL,
    backgroundColor: 0x336699,
    banner: false,
    render: { preserveDrawingBuffer: true, antialiasGL: false },
    scene: {
      preload() {
        this.load.setPath('assets').pack('all', scale > 1 ? `pack@${scale}x.json` : 'pack.json');
      },
      create() {
        scene = this;
        this.game.loop.sleep();
        done();
      },
    },
  }));
}

const atlasOf = frame => scene.textures.getTextureKeys().find(key => scene.textures.get(key).has(frame));

function animation({ name, x, y, millis }) {
  const sprite = scene.add.sprite(x, y).play(name);
  for (let time = 0; time < millis; time += 10) {
    sprite.anims.update(time, 10);
  }
}

function map({ name, x, y }) {
  const map = scene.make.tilemap({ key: name });
  const tilesets = map.tilesets.map(tileset => map.addTilesetImage(tileset.name));
  if (map.orientation === Phaser.Tilemaps.Orientation.ISOMETRIC) {
    // Its first cell starts at the origin.
    x += (map.height - 1) * map.tileWidth / 2;
  }
  const visit = (layers, prefix) => layers.forEach(({ type, name, layers, draworder }) => {
    const named = one => one.name === prefix + name && !one.drawn;
    if (type === 'group') {
      visit(layers, prefix + name + '/');
    } else if (type === 'tilelayer') {
      const index = map.layers.findIndex(named);
      const data = Object.assign(map.layers[index], { drawn: true });
      map.createLayer(index, tilesets, x + data.x, y + data.y).setSkipCull(true).setVisible(data.visible);
    } else if (type === 'imagelayer') {
      const layer = Object.assign(map.images.find(named), { drawn: true });
      if (layer.image) {
        scene.add.image(x + layer.x, y + layer.y, layer.image).setOrigin(0).setAlpha(layer.alpha).setVisible(layer.visible);
      }
    } else {
      const layer = Object.assign(map.objects.find(named), { drawn: true });
      const tiles = layer.objects.filter(object => object.gid && object.visible).sort((a, b) => draworder === 'index' ? 0 : a.y - b.y);
      map.objects.splice(map.objects.indexOf(layer), 1);
      map.objects.unshift(layer);
      for (const sprite of tiles.flatMap(({ id }) => map.createFromObjects(layer.name, { id }))) {
        sprite.setPosition(sprite.x + x, sprite.y + y).setAlpha(layer.opacity).setVisible(layer.visible);
      }
    }
  });
  visit(scene.cache.tilemap.get(name).data.layers, '');
}

function draw(shot) {
  const { name, x, y, width, height } = shot;
  scene.children.removeAll(true);
  scene.scale.resize(width, height);
  ({
    sprite: () => scene.add.image(x, y, atlasOf(name), name),
    patch: () => scene.add.nineslice(x, y, atlasOf(name), name, width, height).setSize(width, height).setOrigin(0),
    animation,
    text: () => scene.add.bitmapText(x, y, name, shot.text),
    map,
  })[shot.kind](shot);
  scene.game.step(0, 0);
  return scene.game.canvas.toDataURL();
}
