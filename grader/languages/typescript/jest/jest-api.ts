/** The part of jest that we use. The student's test file hands it over, so the grader never imports jest. */
export interface JestModules {
  requireActual(file: string): unknown;
  resetModules(): unknown;
  doMock(name: string, factory: () => unknown, options: { virtual: boolean }): unknown;
  dontMock(name: string): unknown;
}

export interface JestApi {
  jest: JestModules;
  describe(name: string, body: () => void): void;
  test(name: string, body: () => Promise<void>): void;
}
