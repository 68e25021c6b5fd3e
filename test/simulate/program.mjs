// An outside player whose argument names its behaviour.
import { createInterface } from 'node:readline';

const answer = (action) => console.log(JSON.stringify({ action }));
const behaviours = {
  echo(question) {
    console.error(JSON.stringify(question));
    console.log(`\r\n${JSON.stringify({ action: question.legal[0], note: 1 })}\r`);
  },
  crash: () => process.exit(3),
  illegal: () => answer('roll:0'),
  notJson: () => console.log('hello'),
  jsonNull: () => console.log('null'),
  longLine: () => process.stdout.write('x'.repeat(2 ** 21)),
  latin1: () => process.stdout.write('Zoë\n', 'latin1'),
  silent() {},
  hangInGame4(question) {
    if (question.game < 4) return answer(question.legal[0]);
    console.error('hanging');
    for (;;);
  },
};

for await (const line of createInterface({ input: process.stdin }))
  behaviours[process.argv[2]](JSON.parse(line));
