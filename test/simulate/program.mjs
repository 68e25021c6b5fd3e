// An outside player that misbehaves as its argument says.
import { createInterface } from 'node:readline';

const answer = (action) => console.log(JSON.stringify({ action }));
const habits = {
  tell(question) {
    console.error(JSON.stringify(question));
    console.log(`\r\n${JSON.stringify({ action: question.legal[0], note: 1 })}\r`);
  },
  crash: () => process.exit(3),
  cheat: () => answer('roll:0'),
  babble: () => console.log('hello'),
  nothing: () => console.log('null'),
  flood: () => process.stdout.write('x'.repeat(2 ** 21)),
  hang() {
    console.error(`pid ${process.pid}`);
    for (;;);
  },
  tire: (question) => (question.game > 3 ? habits.hang() : answer(question.legal[0])),
};

for await (const line of createInterface({ input: process.stdin })) habits[process.argv[2]](JSON.parse(line));
