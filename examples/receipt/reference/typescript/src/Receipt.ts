import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline/promises';

function readPrices(fileName: string): Map<string, number> {
  const prices = new Map<string, number>();
  for (const line of readFileSync(fileName, 'utf8').trim().split('\n')) {
    const [item, cents] = line.split(',');
    prices.set(item, Number(cents));
  }
  return prices;
}

function dollars(cents: number): string {
  return `$${(cents / 100).toFixed(2)}`;
}

async function main(fileName: string): Promise<void> {
  if (!existsSync(fileName)) {
    console.error(`Cannot read ${fileName}.`);
    process.exit(1);
  }
  const prices = readPrices(fileName);
  const keyboard = createInterface({ input: process.stdin, output: process.stdout });
  let receipt = '';
  let total = 0;

  let item = await keyboard.question('Item: ');
  while (item !== '') {
    const cents = prices.get(item);
    if (cents === undefined) {
      console.log(`We do not sell ${item}.`);
    } else {
      receipt += `${item} ${dollars(cents)}\n`;
      total += cents;
    }
    item = await keyboard.question('Item: ');
  }
  keyboard.close();

  console.log(`Total: ${dollars(total)}`);
  writeFileSync('receipt.txt', receipt);
}

main(process.argv[2]);
