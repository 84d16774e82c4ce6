import { capitalised, element, made, swatch } from './dom.js';

/**
 * The score, the reason why there is none, the legs, the guns and the key.
 * @param {import('./scene.js').Scene} scene
 * @param {import('./scene.js').Palette} palette
 * @param {import('./scene.js').KeyEntry[]} scales
 */
export const showSummary = (scene, palette, scales) => {
  element('score').textContent = scene.score || 'none';
  element('detail').textContent = scene.detail;
  element('failure').textContent = capitalised(scene.failure);
  element('legs').replaceChildren(
    ...scene.legs.map((leg, index) =>
      made(
        'li',
        {},
        swatch('dash', [palette.legs[index % palette.legs.length].colour]),
        made('span', {}, leg.name),
        made('b', {}, leg.length),
      ),
    ),
  );
  element('guns').hidden = scene.shares.length === 0;
  element('shares').replaceChildren(
    ...scene.shares.map(({ name, score }) => made('li', {}, made('span', {}, name), made('b', {}, score))),
  );
  element('key').replaceChildren(
    ...[...scene.key, ...scales].map(({ label, colours, meaning }) =>
      made(
        'li',
        {},
        swatch(label ? 'badge' : colours.length > 1 ? 'tile scale' : 'tile', colours, label),
        made('span', {}, meaning),
      ),
    ),
  );
};
