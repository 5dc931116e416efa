// The pictures, frames, glyphs and tiles that had equal pixels, and are stored once.

function duplicatesView(app) {
  const {twins, active} = app.found;
  if (twins.length === 0) {
    return emptyNote(active ? 'No duplicate matches.' : 'No two pictures in one atlas have the same pixels.');
  }
  return el('div.stack', {},
    el('div.heading', {},
      el('h2', {}, `Merging saved ${bytes(sum(twins, spot => spot.saved))} of GPU memory`),
      el('p.faint', {}, 'These have equal pixels once trimmed. Each keeps its name, and the copies are free.')),
    batched(el('div.twins', {}), twins, 36, spot => twinCard(app, spot)));
}

function twinCard(app, spot) {
  const link = part => {
    const name = part.name ? `${part.name} in ${ownerOf(part).name}` : ownerOf(part).name;
    return el('button.link.clip', {title: name, onclick: () => app.select(ownerOf(part))}, name);
  };
  return el('section.card.twin', {},
    el('button', {title: 'Show on its page', onclick: () => app.show(spot.page, spot)}, collage('.thumb', [spot])),
    el('div', {},
      el('h3', {}, `${whole(spot.owners.length)} alike `, el('small', {}, `${sides(spot)} · saved ${bytes(spot.saved)}`)),
      batched(el('div', {}), spot.owners, 4, link)));
}
