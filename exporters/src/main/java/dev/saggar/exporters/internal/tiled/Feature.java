package dev.saggar.exporters.internal.tiled;

/** A part of Tiled's formats that some engine does not read. */
public enum Feature {
  /** Without them, a group's layers take on its opacity and visibility. */
  GROUPS(
      "has no groups of layers, so their properties are lost", "give the properties to the layers"),
  IMAGE_LAYERS(
      "has no image layers, so they are left out",
      "draw the picture as a sprite: it is in an atlas"),
  MOVED_IMAGES(
      "does not move an image layer with its group", "give the offset to the image layer itself"),
  REPEATS("does not repeat an image layer", "have the game repeat it"),
  FADES(
      "does not fade a layer whose pictures are premultiplied",
      "do not premultiply, or give the layer a grey tint as well"),
  OFFSETS("does not move a layer by its offset", "have the game move the layer"),
  TINTS("does not tint a layer", "have the game tint it, or colour its tiles"),
  PARALLAX("does not scroll a layer by its parallax", "have the game scroll the layer"),
  /** Without them, a layer is split by tileset. */
  MIXED_LAYERS(
      "draws a layer from one tileset, so these are split into NAME, NAME 2 and so on",
      "keep each layer to one tileset, if their order of drawing matters"),
  /** Without them, the tiles are put in a grid, each at its cell's bottom left. */
  COLLECTIONS(
      "has no tiles of different sizes in a tileset, so they take the size of the largest",
      "flip none of the smaller ones"),
  TILE_SHAPES("has no collision shapes on tiles", "draw them in an object layer"),
  HEX_TURNS(
      "does not turn a hexagon by 60 or 120 degrees", "draw each way round as a tile of its own"),
  /** Without them, a member is a property of its own, named {@code outer.inner}. */
  NESTED_PROPERTIES("", ""),
  WANG_SETS("has no terrain sets", "only the editor needs them"),
  RENDER_ORDERS(
      "draws tiles only from the top left", "set the map's tile render order to Right Down"),
  OBLIQUE(
      "has no oblique maps, and draws this as an orthogonal one", "have the game skew the layers"),
  BLEND_MODES("does not read a layer's blend mode", "have the game set it"),
  PARALLAX_ORIGINS("does not read a parallax origin", "move the layers by their offsets instead"),
  GRID_SCALING("does not scale a tile to the map's grid", "draw the tiles at the size of the grid"),
  ALIGNMENTS(
      "does not read the alignment of tile objects on an isometric map",
      "set the tileset's object alignment to Unspecified"),
  CAPSULES("has no capsules, so they become rectangles", "use a rectangle and two ellipses");

  final String what;
  final String hint;

  Feature(String what, String hint) {
    this.what = what;
    this.hint = hint;
  }
}
