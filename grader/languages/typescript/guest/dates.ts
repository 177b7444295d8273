// Local time is UTC, so that the machine's zone never shows.
import { now } from './clock';
import { create, install, isObject, property } from './host';
import { native } from './native';

const NativeDate = Date;
const UNITS = ['FullYear', 'Month', 'Date', 'Day', 'Hours', 'Minutes', 'Seconds', 'Milliseconds'];
const parse = (text: unknown): number => native('parseDate', String(text));

function timeOf(args: unknown[]): unknown {
  if (args.length === 0) return now();
  if (args.length > 1) return Reflect.apply(NativeDate.UTC, undefined, args);
  const [value] = args;
  if (value instanceof NativeDate) return value.getTime();
  const primitive: unknown = isObject(value) ? value.valueOf() : value;
  return typeof primitive === 'string' || isObject(primitive) ? parse(primitive) : primitive;
}

function written(date: Date, halves: (day: string, time: string) => string): string {
  if (Number.isNaN(date.getTime())) return 'Invalid Date';
  const [weekday, day, month, year, clock] = date.toUTCString().split(/,? /);
  return halves(`${weekday} ${month} ${day} ${year}`, `${clock} GMT+0000 (Coordinated Universal Time)`);
}

export function installDates(): void {
  const { prototype } = NativeDate;
  const VirtualDate = new Proxy(NativeDate, {
    construct: (target, args: unknown[], newTarget) => create(target, [timeOf(args)], newTarget),
    apply: (target) => new target(now()).toString(),
  });
  for (const verb of ['get', 'set']) {
    for (const unit of UNITS) {
      const inUtc = property(prototype, `${verb}UTC${unit}`);
      if (inUtc) install(prototype, { [verb + unit]: inUtc });
    }
  }
  for (const name of ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString']) {
    install(prototype, {
      [name](this: Date, locales?: unknown, options?: unknown): unknown {
        return native('localised', `Date.${name}`, this, locales, options);
      },
    });
  }
  install(prototype, {
    constructor: VirtualDate,
    getTimezoneOffset(this: Date): number {
      return this.getTime() - this.getTime();
    },
    getYear(this: Date): number {
      return this.getUTCFullYear() - 1900;
    },
    setYear(this: Date, year: number): number {
      return this.setUTCFullYear(year >= 0 && year < 100 ? 1900 + year : year);
    },
    toString(this: Date): string {
      return written(this, (day, time) => `${day} ${time}`);
    },
    toDateString(this: Date): string {
      return written(this, (day) => day);
    },
    toTimeString(this: Date): string {
      return written(this, (_, time) => time);
    },
  });
  install(NativeDate, { now, parse });
  install(globalThis, { Date: VirtualDate });
}
