// Links one variant's facts, as VariantFacts.java wrote them, into objects:
//   a spot is a rectangle of a page, and its places are all those with the same pixels;
//   a part is a name for one (a picture, frame, glyph or tile);
//   a group is the parts that some assets share. Names are keys only in Maps.

const sum = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0);
const descending = (items, valueOf) => [...items].sort((a, b) => valueOf(b) - valueOf(a));
const distinct = items => [...new Set(items)];

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

function buildModel(variant) {
  const pages = linkPages(variant.pages);
  const spots = variant.spots.map(([page, x, y, width, height, rotated, , drawn]) => ({
    page: pages[page], x, y, width, height, rotated: rotated === 1, area: width * height, drawn,
    across: rotated ? height : width, down: rotated ? width : height, parts: [], places: [],
  }));
  variant.spots.forEach((facts, i) => {
    spots[i].places = spots[facts[6]].places;
    spots[i].places.push(spots[i]);
  });
  const groups = variant.groups.map(facts => linkGroup(facts, spots));
  const assets = variant.assets.map(facts => linkAsset(facts, groups));
  linkUses(assets);
  for (const group of groups) {
    // An asset speaks for its parts before those that use it, as a tileset does before its maps.
    const sharers = new Set(group.assets);
    const usesSharer = asset => asset.uses.some(used => sharers.has(used));
    group.assets.sort((a, b) => usesSharer(a) - usesSharer(b));
  }
  for (const spot of spots) {
    spot.page.spots.push(spot);
    spot.page.used += spot.area;
    spot.parts.sort((a, b) => a.group.borrowed - b.group.borrowed);
  }
  const firsts = spots.filter(spot => spot === spot.places[0]);
  firsts.forEach(linkPlaces);
  const twins = descending(firsts.filter(spot => spot.owners.length > 1), spot => spot.saved + spot.wasted);
  const named = new Map(variant.assets.map((facts, i) => [facts.name, assets[i]]));
  const worst = variant.worst.map(facts => ({...facts, asset: named.get(facts.asset), spot: spots[facts.spot]}));
  return {pages, spots, groups, assets, twins, worst, gpu: sum(pages, page => page.gpu)};
}

/** A part that is borrowed, as an animation borrows a frame, is no copy. */
function linkPlaces(first) {
  const own = spot => spot.parts.filter(part => !part.group.borrowed);
  const gpu = spot => spot.area / spot.page.area * spot.page.gpu;
  const owners = first.places.flatMap(own);
  const places = first.places.filter(spot => own(spot).length > 0);
  const saved = sum(places, spot => (own(spot).length - 1) * gpu(spot));
  const wasted = sum(places.slice(1), gpu);
  first.places.forEach(spot => Object.assign(spot, {owners, places, saved, wasted}));
}

function linkPages(facts) {
  const pages = facts.map(page => ({...page, area: page.width * page.height, used: 0, spots: []}));
  for (const [atlas, siblings] of groupBy(pages, page => page.atlas)) {
    const name = legible(atlas === '.' || atlas === '' ? 'Top folder' : atlas);
    siblings.forEach((page, i) => {
      page.name = siblings.length > 1 ? `${name} (${i + 1} of ${siblings.length})` : name;
    });
  }
  return pages;
}

function linkGroup(facts, spots) {
  const group = {borrowed: facts.borrowed === true, assets: []};
  group.parts = facts.names.map((name, i) => ({name: legible(name), spot: spots[facts.spots[i]], group}));
  group.parts.forEach(part => part.spot.parts.push(part));
  return group;
}

function linkAsset(facts, groups) {
  const asset = {
    name: legible(facts.name), type: legible(facts.type), holds: legible(facts.holds),
    bytes: facts.bytes, gpu: facts.gpu, own: facts.own, print: facts.print, file: facts.sources?.[0] ?? facts.name,
    sources: (facts.sources ?? [facts.name]).map(legible),
    groups: facts.groups.map(number => groups[number]), uses: [], usedBy: [],
    portrait: facts.portrait, sound: facts.sound, headings: facts.headings?.map(legible), rows: facts.rows?.map(row => row.map(legible)),
  };
  asset.groups.forEach(group => group.assets.push(asset));
  return asset;
}

/** An asset uses another if it was made from the other's own file. FILE#LABEL has no file of its own. */
function linkUses(assets) {
  const marks = (name = '') => name.split('#').length;
  const unlabelled = assets.filter(asset => marks(asset.name) <= marks(asset.sources[0]));
  const byFile = new Map(unlabelled.map(asset => [asset.sources[0], asset]));
  for (const asset of assets) {
    asset.uses = distinct(asset.sources.map(file => byFile.get(file))).filter(used => used && used !== asset);
    asset.uses.forEach(used => used.usedBy.push(asset));
  }
}

const partsOf = asset => asset.groups.flatMap(group => group.parts);
const spotsOf = asset => (asset.spots ??= distinct(partsOf(asset).map(part => part.spot)));
const ownerOf = part => part.group.assets[0];
const partName = part => part.name || leafOf(ownerOf(part).name);
const occupancy = pages => sum(pages, page => page.used) / sum(pages, page => page.area);
const meshed = spots => spots.filter(spot => spot.drawn < 1);

/** The share of the spots' pixels that their meshes spare the GPU. */
const fillSaved = spots => sum(spots, spot => spot.area * (1 - spot.drawn)) / sum(spots, spot => spot.area);

/** The lowest measured quality, or null if every page is exact. */
const lowestPsnr = pages => pages.reduce(
  (lowest, {psnr}) => (psnr === null ? lowest : Math.min(psnr, lowest ?? psnr)), null);
