import { isArray, isObject } from '../host';
import { native } from '../native';

interface Query {
  text: string;
}

const queries = new WeakMap<object, Query>();
const parts = new WeakMap<object, Record<string, string>>();

class URLSearchParams {
  constructor(init: unknown = '') {
    const query = { text: isObject(init) ? '' : String(init) };
    queries.set(this, query);
    if (!isObject(init)) return;
    const pairs =
      init instanceof URLSearchParams || init instanceof Map || isArray(init)
        ? [...init]
        : Object.entries(init);
    for (const pair of pairs) if (isArray(pair)) search(this, 'append', pair);
  }

  get size(): number {
    return pairsOf(this).length;
  }

  entries(): Iterator<unknown> {
    return pairsOf(this).values();
  }

  keys(): Iterator<unknown> {
    return pairsOf(this)
      .map(([key]) => key)
      .values();
  }

  values(): Iterator<unknown> {
    return pairsOf(this)
      .map(([, value]) => value)
      .values();
  }

  forEach(visit: (value: unknown, key: unknown, owner: this) => void): void {
    for (const [key, value] of pairsOf(this)) visit(value, key, this);
  }

  [Symbol.iterator](): Iterator<unknown> {
    return this.entries();
  }

  toString(): string {
    return native('search', queries.get(this)?.text).query;
  }
}

function search(owner: object, method: string | undefined, args: unknown[]): unknown {
  const held = queries.get(owner) ?? { text: '' };
  const { query, result } = native('search', held.text, method, ...args.map(String));
  if (result === undefined) held.text = query;
  return result;
}

function pairsOf(owner: object): unknown[][] {
  const pairs = search(owner, undefined, []);
  return isArray(pairs) ? pairs.filter(isArray) : [];
}

for (const method of ['append', 'delete', 'get', 'getAll', 'has', 'set', 'sort']) {
  Reflect.set(URLSearchParams.prototype, method, function (this: object, ...args: unknown[]) {
    return search(this, method, args);
  });
}

class URL {
  declare href: string;
  declare search: string;

  constructor(url: unknown, base?: string | URL) {
    parts.set(this, native('url', String(url), base?.toString()));
  }

  static canParse(url: unknown, base?: string | URL): boolean {
    return URL.parse(url, base) !== null;
  }

  static parse(url: unknown, base?: string | URL): URL | null {
    try {
      return new URL(url, base);
    } catch {
      return null;
    }
  }

  get searchParams(): URLSearchParams {
    const params = new URLSearchParams();
    const text = { get: () => this.search, set: (query: string) => (this.search = query) };
    queries.set(params, Object.defineProperty({ text: '' }, 'text', text));
    return params;
  }

  toString(): string {
    return this.href;
  }

  toJSON(): string {
    return this.href;
  }
}

for (const part of Object.keys(native('url', 'file:///'))) {
  Reflect.defineProperty(URL.prototype, part, {
    get(this: URL): string | undefined {
      return parts.get(this)?.[part];
    },
    set(this: URL, value: unknown): void {
      parts.set(this, native('url', this.href, undefined, part, String(value)));
    },
  });
}

export const url = {
  URL,
  URLSearchParams,
  fileURLToPath: (from: unknown): string => native('fileURLToPath', String(from)),
  pathToFileURL: (name: unknown): URL => new URL(native('pathToFileURL', name)),
};
