import { buttonsOf } from './table.ts';
import { Visitor } from './visitor.ts';

/** Taps Help and Describe under a board, and turns the pages to the last. Gives each page's message. */
async function descriptionPages(table, user, board) {
  const reader = new Visitor(table.world, user, table);
  const tap = async (message, { custom_id }) => {
    await reader.click(message, custom_id);
    return table.messages(user).findLast(({ privateTo }) => privateTo);
  };
  const withVerb = (message, verb) =>
    buttonsOf(message).find(({ custom_id }) => custom_id.split(':')[0].endsWith(verb));
  const help = await tap(board, withVerb(board, 'help'));
  const pages = [await tap(help, withVerb(help, 'describe'))];
  for (let next = buttonsOf(pages[0])[1]; !next.disabled; next = buttonsOf(pages.at(-1))[1])
    pages.push(await tap(pages.at(-1), next));
  return pages;
}

export const descriptionText = async (table, user, board) =>
  (await descriptionPages(table, user, board)).map(({ content }) => `${content}\n`).join('');
