import path from 'node:path';
import { fairmark, ROOT } from '../../support/cli';
import { describeWithJdk } from '../../support/tools';

describeWithJdk()("the manual's example of a play", () => {
  test('passes verify in both languages', async () => {
    const { code, stdout } = await fairmark(['verify', path.join(ROOT, 'examples', 'noughts-and-crosses')]);
    expect(stdout).toContain('✓ Known mistakes land in their bands, with their own diagnoses: 12 of 12');
    expect(code).toBe(0);
  });
});
