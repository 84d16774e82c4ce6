// One field for each rule that the program declares.
import { capitalised, element, made } from 'board/dom.js';
import { ask, inPageWords, ruleTitle } from './api.js';
import { fieldFor } from './forms.js';

/** @typedef {import('./api.js').Draft} Draft */

/**
 * The lane that a map has while none is written. Its field shows it, so that a second can be added.
 * @type {(draft: Draft) => string[]}
 */
const plainLane = ({ map, rules, pathery }) => {
  const costly = (rules.cost || []).map((rule) => rule[0]);
  const stops = [...'123456789'].filter((digit) => map.includes(digit) && !costly.includes(digit));
  return !pathery && map.includes('S') && map.includes('G') ? [`S${stops.join('')}G`] : [];
};

/** @type {(draft: Draft, name: string) => string[]} */
const valuesOf = (draft, name) =>
  name === 'keep' && draft.towers.some(({ kept }) => kept) ? [''] : draft.rules[name] || [];

/** @type {(draft: Draft, name: string, values: string[]) => Partial<Draft>} */
const withRule = (draft, name, values) => {
  if (name === 'tower') {
    // A tower stays of its entry, wherever that has moved.
    const moved = (draft.rules.tower || []).map((before, entry) =>
      values.includes(before) ? values.indexOf(before) : entry,
    );
    const towers = draft.towers.map((tower) => ({
      ...tower,
      entry: (tower.entry || 0) in moved ? moved[tower.entry || 0] : tower.entry,
    }));
    return { towers, rules: { ...draft.rules, tower: values } };
  }
  if (name !== 'keep') {
    const isPlain = name === 'lane' && String(values) === String(plainLane(draft));
    return { rules: { ...draft.rules, [name]: isPlain ? [] : values } };
  }
  const kept = values.length > 0;
  return { towers: draft.towers.filter(({ sold }) => !sold).map(({ cells, entry }) => ({ cells, entry, kept })) };
};

/** @type {(rules: import('./api.js').Rule[], work: import('./work.js').Work) => void} */
export const bindRuleForm = (rules, work) => {
  for (const rule of rules) {
    const field = fieldFor(rule, `rule-${rule.name}`);
    const title = ruleTitle(rule.name);
    const help =
      rule.name === 'keep'
        ? 'the towers on the board stay, and the budget counts only new ones'
        : inPageWords(rule.help) + (rule.repeats ? ' (spaces between several)' : '');
    const fault = made('small', { className: 'alarm', id: `${field.id}-fault` });
    element('rules').append(made('label', {}, title, field, fault, made('small', {}, help)));

    let isLastChanged = false;
    work.addEventListener('change', () => (isLastChanged = false));
    field.addEventListener('change', async () => {
      const typed = field.value.trim();
      const isSet = rule.value ? typed !== '' : field.checked;
      const values = !isSet ? [] : !rule.value ? [''] : rule.repeats ? typed.split(/\s+/) : [typed];
      const changed = { ...work.draft, ...withRule(work.draft, rule.name, values) };
      // Thin walls have a map of their own.
      const mayRegrid =
        ['grid', 'wrap'].includes(rule.name) && [changed, work.draft].some((one) => String(one.rules.grid) === 'thin');
      const regridded = mayRegrid && (await ask('regrid', { draft: changed }).catch(() => null));
      const judging = regridded ? work.replace(regridded.draft) : work.step(changed);
      const { draft } = work;
      isLastChanged = true;
      await judging;
      const { towers } = work.judged;
      if (towers && draft === work.draft) work.step({ towers }, true);
    });
    let shown = '';
    work.addEventListener('judged', () => {
      const {
        draft,
        scene: { failure },
      } = work.judged;
      const values = valuesOf(draft, rule.name);
      const text = (rule.name === 'lane' && values.length === 0 ? plainLane(draft) : values).join(' ');
      if (!rule.value) field.checked = values.length > 0;
      else if (draft === work.draft && (field !== document.activeElement || field.value === shown)) field.value = text;
      shown = text;
      fault.textContent = isLastChanged || failure.startsWith(`“${title}”`) ? capitalised(failure) : '';
    });
  }
  work.addEventListener('judged', () => {
    element('rule-words').textContent = rules
      .flatMap(({ name }) => {
        const values = valuesOf(work.judged.draft, name);
        return values.length > 0 ? `${ruleTitle(name)} ${values.join(' ')}`.trim() : [];
      })
      .join(' · ');
  });
  element('rules').addEventListener('submit', (event) => event.preventDefault());
};
