import { readFileSync, writeFileSync, appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline/promises';

/** Each question has a reader of its own. */
async function ask(question: string): Promise<string> {
  const reader = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await reader.question(question);
  reader.close();
  return answer;
}

const [task, ...rest] = process.argv.slice(2);
if (task === 'greet') {
  const name = await ask('Name? ');
  const town = await ask('Town? ');
  console.log(`${name} of ${town}`);
} else if (task === 'sum') {
  let sum = 0;
  for await (const line of createInterface({ input: process.stdin })) sum += Number(line);
  console.log(sum);
} else if (task === 'echo') {
  console.log(rest.join('|'));
  console.error('done');
} else if (task === 'copy') {
  writeFileSync('./out.txt', readFileSync('in.txt', 'utf8').toUpperCase());
  appendFileSync('out.txt', 'end\n');
} else if (task === 'exit') {
  console.log('bye');
  process.exit(Number(rest[0]));
} else if (task === 'fail') {
  console.log(await ask(''));
  throw new RangeError('on purpose');
} else if (task === 'spin') {
  console.log('started');
  for (;;);
} else if (task === 'wait') {
  setTimeout(() => console.log('late'), 60_000);
  console.log('early');
}
