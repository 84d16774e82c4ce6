// The dialog through which mazes go out.
import { bindCopy, element, made, onClick, say } from 'board/dom.js';
import { ask, reporting, send } from './api.js';
import { dialog, onSubmit } from './forms.js';

/**
 * @param {import('./api.js').Setup} setup
 * @param {import('./sync.js').Sync} sync
 * @param {import('board/board.js').Board} board
 * @param {import('./study.js').Study} study
 */
export const bindExportDialog = (setup, sync, board, study) => {
  const { work } = sync;
  const request = () => ({
    ...{ draft: work.draft, format: element('format').value, ...board.shown, study: study.mode },
    ...{ per_round: study.perRound, from: element('from').value, time: element('time').value },
  });
  const describe = () =>
    reporting('export-error', async () => {
      const answer = await ask('commands', request()).catch((error) => {
        for (const id of ['export-command', 'search-command', 'solution']) element(id).value = '';
        throw error;
      });
      element('export-command').value = answer.export;
      element('search-command').value = answer.search;
      element('solution').value = answer.solution;
      element('dropped').textContent =
        answer.dropped.length > 0 ? `This format drops ${answer.dropped.join('; ')}.` : '';
    });

  element('format').append(...setup.formats.map((format) => made('option', {}, format)));
  element('format').addEventListener('change', describe);
  work.addEventListener('commit', () => dialog('export').open && describe());
  onClick('export', () => {
    if (!element('saved').textContent) work.step(work.draft); // the commands name the work's file
    element('pathery').hidden = !work.draft.pathery;
    element('solution').value = '';
    dialog('export').showModal();
    describe();
  });
  onClick('download', () =>
    reporting('export-error', async () => {
      const asked = request();
      const { files, is_picture: isPicture } = await ask('commands', asked);
      const studied = isPicture ? await study.of(asked.draft) : {};
      for (const [part, download] of files.entries()) {
        const href = URL.createObjectURL(await (await send('export', { ...asked, ...studied, part })).blob());
        made('a', { href, download }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60000);
      }
    }),
  );
  bindCopy('export-command', 'copy-export');
  bindCopy('search-command', 'copy-search');
  bindCopy('solution', 'copy-solution');
  onSubmit('save-form', () =>
    reporting('export-error', async () => {
      const { file, dropped } = await ask('copy', { draft: work.draft, file: element('copy-name').value });
      dialog('export').close();
      say(`Saved a copy as ${file}${dropped.length > 0 ? ', which holds only the cells' : ''}.`);
    }),
  );
};
