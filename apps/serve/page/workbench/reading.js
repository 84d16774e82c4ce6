// The dialog that asks how a file is to be read, and shows what the answers make of it.
import { element, made, say } from 'board/dom.js';
import { coalesced, inPageWords, reporting, ruleTitle } from './api.js';
import { dialog, fieldFor } from './forms.js';
import { Roles } from './roles.js';

/** @typedef {import('./open.js').Opened} Opened */

/**
 * Whether the reader names an option that would settle its doubt, or change what it has assumed.
 * @type {(opened: Opened) => boolean}
 */
export const isInDoubt = ({ doubt, notes }) =>
  /--(legend|part|lines|columns|cell-width|separator|grid hex)/.test(doubt || notes.join());

/**
 * Ends with the maze that the user accepts, or with none.
 * @param {Opened} first
 * @param {(reading: object) => Promise<Opened>} read
 * @param {import('./api.js').Setup} setup
 * @param {import('./api.js').Draft} current
 * @returns {Promise<?Opened>}
 */
export const askHowToRead = (first, read, setup, current) => {
  const options = [...setup.reading, { name: 'grid', value: 'square|hex', help: '', repeats: false }];
  const fields = options.map((option) => fieldFor(option, `reading-${option.name}`));
  const roles = new Roles(current.rules);
  /** @type {?Opened} */
  let opened = null;
  let edits = 0;

  /** @type {(text: string) => string} The rows of roles stand in for the rest of a question about them. */
  const inWords = (text) => inPageWords(text.replace(/; check these roles[^]*/, ''), [...setup.rules, ...options]);
  const reading = () => {
    const { legend, ...rules } = roles.flags();
    /** @type {Record<string, string[]>} */
    const flags = Object.fromEntries(options.map(({ name }, at) => [name, [fields[at].value.trim()].filter(Boolean)]));
    return { ...flags, ...rules, legend: [[...flags.legend, ...legend].join(',')] };
  };
  /** @type {(answer: Opened) => boolean} Whether it asks for further roles. */
  const takeQuestion = ({ doubt = '', keys = [] }) => {
    const further = keys.filter(([key]) => !roles.rows.has(key));
    further.forEach((asked) => roles.add(asked));
    if (further.length > 0) say(`${inWords(doubt)}.`, 'reading-note');
    return further.length > 0;
  };
  const preview = coalesced(() =>
    reporting('reading-error', async () => {
      const begun = edits;
      try {
        let answer = await read(reading());
        while (takeQuestion(answer)) answer = await read(reading());
        if (answer.doubt) {
          element('reading-more').setAttribute('open', '');
          throw new Error(inWords(answer.doubt));
        }
        opened = answer;
      } catch (error) {
        element('reading-preview').hidden = true;
        throw error;
      }
      const { notes, preview: svg } = opened;
      if (notes.length > 0 || roles.rows.size === 0) say(notes.map(inWords).join('; '), 'reading-note');
      element('reading-preview').src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      element('reading-preview').hidden = false;
      element('reading-accept').disabled = begun !== edits;
    }),
  );
  const edited = () => {
    ++edits;
    element('reading-accept').disabled = true;
    preview();
  };

  element('reading-fields').replaceChildren(
    ...options.map(({ name, help }, at) => made('label', {}, ruleTitle(name), fields[at], made('small', {}, help))),
  );
  element('reading-more').removeAttribute('open');
  element('reading-preview').hidden = true;
  say('', 'reading-note');
  takeQuestion(first);
  Object.assign(dialog('reading'), { returnValue: '', oninput: edited });
  dialog('reading').onchange = ({ target }) => target instanceof HTMLSelectElement && edited();
  dialog('reading').showModal();
  edited();
  return new Promise((resolve) => {
    element('reading-accept').onclick = () => dialog('reading').close('accepted');
    dialog('reading').onclose = () => resolve(dialog('reading').returnValue ? opened : null);
  });
};
