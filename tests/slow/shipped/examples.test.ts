import fs from 'node:fs';
import path from 'node:path';
import { fairmark, ROOT } from '../../support/cli';
import { describeWithJdk } from '../../support/tools';

describeWithJdk()("the manual's examples", () => {
  test.each(['receipt', 'queue', 'accounts'])('%s passes verify --mutate with a short suite', async (id) => {
    const folder = path.join(ROOT, 'examples', id);
    const { code, stdout } = await fairmark(['verify', folder, '--mutate']);
    expect(stdout).toContain('✓ At least 95% of the mutants');
    expect(code).toBe(0);
    expect(
      fs.readFileSync(path.join(folder, 'suites', 'cases.json'), 'utf8').split('\n').length,
    ).toBeLessThan(60);
  });
});
