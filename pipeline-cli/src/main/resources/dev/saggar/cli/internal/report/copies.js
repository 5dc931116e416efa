// Finds the folders that repeat what lies elsewhere in the pack, as a nested copy of a game does.

/** The share of a folder's bytes that must have an equal outside it. */
const MOSTLY = 0.8;

const foldersOf = name => [...name.matchAll(/\//g)].map(slash => name.slice(0, slash.index + 1));

/** An asset's equals have its last name and its content. */
const likeness = asset => `${asset.print} ${leafOf(asset.name)}`;

/** What leaving a copy out would save: equal bytes, and equal pages, are stored once already. */
function spared(asset, twin) {
  const place = spot => `${spot.page.picture} ${spot.x} ${spot.y}`;
  const elsewhere = new Set(spotsOf(twin).map(place));
  return spotsOf(asset).every(spot => elsewhere.has(place(spot))) ? 0 : asset.bytes - asset.own;
}

function bestCopy(assets) {
  const equals = groupBy(assets, likeness);
  const folders = new Map();
  for (const asset of assets) {
    for (const name of foldersOf(asset.name)) {
      if (!folders.has(name)) folders.set(name, {name, assets: [], bytes: 0, copied: 0, copies: 0, saves: 0});
      const folder = folders.get(name);
      // The list is by name, so if any equal lies outside the folder, the first or the last does.
      const all = equals.get(likeness(asset));
      const twin = [all[0], all.at(-1)].find(other => !other.name.startsWith(name));
      folder.assets.push(asset);
      folder.bytes += asset.bytes;
      if (twin) Object.assign(folder, {
        copied: folder.copied + asset.bytes, copies: folder.copies + 1, saves: folder.saves + spared(asset, twin),
        example: folder.example ?? twin,
      });
    }
  }
  const copies = [...folders.values()].filter(folder => folder.copies > 1 && folder.copied >= MOSTLY * folder.bytes);
  // Of two that copy each other, the one with the longer path is taken for the copy.
  const most = Math.max(0, ...copies.map(folder => folder.copied));
  return descending(copies.filter(folder => folder.copied >= 0.9 * most), folder => folder.name.length)[0];
}

/** Up to three, none of which relies on another for its equals. */
function copiedFolders(model) {
  const found = [];
  for (let assets = model.assets, copy; found.length < 3 && (copy = bestCopy(assets));) {
    found.push(copy);
    assets = assets.filter(asset => !asset.name.startsWith(copy.name));
  }
  return found;
}
