// The small pieces that several views use.

const typeLabel = type => el('span.type.clip', {'data-type': type}, type);
const qualityLabel = psnr => el('span.' + grade(psnr), {}, quality(psnr));
const emptyNote = text => el('p.empty', {}, text);

function meter(share, type) {
  return el('span.meter', type ? {'data-type': type} : {}, el('i', {style: {width: `${100 * (share || 0)}%`}}));
}

function card(title, tool, ...content) {
  return el('section.card', {}, el('div.heading', {}, el('h2', {}, title), tool), content);
}

/** Buttons of which one is pressed. Each option is a value and its label. */
function choices(name, options, current, choose) {
  return el('div.choices', {role: 'group', 'aria-label': name}, options.map(([value, label]) =>
    el('button', {
      'aria-pressed': value === current, 'data-key': `${name} ${value}`, onclick: () => choose(value),
    }, label)));
}

/** Fills a list a batch at a time, so that its length does not slow the page. */
function batched(list, items, batch, make) {
  const more = el('button.plain.more', {onclick: () => grow(4 * batch).focus()});
  function grow(size) {
    const added = items.slice(list.childElementCount, list.childElementCount + size).map(make);
    list.append(...added);
    const left = items.length - list.childElementCount;
    more.hidden = left === 0;
    more.textContent = `Show more (${whole(left)} left)`;
    return added[0]?.querySelector('button') ?? added[0];
  }
  grow(batch);
  return [list, more];
}

/** The second line of a part: its asset, or for a loose picture its folder. */
const partPlace = part => (part.name ? ownerOf(part).name : folderOf(ownerOf(part).name));
