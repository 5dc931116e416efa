// Shows one folder's contents as rectangles whose areas are their sizes.

const MOST_CELLS = 40;

/** What lies directly in a folder: its assets, and its subfolders with all that is in them. */
function childrenOf(assets, folder, measure) {
  const inside = assets.filter(asset => asset.name.startsWith(folder));
  const groups = groupBy(inside, asset => {
    const slash = asset.name.indexOf('/', folder.length);
    return asset.name.slice(folder.length, slash < 0 ? undefined : slash + 1);
  });
  const children = [...groups].map(([name, members]) => childOf(name, members, measure));
  return descending(children.filter(child => child.size > 0), child => child.size);
}

function childOf(name, members, measure) {
  const sizeOf = asset => asset[measure];
  return {name, size: sum(members, sizeOf), members: descending(members, sizeOf)};
}

/** Squarified layout: a strip takes items for as long as that makes them squarer. */
function squarify(sizes, width, height) {
  const unit = width * height / sum(sizes, size => size);
  const areas = sizes.map(size => size * unit);
  const boxes = [];
  let [x, y] = [0, 0];
  while (boxes.length < areas.length) {
    const upright = width - x >= height - y;
    const length = upright ? height - y : width - x;
    const depthOf = strip => sum(strip, area => area) / length;
    const worst = strip => Math.max(...strip.map(area => Math.abs(Math.log(depthOf(strip) ** 2 / area))));
    const strip = [areas[boxes.length]];
    for (const area of areas.slice(boxes.length + 1)) {
      if (worst([...strip, area]) > worst(strip)) break;
      strip.push(area);
    }
    const depth = depthOf(strip);
    let along = 0;
    for (const area of strip) {
      boxes.push(upright ? [x, y + along, depth, area / depth] : [x + along, y, area / depth, depth]);
      along += area / depth;
    }
    if (upright) x += depth;
    else y += depth;
  }
  return boxes.map(([left, top, across, down]) => ({
    left: `${100 * left / width}%`, top: `${100 * top / height}%`,
    width: `${100 * across / width}%`, height: `${100 * down / height}%`,
  }));
}

function treemap(app) {
  const {folder, measure} = app;
  const children = childrenOf(app.model.assets, folder, measure);
  if (children.length === 0) return emptyNote('Nothing here takes any room.');
  if (children.length > MOST_CELLS) {
    const rest = children.splice(MOST_CELLS - 1);
    const members = rest.flatMap(child => child.members);
    children.push({...childOf(`${whole(rest.length)} smaller`, members, measure), rest: true});
    children.sort((a, b) => b.size - a.size);
  }
  const width = Math.max(280, Math.min(840, byId('view').clientWidth - 60));
  const boxes = squarify(children.map(child => child.size), width, 420);
  // Steps of the golden angle keep neighbours' hues apart.
  return el('div.treemap', {}, children.map((child, i) =>
    treemapCell(app, child, {...boxes[i], '--hue': (240 + 137.5 * i) % 360})));
}

function treemapCell(app, child, style) {
  const isFolder = child.name.endsWith('/');
  const size = bytes(child.size);
  const open = () => {
    if (child.rest) app.list({query: app.folder});
    else if (isFolder) app.set({folder: app.folder + child.name}, '.cell');
    else app.select(child.members[0]);
  };
  const pictured = child.members.filter(asset => asset.gpu > 0).slice(0, 12);
  const spots = pictured.length === 1
    ? spotsOf(pictured[0])
    : distinct(pictured.map(asset => descending(spotsOf(asset), spot => spot.area)[0]));
  const label = `${child.name}: ${size}${isFolder ? `, ${count(child.members.length, 'asset')}` : ''}`;
  return el('button.cell', {style, title: label, 'aria-label': label, onclick: open},
    el('span', {}, el('b.clip', {}, child.name), el('small.clip', {}, size)),
    spots.length > 0 && collage('', spots, 12));
}

function crumbs(app) {
  const names = app.folder.split('/').slice(0, -1);
  const step = (name, depth) => (depth === names.length
    ? el('span', {}, name)
    : [el('button.link', {
      onclick: () => app.set({folder: names.slice(0, depth).map(part => part + '/').join('')}, '.cell'),
    }, name), '/']);
  return el('nav.crumbs', {'aria-label': 'Folder'}, ['All folders', ...names].map(step));
}
