#!/usr/bin/env node
var readiness = require('./readiness');

readiness.refuseOldNode();
var missing = readiness.missingPackages();
if (readiness.hasNoPackages()) {
  console.error('The checker is not installed yet. Run this once, with the internet on:\n\n  npm install\n');
  process.exit(2);
}
if (missing.length > 0) {
  console.error('The checker needs other packages than those installed. Run this, with the internet on:\n');
  console.error('  npm install --save-exact ' + missing.join(' ') + '\n');
  process.exit(2);
}
require('./dist/cli/main');
