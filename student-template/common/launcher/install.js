// For check.sh and check.cmd: runs `npm install` unless the checker's packages are already there.
var childProcess = require('child_process');
var readiness = require('./readiness');

readiness.refuseOldNode();
if (readiness.missingPackages().length > 0) {
  console.error("Installing the checker's packages. This needs the internet, once.");
  try {
    // npm is a batch file on Windows, which only a shell can start. Its output stays off standard output.
    childProcess.execSync('npm install --no-audit --no-fund', { stdio: ['ignore', 2, 2] });
  } catch (error) {
    console.error(error.message);
    console.error('Check that npm is installed and that the internet is on, then try again.');
    process.exit(2);
  }
}
