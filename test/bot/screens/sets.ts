import { Author, SUNNY, setText } from '../../sets/support.ts';

export function screens(world) {
  const open = (show) => async () => {
    const author = new Author(world, world.standIn.addUser({ name: 'Badger', moderator: true }));
    const attach = (goal) => author.attach(setText({ goal, strips: SUNNY.slice(0, 10) }));
    return { table: author.table, user: author.user, message: await show(author, attach) };
  };
  return {
    'the list of sets': open((author) => author.command('sets')),
    'a changed set': open(async (_, attach) => {
      await attach(1);
      return attach(2);
    }),
  };
}
