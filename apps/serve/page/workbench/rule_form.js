// One field for each rule that the program declares.
/* global ask, element, made */
/* exported bindRuleForm */

/** @type {(rule: Rule) => HTMLInputElement|HTMLSelectElement} */
const ruleField = ({ name, value, repeats }) => {
  const id = `rule-${name}`;
  if (!value) return made('input', { id, type: 'checkbox' });
  const placeholder = repeats ? `${value} …` : value;
  if (!/^[a-z0-9|]+$/.test(value)) return made('input', { id, type: 'text', placeholder });
  return made('select', { id }, made('option', { value: '' }, 'default'),
    ...value.split('|').map((choice) => made('option', {}, choice)));
};

/** @type {(work: Work) => void} */
const bindRuleForm = (work) => {
  for (const rule of work.setup.rules) {
    const field = /** @type {HTMLInputElement} */ (ruleField(rule));
    const title = rule.name[0].toUpperCase() + rule.name.slice(1).replace(/-/g, ' ');
    const help = rule.repeats ? `${rule.help} (spaces between several)` : rule.help;
    element('rules').append(made('label', {}, title, field, made('small', {}, help)));

    field.addEventListener('change', async () => {
      const typed = field.value.trim();
      const isSet = rule.value ? typed !== '' : field.checked;
      const values = !isSet ? [] : !rule.value ? [''] : rule.repeats ? typed.split(/\s+/) : [typed];
      const before = work.shown();
      work.replace({ ...before, rules: { ...before.rules, [rule.name]: values } });
      // A rule may turn towers into kept ones, or join single cells into larger towers.
      const { draft } = work;
      const judged = await ask('judge', { draft }).catch(() => null);
      if (judged && draft === work.draft) work.amend(judged.draft);
    });
    work.addEventListener('judged', () => {
      const values = work.shown().rules[rule.name] || [];
      if (!rule.value) field.checked = values.length > 0;
      else if (field !== document.activeElement) field.value = values.join(' ');
    });
  }
  element('rules').addEventListener('submit', (event) => event.preventDefault());
};
